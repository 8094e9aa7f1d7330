//! CSV rows, built in memory so that threads can format them side by side.

use crate::engine::text::escape_controls;
use crate::engine::{Answer, Problem};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

pub fn header(columns: &str, with_bom: bool) -> Vec<u8> {
    [if with_bom { BYTE_ORDER_MARK } else { b"" }, columns.as_bytes(), b"\n"].concat()
}

/// A row being written. Every field ends in a comma, and `end` turns the last into a newline.
pub struct Fields<'a>(pub &'a mut Vec<u8>);

impl Fields<'_> {
    /// Fields that were written once for many rows.
    #[inline]
    pub fn prepared(self, fields: &[u8]) -> Self {
        self.0.extend_from_slice(fields);
        self
    }

    /// One of our own words, which needs no quoting.
    #[inline]
    pub fn word(self, word: &str) -> Self {
        self.prepared(word.as_bytes()).comma()
    }

    #[inline]
    pub fn number(self, number: u64) -> Self {
        self.word(itoa::Buffer::new().format(number))
    }

    #[inline]
    pub fn problem(self, problem: Option<Problem>) -> Self {
        self.word(problem.map_or("", Problem::name))
    }

    #[inline]
    pub fn answer(self, answer: Option<&Answer>) -> Self {
        if let Some(answer) = answer {
            answer.push_digits(self.0);
        }
        self.comma()
    }

    /// Any bytes, as text that neither a spreadsheet nor a terminal acts on.
    #[inline]
    pub fn text(self, text: &[u8]) -> Self {
        let is_plain = |&byte: &u8| (b' '..=b'~').contains(&byte) && byte != b',' && byte != b'"';
        if text.iter().all(is_plain) && !matches!(text, [b'=' | b'+' | b'-' | b'@' | b' ', ..]) {
            self.0.extend_from_slice(text);
        } else {
            push_escaped(self.0, text);
        }
        self.comma()
    }

    #[inline]
    pub fn end(self) {
        if let Some(last) = self.0.last_mut() {
            *last = b'\n';
        }
    }

    #[inline]
    fn comma(self) -> Self {
        self.0.push(b',');
        self
    }
}

fn push_escaped(out: &mut Vec<u8>, text: &[u8]) {
    let mut text = escape_controls(text);
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        text.to_mut().insert(0, '\'');
    }
    // A field gets its closing quote when its record ends.
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(&mut *out);
    writer.write_record([text.as_bytes()]).expect("writing to memory cannot fail");
    drop(writer);
    out.pop();
}
