//! Numbers as people read them.

use std::fmt;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl fmt::Display) -> String {
    let mut text = number.to_string();
    let sign = usize::from(text.starts_with('-'));
    for at in (sign + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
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
