//! Reading answers: one a line, perhaps numbered as `#1 42`, compared by tokens.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use memchr::memchr;

use super::open::OpenFile;
use super::size_limit::{MAX_FILE_BYTES, too_large};
use crate::engine::Answer;
use crate::engine::text::{decoded, words};

/// Nearly every answer file fits in this.
const FIRST_READ_BYTES: u64 = 4 << 10;

#[derive(Default)]
pub struct AnswerFile {
    text: Vec<u8>,
    /// Where each answer starts, at its `#1` if it has one.
    starts: Vec<u32>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Comparison<'a> {
    Match(&'a [u8]),
    Differ(&'a [u8]),
    /// The answer has another case's number, which is given first.
    Misnumbered(&'a [u8], &'a [u8]),
    Missing,
}

impl AnswerFile {
    pub fn new(bytes: &[u8]) -> Self {
        let mut file = Self { text: bytes.to_owned(), starts: Vec::new() };
        file.index();
        file
    }

    /// Replaces the content with that of `source`.
    pub fn load(&mut self, mut source: OpenFile) -> io::Result<()> {
        self.text.clear();
        self.starts.clear();
        self.text.reserve(FIRST_READ_BYTES as usize);
        if source.by_ref().take(FIRST_READ_BYTES).read_to_end(&mut self.text)?
            == FIRST_READ_BYTES as usize
        {
            source.check_size()?;
            if self.is_text() {
                source.take(MAX_FILE_BYTES).read_to_end(&mut self.text)?;
            }
            if self.text.len() as u64 > MAX_FILE_BYTES {
                return Err(too_large());
            }
        }
        self.index();
        Ok(())
    }

    pub fn is_text(&self) -> bool {
        memchr(0, &decoded(&self.text)).is_none()
    }

    pub fn answer_count(&self) -> u64 {
        self.starts.len() as u64
    }

    /// Compares the answer at `case`, counted from 1.
    pub fn compare(&self, case: u64, answer: &Answer) -> Comparison<'_> {
        match self.entry(case) {
            (_, None) => Comparison::Missing,
            (Some(label), Some(found))
                if &label[1..] != itoa::Buffer::new().format(case).as_bytes() =>
            {
                Comparison::Misnumbered(label, found)
            }
            (_, Some(found)) if answer.is_written_as(found) => Comparison::Match(found),
            (_, Some(found)) => Comparison::Differ(found),
        }
    }

    /// The first token that follows `cases` answers.
    pub fn token_after(&self, cases: u64) -> Option<&[u8]> {
        let (label, value) = self.entry(cases + 1);
        label.or(value)
    }

    /// Whether both hold the same answers. Numbering may differ, as long as it is right.
    pub fn agrees_with(&self, right: &Self) -> bool {
        let agrees = |case: u64| {
            let (label, value) = self.entry(case);
            value == right.entry(case).1
                && label.is_none_or(|label| label[1..] == *case.to_string().as_bytes())
        };
        self.answer_count() == right.answer_count() && (1..=self.answer_count()).all(agrees)
    }

    /// The `#1`, if there is one, and the value.
    fn entry(&self, case: u64) -> (Option<&[u8]>, Option<&[u8]>) {
        let Some(&start) = self.starts.get(case as usize - 1) else { return (None, None) };
        let rest = &self.text[start as usize..];
        let mut tokens = words(rest).map(|word| &rest[word]);
        match tokens.next() {
            Some(label) if is_label(label) => (Some(label), tokens.next()),
            value => (None, value),
        }
    }

    fn index(&mut self) {
        if let Cow::Owned(utf8) = decoded(&self.text) {
            self.text = utf8;
        }
        let mut tokens = words(&self.text);
        while let Some(Range { start, end }) = tokens.next() {
            self.starts.push(start as u32);
            if is_label(&self.text[start..end]) {
                tokens.next();
            }
        }
    }
}

fn is_label(token: &[u8]) -> bool {
    matches!(token, [b'#', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
}
