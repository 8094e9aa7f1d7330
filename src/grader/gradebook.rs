//! Every submission's mark on every test, and the scores that follow from them.

use std::path::PathBuf;
use std::time::Duration;

use super::judge::{Judged, Question, Rejection, Style, Submission, Verdict, Warning};
use crate::engine::input_error::InputError;
use crate::engine::reader::{FilePart, Note, Outcome, Skipped};
use crate::engine::{Answer, Case, Limit, Problem, Solved};

/// One case of a test set, or a row of the set that is no valid case.
pub struct Test {
    pub file: Vec<u8>,
    pub number: u64,
    pub is_alone_in_file: bool,
    pub problem: Option<Problem>,
    pub content: Result<(Case, Solved), Unusable>,
}

#[derive(Clone)]
pub struct Unusable {
    pub is_unreadable: bool,
    error: InputError,
    skipped: Option<Skipped>,
}

/// What one submission gets for one test.
#[derive(Clone)]
pub enum Mark {
    Ran(Judged),
    CompileError(Rejection),
    /// It was not run, after this many time-outs. It counts as a failure.
    GivenUp(usize),
    Beyond(Limit),
    Unusable(Unusable),
    /// The grader's own failure, in the system's words.
    Error(String),
}

pub struct Scorecard {
    pub solution: Vec<u8>,
    pub tool: String,
    pub warnings: Vec<Warning>,
    pub helpers: Vec<PathBuf>,
    pub style: Style,
    /// One for each test. `None` if the run was interrupted first.
    pub marks: Vec<Option<Mark>>,
}

/// A scorecard's figures.
pub struct Standing {
    pub passed: u64,
    pub total: u64,
    /// In tenths of a percent, rounded down. `None` if any case could not be judged.
    pub permille: Option<u64>,
    pub most_cpu: Option<Duration>,
    pub most_memory_bytes: Option<u64>,
}

pub struct Gradebook<'a> {
    pub tests: &'a [Test],
    pub scorecards: Vec<Scorecard>,
}

impl Test {
    pub fn all_in(part: FilePart<'_>, file: Vec<u8>) -> impl Iterator<Item = Self> {
        part.rows().map(move |row| {
            let content = match row.outcome {
                Outcome::Solved(solved) => {
                    Ok((part.case(row).expect("a solved case is valid"), solved.clone()))
                }
                Outcome::Invalid(error) | Outcome::Unreadable(error) => Err(Unusable {
                    is_unreadable: matches!(row.outcome, Outcome::Unreadable(_)),
                    error: error.clone(),
                    skipped: row.note().skipped.cloned(),
                }),
            };
            Self {
                file: file.clone(),
                number: row.number(),
                is_alone_in_file: part.is_single_case(),
                problem: row.problem(),
                content,
            }
        })
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.content.as_ref().ok().map(|(_, solved)| &solved.answer)
    }
}

/// The case in clean form, whatever form it was saved in.
pub fn question(case: &Case, answer: &Answer) -> Question {
    Question { input: case.to_string().into(), expected: answer.to_string().into() }
}

impl Unusable {
    pub fn note(&self) -> Note<'_> {
        Note { outcome: Outcome::Invalid(&self.error), skipped: self.skipped.as_ref() }
    }
}

impl Mark {
    pub fn judged(&self) -> Option<&Judged> {
        if let Self::Ran(judged) = self { Some(judged) } else { None }
    }

    /// Whether the submission passed, or `None` if the case does not score.
    pub fn passed(&self) -> Option<bool> {
        match self {
            Self::Ran(judged) => Some(judged.verdict == Verdict::Accepted),
            Self::CompileError(_) | Self::GivenUp(_) => Some(false),
            Self::Beyond(_) | Self::Unusable(_) | Self::Error(_) => None,
        }
    }
}

impl Scorecard {
    pub fn new(submission: &Submission, tests: usize) -> Self {
        Self {
            solution: submission.label.clone(),
            tool: String::new(),
            warnings: Vec::new(),
            helpers: submission.helpers().to_vec(),
            style: Style::Boj,
            marks: vec![None; tests],
        }
    }

    pub fn is_partial(&self) -> bool {
        self.marks.iter().any(Option::is_none)
    }

    pub fn made_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().flatten()
    }

    pub fn standing(&self) -> Standing {
        let scored = || self.made_marks().filter_map(Mark::passed);
        let passed = scored().filter(|&passed| passed).count() as u64;
        let total = scored().count() as u64;
        let is_whole = self.marks.iter().all(|mark| !matches!(mark, None | Some(Mark::Error(_))));
        let runs = || self.made_marks().filter_map(Mark::judged);
        Standing {
            passed,
            total,
            permille: (passed * 1000).checked_div(total).filter(|_| is_whole),
            most_cpu: runs().map(|run| run.cpu).max(),
            most_memory_bytes: runs().map(|run| run.memory_bytes).max(),
        }
    }

    pub fn first_failure<'a>(&'a self, tests: &'a [Test]) -> Option<(&'a Mark, &'a Test)> {
        let mut marks =
            self.marks.iter().zip(tests).filter_map(|(mark, test)| Some((mark.as_ref()?, test)));
        marks.find(|(mark, _)| mark.passed() == Some(false))
    }
}

impl Gradebook<'_> {
    pub fn is_partial(&self) -> bool {
        self.scorecards.iter().any(Scorecard::is_partial)
    }

    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.scorecards.iter().flat_map(Scorecard::made_marks)
    }

    /// A case that was left out for being beyond the limits fails nobody.
    pub fn all_passed(&self) -> bool {
        self.marks().all(|mark| mark.passed().unwrap_or(matches!(mark, Mark::Beyond(_))))
    }
}
