//! Every sentence that the engine's errors and notes can become.
//!
//! It is here, not with the other views, because the library's `Error` must print itself.

use std::fmt;

use super::input_error::{Cause, InputError, LineName, Position, SizeHint, ValueName};
use super::limit::Limit;
use super::reader::{Note, Outcome, Skipped};
use super::size::SizeError;
use super::text::{clipped, counted, grouped};

impl fmt::Display for Note<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut joint = "; ";
        match self.outcome {
            Outcome::Solved(solved) => match solved.beyond {
                Some(limit) => f.write_str(limit.phrase())?,
                None => joint = "",
            },
            Outcome::Invalid(error) | Outcome::Unreadable(error) => error.fmt(f)?,
        }
        let Some(skipped) = self.skipped else { return Ok(()) };
        write!(f, "{joint}{skipped}")?;
        let Some((noted, answer)) = self.wrong_noted_answer() else { return Ok(()) };
        let (line, digits) = (noted.line, clipped(&noted.digits, 40));
        write!(
            f,
            "; the noted answer on line {line}, {digits}, differs from the right one, {answer}"
        )
    }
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

impl Limit {
    pub fn phrase(self) -> &'static str {
        match self {
            Self::NoFish => "M is under 1",
            Self::ManyFish => "M is over 10",
            Self::NoSharkRounds => "S is under 1",
            Self::ManySharkRounds => "S is over 100",
            Self::NoMonsters | Self::NoTeams => "m is under 1",
            Self::ManyMonsters => "m is over 10",
            Self::NoPacmanRounds => "t is under 1",
            Self::ManyPacmanRounds => "t is over 25",
            Self::Population => "more than 1,000,000 fish",
            Self::SmallGrid => "n is under 3",
            Self::LargeGrid => "n is over 20",
            Self::ManyTeams => "m is over 5",
            Self::NoTailRounds => "k is under 1",
            Self::ManyTailRounds => "k is over 1,000",
            Self::SmallTeam => "a team has fewer than 3 people",
            Self::RailWithoutTeam => "a rail has no team",
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause.sentence())?;
        match &self.unread_lines {
            Some(lines) => write!(
                f,
                "; lines {} to {} were not read, because it is not clear where the next case starts. Fix this error, or put a blank line before each case",
                lines.start(),
                lines.end()
            ),
            None => Ok(()),
        }
    }
}

impl Cause {
    fn sentence(&self) -> String {
        match self {
            Self::Unreadable(cause) => cause.clone(),
            Self::NoCase => "the file holds no case".into(),
            Self::SeveralCases(count) => format!("the text holds {count} cases, not one"),
            Self::Binary => {
                "this is a binary file, or UTF-16 with no byte-order mark; save it as UTF-8".into()
            }
            Self::LineTooLong => {
                "the line is longer than the limit of 1 MiB; the rest of the file was not read"
                    .into()
            }
            Self::CaseTooLarge => "one case takes more than the limit of 32 MiB".into(),
            Self::WrongCaseCount { written, found } => {
                format!("the count is {written}, but the file has {}", counted(found, "case"))
            }
            Self::TextAndNumbers => {
                "text and numbers share a line; put the numbers on a line of their own".into()
            }
            Self::StrayNumbers => "stray numbers that begin no case".into(),
            Self::NoHeader { found, problem, wanted } => {
                let found = counted(found, "stray number");
                let problem = problem.map_or(String::new(), |name| format!("{name} "));
                let wanted = wanted.iter().map(usize::to_string).collect::<Vec<_>>().join(" or ");
                format!("{found}, but a {problem}case starts with a line of {wanted}")
            }
            Self::SizeTooSmall => "the size is too small".into(),
            Self::EndsBefore(line) => format!("the input ends before {line}"),
            Self::TextInPlaceOf(line) => format!("text where {line} should be"),
            Self::WrongValueCount { line, found, wanted, hint } => {
                let hint = hint.map_or(String::new(), |hint| format!("; {hint}"));
                format!("{}, but {line} takes {wanted}{hint}", counted(found, "value"))
            }
            Self::ExtraRow(hint) => format!("one grid row too many; {hint}"),
            Self::NumbersLeftOver(hint, None) => {
                format!("numbers left over after the case; {hint}")
            }
            Self::NumbersLeftOver(hint, Some(error)) => format!(
                "numbers left over after the case; {hint}, or they begin a broken case ({error})"
            ),
            Self::OutOfRange { name, written, range } => {
                let (least, most) = (grouped(range.start()), grouped(range.end()));
                format!("{name} is {written}, outside the limit of {least} to {most}")
            }
            Self::TooManyMoves { limit } => {
                format!("m times k is past the limit of {}", grouped(limit))
            }
            Self::BadGridValue(cell) => format!("the value at {cell} is not 0 to 4"),
            Self::WrongTeamCount { written, heads } => {
                format!("m is {written}, but the grid has {}", counted(heads, "head"))
            }
            Self::RailNeighbours(cell, 0) => format!("{cell} is a piece of rail on its own"),
            Self::RailNeighbours(cell, 1) => {
                format!("the rail ends at {cell}, but rails must be closed")
            }
            Self::RailNeighbours(cell, many) => {
                format!("{cell} has {many} rail neighbours, but rails cannot branch or touch")
            }
            Self::NoHead(cell) => format!("the team at {cell} has no head"),
            Self::NoTail { head } => format!("the team at {head} has no tail"),
            Self::TwoHeads(first, second) => {
                format!("one rail has two heads, at {first} and at {second}")
            }
            Self::TeamOutOfOrder { head, at } => {
                format!("the team at {head} must read 1, 2s, 3, which {at} breaks")
            }
        }
    }
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown { name, known } => {
                write!(f, "this problem has no size called {name}; it has {}", known.join(", "))
            }
            Self::Repeated(name) => write!(f, "{name} is given twice"),
            Self::OutOfRange { name, allowed, is_judges } => {
                let advice =
                    if *is_judges { " on the judge; --profile beyond allows more" } else { "" };
                write!(
                    f,
                    "{name} must be from {} to {}{advice}",
                    grouped(allowed.start()),
                    grouped(allowed.end())
                )
            }
            Self::TeamsDoNotFit { width, most } => {
                write!(f, "with n = {width} there is room for only {}", counted(most, "rail"))
            }
            Self::TooManyMoves { limit } => {
                f.write_str(&Cause::TooManyMoves { limit: *limit }.sentence())
            }
        }
    }
}

impl std::error::Error for SizeError {}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

impl fmt::Display for ValueName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Letter(letter) => letter,
            Self::Row => "the row",
            Self::Column => "the column",
            Self::Direction => "the direction",
        })
    }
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
