//! One student's page. It shows nothing of the others, and nothing of the cases that stay secret.

use askama::Template;
use foldhash::{HashMap, HashSet};

use super::{gradebook, hints, notes};
use crate::batch::sets::test_case::Test;
use crate::cli::view::page::excerpt;
use crate::cli::view::words::{label, message};
use crate::engine::text::escape_controls;
use crate::grader::programs::class::gradebook::{Gradebook, Mark, Scorecard};
use crate::grader::programs::class::hint::Hint;
use crate::grader::programs::class::secrets::Secrets;

#[derive(Template)]
#[template(path = "feedback.html")]
struct Page {
    name: String,
    score: String,
    tool: String,
    /// What happened, if points were lost.
    outcome: String,
    rule: String,
    /// Each verdict on the page, with its label and what it means.
    key: Vec<(&'static str, String, String)>,
    hints: Vec<String>,
    groups: Vec<GroupView>,
}

struct GroupView {
    name: String,
    result: String,
    cases: Vec<CaseView>,
}

struct CaseView {
    name: String,
    verdict: &'static str,
    label: String,
    note: String,
    /// The input, the answer and the output.
    revealed: Option<[String; 3]>,
}

pub fn page(
    book: &Gradebook<'_>,
    scorecard: &Scorecard,
    hints: &[Hint],
    secrets: &Secrets,
) -> askama::Result<String> {
    let standing = scorecard.standing(book.scheme);
    let groups = book
        .scheme
        .groups
        .iter()
        .zip(&standing.groups)
        .filter(|_| scorecard.ungradable.is_none())
        .map(|(group, result)| {
            let points = group.points.map_or(String::new(), |_| {
                let earned = (result.earned * 100.0).round() / 100.0;
                format!(
                    ", {}",
                    message!(
                        "feedback-points",
                        earned = earned.to_string(),
                        worth = result.worth.to_string()
                    )
                )
            });
            let marked = group
                .tests
                .iter()
                .filter_map(|&test| Some((&book.tests[test], scorecard.marks[test].as_ref()?)));
            GroupView {
                name: if group.name.is_empty() {
                    message!("feedback-cases")
                } else {
                    escape_controls(group.name.as_bytes()).into_owned()
                },
                result: message!("feedback-passed", passed = result.passed, total = result.total)
                    + &points,
                cases: marked.map(|(test, mark)| case(test, mark, secrets)).collect(),
            }
        });
    let mut verdicts: Vec<_> = scorecard
        .made_marks()
        .map(|mark| (mark.passed() != Some(false), notes::verdict(mark)))
        .collect();
    verdicts.sort_unstable();
    let mut key: Vec<_> = verdicts.into_iter().map(|(_, verdict)| verdict).collect();
    key.dedup();
    let explained = |verdict| (verdict, label(verdict), message!(format!("key-{verdict}")));
    let outcome = match standing.total - standing.passed {
        _ if scorecard.ungradable.is_some() && standing.share.is_none() => {
            message!("feedback-ungraded")
        }
        0 => String::new(),
        failed => message!("feedback-lost", failed = failed, total = standing.total),
    };
    let said = hints
        .iter()
        .map(|hint| hints::for_student(hint, secrets))
        .chain(hints::warnings(scorecard, hints));
    Page {
        name: gradebook::name(scorecard),
        score: gradebook::score(&standing),
        tool: notes::graded_with(scorecard),
        hints: said.map(|text| excerpt(text.as_bytes(), 0)).collect(),
        groups: groups.collect(),
        outcome,
        rule: rule(book),
        key: key.into_iter().map(explained).collect(),
    }
    .render()
}

fn rule(Gradebook { scheme, tests, .. }: &Gradebook<'_>) -> String {
    let sharing = match scheme.groups.iter().any(|group| group.points.is_some()) {
        _ if scheme.is_all_or_nothing => message!("rule-all-or-nothing"),
        true => message!("rule-points"),
        false => message!("rule-cases"),
    };
    let tolerance = tests.iter().find_map(Test::question).and_then(|question| question.tolerance);
    let error = tolerance.map(|error| message!("allowed-error", error = error.to_string()));
    Vec::from_iter(error.into_iter().chain([sharing, message!("score-is-a-share")])).join(" ")
}

fn case(test: &Test, mark: &Mark, secrets: &Secrets) -> CaseView {
    let is_shown = matches!(mark, Mark::Ran(_) | Mark::Answered(_)) && !secrets.hides(test);
    let question = test.question().filter(|_| is_shown && mark.passed() == Some(false));
    let output = || excerpt(mark.found(), mark.judged().map_or(0, |run| run.cut_bytes));
    CaseView {
        name: test.name().rsplit('/').next().unwrap_or_default().to_owned(),
        verdict: notes::verdict(mark),
        label: label(notes::verdict(mark)),
        note: if is_shown { notes::mark(mark) } else { notes::mark_for_student(mark) },
        revealed: question.map(|question| {
            [
                excerpt(question.input.trim_ascii_end(), 0),
                excerpt(question.expected.trim_ascii_end(), 0),
                output(),
            ]
        }),
    }
}

/// A plain file name for each scorecard, with no two alike in any letter case. A name that may
/// also be another student's gets a code, so that a page keeps its name whoever else hands in.
pub fn file_names(scorecards: &[Scorecard]) -> Vec<String> {
    let plain = |text: &str, most: usize| {
        let safe =
            |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
        text.chars().skip(text.chars().count().saturating_sub(most)).map(safe).collect::<String>()
    };
    let stem = |scorecard: &Scorecard| {
        let (name, id) = (
            gradebook::name(scorecard),
            scorecard.student.as_ref().map_or("", |student| &student.id),
        );
        let stem =
            if name == id { plain(id, 20) } else { [plain(&name, 50), plain(id, 20)].join("_") };
        let stem = stem.trim_matches(['_', '-']).to_owned();
        let is_changed = scorecard.student.is_some()
            && if id.is_empty() { stem != name } else { plain(id, 20) != id };
        let code = blake3::hash(format!("{name}\0{id}").as_bytes()).to_hex()[..8].to_owned();
        (is_changed || stem.is_empty() || stem.eq_ignore_ascii_case("index"), stem, code)
    };
    let stems: Vec<_> = scorecards.iter().map(stem).collect();
    let mut counts: HashMap<String, usize> = HashMap::default();
    for (_, stem, _) in stems.iter().filter(|(needs_code, ..)| !needs_code) {
        *counts.entry(stem.to_lowercase()).or_default() += 1;
    }
    let mut taken = HashSet::default();
    let name = |(needs_code, stem, code): (bool, String, String)| {
        let stem = if needs_code || counts[&stem.to_lowercase()] > 1 {
            format!("{stem}-{code}").trim_start_matches('-').to_owned()
        } else {
            stem
        };
        // The same solution may be given twice.
        let mut names = (1..).map(|number| {
            if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") }
        });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    stems.into_iter().map(name).collect()
}
