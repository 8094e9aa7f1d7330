//! Which message in `locales/*/input.ftl` each of the engine's errors and notes is.

use super::input_error::{Cause, InputError, LineName, Position, SizeHint, ValueName};
use super::limit::Limit;
use super::message::{Message, Value, unworded};
use super::reader::{Note, Outcome, Skipped};
use super::size::SizeError;
use super::text::clipped;

fn then(first: Message, second: Message) -> Message {
    unworded!("then", first = first, second = second)
}

impl Note<'_> {
    pub fn message(&self) -> Option<Message> {
        let outcome = match self.outcome {
            Outcome::Solved(solved) => solved.beyond.map(Limit::message),
            Outcome::Invalid(error) | Outcome::Unreadable(error) => Some(error.message()),
        };
        let noted = self.wrong_noted_answer().map(|(noted, answer)| {
            let (line, noted) = (noted.line.to_string(), clipped(&noted.digits, 40));
            unworded!(
                "noted-answer-differs",
                line = line,
                noted = noted,
                answer = answer.to_string()
            )
        });
        [outcome, self.skipped.and_then(Skipped::message), noted].into_iter().flatten().reduce(then)
    }
}

impl Skipped {
    fn message(&self) -> Option<Message> {
        let line = self.first_text_line.to_string();
        let text = match self.text_lines {
            0 => None,
            1 => Some(unworded!("text-line", line = line)),
            count => Some(unworded!("text-lines", count = count.to_string(), line = line)),
        };
        let answer =
            self.answer_line.map(|line| unworded!("noted-answer", line = line.to_string()));
        let both = |first: Message, second: Message| {
            unworded!("skipped-both", first = first, second = second)
        };
        Some(unworded!("skipped", what = text.into_iter().chain(answer).reduce(both)?))
    }
}

impl Limit {
    pub fn message(self) -> Message {
        match self {
            Self::NoFish => unworded!("limit-no-fish"),
            Self::ManyFish => unworded!("limit-many-fish"),
            Self::NoSharkRounds => unworded!("limit-no-shark-rounds"),
            Self::ManySharkRounds => unworded!("limit-many-shark-rounds"),
            Self::NoMonsters | Self::NoTeams => unworded!("limit-no-m"),
            Self::ManyMonsters => unworded!("limit-many-monsters"),
            Self::NoPacmanRounds => unworded!("limit-no-pacman-rounds"),
            Self::ManyPacmanRounds => unworded!("limit-many-pacman-rounds"),
            Self::Population => unworded!("limit-population"),
            Self::SmallGrid => unworded!("limit-small-grid"),
            Self::LargeGrid => unworded!("limit-large-grid"),
            Self::ManyTeams => unworded!("limit-many-teams"),
            Self::NoTailRounds => unworded!("limit-no-tail-rounds"),
            Self::ManyTailRounds => unworded!("limit-many-tail-rounds"),
            Self::SmallTeam => unworded!("limit-small-team"),
            Self::RailWithoutTeam => unworded!("limit-rail-without-team"),
        }
    }
}

impl InputError {
    pub fn message(&self) -> Message {
        let cause = match self.line {
            Some(line) => {
                unworded!("on-line", line = line.to_string(), cause = self.cause.message())
            }
            None => self.cause.message(),
        };
        let unread = self.unread_lines.iter().map(|lines| {
            unworded!(
                "unread-lines",
                first = lines.start().to_string(),
                last = lines.end().to_string()
            )
        });
        unread.fold(cause, then)
    }
}

impl Cause {
    fn message(&self) -> Message {
        match self.clone() {
            Self::Unreadable(cause) => unworded!("unreadable", cause = cause),
            Self::NoCase => unworded!("no-case"),
            Self::SeveralCases(count) => unworded!("several-cases", count = count),
            Self::Binary => unworded!("binary"),
            Self::LineTooLong => unworded!("line-too-long"),
            Self::CaseTooLarge => unworded!("case-too-large"),
            Self::WrongCaseCount { written, found } => {
                unworded!("wrong-case-count", written = written.to_string(), found = found)
            }
            Self::TextAndNumbers => unworded!("text-and-numbers"),
            Self::StrayNumbers => unworded!("stray-numbers"),
            Self::NoHeader { found, problem, wanted } => {
                let problem = problem.map_or(String::new(), |name| format!("{name} "));
                let or = |first: Value, second: Value| {
                    unworded!("or", first = first, second = second).into()
                };
                let wanted =
                    wanted.into_iter().map(Value::from).reduce(or).unwrap_or(Value::Number(0));
                unworded!("no-header", found = found, problem = problem, wanted = wanted)
            }
            Self::SizeTooSmall => unworded!("size-too-small"),
            Self::EndsBefore(line) => unworded!("ends-before", line = line.message()),
            Self::TextInPlaceOf(line) => unworded!("text-in-place-of", line = line.message()),
            Self::WrongValueCount { line, found, wanted, hint } => {
                let count = unworded!(
                    "wrong-value-count",
                    found = found,
                    line = line.message(),
                    wanted = wanted.to_string()
                );
                hint.into_iter().map(SizeHint::message).fold(count, then)
            }
            Self::ExtraRow(hint) => then(unworded!("extra-row"), hint.message()),
            Self::NumbersLeftOver(hint, broken) => {
                let first = then(unworded!("numbers-left-over"), hint.message());
                match broken {
                    Some(error) => {
                        unworded!("or-broken-case", first = first, error = error.message())
                    }
                    None => first,
                }
            }
            Self::OutOfRange { name, written, range } => unworded!(
                "out-of-range",
                name = name,
                written = written,
                least = *range.start(),
                most = *range.end()
            ),
            Self::TooManyMoves { limit } => unworded!("too-many-moves", limit = limit),
            Self::BadGridValue(cell) => unworded!("bad-grid-value", cell = cell),
            Self::WrongTeamCount { written, heads } => {
                unworded!("wrong-team-count", written = written.to_string(), heads = heads)
            }
            Self::RailNeighbours(cell, 0) => unworded!("lone-rail", cell = cell),
            Self::RailNeighbours(cell, 1) => unworded!("open-rail", cell = cell),
            Self::RailNeighbours(cell, count) => {
                unworded!("branching-rail", cell = cell, count = count)
            }
            Self::NoHead(cell) => unworded!("no-head", cell = cell),
            Self::NoTail { head } => unworded!("no-tail", cell = head),
            Self::TwoHeads(first, second) => unworded!("two-heads", first = first, second = second),
            Self::TeamOutOfOrder { head, at } => {
                unworded!("team-out-of-order", head = head, cell = at)
            }
        }
    }
}

impl SizeError {
    pub fn message(self) -> Message {
        match self {
            Self::Unknown { name, known } => {
                unworded!("size-unknown", name = name, known = known.join(", "))
            }
            Self::Repeated(name) => unworded!("size-repeated", name = name),
            Self::OutOfRange { name, allowed, is_judges } => {
                let id = if is_judges { "size-beyond-judge" } else { "size-out-of-range" };
                unworded!(id, name = name, least = *allowed.start(), most = *allowed.end())
            }
            Self::TeamsDoNotFit { width, most } => {
                unworded!("size-teams-do-not-fit", width = width, most = most)
            }
            Self::TooManyMoves { limit } => unworded!("too-many-moves", limit = limit),
        }
    }
}

impl From<Position> for Value {
    fn from(Position { row, column }: Position) -> Self {
        unworded!("position", row = row, column = column).into()
    }
}

impl From<ValueName> for Value {
    fn from(name: ValueName) -> Self {
        match name {
            ValueName::Letter(letter) => letter.into(),
            ValueName::Row => unworded!("the-row").into(),
            ValueName::Column => unworded!("the-column").into(),
            ValueName::Direction => unworded!("the-direction").into(),
        }
    }
}

impl LineName {
    fn message(self) -> Message {
        let (id, number, of) = match self {
            Self::Shark => return unworded!("shark-line"),
            Self::Pacman => return unworded!("pacman-line"),
            Self::Fish(number, of) => ("fish-line", number, of),
            Self::Monster(number, of) => ("monster-line", number, of),
            Self::GridRow(number, of) => ("grid-line", number, of),
        };
        unworded!(id, number = number.to_string(), of = of.to_string())
    }
}

impl SizeHint {
    fn message(self) -> Message {
        match self {
            Self::TooSmall(size) => unworded!("size-may-be-small", size = size),
            Self::TooLarge(size) => unworded!("size-may-be-large", size = size),
        }
    }
}
