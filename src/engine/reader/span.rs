//! A span is a stretch of a file that gets one row. A row is a span with its result.

use std::ops::Range;

use crate::engine::input_error::InputError;
use crate::engine::text::{Line, digits};
use crate::engine::{Answer, CaseId, Problem, Solved};

pub struct CaseSpan {
    /// From 1 within the file.
    pub number: u64,
    pub problem: Option<Problem>,
    pub bytes: Range<usize>,
    pub first_line: u64,
    pub state: SpanState,
    pub skipped: Option<Box<Skipped>>,
    /// Some lines before it were not read, so its number may not be its number in an answer file.
    pub after_gap: bool,
    /// The file starts with a plain count, and has had nothing but cases since.
    pub is_counted: bool,
}

pub enum SpanState {
    /// It has the shape of a case. Its values are not checked yet.
    Shaped {
        is_clean: bool,
    },
    Queued(CaseId),
    Failed(Box<InputError>),
}

/// Lines around a case that are no part of it.
#[derive(Clone, Default)]
pub struct Skipped {
    pub first_text_line: u64,
    pub text_lines: u64,
    pub answer_line: Option<u64>,
    /// From that line, or from text such as `answer: 37`.
    pub noted: Option<NotedAnswer>,
}

#[derive(Clone)]
pub struct NotedAnswer {
    pub line: u64,
    pub digits: String,
}

impl NotedAnswer {
    pub fn new(line: Line<'_>, number: Range<usize>) -> Self {
        let sign = if line.bytes[number.clone()].starts_with(b"-") { "-" } else { "" };
        let digits = digits(&line.bytes[number.start + sign.len()..number.end])
            .map(|digit| char::from(b'0' + digit));
        Self { line: line.number, digits: sign.chars().chain(digits).collect() }
    }
}

#[derive(Clone, Copy)]
pub enum Outcome<'a> {
    Solved(&'a Solved),
    Failed(&'a InputError),
}

#[derive(Clone, Copy)]
pub struct CaseResult<'a> {
    pub outcome: Outcome<'a>,
    pub(super) span: &'a CaseSpan,
}

impl<'a> CaseResult<'a> {
    pub fn number(&self) -> u64 {
        self.span.number
    }

    pub fn problem(&self) -> Option<Problem> {
        self.span.problem
    }

    pub fn first_line(&self) -> u64 {
        self.span.first_line
    }

    pub fn is_counted(&self) -> bool {
        self.span.is_counted
    }

    pub fn is_after_gap(&self) -> bool {
        self.span.after_gap
    }

    pub fn answer(&self) -> Option<&'a Answer> {
        match self.outcome {
            Outcome::Solved(solved) => Some(&solved.answer),
            _ => None,
        }
    }

    pub fn error(&self) -> Option<&'a InputError> {
        match self.outcome {
            Outcome::Solved(_) => None,
            Outcome::Failed(error) => Some(error),
        }
    }

    #[inline(always)]
    pub fn note(&self) -> Note<'a> {
        Note { outcome: self.outcome, skipped: self.span.skipped.as_deref() }
    }
}

/// What there is to say about a case besides its answer: an error, a broken limit, skipped lines.
#[derive(Clone, Copy)]
pub struct Note<'a> {
    pub outcome: Outcome<'a>,
    pub skipped: Option<&'a Skipped>,
}

impl<'a> Note<'a> {
    /// An answer that the file notes beside the case, with the right one, if they differ.
    pub fn wrong_noted_answer(&self) -> Option<(&'a NotedAnswer, &'a Answer)> {
        let (Outcome::Solved(solved), noted) = (self.outcome, self.skipped?.noted.as_ref()?) else {
            return None;
        };
        (!solved.answer.is_written_as(noted.digits.as_bytes())).then_some((noted, &solved.answer))
    }

    /// True of a clean case within the judge's limits.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        matches!(self.outcome, Outcome::Solved(Solved { beyond: None, .. }))
            && self.skipped.is_none()
    }
}
