//! Numbers and system errors as people read them.

use std::{fmt, io};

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
