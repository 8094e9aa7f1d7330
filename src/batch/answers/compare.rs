//! Whether an answer is right. Every command compares by the same tokens.
//!
//! A program's output is compared whole. An answer file for the engine's problems holds one answer
//! for each case, perhaps numbered as `#1 42`, and is compared case by case.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use memchr::memchr;

use crate::batch::Status;
use crate::batch::inputs::error::{MAX_FILE_BYTES, ReadError};
use crate::batch::inputs::open::OpenFile;
use crate::engine::message::{Message, unworded};
use crate::engine::text::{Decoding, clipped, decode, escape_controls, space};

/// It is larger than a zip entry that is not checked beforehand, so that one is read to its end.
const BLOCK_BYTES: usize = 64 << 10;
/// Longer than any answer. The rest of a longer token is dropped.
const TOKEN_BYTES: usize = 512;

/// The pieces of `text` between spaces and line ends. Commas stay, so `1,000` is not `1`.
pub fn token_places(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let gap = |rest: &[u8]| match rest {
        [b'\n' | b'\r', ..] => Some(1),
        _ => space(rest),
    };
    let mut at = 0;
    std::iter::from_fn(move || {
        while let Some(length) = gap(&text[at..]) {
            at += length;
        }
        let start = at;
        while at < text.len() && gap(&text[at..]).is_none() {
            at += 1;
        }
        (at > start).then_some(start..at)
    })
}

pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    token_places(text).map(|place| &text[place])
}

/// Whether two files say the same, in whatever encodings they were saved.
pub fn same_tokens(a: &[u8], b: &[u8]) -> bool {
    close_tokens(a, b, None)
}

/// The same, where numbers may differ by the tolerance, or by that share of the right one.
pub fn close_tokens(found: &[u8], right: &[u8], tolerance: Option<f64>) -> bool {
    let number = |token: &[u8]| {
        str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
    };
    let is_close = |found: &[u8], right: &[u8]| {
        let (tolerance, found, right) = (tolerance?, number(found)?, number(right)?);
        // A difference of exactly the tolerance can come out a little larger in binary.
        Some((found - right).abs() <= (tolerance + 2.0 * f64::EPSILON) * right.abs().max(1.0))
    };
    let (found, right) = (decode(found), decode(right));
    let (mut found, mut right) = (tokens(found.as_bytes()), tokens(right.as_bytes()));
    right.all(|right| {
        found.next().is_some_and(|found| found == right || is_close(found, right) == Some(true))
    }) && found.next().is_none()
}

/// A judge does not take a byte-order mark or a no-break space for a gap. So where the right
/// answer is plain ASCII, the program's output must be too.
pub fn is_right_output(printed: &[u8], right: &[u8], tolerance: Option<f64>) -> bool {
    let is_plain =
        |text: &[u8]| text.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    (is_plain(printed) || !is_plain(right)) && close_tokens(printed, right, tolerance)
}

/// A file is read only as far as there are cases to compare, so a huge one costs no memory.
#[derive(Default)]
pub struct AnswerFile {
    /// Makes `load` set `is_untidy`, from the first block.
    pub checks_form: bool,
    pub is_untidy: bool,
    /// The tokens so far, with a space after each.
    text: Vec<u8>,
    /// Where each answer starts, at its `#1` if it has one.
    starts: Vec<usize>,
    ends_in_label: bool,
    has_nul: bool,
    /// Bytes that are read but not split into tokens yet.
    pending: Vec<u8>,
    rest: Option<io::Take<Decoding<'static>>>,
}

/// How one case came out.
pub struct Checked<'a> {
    pub status: Status,
    /// The token in the answer file.
    pub found: &'a [u8],
    /// What is wrong, where the status and the token do not say it all.
    pub objection: Option<Message>,
}

impl Checked<'_> {
    /// For a case that has no token to show.
    pub fn objecting(status: Status, objection: Message) -> Self {
        Self { status, found: b"", objection: Some(objection) }
    }
}

impl AnswerFile {
    pub fn new(bytes: &[u8]) -> Self {
        let mut file = Self { pending: decode(bytes).into_owned().into(), ..Self::default() };
        file.split_pending();
        file
    }

    /// Starts again with another file.
    pub fn load(&mut self, mut source: OpenFile<'_>) -> io::Result<()> {
        self.text.clear();
        self.starts.clear();
        self.pending.clear();
        (self.ends_in_label, self.has_nul, self.rest) = (false, false, None);
        let is_full = read_block(&mut source, &mut self.pending)?;
        self.is_untidy = self.checks_form && !is_tidy(&self.pending, is_full);
        if is_full {
            let whole =
                io::Cursor::new(std::mem::take(&mut self.pending)).chain(source.into_stream()?);
            self.rest = Some(Decoding::new(whole).take(MAX_FILE_BYTES));
        } else if let Cow::Owned(text) = decode(&self.pending) {
            self.pending = text.into();
        }
        self.split_pending();
        Ok(())
    }

    /// Reads enough to compare this many cases, and to see whether anything follows them.
    pub fn read_through(&mut self, cases: u64) -> io::Result<()> {
        while self.answer_count() <= cases
            && let Some(rest) = &mut self.rest
        {
            let is_full = read_block(rest, &mut self.pending)?;
            if rest.limit() == 0 {
                return Err(ReadError::FileTooLarge.into());
            } else if !is_full {
                self.rest = None;
            }
            self.split_pending();
        }
        Ok(())
    }

    /// Of those read so far.
    pub fn answer_count(&self) -> u64 {
        self.starts.len() as u64
    }

    /// Compares the answer at `case`, counted from 1. With none, lines before the case were not
    /// read, so its place in the file is not known.
    pub fn compare(&self, case: Option<u64>, right: &[u8], is_last_case: bool) -> Checked<'_> {
        let Some(case) = case else {
            return Checked::objecting(Status::Missing, unworded!("answer-after-gap"));
        };
        let (label, Some(found)) = self.entry(case) else {
            let id = if self.starts.is_empty() { "answer-empty" } else { "answer-ends-early" };
            return Checked::objecting(Status::Missing, unworded!(id));
        };
        let shown = |token: &[u8]| clipped(&escape_controls(token), 40);
        let objection = match (label, self.entry(case + 1)) {
            (Some(label), _) if &label[1..] != itoa::Buffer::new().format(case).as_bytes() => Some(
                unworded!("answer-misnumbered", label = shown(label), number = case.to_string()),
            ),
            _ if found != right && self.has_nul => {
                return Checked::objecting(Status::Differ, unworded!("answer-not-text"));
            }
            _ if found != right => None,
            (_, (Some(extra), _) | (_, Some(extra))) if is_last_case => {
                Some(unworded!("answer-extra", first = shown(extra)))
            }
            _ => return Checked { status: Status::Match, found, objection: None },
        };
        Checked { status: Status::Differ, found, objection }
    }

    /// Whether both hold the same answers. Numbering may differ, as long as it is right.
    pub fn agrees_with(&self, right: &Self) -> bool {
        let last = right.answer_count();
        (1..=last).all(|case| {
            let answer = right.entry(case).1.unwrap_or_default();
            self.compare(Some(case), answer, case == last).status == Status::Match
        })
    }

    /// The `#1`, if there is one, and the value.
    fn entry(&self, case: u64) -> (Option<&[u8]>, Option<&[u8]>) {
        let Some(&start) = self.starts.get(case as usize - 1) else { return (None, None) };
        let rest = &self.text[start..];
        let mut tokens = tokens(rest);
        match tokens.next() {
            Some(label) if is_label(label) => (Some(label), tokens.next()),
            value => (None, value),
        }
    }

    fn split_pending(&mut self) {
        self.has_nul |= memchr(0, &self.pending).is_some();
        let mut unfinished = self.pending.len();
        for word in token_places(&self.pending) {
            if word.end == self.pending.len() && self.rest.is_some() {
                unfinished = word.start;
                break;
            }
            let token = &self.pending[word.start..word.end.min(word.start + TOKEN_BYTES)];
            let is_a_value = std::mem::take(&mut self.ends_in_label);
            if !is_a_value {
                self.starts.push(self.text.len());
                self.ends_in_label = is_label(token);
            }
            self.text.extend_from_slice(token);
            self.text.push(b' ');
        }
        self.pending.drain(..unfinished);
        // The last two bytes may be the start of a space that takes three.
        if self.pending.len() > TOKEN_BYTES + 2 {
            self.pending.drain(TOKEN_BYTES..self.pending.len() - 2);
        }
    }
}

/// Tells whether there may be more.
fn read_block(source: &mut impl Read, bytes: &mut Vec<u8>) -> io::Result<bool> {
    bytes.reserve(1 << 10);
    Ok(source.take(BLOCK_BYTES as u64).read_to_end(bytes)? == BLOCK_BYTES)
}

/// Whether each line is an answer alone, perhaps numbered, and ends in LF.
fn is_tidy(text: &[u8], is_cut_short: bool) -> bool {
    let mut lines = text.split_inclusive(|&byte| byte == b'\n');
    if is_cut_short {
        lines.next_back();
    }
    lines.all(|line| {
        let label = line.iter().position(|&byte| byte == b' ').filter(|&end| is_label(&line[..end]));
        matches!(&line[label.map_or(0, |end| end + 1)..], [digits @ .., b'\n'] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
    })
}

fn is_label(token: &[u8]) -> bool {
    matches!(token, [b'#', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
}
