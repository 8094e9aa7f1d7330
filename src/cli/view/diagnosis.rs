//! What a hunt found, in words: the example, the likely bug, the rule and the evidence.

pub mod next;
mod round;

use anyhow::Result;
use askama::Template;

use super::marks::notes;
use super::mistakes;
use super::replay::Introduction;
use super::terminal::columns::{Align, columns};
use super::words::message;
use crate::engine::Answer;
use crate::engine::text::{clipped, escape_lines, grouped};
use crate::grader::games::Mistake;
use crate::grader::games::playthrough::Replay;
use crate::grader::games::replay::Step;
use crate::grader::programs::hunt::diagnosis::{Diagnosis, Explanation, OTHER_PROBLEM_CASES};
use crate::grader::programs::hunt::{
    Condition, Finding, Leftover, Miscount, MistakeMatch, Support,
};
use crate::grader::programs::judge::{FaultyLine, Judged, Remark, Verdict};

const OUTPUT_LINES: usize = 8;

pub fn text(diagnosis: &Diagnosis) -> String {
    let heading = match &diagnosis.explanation {
        Explanation::Leftover(_) | Explanation::OtherProblem(..) => message!("input-plain"),
        Explanation::Found(finding, _) if finding.is_minimal => message!("input-minimal"),
        Explanation::Found(..) => message!("input-not-minimal"),
    };
    format!("{heading}\n\n{}\n{}\n", diagnosis.input, paragraphs(diagnosis).join("\n\n"))
}

/// The diagnosis, with the replay.
pub fn page(
    title: String,
    found: &Diagnosis,
    (replay, opening): (Replay<'_>, Step),
) -> Result<String> {
    let diagnosis = Some((paragraphs(found), found.input.clone()));
    replay.page(&Introduction { title, preface: Vec::new(), diagnosis }, opening)
}

#[derive(Template)]
#[template(path = "passed.html")]
struct Passed<'a> {
    title: &'a str,
    text: &'a str,
}

/// It takes the place of a page that still reports a bug.
pub fn passed_page(title: &str, text: &str) -> Result<String> {
    Ok(Passed { title, text }.render()?)
}

/// All but the input.
pub fn paragraphs(diagnosis: &Diagnosis) -> Vec<String> {
    match &diagnosis.explanation {
        Explanation::Leftover(leftover) => leftover_paragraphs(leftover, &diagnosis.answer),
        Explanation::OtherProblem(problem) => {
            vec![message!("other-problem", problem = problem.name(), count = OTHER_PROBLEM_CASES)]
        }
        Explanation::Found(finding, line) => {
            finding_paragraphs(finding, line.as_ref(), &diagnosis.answer)
        }
    }
}

fn finding_paragraphs(
    finding: &Finding,
    line: Option<&FaultyLine>,
    answer: &Answer,
) -> Vec<String> {
    let Finding { example, other_run, .. } = finding;
    let mut results = vec![vec![message!("right-answer"), answer.to_string()]];
    results.extend(result_rows(message!("your-program"), &example.judged));
    results.extend(
        other_run.iter().flat_map(|other| result_rows(message!("another-run"), &other.judged)),
    );
    let mut paragraphs = vec![columns(&results, |_| Align::Left).trim_end().to_owned()];
    if example.judged.slip().is_some() {
        return paragraphs;
    }

    // A crash after the right answer is in no round.
    let is_right =
        example.judged.remarks.iter().any(|said| matches!(said, Remark::RightButExitCode(_)));
    let first_wrong = finding.first_wrong_round.as_ref().filter(|_| !is_right);
    paragraphs.extend(first_wrong.map(|wrong| round::story(wrong, finding.miscount.is_none())));

    let causes = [
        other_run.as_ref().map(|_| message!("varies")),
        finding.mistake_match.as_ref().map(named_bugs),
        finding.stray_ball.as_ref().map(|stray| {
            let (side, count, round) = (stray.side + 1, stray.cases.len(), example.case.rounds());
            let rule = mistakes::rule_line(example.case.problem(), "sides");
            let evidence = message!("evidence-stray", side = side, count = count);
            let earlier = first_wrong.map(|wrong| wrong.trial.case.rounds());
            let earlier = earlier.filter(|&first| first < stray.first_round());
            let other = earlier.map(|first| message!("stray-not-all", round = first));
            let lines = [message!("stray-bug", side = side, round = round), rule, evidence];
            Vec::from_iter(lines.into_iter().chain(other)).join("\n")
        }),
        finding.miscount.map(|miscount| match miscount {
            Miscount::Overflow(bits) => {
                message!("overflow-bug", bits = bits, span = grouped(1u64 << bits))
            }
            Miscount::RoundTooMany => message!("round-too-many-bug"),
            Miscount::RoundTooFew => message!("round-too-few-bug"),
        }),
        line.map(|line| match example.judged.verdict {
            Verdict::TimeLimit => message!("stopped-at", line = notes::quoted_line(line)),
            _ => message!("goes-wrong-at", line = notes::faulty_line(line)),
        }),
        finding.condition.as_ref().map(pattern),
    ];
    if causes.iter().all(Option::is_none) {
        paragraphs.push(message!("no-cause"));
    }
    paragraphs.extend(causes.into_iter().flatten());
    if let Some(other) = &finding.other_failure {
        let result =
            format!("{}: {}", other.judged.verdict.name(), notes::remarks(&other.judged.remarks));
        paragraphs.push(message!("also-fails", result = result));
    }
    if finding.ran_short {
        paragraphs.push(message!("ran-short"));
    }
    paragraphs
}

fn leftover_paragraphs(Leftover { cases, judged }: &Leftover, answer: &Answer) -> Vec<String> {
    let mut results =
        vec![vec![message!("right-answer-to", case = cases.len()), answer.to_string()]];
    results.extend(result_rows(message!("your-program"), judged));
    let cause = [
        message!("leftover-bug"),
        message!("leftover-evidence", case = cases.len()),
        message!("leftover-next"),
    ];
    vec![columns(&results, |_| Align::Left).trim_end().to_owned(), cause.join("\n")]
}

/// The first lines of the output beside the label, and then the verdict.
fn result_rows(label: String, judged: &Judged) -> Vec<Vec<String>> {
    let lines = escape_lines(&judged.output).into_iter().map(|line| clipped(&line, 100));
    let mut lines: Vec<String> = lines.take(OUTPUT_LINES + 1).collect();
    if let Some(extra) = lines.get_mut(OUTPUT_LINES) {
        "...".clone_into(extra);
    }
    // The faulty line gets a paragraph of its own.
    let note = notes::remarks(
        judged.remarks.iter().filter(|remark| !matches!(remark, Remark::FaultyLine(_))),
    );
    let joint = if note.is_empty() { "" } else { ": " };
    let last =
        format!("{}  ({}{joint}{note})", lines.pop().unwrap_or_default(), judged.verdict.name());
    lines.push(last.trim_start().to_owned());
    let labels = [label].into_iter().chain(std::iter::repeat(String::new()));
    labels.zip(lines).map(|(label, line)| vec![label, line]).collect()
}

fn named_bugs(found: &MistakeMatch) -> String {
    let mut lines = Vec::new();
    for (index, bug) in found.bugs.iter().enumerate() {
        for (choice, family) in families(bug).enumerate() {
            let (symptom, names) = (mistakes::family_symptom(found.problem, family), names(family));
            let id = match (index, choice) {
                (0, 0) => "likely-bug",
                (_, 0) => "another-bug",
                _ => "or-bug",
            };
            lines.push(message!(id, symptom = symptom, names = names));
            lines.push(mistakes::rule_line(found.problem, family[0].right_rule));
        }
    }
    let bugs = found.bugs.len();
    lines.push(match found.support {
        Support::Every { runs, wrong } => {
            message!("evidence-exact", bugs = bugs, runs = runs, wrong = wrong)
        }
        Support::Isolated { predicted } => {
            message!("evidence-isolated", bugs = bugs, count = predicted)
        }
    });
    lines.join("\n")
}

fn families(mistakes: &[Mistake]) -> impl Iterator<Item = &[Mistake]> {
    mistakes.chunk_by(|first, second| first.family == second.family)
}

/// If several of a family fit, the family's name stands for them.
fn names(family: &[Mistake]) -> String {
    if let [only] = family { only.name() } else { family[0].family.to_owned() }
}

fn pattern(found: &Condition) -> String {
    let mut rules: Vec<&str> =
        found.clauses.iter().flat_map(|clause| rules_behind(clause)).copied().collect();
    rules.dedup();
    let rules = rules.iter().map(|rule| mistakes::rule_line(found.problem, rule));
    let opening = message!("pattern", condition = condition_with_counts(found));
    [opening].into_iter().chain(rules).collect::<Vec<_>>().join("\n")
}

/// The rules that come into play only in cases with this property.
fn rules_behind(property: &str) -> &'static [&'static str] {
    match property {
        "full-rail" => &["full-moves", "tracing"],
        "k-over-n" | "k-over-2n" | "k-over-3n" => &["sides"],
        "k-from-4n" | "k-over-4n" | "k-over-8n" => &["laps"],
        "n-over-15" | "n-is-20" | "rail-over-50" | "rail-over-100" => &["sizes"],
        "tails-out-of-order" => &["own-tail"],
        "trapped" => &["stuck"],
        "hungry" => &["hungry"],
        "twins" => &["twins"],
        "tie" => &["ties"],
        "revisit" | "comes-back" => &["revisits"],
        "smelly-meal" => &["smell-restarts"],
        "population-over-10000" | "population-over-32767" | "population-over-100000" => {
            &["population"]
        }
        _ => &[],
    }
}

/// Such as `fails only when k > 4n`.
pub fn condition(found: &Condition) -> String {
    let clauses = found.clauses.iter().map(|name| mistakes::property(found.problem, name));
    let clauses = clauses.reduce(|first, second| message!("both", first = first, second = second));
    message!("only-when", verdict = found.verdict.name(), clauses = clauses.unwrap_or_default())
}

pub fn condition_with_counts(found: &Condition) -> String {
    message!(
        "condition-counts",
        condition = condition(found),
        failures = found.failures,
        with = found.cases_with,
        without = found.cases_without
    )
}

/// A line for each bug.
pub fn mistake_hint(found: &MistakeMatch) -> String {
    let line = |bug: &Vec<Mistake>| {
        let (symptoms, names): (Vec<String>, Vec<String>) = families(bug)
            .map(|family| (mistakes::family_symptom(found.problem, family), names(family)))
            .unzip();
        message!("hint-likely", symptom = symptoms.join(" / "), names = names.join(" / "))
    };
    found.bugs.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// For a table's cell, which has no room for the input.
pub fn in_short(diagnosis: &Diagnosis) -> String {
    let (finding, line) = match &diagnosis.explanation {
        Explanation::Leftover(_) => return message!("hint-leftover"),
        Explanation::OtherProblem(problem) => {
            return message!("hint-other-problem", problem = problem.name());
        }
        Explanation::Found(finding, line) => (finding, line),
    };
    if let Some(slip) = finding.example.judged.slip() {
        return notes::remark(slip);
    }
    let causes = [
        finding.other_run.as_ref().map(|_| message!("varies")),
        finding.mistake_match.as_ref().map(mistake_hint),
        seen_cause(finding),
        line.as_ref().map(|line| match finding.example.judged.verdict {
            Verdict::TimeLimit => message!("hint-stopped", line = notes::quoted_line(line)),
            _ => message!("goes-wrong-at", line = notes::faulty_line(line)),
        }),
        finding.condition.as_ref().map(condition_with_counts),
    ];
    let causes: Vec<String> = causes.into_iter().flatten().collect();
    if causes.is_empty() { message!("no-cause") } else { causes.join("\n") }
}

/// A cause that no mistake plays.
fn seen_cause(finding: &Finding) -> Option<String> {
    let stray =
        finding.stray_ball.as_ref().map(|stray| message!("hint-stray", side = stray.side + 1));
    stray.or(finding.miscount.map(|miscount| match miscount {
        Miscount::Overflow(_) => message!("hint-overflow"),
        _ => message!("hint-rounds"),
    }))
}

/// A few words that are the same for all who have this fault.
pub fn cause(diagnosis: &Diagnosis) -> Option<String> {
    let Explanation::Found(finding, line) = &diagnosis.explanation else {
        return Some(in_short(diagnosis));
    };
    let line = line.as_ref().filter(|_| finding.example.judged.verdict == Verdict::RuntimeError);
    let crash =
        || line.map(|line| message!("hint-crash-for-student", error = notes::error_kind(line)));
    let named = finding.mistake_match.as_ref().map(family_cause);
    named
        .or_else(|| seen_cause(finding))
        .or_else(crash)
        .or_else(|| finding.condition.as_ref().map(condition))
}

/// The same words for every form of the first bug's family.
pub fn family_cause(found: &MistakeMatch) -> String {
    if let Some(table) = found.bugs[0][0].observed() {
        return message!(format!("cause-{}", table.family()), problem = found.problem.name());
    }
    let mut family = found.problem.mistakes();
    family.retain(|mistake| mistake.family == found.bugs[0][0].family);
    format!("{} [{}]", mistakes::family_symptom(found.problem, &family), family[0].family)
}
