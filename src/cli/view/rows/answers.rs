//! The text of answer files, and the count of how writing each one went.

use std::io::Write;

use anyhow::Result;

use super::reporter::{ChunkOutput, Reporter};
use super::tally::Failure;
use crate::batch::answers::write::{AnswerWriter, Delivery};
use crate::batch::inputs::{Listing, Opener};
use crate::batch::{Pipeline, Status};
use crate::cli::view::marks::notes;
use crate::cli::view::words::{message, worded};
use crate::engine::input_error::InputError;
use crate::engine::message::Message;
use crate::engine::reader::{Chunk, FilePart};
use crate::grader::programs::reference::NoAnswer;

/// An answer file's text, or the first reason why there is none.
#[derive(Default)]
struct Draft {
    text: Vec<u8>,
    failure: Option<(Status, Option<u64>, InputError)>,
}

/// One chunk's share of a large input.
struct Piece {
    input: usize,
    draft: Draft,
    is_last: bool,
}

pub struct AnswerView<'a> {
    pub listing: &'a Listing,
    pub files: AnswerWriter<'a>,
    pub is_numbered: bool,
}

impl<'a> AnswerView<'a> {
    /// Solves every input and writes its answer file.
    pub fn solve_all(&self, pipeline: &Pipeline<'a>, reporter: &mut Reporter) -> Result<()> {
        let mut gathered = Draft::default();
        let render = |chunk: &Chunk, opener: &mut _| self.write_small_files(chunk, opener);
        let ended = pipeline.run_with_opener(render, |(mut rendered, piece)| {
            if let Some(Piece { input, draft, is_last }) = piece {
                gathered.text.extend(draft.text);
                gathered.failure = gathered.failure.take().or(draft.failure);
                if is_last {
                    let whole = std::mem::take(&mut gathered);
                    self.deliver(
                        input,
                        &whole,
                        &mut Opener::default(),
                        [].into_iter(),
                        &mut rendered,
                    );
                }
            }
            reporter.emit(rendered)
        });
        ended.map(drop)
    }

    /// A large input's piece is handed back, to be gathered in order.
    fn write_small_files(
        &self,
        chunk: &Chunk,
        opener: &mut Opener<'a>,
    ) -> (ChunkOutput, Option<Piece>) {
        let (mut rendered, mut piece, mut parts) = (ChunkOutput::default(), None, chunk.parts());
        while let Some(part) = parts.next() {
            rendered.count_part(part);
            let draft = self.draft(part);
            if part.is_first() && part.is_last() {
                self.deliver(
                    part.input(),
                    &draft,
                    opener,
                    parts.clone().map(|later| later.input()),
                    &mut rendered,
                );
            } else {
                piece = Some(Piece { input: part.input(), draft, is_last: part.is_last() });
            }
        }
        (rendered, piece)
    }

    fn draft(&self, part: FilePart<'_>) -> Draft {
        let mut draft = Draft::default();
        for row in part.rows() {
            if let Some(error) = row.error() {
                let case = (!part.is_single_case()).then(|| row.number());
                draft.failure = Some((Status::of(&row), case, error.clone()));
                break;
            }
            if self.is_numbered {
                let _ = write!(draft.text, "#{} ", row.number());
            }
            row.answer().inspect(|answer| {
                answer.with_digits(|digits| draft.text.extend_from_slice(digits))
            });
            draft.text.push(b'\n');
        }
        draft
    }

    fn deliver(
        &self,
        input: usize,
        draft: &Draft,
        opener: &mut Opener<'a>,
        later: impl Iterator<Item = usize>,
        rendered: &mut ChunkOutput,
    ) {
        if let Some((status, case, error)) = &draft.failure {
            let (label, note) =
                (self.listing.label(input), message!("no-answer-written", cause = error.message()));
            return rendered.tally.count(*status, || Failure {
                label,
                case: *case,
                note,
                error: Some(error),
            });
        }
        self.write(input, &draft.text, opener, later, rendered);
    }

    /// Writes what a reference solution printed, or counts why there is nothing.
    pub fn deliver_output(&self, input: usize, output: Result<Vec<u8>, NoAnswer>) -> ChunkOutput {
        let mut rendered = ChunkOutput::default();
        (rendered.tally.files, rendered.tally.cases) = (1, 1);
        let (status, cause) = match output {
            Ok(text) => {
                self.write(input, &text, &mut Opener::default(), [].into_iter(), &mut rendered);
                return rendered;
            }
            Err(NoAnswer::Unreadable(error)) => (Status::Unreadable, worded(&(&error).into())),
            Err(NoAnswer::Failed(run)) => (
                Status::Invalid,
                format!("{}: {}", run.verdict.name(), notes::remarks(&run.remarks)),
            ),
        };
        let note = message!("no-answer-written", cause = cause);
        rendered.tally.count(status, || Failure {
            label: self.listing.label(input),
            case: None,
            note,
            error: None,
        });
        rendered
    }

    /// Writes one answer file, and counts how that went.
    fn write(
        &self,
        input: usize,
        text: &[u8],
        opener: &mut Opener<'a>,
        later: impl Iterator<Item = usize>,
        rendered: &mut ChunkOutput,
    ) {
        let delivery = self.files.write(input, text, opener, later);
        rendered.tally.count(delivery.status(), || Failure {
            label: self.files.pairing.label(input),
            case: None,
            note: note(&delivery),
            error: None,
        });
    }
}

fn note(delivery: &Delivery) -> String {
    match delivery {
        Delivery::Written | Delivery::Unchanged => String::new(),
        Delivery::Differs => message!("answer-differs"),
        Delivery::Protected(why) => {
            message!("never-replaced", reason = *why)
        }
        Delivery::Unreadable(error) => message!("answer-unreadable", cause = Message::from(error)),
        Delivery::Unwritable(error) => worded(&error.into()),
    }
}
