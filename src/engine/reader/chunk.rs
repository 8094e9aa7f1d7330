//! A worker's unit of work: several small files, or one window of a large one.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use super::buffer::Buffer;
use super::shape::Window;
use super::span::{CaseResult, CaseSpan, Outcome, SpanState};
use super::splitter::CaseSplitter;
use crate::engine::input_error::InputError;
use crate::engine::simd::SimdLevel;
use crate::engine::text::{Cursor, FastParser, decode, is_utf16};
use crate::engine::{Case, CaseBatch, Problem};

/// A larger file is streamed, so that several threads can share it.
const SMALL_FILE_BYTES: usize = 64 << 10;

/// Its steps are `clear`, one of the reads, `parse`, `solve`, `parts`. Its buffers are kept
/// from one use to the next.
pub struct Chunk {
    pub(super) problem: Option<Problem>,
    /// Tests turn it off, to compare the two parsers.
    pub uses_fast_parser: bool,
    pub(super) text: Buffer,
    pub(super) spans: Vec<CaseSpan>,
    pub(super) pieces: Vec<Piece>,
    batch: CaseBatch,
}

/// The share of one input in a chunk.
pub(super) struct Piece {
    pub input: usize,
    pub kind: PieceKind,
    pub spans: Range<usize>,
}

pub(super) enum PieceKind {
    Whole { bytes: Range<usize>, was_utf16: bool },
    Window { is_first: bool, is_last: bool, was_utf16: bool },
    Failed(Option<Box<InputError>>),
}

impl Chunk {
    pub fn new(level: SimdLevel, problem: Option<Problem>) -> Self {
        let (text, batch) = (Buffer::default(), CaseBatch::new(level));
        Self { problem, uses_fast_parser: true, text, spans: Vec::new(), pieces: Vec::new(), batch }
    }

    pub fn clear(&mut self) {
        self.text.truncate(0);
        self.spans.clear();
        self.pieces.clear();
        self.batch.clear();
    }

    pub fn bytes_read(&self) -> usize {
        self.text.bytes().len()
    }

    /// Reads a small input whole. For a large one it adds nothing and gives the bytes that it took.
    pub fn read(&mut self, input: usize, source: &mut impl Read) -> io::Result<Option<Vec<u8>>> {
        let start = self.bytes_read();
        if !self.text.read(source, SMALL_FILE_BYTES).inspect_err(|_| self.text.truncate(start))? {
            let taken = self.text.bytes()[start..].to_vec();
            self.text.truncate(start);
            return Ok(Some(taken));
        }
        let saved = &self.text.bytes()[start..];
        let was_utf16 = is_utf16(saved);
        if !saved.is_ascii()
            && let Cow::Owned(text) = decode(saved)
        {
            self.text.truncate(start);
            self.text.push(text.as_bytes());
        }
        let kind = PieceKind::Whole { bytes: start..self.bytes_read(), was_utf16 };
        // The fast parser looks past a case's end, and must not run into the next file.
        self.text.push(b"\n");
        self.pieces.push(Piece { input, kind, spans: 0..0 });
        Ok(None)
    }

    /// Gives an input that could not be read its row.
    pub fn fail(&mut self, input: usize, error: &io::Error) {
        let kind = PieceKind::Failed(Some(InputError::unreadable(error)));
        self.pieces.push(Piece { input, kind, spans: 0..0 });
    }

    /// Splits what has been read, and checks every case.
    pub fn parse(&mut self) {
        let text = self.text.bytes();
        for piece in &mut self.pieces {
            let first = self.spans.len();
            match &mut piece.kind {
                PieceKind::Window { .. } => continue,
                PieceKind::Whole { bytes, .. } => {
                    let window = Window {
                        text: &text[..bytes.end],
                        is_last: true,
                        is_live: false,
                        problem: self.problem,
                        is_in_comments: false,
                        uses_fast_parser: self.uses_fast_parser,
                    };
                    let start = Cursor { offset: bytes.start, ..Cursor::START };
                    CaseSplitter::default().split(window, start, &mut self.spans);
                }
                PieceKind::Failed(error) => {
                    if let Some(error) = error.take() {
                        CaseSplitter::default().stop(error, &mut self.spans);
                    }
                }
            }
            piece.spans = first..self.spans.len();
        }

        for span in &mut self.spans {
            let (&SpanState::Shaped { is_clean }, Some(problem)) = (&span.state, span.problem)
            else {
                continue;
            };
            let rest = &text[span.bytes.start..];
            let case_id =
                if is_clean { self.batch.push_fast(problem, FastParser::new(rest)) } else { None };
            span.state = match case_id {
                Some(case_id) => SpanState::Queued(case_id),
                None => Case::parse(problem, &text[span.bytes.clone()], span.first_line)
                    .map_or_else(SpanState::Failed, |case| {
                        SpanState::Queued(self.batch.push(case))
                    }),
            };
        }
    }

    pub fn solve(&mut self) {
        self.batch.solve();
    }

    pub fn parts(&self) -> impl Iterator<Item = FilePart<'_>> + Clone {
        self.pieces.iter().map(|piece| FilePart { chunk: self, piece })
    }

    pub fn rows(&self) -> impl Iterator<Item = (FilePart<'_>, CaseResult<'_>)> {
        self.parts().flat_map(|part| part.rows().map(move |row| (part, row)))
    }
}

/// The rows of one input that are in one chunk.
#[derive(Clone, Copy)]
pub struct FilePart<'a> {
    chunk: &'a Chunk,
    piece: &'a Piece,
}

impl<'a> FilePart<'a> {
    pub fn input(&self) -> usize {
        self.piece.input
    }

    pub fn is_first(&self) -> bool {
        !matches!(self.piece.kind, PieceKind::Window { is_first: false, .. })
    }

    pub fn is_last(&self) -> bool {
        !matches!(self.piece.kind, PieceKind::Window { is_last: false, .. })
    }

    /// Whether the whole input gives just one row.
    pub fn is_single_case(&self) -> bool {
        self.is_first() && self.is_last() && self.piece.spans.len() == 1
    }

    /// The whole file, if it is small and not UTF-16.
    pub fn saved_bytes(&self) -> Option<&'a [u8]> {
        match &self.piece.kind {
            PieceKind::Whole { bytes, was_utf16: false } => {
                Some(&self.chunk.text.bytes()[bytes.clone()])
            }
            _ => None,
        }
    }

    #[inline]
    pub fn rows(
        &self,
    ) -> impl DoubleEndedIterator<Item = CaseResult<'a>> + ExactSizeIterator + use<'a> {
        let chunk = self.chunk;
        chunk.spans[self.piece.spans.clone()].iter().map(move |span| {
            let outcome = match &span.state {
                SpanState::Queued(case_id) => Outcome::Solved(chunk.batch.result(*case_id)),
                SpanState::Failed(error) => Outcome::Failed(error),
                SpanState::Shaped { .. } => unreachable!("`parse` settles every span"),
            };
            CaseResult { outcome, span }
        })
    }

    /// A case's own lines, unless they were converted from UTF-16.
    pub fn saved_case(&self, row: CaseResult<'_>) -> Option<&'a [u8]> {
        let was_utf16 = matches!(
            self.piece.kind,
            PieceKind::Whole { was_utf16: true, .. } | PieceKind::Window { was_utf16: true, .. }
        );
        (!was_utf16).then(|| &self.chunk.text.bytes()[row.span.bytes.clone()])
    }

    /// The numbers on the first line of a case that has an answer, with their names.
    pub fn sizes(
        &self,
        row: CaseResult<'_>,
    ) -> impl Iterator<Item = (&'static str, u64)> + use<'a> {
        let names = row.answer().and(row.problem()).map_or(&[][..], Problem::size_names);
        let header = { Cursor::START }
            .next_line(&self.chunk.text.bytes()[row.span.bytes.clone()])
            .unwrap_or_default();
        names
            .iter()
            .copied()
            .zip(header.numbers().map(|number| number.value as u64).collect::<Vec<_>>())
    }

    /// The case of a row that has an answer.
    pub fn case(&self, row: CaseResult<'_>) -> Option<Case> {
        let text = &self.chunk.text.bytes()[row.span.bytes.clone()];
        row.answer()?;
        Case::parse(row.problem()?, text, row.span.first_line).ok()
    }
}
