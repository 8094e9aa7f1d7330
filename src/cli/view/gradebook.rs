//! The gradebook as tables, and as text for the terminal.

use std::time::Duration;

use super::columns::{Align, columns};
use super::console::{FAIL, PASS, WARN, painted};
use super::notes;
use crate::batch::table::Fields;
use crate::engine::text::{clipped, escape_controls, to_utf8};
use crate::grader::gradebook::{Gradebook, Mark, Scorecard, Standing, Test};
use crate::grader::hint::Hint;
use crate::grader::judge::{Judged, Verdict};

pub const COLUMNS: &str =
    "solution,file,case,problem,verdict,cpu_ms,wall_ms,memory_kib,answer,found,note";
pub const SUMMARY_COLUMNS: &str =
    "solution,passed,total,score,first_failure,max_cpu_ms,max_memory_kib,hint";
const FOUND_BYTES: usize = 400;

pub fn push_row(solution: &[u8], test: &Test, mark: &Mark, out: &mut Vec<u8>) {
    let fields = Fields(out)
        .text(solution)
        .text(&test.file)
        .number(test.number)
        .problem(test.problem)
        .word(notes::verdict(mark));
    let (fields, found) = match mark.judged() {
        Some(Judged { cpu, wall, memory_bytes, output, .. }) => (
            fields
                .number(milliseconds(*cpu))
                .number(milliseconds(*wall))
                .number(memory_bytes / 1024),
            &output[..],
        ),
        None => (fields.word("").word("").word(""), &b""[..]),
    };
    let found = to_utf8(&found[..found.len().min(FOUND_BYTES)]);
    fields.answer(test.answer()).text(&found).text(one_line(&notes::mark(mark)).as_bytes()).end();
}

pub fn summary_rows(book: &Gradebook<'_>, hints: &[Vec<Hint>]) -> Vec<u8> {
    let mut out = Vec::new();
    for (scorecard, hints) in book.scorecards.iter().zip(hints) {
        let standing = scorecard.standing();
        let [cpu, memory] = [
            standing.most_cpu.map(milliseconds),
            standing.most_memory_bytes.map(|bytes| bytes / 1024),
        ]
        .map(|most| most.map_or_else(String::new, |most| most.to_string()));
        Fields(&mut out)
            .text(&scorecard.solution)
            .number(standing.passed)
            .number(standing.total)
            .word(&score(&standing))
            .text(first_failure(scorecard, book.tests).as_bytes())
            .word(&cpu)
            .word(&memory)
            .text(one_line(&notes::hints(hints)).as_bytes())
            .end();
    }
    out
}

/// A line for each submission, then what is wrong with those that failed.
pub fn terminal(book: &Gradebook<'_>, hints: &[Vec<Hint>]) -> String {
    let headings = ["solution", "run with", "verdicts", "passed", "slowest", "memory"];
    let mut lines = vec![headings.map(str::to_owned).to_vec()];
    let mut details = String::new();
    for (scorecard, hints) in book.scorecards.iter().zip(hints) {
        let (name, standing) = (escape_controls(&scorecard.solution), scorecard.standing());
        let failure = failure_detail(scorecard, book.tests);
        // The failure's own note already speaks of debug prints, and an interrupt is told once.
        let hints = notes::hints(
            hints.iter().filter(|hint| !matches!(hint, Hint::DebugPrints | Hint::Interrupted)),
        );
        let said: Vec<&str> = failure.as_deref().into_iter().chain(hints.lines()).collect();
        if !said.is_empty() {
            details += &format!("\n{name}");
            details.extend(
                said.iter().map(|line| format!("\n  {}", escape_controls(line.as_bytes()))),
            );
        }
        lines.push(vec![
            name.into_owned(),
            escape_controls(scorecard.tool.as_bytes()).into_owned(),
            verdict_counts(scorecard),
            format!("{}/{}", standing.passed, standing.total),
            slowest(&standing),
            memory(&standing),
        ]);
    }
    let table = columns(&lines, |column| if column < 3 { Align::Left } else { Align::Right });
    (table + &details).trim_end().to_owned()
}

fn failure_detail(scorecard: &Scorecard, tests: &[Test]) -> Option<String> {
    let (mark, test) = scorecard.first_failure(tests)?;
    let (judged, answer) = (mark.judged()?, test.answer()?);
    let detail = if judged.verdict == Verdict::WrongAnswer && judged.remarks.is_empty() {
        format!("the answer is {answer}, found {}", clipped(&escape_controls(&judged.output), 60))
    } else {
        notes::mark(mark)
    };
    Some(format!("{}: {detail}", first_failure(scorecard, tests)))
}

/// Such as `57 AC, 3 WA`.
fn verdict_counts(scorecard: &Scorecard) -> String {
    const ORDER: [&str; 11] =
        ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "skipped", "invalid", "unreadable", "error"];
    let shown = ORDER.into_iter().filter_map(|name| {
        let count = scorecard.made_marks().filter(|mark| notes::verdict(mark) == name).count();
        let style = match name {
            "AC" => PASS,
            "skipped" => WARN,
            _ => FAIL,
        };
        (count > 0).then(|| painted(style, format_args!("{count} {name}")))
    });
    shown.collect::<Vec<_>>().join(", ")
}

pub fn first_failure(scorecard: &Scorecard, tests: &[Test]) -> String {
    match scorecard.first_failure(tests) {
        None => String::new(),
        Some((Mark::CompileError(_), _)) => "CE".to_owned(),
        Some((mark, test)) => format!("{} on {}", notes::verdict(mark), notes::test_name(test)),
    }
}

pub fn score(standing: &Standing) -> String {
    standing
        .permille
        .map_or_else(String::new, |permille| format!("{}.{}", permille / 10, permille % 10))
}

pub fn slowest(standing: &Standing) -> String {
    standing.most_cpu.map_or_else(String::new, |most| format!("{} ms", milliseconds(most)))
}

pub fn memory(standing: &Standing) -> String {
    standing
        .most_memory_bytes
        .map_or_else(String::new, |most| format!("{} MB", most.div_ceil(1 << 20)))
}

pub fn milliseconds(time: Duration) -> u64 {
    (time + Duration::from_micros(500)).as_millis() as u64
}

fn one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" | ")
}
