//! What the engine says of an input, in the reader's language.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::words::{for_table, worded};
use crate::engine::reader::{Note, Outcome};
use crate::engine::{Limit, Solved};

pub fn note(note: &Note<'_>) -> String {
    note.message().as_ref().map_or(String::new(), worded)
}

/// Most of a set may be beyond one limit, so each limit is worded only once.
#[inline]
pub fn table_note(said: Note<'_>) -> Cow<'static, str> {
    static LIMITS: [OnceLock<String>; Limit::ALL.len()] = [const { OnceLock::new() }; _];
    let word = || for_table(|| note(&said));
    match (said.outcome, said.skipped) {
        _ if said.is_empty() => "".into(),
        (Outcome::Solved(Solved { beyond: Some(limit), .. }), None) => {
            LIMITS[*limit as usize].get_or_init(word).into()
        }
        _ => word().into(),
    }
}
