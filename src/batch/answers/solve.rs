//! Solving inputs into their answer files.

use std::io::Write;

use anyhow::Result;

use super::write::{AnswerWriter, Delivery};
use crate::batch::Pipeline;
use crate::batch::counts::Counts;
use crate::batch::inputs::Opener;
use crate::engine::input_error::InputError;
use crate::engine::reader::{Chunk, FilePart};

/// What became of one input.
pub enum Outcome {
    Delivered(Delivery),
    /// The first case that has no answer. Its number is given unless it is alone in the file.
    NoAnswer {
        case: Option<u64>,
        error: InputError,
    },
}

/// An answer file's text, or the first reason why there is none.
#[derive(Default)]
struct Draft {
    text: Vec<u8>,
    failure: Option<Outcome>,
}

/// One chunk's share of a large input, which is gathered in order.
struct Piece {
    input: usize,
    draft: Draft,
    is_last: bool,
}

impl<'a> AnswerWriter<'a> {
    /// `emit` hears, in order, of each chunk's counts and of the inputs that it completed.
    pub fn solve_all(
        &self,
        pipeline: &Pipeline<'a>,
        is_numbered: bool,
        mut emit: impl FnMut(Counts, Vec<(usize, Outcome)>) -> Result<()> + Send,
    ) -> Result<()> {
        let write_small_files = |chunk: &Chunk, opener: &mut Opener<'a>| {
            let (mut counts, mut done, mut piece, mut parts) =
                (Counts::default(), Vec::new(), None, chunk.parts());
            while let Some(part) = parts.next() {
                let (input, draft) = (part.input(), Draft::of(part, is_numbered));
                counts.add_part(part);
                if part.is_first() && part.is_last() {
                    done.push((
                        input,
                        self.deliver(
                            input,
                            draft,
                            opener,
                            parts.clone().map(|later| later.input()),
                        ),
                    ));
                } else {
                    piece = Some(Piece { input, draft, is_last: part.is_last() });
                }
            }
            (counts, done, piece)
        };
        let mut gathered = Draft::default();
        let ended = pipeline.run_with_opener(write_small_files, |(counts, mut done, piece)| {
            if let Some(Piece { input, draft, is_last }) = piece {
                gathered.text.extend(draft.text);
                gathered.failure = gathered.failure.take().or(draft.failure);
                if is_last {
                    let whole = std::mem::take(&mut gathered);
                    done.push((
                        input,
                        self.deliver(input, whole, &mut Opener::default(), [].into_iter()),
                    ));
                }
            }
            emit(counts, done)
        });
        ended.map(drop)
    }

    fn deliver(
        &self,
        input: usize,
        draft: Draft,
        opener: &mut Opener<'a>,
        later: impl Iterator<Item = usize>,
    ) -> Outcome {
        draft
            .failure
            .unwrap_or_else(|| Outcome::Delivered(self.write(input, &draft.text, opener, later)))
    }
}

impl Draft {
    fn of(part: FilePart<'_>, is_numbered: bool) -> Self {
        let mut text = Vec::new();
        for row in part.rows() {
            if let Some(error) = row.error() {
                let case = (!part.is_single_case()).then(|| row.number());
                let failure = Outcome::NoAnswer { case, error: error.clone() };
                return Self { text, failure: Some(failure) };
            }
            if is_numbered {
                let _ = write!(text, "#{} ", row.number());
            }
            row.answer()
                .inspect(|answer| answer.with_digits(|digits| text.extend_from_slice(digits)));
            text.push(b'\n');
        }
        Self { text, failure: None }
    }
}
