//! The problems, and which game each one is.

use std::fmt;
use std::str::FromStr;

use super::line_format::LineFormat;
use super::listed::enum_with_all;
use super::text::FastParser;
use super::{shark, tail};

enum_with_all! {
    /// A game, as one judge words it.
    #[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Problem {
        /// Baekjoon 23290.
        Shark = "shark",
        /// Codetree's pacman: the shark game in another input format.
        Pacman = "pacman",
        /// Codetree's tail-catch-play.
        Tail = "tail",
    }
}

/// The rules behind a problem. Always match every variant, so that the compiler finds each place
/// that a new game needs.
#[derive(Clone, Copy)]
pub enum Game {
    Shark(shark::Format),
    Tail,
}

impl Problem {
    /// What else people call it.
    pub(crate) const fn other_names(self) -> &'static [&'static str] {
        match self {
            Self::Shark => &["23290", "상어"],
            Self::Pacman => &["팩맨"],
            Self::Tail => &["tail-catch-play", "꼬리잡기놀이"],
        }
    }

    #[inline(always)]
    pub(crate) const fn game(self) -> Game {
        match self {
            Self::Shark => Game::Shark(shark::Format::Shark),
            Self::Pacman => Game::Shark(shark::Format::Pacman),
            Self::Tail => Game::Tail,
        }
    }

    /// The seconds and mebibytes that its judge gives a C++ program.
    pub(crate) fn judge_limits(self) -> (u64, u64) {
        match self {
            Self::Shark => (2, 1024),
            // Its limit is not published; accepted solutions have used 127 MB.
            Self::Pacman => (1, 128),
            Self::Tail => (1, 80),
        }
    }

    /// The numbers on a case's first line, by the names that `--size` takes.
    pub(crate) fn size_names(self) -> &'static [&'static str] {
        match self.game() {
            Game::Shark(_) => &["fish", "rounds"],
            Game::Tail => &["n", "m", "k"],
        }
    }

    pub(super) fn line_format(self) -> &'static dyn LineFormat {
        match self {
            Self::Shark => &shark::Format::Shark,
            Self::Pacman => &shark::Format::Pacman,
            Self::Tail => &tail::Format,
        }
    }

    /// Passes one clean case, of the `named` problem if there is one. Gives its problem and its
    /// number of lines.
    #[inline(always)]
    pub(super) fn fast_shape(
        named: Option<Self>,
        text: &mut FastParser<'_>,
    ) -> Option<(Self, u32)> {
        let ([size, ..], header_values) = text.header()?;
        let body = *text;
        for problem in Self::ALL {
            if named.is_some_and(|named| named != problem) {
                continue;
            }
            *text = body;
            let lines = match problem.game() {
                Game::Shark(format) => format.fast_shape(size, header_values, text),
                Game::Tail => tail::Format.fast_shape(size, header_values, text),
            };
            if let Some(lines) = lines {
                return Some((problem, 1 + lines));
            }
        }
        None
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads the names that `Display` writes, and the judges' own, such as `23290` and `팩맨`.
///
/// ```
/// assert_eq!("tail".parse(), Ok(sharktail::Problem::Tail));
/// assert!("snake".parse::<sharktail::Problem>().is_err());
/// ```
impl FromStr for Problem {
    type Err = ParseProblemError;

    fn from_str(name: &str) -> Result<Self, ParseProblemError> {
        let is_called =
            |problem: &Self| problem.name() == name || problem.other_names().contains(&name);
        Self::ALL.into_iter().find(is_called).ok_or(ParseProblemError)
    }
}

/// The text is not the name of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseProblemError;

impl fmt::Display for ParseProblemError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected one of {}", Problem::ALL.map(Problem::name).join(", "))
    }
}

impl std::error::Error for ParseProblemError {}
