//! The library's errors must print themselves, and Fluent would double its dependencies. So this
//! fills in the one English catalogue that they use. The command words them with Fluent.

use std::fmt;

use super::message::{Message, Value};
use crate::engine::text::grouped;

const CATALOGUE: &str = include_str!("../../locales/en/input.ftl");

/// The message as the catalogue has it, with its variables still in it.
pub fn english_text(id: &'static str) -> &'static str {
    let mut lines = CATALOGUE.match_indices('\n').map(|(at, _)| &CATALOGUE[at + 1..]);
    let text = lines.find_map(|rest| rest.strip_prefix(id)?.strip_prefix(" = ")).unwrap_or(id);
    let mut ends = text.match_indices('\n').map(|(at, _)| at);
    &text[..ends.find(|&at| !text[at + 1..].starts_with([' ', '}'])).unwrap_or(text.len())]
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fill_in(english_text(self.id), f)
    }
}

impl std::error::Error for Message {}

impl Message {
    fn fill_in(&self, text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((before, rest)) = text.split_once("{ $") else { return f.write_str(text) };
        let (name, rest) = rest.split_once(' ').ok_or(fmt::Error)?;
        let (_, value) = self.values.iter().find(|(known, _)| *known == name).ok_or(fmt::Error)?;
        f.write_str(before)?;
        if let Some((choices, after)) =
            rest.strip_prefix("->").and_then(|rest| rest.split_once("\n}"))
        {
            let key = if *value == Value::Number(1) { "[one] " } else { "[other] " };
            let chosen = choices.lines().find_map(|line| line.split_once(key));
            self.fill_in(chosen.ok_or(fmt::Error)?.1, f)?;
            return self.fill_in(after, f);
        }
        match value {
            Value::Text(text) => f.write_str(text)?,
            Value::Number(number) => f.write_str(&grouped(number))?,
            Value::Message(inner) => write!(f, "{inner}")?,
        }
        self.fill_in(&rest[1..], f)
    }
}
