//! What is wrong with an input, and where.

use std::ops::{Range, RangeInclusive};

use super::message::{Message, Value, unworded};
use super::text::{Line, clipped, escape_controls};

const EXCERPT_CHARACTERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub line: Option<u64>,
    pub cause: Message,
    /// Whether the file could not be read, and so nothing is known of its text.
    pub is_unreadable: bool,
    pub excerpt: Option<Excerpt>,
    /// The lines that were passed over because of it, if there are several.
    pub unread_lines: Option<RangeInclusive<u64>>,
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
    pub fn new(cause: Message) -> Box<Self> {
        Box::new(Self {
            line: None,
            cause,
            is_unreadable: false,
            unread_lines: None,
            excerpt: None,
        })
    }

    pub fn unreadable(cause: impl Into<Message>) -> Box<Self> {
        Box::new(Self { is_unreadable: true, ..*Self::new(cause.into()) })
    }

    /// For a line that is not worth showing.
    pub fn on_line_number(line: u64, cause: Message) -> Box<Self> {
        Box::new(Self { line: Some(line), ..*Self::new(cause) })
    }

    pub fn on_line(line: Line<'_>, cause: Message) -> Box<Self> {
        Self::at(line, 0..line.bytes.len(), cause)
    }

    pub fn at(line: Line<'_>, span: Range<usize>, cause: Message) -> Box<Self> {
        let shown = |bytes: &[u8]| {
            let start = &bytes[..bytes.len().min(8 * EXCERPT_CHARACTERS)];
            clipped(&escape_controls(start).replace("\\x09", " "), EXCERPT_CHARACTERS)
        };
        let excerpt = Excerpt {
            before: shown(&line.bytes[..span.start]),
            marked: shown(&line.bytes[span.clone()]),
            after: shown(&line.bytes[span.end..]),
        };
        Box::new(Self { excerpt: Some(excerpt), ..*Self::on_line_number(line.number, cause) })
    }

    pub fn message(&self) -> Message {
        let cause = match self.line {
            Some(line) => unworded!("on-line", line = line.to_string(), cause = self.cause.clone()),
            None => self.cause.clone(),
        };
        let unread = self.unread_lines.iter().map(|lines| {
            let [first, last] = [lines.start(), lines.end()].map(u64::to_string);
            unworded!("unread-lines", first = first, last = last)
        });
        unread.fold(cause, Message::then)
    }
}

impl From<LineName> for Value {
    fn from(line: LineName) -> Self {
        let (id, number, of) = match line {
            LineName::Shark => return unworded!("shark-line").into(),
            LineName::Pacman => return unworded!("pacman-line").into(),
            LineName::Fish(number, of) => ("fish-line", number, of),
            LineName::Monster(number, of) => ("monster-line", number, of),
            LineName::GridRow(number, of) => ("grid-line", number, of),
        };
        unworded!(id, number = number.to_string(), of = of.to_string()).into()
    }
}

impl SizeHint {
    pub fn message(self) -> Message {
        match self {
            Self::TooSmall(size) => unworded!("size-may-be-small", size = size),
            Self::TooLarge(size) => unworded!("size-may-be-large", size = size),
        }
    }
}
