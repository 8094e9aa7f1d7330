//! Lines that end in LF, CRLF or CR.

use memchr::{memchr2, memrchr2};

pub const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    pub number: u64,
    /// Without the line end.
    pub bytes: &'a [u8],
}

/// The start of a line in some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub offset: usize,
    pub line: u64,
}

impl Cursor {
    pub const START: Self = Self { offset: 0, line: 1 };

    pub fn next_line<'a>(&mut self, text: &'a [u8]) -> Option<Line<'a>> {
        let rest = text.get(self.offset..).filter(|rest| !rest.is_empty())?;
        let length = memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line = Line { number: self.line, bytes: &rest[..length] };
        self.offset += match rest[length..] {
            [] => length,
            [b'\r', b'\n', ..] => length + 2,
            _ => length + 1,
        };
        self.line += 1;
        Some(line)
    }
}

/// The length of the part of `text` whose lines are complete, whatever bytes come next.
pub fn whole_lines(text: &[u8]) -> usize {
    let settled = text.strip_suffix(b"\r").unwrap_or(text);
    memrchr2(b'\n', b'\r', settled).map_or(0, |end| end + 1)
}
