//! What a hunt found, in words.

use std::fmt::Write;

use super::{mistakes, notes};
use crate::engine::text::{clipped, counted, escape_lines, grouped};
use crate::grader::hunt::{Finding, Leftover, MistakeMatch};
use crate::grader::judge::{FaultyLine, Judged, Remark};

const OUTPUT_LINES: usize = 8;

/// `faulty_line` is from an exception or from the sanitizers.
pub fn finding(finding: &Finding, input: &str, faulty_line: Option<&FaultyLine>) -> String {
    let Finding { counter_example, is_minimal, other_run, mistake_match, condition } = finding;
    let (case, judged) = (&counter_example.case, &counter_example.judged);
    let shrunk =
        if *is_minimal { "no single step makes it smaller" } else { "smaller ones may fail too" };
    let mut text =
        format!("Input ({shrunk}):\n\n{input}\nRight answer:  {}\n", case.reference().answer);
    let _ = writeln!(text, "Your program:  {}", result(judged));
    if let Some(other) = other_run {
        let _ = writeln!(text, "Another run:   {}", result(&other.judged));
        text += "\nIts output varies between runs on the same input. Look for uninitialised memory,\nan index out of range, or a dependence on hash order or time.\n";
    }
    if let Some(line) = faulty_line {
        let _ = writeln!(text, "\nIt goes wrong at {}", notes::faulty_line(line));
    }
    if let Some(MistakeMatch { mistakes, cases, wrong, .. }) = mistake_match {
        text.push('\n');
        for (index, mistake) in mistakes.iter().enumerate() {
            let opening = if index == 0 { "It behaves" } else { "Or, as no case told them apart," };
            let _ = writeln!(
                text,
                "{opening} as if {} [{}].\n  The rule: {}",
                mistakes::symptom(case.problem(), mistake),
                mistake.name(),
                mistakes::right_rule(case.problem(), mistake.right_rule)
            );
        }
        let _ = writeln!(
            text,
            "  That gives every number it printed: {}, shrinking included, {} of them wrong.",
            counted(cases, "run"),
            grouped(wrong)
        );
    }
    if let Some(condition) = condition {
        let _ = writeln!(text, "\nOn independent cases it {}.", notes::condition_hint(condition));
    }
    if !judged.has_debug_prints()
        && other_run.is_none()
        && faulty_line.is_none()
        && mistake_match.is_none()
        && condition.is_none()
    {
        text += "\nNo known mistake matches its output, and no plain property sets its failures apart.\n";
    }
    text
}

pub fn leftover(Leftover { cases, judged }: &Leftover, input: &str) -> String {
    let answer = cases.last().map(|case| case.reference().answer.to_string()).unwrap_or_default();
    format!(
        "Input:\n\n{input}\nRight answer to case {last}:  {answer}\nYour program:  {}\n\n\
         Likely bug: state is left over from an earlier case.\n\
         Evidence: case {last} is right when it is run alone.\n\
         Next step: reset every global array, list and counter at the start of each case.\n",
        result(judged),
        last = cases.len(),
    )
}

fn result(judged: &Judged) -> String {
    let lines = escape_lines(&judged.output).into_iter().map(|line| clipped(&line, 100));
    let mut lines: Vec<String> = lines.take(OUTPUT_LINES + 1).collect();
    if let Some(extra) = lines.get_mut(OUTPUT_LINES) {
        "...".clone_into(extra);
    }
    // The faulty line gets a paragraph of its own.
    let note = notes::remarks(
        judged.remarks.iter().filter(|remark| !matches!(remark, Remark::FaultyLine(_))),
    );
    let verdict = if note.is_empty() {
        judged.verdict.name().to_owned()
    } else {
        format!("{}: {note}", judged.verdict.name())
    };
    format!("{}  ({verdict})", lines.join("\n               ")).trim_start().to_owned()
}
