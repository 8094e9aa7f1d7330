//! The gradebook as tables, and as text for the terminal.

use std::time::Duration;

use foldhash::HashMap;

use super::{hints, notes};
use crate::batch::Status;
use crate::batch::output::table::{Cell, Digits, Format, RowWriter, decimal};
use crate::batch::sets::test_case::Test;
use crate::cli::view::tables::{
    self, CLASS_SHEET_COLUMNS, CheckRow, GradeRow, STUDENT_COLUMNS, SummaryRow,
};
use crate::cli::view::terminal::columns::{Align, columns};
use crate::cli::view::terminal::console::{FAIL, PASS, WARN, painted};
use crate::cli::view::words::{for_table, label, message};
use crate::engine::Problem;
use crate::engine::text::{clipped, escape_controls};
use crate::grader::programs::class::gradebook::{Gradebook, Mark, Scorecard, Standing};
use crate::grader::programs::class::hint::{Cause, Hint};
use crate::grader::programs::class::names::Student;
use crate::grader::programs::class::points::Scheme;

fn student_cells(scorecard: &Scorecard, format: Format) -> Vec<(&str, Cell<'_>)> {
    let values = scorecard.student.iter().flat_map(|student| [&student.name, &student.id]);
    STUDENT_COLUMNS
        .into_iter()
        .zip(values.map(|value| Cell::Text(format.text(value.as_bytes()))))
        .collect()
}

pub fn run_row(scorecard: &Scorecard, test: &Test, mark: &Mark, format: Format) -> Vec<u8> {
    let (mut writer, run, note) =
        (RowWriter::new(format), mark.judged(), one_line(&for_table(|| notes::mark(mark))));
    let row = GradeRow {
        solution: format.text(&scorecard.solution),
        file: format.text(&test.file),
        case: test.number,
        problem: test.problem.map(Problem::name),
        verdict: notes::verdict(mark),
        cpu_ms: run.map(|run| whole_milliseconds(run.cpu)),
        wall_ms: run.map(|run| whole_milliseconds(run.wall)),
        memory_kib: run.map(|run| run.memory_bytes / 1024),
        answer: test.answer().map(Digits),
        found: format.text(tables::found(mark.found())),
        note: format.text(note.as_bytes()),
    };
    writer.push(&row, &student_cells(scorecard, format));
    writer.into_bytes()
}

/// The rows of `check --class` for one student.
pub fn answer_rows(
    scorecard: &Scorecard,
    tests: &[Test],
    format: Format,
    statuses: &[Status],
) -> Vec<u8> {
    let mut writer = RowWriter::new(format);
    let marked = tests.iter().zip(scorecard.made_marks());
    for (test, mark) in marked.filter(|(_, mark)| tables::is_shown(notes::verdict(mark), statuses))
    {
        let note = for_table(|| notes::mark(mark));
        let row = CheckRow {
            file: format.text(&test.file),
            case: test.number,
            problem: test.problem.map(Problem::name),
            status: notes::verdict(mark),
            answer: test.answer().map(Digits),
            found: format.text(tables::found(mark.found())),
            note: format.text(note.as_bytes()),
        };
        writer.push(&row, &student_cells(scorecard, format));
    }
    writer.into_bytes()
}

/// The columns that a mark sheet has after its own: the student's, one for each group with
/// points, and a class's own.
fn more_columns(scheme: &Scheme, is_class: bool) -> Vec<&str> {
    let groups = scheme.groups.iter().filter(|group| group.points.is_some());
    STUDENT_COLUMNS
        .into_iter()
        .filter(|_| is_class)
        .chain(groups.map(|group| &*group.name))
        .chain(CLASS_SHEET_COLUMNS.into_iter().filter(|_| is_class))
        .collect()
}

pub fn summary(book: &Gradebook<'_>, hints: &[Vec<Hint>], format: Format) -> Vec<u8> {
    let (mut writer, groups) = (RowWriter::new(format), more_columns(book.scheme, false));
    for (scorecard, hints) in book.scorecards.iter().zip(hints) {
        let standing = scorecard.standing(book.scheme);
        let failure = for_table(|| first_failure(scorecard, book.tests));
        let hint = one_line(&for_table(|| {
            hints.iter().map(|hint| hints::in_short(hint) + "\n").collect::<String>()
        }));
        let row = SummaryRow {
            solution: format.text(&scorecard.solution),
            passed: standing.passed,
            total: standing.total,
            score: standing.permille.and_then(|permille| decimal(permille as f64 / 10.0, 1)),
            first_failure: format.text(failure.as_bytes()),
            max_cpu_ms: standing.most_cpu.map(whole_milliseconds),
            max_memory_kib: standing.most_memory_bytes.map(|bytes| bytes / 1024),
            hint: format.text(hint.as_bytes()),
        };
        let earned = standing.groups.iter().map(|group| {
            Cell::Decimal(decimal(group.earned, 2).filter(|_| scorecard.has_own_score()))
        });
        let mut more = student_cells(scorecard, format);
        more.extend(groups.iter().copied().zip(earned));
        let points = standing.share.and_then(|share| decimal(share * book.scheme.worth, 2));
        let late = format.text(if scorecard.record.is_late { b"yes" } else { b"" });
        more.extend(
            CLASS_SHEET_COLUMNS
                .into_iter()
                .zip([Cell::Decimal(points), Cell::Text(late)])
                .filter(|_| scorecard.student.is_some()),
        );
        writer.push(&row, &more);
    }
    [
        format.header::<SummaryRow<'_>>(&more_columns(book.scheme, book.is_class())),
        writer.into_bytes(),
    ]
    .concat()
}

/// The student, or else the solution.
pub fn name(scorecard: &Scorecard) -> String {
    escape_controls(
        scorecard
            .student
            .as_ref()
            .map_or(&scorecard.solution[..], |student| student.name.as_bytes()),
    )
    .into_owned()
}

/// The same for all of them, with the id where two have one name or there is none.
pub fn distinct_names(scorecards: &[Scorecard]) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::default();
    scorecards.iter().for_each(|scorecard| *counts.entry(name(scorecard)).or_default() += 1);
    let distinct = |scorecard: &Scorecard| match (name(scorecard), &scorecard.student) {
        (name, Some(Student { id, .. }))
            if (counts[&name] > 1 || name.is_empty()) && !id.is_empty() =>
        {
            format!("{name} ({})", escape_controls(id.as_bytes())).trim_start().to_owned()
        }
        (name, _) => name,
    };
    scorecards.iter().map(distinct).collect()
}

/// A line for each submission, then what is wrong with those that failed.
pub fn terminal(book: &Gradebook<'_>, hints: &[Vec<Hint>]) -> String {
    let first = if book.is_class() { "student" } else { "solution" };
    let headings = [first, "tool", "verdicts", "passed", "score", "slowest", "memory"];
    let mut lines =
        vec![headings.map(|heading| message!(format!("book-{heading}")).to_lowercase()).to_vec()];
    let mut details = String::new();
    for ((scorecard, hints), name) in
        book.scorecards.iter().zip(hints).zip(distinct_names(&book.scorecards))
    {
        let standing = scorecard.standing(book.scheme);
        let failure = failure_detail(scorecard, book.tests);
        // An interrupt is told once, and a lone hint may only repeat the failure's own note.
        let is_told = |hint: &&Hint| match hint {
            Hint::Interrupted => true,
            Hint::Failures { cause: Cause::Remarked(_) | Cause::Crash(_), count, .. } => {
                *count as u64 == standing.total - standing.passed
            }
            _ => false,
        };
        let hints = hints.iter().filter(|hint| !is_told(hint));
        let hints = hints.map(hints::in_full).collect::<Vec<_>>().join("\n");
        let said: Vec<&str> = failure.as_deref().into_iter().chain(hints.lines()).collect();
        if !said.is_empty() {
            details += &format!("\n{name}");
            details.extend(
                said.iter().map(|line| format!("\n  {}", escape_controls(line.as_bytes()))),
            );
        }
        lines.push(vec![
            name,
            notes::graded_with(scorecard),
            verdict_counts(scorecard),
            format!("{}/{}", standing.passed, standing.total),
            score(&standing),
            slowest(&standing),
            memory(&standing),
        ]);
    }
    let table = columns(&lines, |column| if column < 3 { Align::Left } else { Align::Right });
    (table + &details).trim_end().to_owned()
}

fn failure_detail(scorecard: &Scorecard, tests: &[Test]) -> Option<String> {
    let (mark, test) = scorecard.first_failure(tests)?;
    let detail = match (mark, notes::mark(mark), test.question()) {
        (Mark::CompileError(_), ..) => return None,
        (_, note, Some(question)) if note.is_empty() => {
            let [answer, found] = [question.expected.trim_ascii(), mark.found()]
                .map(|text| clipped(&escape_controls(text), 60));
            message!("answer-and-found", answer = answer, found = found)
        }
        (_, note, _) => note,
    };
    Some(format!("{}: {detail}", first_failure(scorecard, tests)))
}

/// Such as `57 AC, 3 WA`.
fn verdict_counts(scorecard: &Scorecard) -> String {
    const ORDER: &str =
        "AC match differ missing WA TLE MLE OLE RE CE skipped invalid unreadable error";
    let shown = ORDER.split(' ').filter_map(|name| {
        let count = scorecard.made_marks().filter(|mark| notes::verdict(mark) == name).count();
        let style = match name {
            "AC" | "match" => PASS,
            "skipped" => WARN,
            _ => FAIL,
        };
        (count > 0).then(|| painted(style, message!("count-of", count = count, what = label(name))))
    });
    shown.collect::<Vec<_>>().join(", ")
}

pub fn first_failure(scorecard: &Scorecard, tests: &[Test]) -> String {
    match scorecard.first_failure(tests) {
        None => String::new(),
        Some((Mark::CompileError(_), _)) => "CE".to_owned(),
        Some((mark, test)) => {
            message!("verdict-on", verdict = label(notes::verdict(mark)), case = test.name())
        }
    }
}

pub fn score(standing: &Standing) -> String {
    standing
        .permille
        .map_or_else(String::new, |permille| format!("{}.{}", permille / 10, permille % 10))
}

fn slowest(standing: &Standing) -> String {
    standing.most_cpu.map_or_else(String::new, |most| format!("{} ms", whole_milliseconds(most)))
}

fn memory(standing: &Standing) -> String {
    standing
        .most_memory_bytes
        .map_or_else(String::new, |most| format!("{} MB", most.div_ceil(1 << 20)))
}

pub fn whole_milliseconds(time: Duration) -> u64 {
    (time + Duration::from_micros(500)).as_millis() as u64
}

fn one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" | ")
}
