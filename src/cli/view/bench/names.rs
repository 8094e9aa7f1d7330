//! The words that the text and the plots share.

use crate::bench::results::Timed;
use crate::bench::workload::Set;
use crate::cli::view::words::message;
use crate::engine::text::escape_controls;

/// Milliseconds in the unit that suits them.
pub fn time(milliseconds: f64) -> String {
    match milliseconds {
        ..0.1 => format!("{:.2} µs", milliseconds * 1e3),
        _ => format!("{milliseconds:.3} ms"),
    }
}

pub fn timed(timed: &Timed) -> String {
    match timed {
        Timed::Solution(name) => escape_controls(name).into_owned(),
        engine => message!("bench-engine", backend = engine.backend()),
    }
}

/// Such as `5 tail cases k=100`.
pub fn title(set: &Set) -> String {
    joined([message!("bench-set", count = set.count, problem = set.problem.name()), set.size()])
}

/// Such as `tail k=100`.
pub fn in_short(set: &Set) -> String {
    joined([set.problem.name().to_owned(), set.size()])
}

/// With a space between those that are not empty.
pub fn joined(words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
