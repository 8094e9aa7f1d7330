//! What all the HTML pages have in common.

use std::fmt::Write;

use serde::Serialize;

use super::words::message;
use crate::engine::text::escape_lines;

const SHOWN_LINES: usize = 48;
const SHOWN_CHARACTERS: usize = 2400;

/// With no `<` in it, the data cannot end its script element.
pub fn embedded_json(data: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(data)?.replace('<', "\\u003c"))
}

/// Users' text for a page. Characters that cannot be seen are named, and of a long text only the
/// start and the end are kept. `cut_bytes` are already missing from the middle.
pub fn excerpt(text: &[u8], cut_bytes: usize) -> String {
    let whole = escape_lines(text).join("\n").replace("\\x09", "\t");
    let (count, breaks) = (whole.chars().count(), whole.matches('\n').count());
    if cut_bytes == 0 && count <= SHOWN_CHARACTERS && breaks <= SHOWN_LINES {
        return visible(&whole);
    }
    let part = |characters: &mut dyn Iterator<Item = char>| -> Vec<char> {
        let mut lines = 0;
        let is_within_lines = |&character: &char| {
            lines += usize::from(character == '\n');
            lines < SHOWN_LINES / 6
        };
        characters.take((SHOWN_CHARACTERS / 6).min(count / 2)).take_while(is_within_lines).collect()
    };
    let start: String = part(&mut whole.chars()).into_iter().collect();
    let end: String = part(&mut whole.chars().rev()).into_iter().rev().collect();
    let cut = message!("excerpt-cut", bytes = (text.len() + cut_bytes).to_string());
    format!("{}\n[… {cut} …]\n{}", visible(&start), visible(&end))
}

fn visible(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '\u{feff}' => shown += "⟨BOM⟩",
            _ if matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
                || character.is_whitespace() && !character.is_ascii() =>
            {
                let _ = write!(shown, "⟨U+{:04X}⟩", u32::from(character));
            }
            _ => shown.push(character),
        }
    }
    shown
}
