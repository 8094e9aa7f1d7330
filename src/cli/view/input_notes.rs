//! What the engine says of an input, in the reader's language.
//!
//! The engine words these in English itself, because the library has no catalogues.

use std::fmt;

use super::words::{Locale, for_table, message};
use crate::batch::output::table::{Cell, Value};
use crate::engine::Limit;
use crate::engine::input_error::{Cause, InputError, LineName, Position, SizeHint, ValueName};
use crate::engine::reader::{Note, Outcome};
use crate::engine::text::clipped;

/// A note as a table's cell. In English it is written straight into the row.
pub struct TableNote<'a>(pub Note<'a>);

impl Value for TableNote<'_> {
    #[inline]
    fn cell(&self) -> Cell<'_> {
        if self.0.is_empty() { Cell::Word("") } else { Cell::Shown(self) }
    }
}

impl fmt::Display for TableNote<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Locale::of_tables() {
            Locale::English => self.0.fmt(f),
            Locale::Korean => f.write_str(&for_table(|| note(&self.0))),
        }
    }
}

pub fn note(note: &Note<'_>) -> String {
    if note.is_empty() || Locale::current() == Locale::English {
        return note.to_string();
    }
    let mut parts = Vec::from_iter(match note.outcome {
        Outcome::Solved(solved) => solved.beyond.map(limit),
        Outcome::Invalid(found) | Outcome::Unreadable(found) => Some(error(found)),
    });
    if let Some(skipped) = note.skipped {
        if skipped.text_lines > 0 {
            parts.push(message!(
                "ko-skipped-text",
                line = skipped.first_text_line.to_string(),
                count = skipped.text_lines
            ));
        }
        parts.extend(
            skipped.answer_line.map(|line| message!("ko-skipped-answer", line = line.to_string())),
        );
    }
    if let Some((noted, answer)) = note.wrong_noted_answer() {
        parts.push(message!(
            "ko-noted-answer-differs",
            line = noted.line.to_string(),
            noted = clipped(&noted.digits, 40),
            answer = answer.to_string()
        ));
    }
    parts.join(". ")
}

pub fn limit(limit: Limit) -> String {
    if Locale::current() == Locale::English {
        return limit.phrase().to_owned();
    }
    let under = |name: &str, least: u32| message!("ko-under", name = name, limit = least);
    let over = |name: &str, most: u32| message!("ko-over", name = name, limit = most);
    match limit {
        Limit::NoFish => under("M", 1),
        Limit::ManyFish => over("M", 10),
        Limit::NoSharkRounds => under("S", 1),
        Limit::ManySharkRounds => over("S", 100),
        Limit::NoMonsters | Limit::NoTeams => under("m", 1),
        Limit::ManyMonsters => over("m", 10),
        Limit::NoPacmanRounds => under("t", 1),
        Limit::ManyPacmanRounds => over("t", 25),
        Limit::Population => message!("ko-population"),
        Limit::SmallGrid => under("n", 3),
        Limit::LargeGrid => over("n", 20),
        Limit::ManyTeams => over("m", 5),
        Limit::NoTailRounds => under("k", 1),
        Limit::ManyTailRounds => over("k", 1000),
        Limit::SmallTeam => message!("ko-small-team"),
        Limit::RailWithoutTeam => message!("ko-rail-without-team"),
    }
}

fn error(error: &InputError) -> String {
    let mut text = cause(&error.cause);
    if let Some(line) = error.line {
        text = message!("ko-on-line", line = line.to_string(), cause = text);
    }
    if let Some(lines) = &error.unread_lines {
        text += ". ";
        text += &message!(
            "ko-unread-lines",
            first = lines.start().to_string(),
            last = lines.end().to_string()
        );
    }
    text
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Unreadable(cause) => message!("ko-unreadable", cause = cause),
        Cause::NoCase => message!("ko-no-case"),
        Cause::SeveralCases(count) => message!("ko-several-cases", count = count),
        Cause::Binary => message!("ko-binary"),
        Cause::LineTooLong => message!("ko-line-too-long"),
        Cause::CaseTooLarge => message!("ko-case-too-large"),
        Cause::WrongCaseCount { written, found } => {
            message!("ko-wrong-case-count", written = written.to_string(), found = found)
        }
        Cause::TextAndNumbers => message!("ko-text-and-numbers"),
        Cause::StrayNumbers => message!("ko-stray-numbers"),
        Cause::NoHeader { found, problem, wanted } => {
            let problem = problem.map_or(String::new(), |name| format!("{name} "));
            let wanted: Vec<String> = wanted.iter().map(usize::to_string).collect();
            message!("ko-no-header", found = found, problem = problem, wanted = wanted.join("~"))
        }
        Cause::SizeTooSmall => message!("ko-size-too-small"),
        Cause::EndsBefore(name) => message!("ko-ends-before", line = line(*name)),
        Cause::TextInPlaceOf(name) => message!("ko-text-in-place-of", line = line(*name)),
        Cause::WrongValueCount { line: name, found, wanted, hint } => hinted(
            message!("ko-wrong-value-count", line = line(*name), found = found, wanted = wanted),
            *hint,
        ),
        Cause::ExtraRow(hint) => hinted(message!("ko-extra-row"), Some(*hint)),
        Cause::NumbersLeftOver(hint, broken) => {
            let broken = broken.as_ref().map(|broken| {
                format!(". {}", message!("ko-or-broken-case", error = error(broken)))
            });
            hinted(message!("ko-numbers-left-over"), Some(*hint)) + &broken.unwrap_or_default()
        }
        Cause::OutOfRange { name, written, range } => message!(
            "ko-out-of-range",
            name = value(*name),
            written = written,
            least = range.start(),
            most = range.end()
        ),
        Cause::TooManyMoves { limit } => message!("ko-too-many-moves", limit = limit),
        Cause::BadGridValue(at) => message!("ko-bad-grid-value", cell = cell(at)),
        Cause::WrongTeamCount { written, heads } => {
            message!("ko-wrong-team-count", written = written, heads = heads)
        }
        Cause::RailNeighbours(at, 0) => message!("ko-lone-rail", cell = cell(at)),
        Cause::RailNeighbours(at, 1) => message!("ko-open-rail", cell = cell(at)),
        Cause::RailNeighbours(at, count) => {
            message!("ko-branching-rail", cell = cell(at), count = count)
        }
        Cause::NoHead(at) => message!("ko-no-head", cell = cell(at)),
        Cause::NoTail { head } => message!("ko-no-tail", cell = cell(head)),
        Cause::TwoHeads(first, second) => {
            message!("ko-two-heads", first = cell(first), second = cell(second))
        }
        Cause::TeamOutOfOrder { head, at } => {
            message!("ko-team-out-of-order", head = cell(head), cell = cell(at))
        }
    }
}

fn hinted(text: String, hint: Option<SizeHint>) -> String {
    match hint {
        None => text,
        Some(SizeHint::TooSmall(size)) => {
            format!("{text}. {}", message!("ko-size-may-be-small", size = size))
        }
        Some(SizeHint::TooLarge(size)) => {
            format!("{text}. {}", message!("ko-size-may-be-large", size = size))
        }
    }
}

fn cell(position: &Position) -> String {
    message!("ko-position", row = position.row, column = position.column)
}

fn value(name: ValueName) -> String {
    match name {
        ValueName::Letter(letter) => letter.to_owned(),
        ValueName::Row => message!("ko-row"),
        ValueName::Column => message!("ko-column"),
        ValueName::Direction => message!("ko-direction"),
    }
}

fn line(name: LineName) -> String {
    match name {
        LineName::Fish(number, of) => message!("ko-fish-line", number = number, of = of),
        LineName::Shark => message!("ko-shark-line"),
        LineName::Monster(number, of) => message!("ko-monster-line", number = number, of = of),
        LineName::Pacman => message!("ko-pacman-line"),
        LineName::GridRow(number, of) => message!("ko-grid-line", number = number, of = of),
    }
}
