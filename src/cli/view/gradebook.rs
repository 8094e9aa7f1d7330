//! The gradebook as tables, and as text for the terminal.

use std::time::Duration;

use super::columns::{Align, columns};
use super::console::{FAIL, PASS, WARN, painted};
use super::notes;
use super::tables::{self, GradeRow, SummaryRow};
use crate::batch::table::Decimal;
use crate::engine::text::{clipped, escape_controls};
use crate::grader::gradebook::{Gradebook, Mark, Scorecard, Standing, Test};
use crate::grader::hint::Hint;
use crate::grader::judge::Verdict;

pub fn grade_row<'a>(solution: &'a [u8], test: &'a Test, mark: &'a Mark) -> GradeRow<'a> {
    let run = mark.judged();
    GradeRow {
        solution,
        file: &test.file,
        case: test.number,
        problem: test.problem,
        verdict: notes::verdict(mark),
        cpu_ms: run.map(|run| milliseconds(run.cpu)),
        wall_ms: run.map(|run| milliseconds(run.wall)),
        memory_kib: run.map(|run| run.memory_bytes / 1024),
        answer: test.answer(),
        found: tables::found(run.map_or(b"", |run| &run.output)),
        note: one_line(&notes::mark(mark)),
    }
}

pub fn summary_rows<'a>(
    book: &'a Gradebook<'_>,
    hints: &[Vec<Hint>],
) -> impl Iterator<Item = SummaryRow<'a>> {
    book.scorecards.iter().zip(hints).map(|(scorecard, hints)| {
        let Standing { passed, total, permille, most_cpu, most_memory_bytes } =
            scorecard.standing();
        SummaryRow {
            solution: &scorecard.solution,
            passed,
            total,
            score: permille.map(|permille| Decimal { value: permille as f64 / 10.0, places: 1 }),
            first_failure: first_failure(scorecard, book.tests),
            max_cpu_ms: most_cpu.map(milliseconds),
            max_memory_kib: most_memory_bytes.map(|bytes| bytes / 1024),
            hint: one_line(&notes::hints(hints)),
        }
    })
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
            notes::run_with(&scorecard.tool, scorecard.style, &scorecard.helpers),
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
