//! Making users' bytes safe to show.

use std::borrow::Cow;
use std::fmt::Write;
use std::path::Path;

use super::decode::decode;

/// Spells control characters and bytes that are not UTF-8 as `\xNN`.
pub fn escape_controls(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes)
        && !text.chars().any(acts_on_terminals)
    {
        return Cow::Borrowed(text);
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            if acts_on_terminals(character) {
                push_hex(&mut text, character.encode_utf8(&mut [0; 4]).as_bytes());
            } else {
                text.push(character);
            }
        }
        push_hex(&mut text, chunk.invalid());
    }
    Cow::Owned(text)
}

pub fn escape_path(path: &Path) -> Cow<'_, str> {
    escape_controls(path.as_os_str().as_encoded_bytes())
}

/// What a program printed, line by line, as UTF-8 with control codes escaped.
pub fn escape_lines(bytes: &[u8]) -> Vec<String> {
    decode(bytes)
        .split('\n')
        .map(|line| escape_controls(line.as_bytes().trim_ascii_end()).into())
        .collect()
}

/// At most `characters` of the text, with `...` where more was cut off.
pub fn clipped(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Control codes, and the marks that reorder the text after them.
fn acts_on_terminals(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn push_hex(text: &mut String, bytes: &[u8]) {
    for byte in bytes {
        let _ = write!(text, "\\x{byte:02X}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_could_act_is_escaped() {
        assert_eq!(escape_controls("상어 1.in".as_bytes()), "상어 1.in");
        assert_eq!(escape_controls(b"a\n\x1b[2J\xff"), r"a\x0A\x1B[2J\xFF");
        assert_eq!(escape_controls("\u{9b}\u{202e}".as_bytes()), r"\xC2\x9B\xE2\x80\xAE");
    }
}
