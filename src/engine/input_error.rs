//! What is wrong with an input, and where.

use std::io;
use std::ops::{Range, RangeInclusive};

use super::message::Message;
use super::text::{Line, clipped, escape_controls};

const EXCERPT_CHARACTERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub line: Option<u64>,
    pub cause: Cause,
    pub excerpt: Option<Excerpt>,
    /// The lines that were passed over because of it, if there are several.
    pub unread_lines: Option<RangeInclusive<u64>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Unreadable(Message),
    NoCase,
    SeveralCases(usize),
    Binary,
    LineTooLong,
    CaseTooLarge,
    WrongCaseCount {
        written: i64,
        found: u64,
    },

    TextAndNumbers,
    StrayNumbers,
    NoHeader {
        found: usize,
        problem: Option<&'static str>,
        wanted: Vec<usize>,
    },
    SizeTooSmall,
    EndsBefore(LineName),
    TextInPlaceOf(LineName),
    WrongValueCount {
        line: LineName,
        found: usize,
        wanted: usize,
        hint: Option<SizeHint>,
    },
    ExtraRow(SizeHint),
    /// With the error that the numbers would have as the start of a case, if they could be one.
    NumbersLeftOver(SizeHint, Option<Box<InputError>>),

    OutOfRange {
        name: ValueName,
        written: String,
        range: RangeInclusive<u32>,
    },
    TooManyMoves {
        limit: u64,
    },
    BadGridValue(Position),
    WrongTeamCount {
        written: u32,
        heads: usize,
    },
    RailNeighbours(Position, usize),
    NoHead(Position),
    NoTail {
        head: Position,
    },
    TwoHeads(Position, Position),
    TeamOutOfOrder {
        head: Position,
        at: Position,
    },
}

/// A cell of a grid, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueName {
    /// A letter of the statement, such as `n`.
    Letter(&'static str),
    Row,
    Column,
    Direction,
}

/// A line of a case. The pairs are which one it is, from 1, and how many there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineName {
    Fish(i64, i64),
    Shark,
    Monster(i64, i64),
    Pacman,
    GridRow(i64, i64),
}

/// What may be wrong with the size in a header, which has this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeHint {
    TooSmall(&'static str),
    TooLarge(&'static str),
}

/// The offending line, safe to print, split around the part at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl InputError {
    /// An error of the file as a whole.
    pub fn new(cause: Cause) -> Box<Self> {
        Box::new(Self { line: None, cause, unread_lines: None, excerpt: None })
    }

    pub fn from_io(error: &io::Error) -> Box<Self> {
        Self::new(Cause::Unreadable(error.into()))
    }

    /// For a line that is not worth showing.
    pub fn on_line_number(line: u64, cause: Cause) -> Box<Self> {
        Box::new(Self { line: Some(line), cause, excerpt: None, unread_lines: None })
    }

    pub fn on_line(line: Line<'_>, cause: Cause) -> Box<Self> {
        Self::at(line, 0..line.bytes.len(), cause)
    }

    pub fn at(line: Line<'_>, span: Range<usize>, cause: Cause) -> Box<Self> {
        let shown = |bytes: &[u8]| {
            let start = &bytes[..bytes.len().min(8 * EXCERPT_CHARACTERS)];
            clipped(&escape_controls(start).replace("\\x09", " "), EXCERPT_CHARACTERS)
        };
        let excerpt = Excerpt {
            before: shown(&line.bytes[..span.start]),
            marked: shown(&line.bytes[span.clone()]),
            after: shown(&line.bytes[span.end..]),
        };
        Box::new(Self {
            line: Some(line.number),
            cause,
            unread_lines: None,
            excerpt: Some(excerpt),
        })
    }
}
