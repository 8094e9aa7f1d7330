//! What is wrong with an input, and where.

use std::fmt;
use std::io;
use std::ops::Range;

use super::{Line, clipped, escape_controls, to_utf8};

const EXCERPT_CHARACTERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub line: Option<u64>,
    pub cause: String,
    pub excerpt: Option<Excerpt>,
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

impl fmt::Display for LineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fish(number, of) => write!(f, "fish {number} of {of}"),
            Self::Shark => f.write_str("the shark's position"),
            Self::Monster(number, of) => write!(f, "monster {number} of {of}"),
            Self::Pacman => f.write_str("pacman's position"),
            Self::GridRow(number, of) => write!(f, "grid row {number} of {of}"),
        }
    }
}

impl fmt::Display for SizeHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooSmall(size) => write!(f, "{size} may be too small"),
            Self::TooLarge(size) => write!(f, "{size} may be too large"),
        }
    }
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
    pub fn new(cause: impl Into<String>) -> Box<Self> {
        Box::new(Self { line: None, cause: cause.into(), excerpt: None })
    }

    pub fn from_io(error: &io::Error) -> Box<Self> {
        Self::new(io_cause(error))
    }

    pub fn on_line(line: Line<'_>, cause: impl Into<String>) -> Box<Self> {
        Self::at(line, 0..line.bytes.len(), cause)
    }

    pub fn at(line: Line<'_>, span: Range<usize>, cause: impl Into<String>) -> Box<Self> {
        let shown = |bytes: &[u8]| {
            let start = &bytes[..bytes.len().min(8 * EXCERPT_CHARACTERS)];
            clipped(&escape_controls(&to_utf8(start)).replace("\\x09", " "), EXCERPT_CHARACTERS)
        };
        let excerpt = Excerpt {
            before: shown(&line.bytes[..span.start]),
            marked: shown(&line.bytes[span.clone()]),
            after: shown(&line.bytes[span.end..]),
        };
        Box::new(Self { line: Some(line.number), cause: cause.into(), excerpt: Some(excerpt) })
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// The system's words for an error, without its number.
pub fn io_cause(error: &io::Error) -> String {
    let text = error.to_string();
    let mut cause = text.split(" (os error").next().unwrap_or_default().to_owned();
    if let Some(initial) = cause.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    cause
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl fmt::Display) -> String {
    let mut text = number.to_string();
    let sign = usize::from(text.starts_with('-'));
    for at in (sign + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// `1 case`, `2,000 cases`.
pub fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        let shown = [0, 999, 1000, -100, -123_456, 1_234_567].map(grouped);
        assert_eq!(shown, ["0", "999", "1,000", "-100", "-123,456", "1,234,567"]);
    }
}
