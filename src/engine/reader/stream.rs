//! A large input, read and split one window at a time.
//!
//! Only this runs in order. Checking, solving and formatting a window overlap with the next.

use std::io::{self, Read};

use super::chunk::{Chunk, Piece, PieceKind};
use super::shape::{MAX_CASE_BYTES, Window};
use super::span::CaseSpan;
use super::splitter::CaseSplitter;
use crate::engine::input_error::InputError;
use crate::engine::message::unworded;
use crate::engine::text::{Cursor, Decoding, MAX_LINE_BYTES, is_utf16, whole_lines};

const LEAST_WINDOW_BYTES: usize = 32 << 10;
const MOST_WINDOW_BYTES: usize = 1 << 20;
/// Enough to fill vectors with games of like size, and few enough to stay in the cache.
const WINDOW_CASES: usize = 4096;

pub struct Stream<'a> {
    input: usize,
    source: Decoding<'a>,
    splitter: CaseSplitter,
    /// The last span, which what follows can still change.
    held: Option<CaseSpan>,
    /// The held span's bytes, then those not split yet.
    carried: Vec<u8>,
    resume: Cursor,
    window_bytes: usize,
    is_first: bool,
    was_utf16: bool,
    has_ended: io::Result<bool>,
    /// For a live source: whether more of it is ready, after waiting a moment if asked to.
    has_more: Option<fn(bool) -> bool>,
    /// Whether the window ends because the source has gone quiet.
    is_paused: bool,
}

impl<'a> Stream<'a> {
    /// `taken` is what has already been read from `rest`.
    pub fn new(input: usize, taken: Vec<u8>, rest: impl Read + Send + 'a) -> Box<Self> {
        let was_utf16 = is_utf16(&taken);
        let whole = io::Cursor::new(taken).chain(rest);
        Box::new(Self {
            input,
            source: Decoding::new(whole),
            splitter: CaseSplitter::default(),
            held: None,
            carried: Vec::new(),
            resume: Cursor::START,
            window_bytes: LEAST_WINDOW_BYTES,
            is_first: true,
            was_utf16,
            has_ended: Ok(false),
            has_more: None,
            is_paused: false,
        })
    }

    /// For a source that may wait for each answer. A case is answered once a blank line follows it.
    pub fn live(
        input: usize,
        source: impl Read + Send + 'a,
        has_more: fn(bool) -> bool,
    ) -> Box<Self> {
        let source = Decoding::new(source).without_waiting();
        Box::new(Self {
            source,
            has_more: Some(has_more),
            ..*Self::new(input, Vec::new(), io::empty())
        })
    }

    #[cfg(test)]
    pub(super) fn with_window(mut self: Box<Self>, bytes: usize) -> Box<Self> {
        self.window_bytes = bytes;
        self
    }

    /// Reads the next window into an empty chunk.
    pub fn read_window(mut self: Box<Self>, chunk: &mut Chunk) -> Box<Self> {
        chunk.text.push(&self.carried);
        // Doubling keeps the total work linear when one case is longer than a window.
        let room = MAX_CASE_BYTES.saturating_sub(self.carried.len() - self.resume.offset);
        let wanted = self.window_bytes.max(self.carried.len().min(room + MOST_WINDOW_BYTES));
        let (mut seen, mut has_blank) = (chunk.text.bytes().len(), self.held.is_some());
        let is_paused = &mut self.is_paused;
        *is_paused = false;
        self.has_ended = chunk.text.read_until(&mut self.source, wanted, |text| {
            let Some(has_more) = self.has_more.filter(|has_more| !has_more(false)) else {
                return false;
            };
            // A blank line can begin in what was there before.
            let new = &text[text[..seen].trim_ascii_end().len()..];
            has_blank = has_blank || has_blank_line(new);
            seen = text.len();
            // A writer that stops in the middle of a case is most likely only slow.
            *is_paused = has_blank
                && (has_blank_line(&new[new.trim_ascii_end().len()..]) || !has_more(true));
            *is_paused
        });
        self
    }

    /// Splits the window that was just read, and gives the stream back unless it is done.
    pub fn split(mut self: Box<Self>, chunk: &mut Chunk) -> Option<Box<Self>> {
        let bytes = chunk.text.bytes();
        let spans = &mut chunk.spans;
        spans.extend(self.held.take());
        let whole = whole_lines(bytes).max(self.resume.offset);
        // The splitter refuses an overlong line, so there is no need to see its end.
        let is_last =
            matches!(self.has_ended, Ok(true)) || bytes.len() - whole > MAX_LINE_BYTES + 1;
        let text = if is_last { bytes } else { &bytes[..whole] };
        let window = Window {
            text,
            is_last,
            is_live: self.has_more.is_some(),
            problem: chunk.problem,
            is_in_comments: false,
            uses_fast_parser: chunk.uses_fast_parser,
        };
        let mut resume = self.splitter.split(window, self.resume, spans);

        if let Some(Cursor { offset, line }) = resume {
            let error = match &self.has_ended {
                Err(error) => Some(InputError::unreadable(error)),
                Ok(_) => (bytes.len() - offset > MAX_CASE_BYTES)
                    .then(|| InputError::on_line_number(line, unworded!("case-too-large"))),
            };
            if let Some(error) = error {
                self.splitter.stop(error, spans);
                resume = None;
            }
        }
        if let Some(resume) = resume {
            // What follows can change only the note of the last span, which is not worth a wait.
            let held = if self.is_paused { None } else { spans.pop() };
            self.carry(bytes, resume, held);
            let bytes_for_enough_cases =
                (bytes.len() / spans.len().max(1)).saturating_mul(WINDOW_CASES);
            self.window_bytes = bytes_for_enough_cases
                .clamp(LEAST_WINDOW_BYTES, MOST_WINDOW_BYTES)
                .min(2 * self.window_bytes);
        }
        let is_first = std::mem::take(&mut self.is_first);
        let kind =
            PieceKind::Window { is_first, is_last: resume.is_none(), was_utf16: self.was_utf16 };
        chunk.pieces.push(Piece { input: self.input, kind, spans: 0..spans.len() });
        resume.map(|_| self)
    }

    fn carry(&mut self, bytes: &[u8], resume: Cursor, mut held: Option<CaseSpan>) {
        self.carried.clear();
        if let Some(span) = &mut held {
            self.carried.extend_from_slice(&bytes[span.bytes.clone()]);
            span.bytes = 0..self.carried.len();
        }
        self.resume = Cursor { offset: self.carried.len(), line: resume.line };
        self.carried.extend_from_slice(&bytes[resume.offset..]);
        self.held = held;
    }
}

fn has_blank_line(text: &[u8]) -> bool {
    let mut ends = memchr::memchr_iter(b'\n', text);
    ends.any(|end| text[end + 1..].iter().find(|byte| !b" \t\r".contains(byte)) == Some(&b'\n'))
}
