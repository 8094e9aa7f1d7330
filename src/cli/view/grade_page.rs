//! The gradebook as one self-contained page. The template escapes every value.

use askama::Template;

use super::gradebook::{Gradebook, Mark, Scorecard, Standing, Test, milliseconds};
use crate::engine::text::{escape_controls, escape_lines};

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
    pub fn page(&self) -> askama::Result<String> {
        Page {
            is_partial: self.is_partial(),
            case_names: self.tests.iter().map(Test::name).collect(),
            rows: self.entries.iter().map(|entry| self.row(entry)).collect(),
            failed_cases: (0..self.tests.len())
                .filter_map(|index| self.failed_case(index))
                .collect(),
        }
        .render()
    }

    fn row<'a>(&self, entry: &'a Scorecard) -> ScoreLine<'a> {
        ScoreLine {
            name: escape_controls(&entry.solution).into_owned(),
            entry,
            standing: entry.standing(self.tests),
            hint: lines(entry.hint.as_bytes()),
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
                verdict: mark.verdict(),
                output,
                note: lines(mark.note().as_bytes()),
            })
        };
        let failures: Vec<Failure> = self.entries.iter().filter_map(failure).collect();
        let (case, solved) =
            self.tests[index].content.as_ref().ok().filter(|_| !failures.is_empty())?;
        let (input, answer) = (case.to_string(), solved.answer.to_string());
        Some(FailedCase {
            number: index + 1,
            name: self.tests[index].name(),
            input,
            answer,
            failures,
        })
    }
}

fn cell(mark: &Mark) -> Cell {
    let milliseconds = mark.judged().map(|judged| milliseconds(judged.cpu));
    Cell {
        verdict: mark.verdict(),
        milliseconds,
        note: lines(mark.note().as_bytes()),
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
