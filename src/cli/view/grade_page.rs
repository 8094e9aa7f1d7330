//! The gradebook as one self-contained page. The template escapes every value.

use askama::Template;

use super::gradebook::{self, milliseconds};
use super::notes;
use crate::engine::text::{escape_controls, escape_lines};
use crate::grader::gradebook::{Gradebook, Mark, Scorecard, Standing};
use crate::grader::hint::Hint;

#[derive(Template)]
#[template(path = "gradebook.html")]
struct Page<'a> {
    is_partial: bool,
    case_names: Vec<String>,
    rows: Vec<ScoreLine<'a>>,
    failed_cases: Vec<FailedCase>,
}

struct ScoreLine<'a> {
    name: String,
    entry: &'a Scorecard,
    standing: Standing,
    first_failure: String,
    hint: String,
    cells: Vec<Cell>,
}

#[derive(Default)]
struct Cell {
    verdict: &'static str,
    milliseconds: Option<u64>,
    note: String,
    has_details: bool,
}

struct FailedCase {
    number: usize,
    name: String,
    input: String,
    answer: String,
    failures: Vec<Failure>,
}

struct Failure {
    solution: String,
    verdict: &'static str,
    output: String,
    note: String,
}

impl Gradebook<'_> {
    pub fn page(&self, hints: &[Vec<Hint>]) -> askama::Result<String> {
        Page {
            is_partial: self.is_partial(),
            case_names: self.tests.iter().map(notes::test_name).collect(),
            rows: self
                .scorecards
                .iter()
                .zip(hints)
                .map(|(entry, hints)| self.row(entry, hints))
                .collect(),
            failed_cases: (0..self.tests.len())
                .filter_map(|index| self.failed_case(index))
                .collect(),
        }
        .render()
    }

    fn row<'a>(&self, entry: &'a Scorecard, hints: &[Hint]) -> ScoreLine<'a> {
        ScoreLine {
            name: escape_controls(&entry.solution).into_owned(),
            entry,
            standing: entry.standing(),
            first_failure: gradebook::first_failure(entry, self.tests),
            hint: lines(notes::hints(hints).as_bytes()),
            cells: entry
                .marks
                .iter()
                .map(|mark| mark.as_ref().map(cell).unwrap_or_default())
                .collect(),
        }
    }

    fn failed_case(&self, index: usize) -> Option<FailedCase> {
        let failure = |entry: &Scorecard| {
            let mark = entry.marks[index].as_ref().filter(|mark| has_details(mark))?;
            let (solution, output) =
                (escape_controls(&entry.solution).into_owned(), lines(&mark.judged()?.output));
            Some(Failure {
                solution,
                verdict: notes::verdict(mark),
                output,
                note: lines(notes::mark(mark).as_bytes()),
            })
        };
        let failures: Vec<Failure> = self.scorecards.iter().filter_map(failure).collect();
        let (case, solved) =
            self.tests[index].content.as_ref().ok().filter(|_| !failures.is_empty())?;
        let (input, answer) = (case.to_string(), solved.answer.to_string());
        Some(FailedCase {
            number: index + 1,
            name: notes::test_name(&self.tests[index]),
            input,
            answer,
            failures,
        })
    }
}

fn cell(mark: &Mark) -> Cell {
    let milliseconds = mark.judged().map(|judged| milliseconds(judged.cpu));
    Cell {
        verdict: notes::verdict(mark),
        milliseconds,
        note: lines(notes::mark(mark).as_bytes()),
        has_details: has_details(mark),
    }
}

fn has_details(mark: &Mark) -> bool {
    mark.judged().is_some() && mark.passed() == Some(false)
}

/// Line breaks stay; other control codes are spelt out.
fn lines(text: &[u8]) -> String {
    escape_lines(text).join("\n")
}
