//! A span is a stretch of a file that gets one row. A row is a span with its result.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::ops::Range;

use crate::engine::text::InputError;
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
}

pub enum SpanState {
    /// It has the shape of a case. Its values are not checked yet.
    Shaped {
        is_clean: bool,
    },
    Queued(CaseId),
    Invalid(Box<InputError>),
    Unreadable(Box<InputError>),
}

/// Lines around a case that are no part of it.
#[derive(Default)]
pub struct Skipped {
    pub first_text_line: u64,
    pub text_lines: u64,
    pub answer_line: Option<u64>,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.first_text_line;
        f.write_str("skipped ")?;
        match self.text_lines {
            0 => {}
            1 => write!(f, "text on line {first}")?,
            lines => write!(f, "{lines} lines of text from line {first}")?,
        }
        if let Some(line) = self.answer_line {
            let and = if self.text_lines > 0 { " and " } else { "" };
            write!(f, "{and}a noted answer on line {line}")?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub enum Outcome<'a> {
    Solved(&'a Solved),
    Invalid(&'a InputError),
    Unreadable(&'a InputError),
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
            Outcome::Invalid(error) | Outcome::Unreadable(error) => Some(error),
        }
    }

    /// Empty for a clean case within the judge's limits.
    #[inline(always)]
    pub fn note(&self) -> Cow<'static, str> {
        let mut note = match self.outcome {
            Outcome::Solved(solved) => Cow::Borrowed(solved.beyond.unwrap_or("")),
            Outcome::Invalid(error) | Outcome::Unreadable(error) => error.to_string().into(),
        };
        if let Some(skipped) = &self.span.skipped {
            let joint = if note.is_empty() { "" } else { "; " };
            let _ = write!(note.to_mut(), "{joint}{skipped}");
        }
        note
    }
}
