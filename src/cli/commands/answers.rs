//! `answers`: writes each input's answer file where its layout expects it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Inputs;
use crate::batch::Status;
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::answers::write::{AnswerWriter, Delivery, first_clash};
use crate::batch::inputs::{Listing, Opener};
use crate::batch::output::atomic::{Existing, make_folder};
use crate::batch::output::destination::Output;
use crate::batch::output::interrupt;
use crate::batch::output::replace::Guard;
use crate::cli::context::{Context, Ending};
use crate::cli::view::marks::notes;
use crate::cli::view::rows::reporter::{ChunkOutput, Reporter};
use crate::cli::view::rows::tally::Failure;
use crate::cli::view::words::{message, worded};
use crate::engine::input_error::InputError;
use crate::engine::reader::{Chunk, FilePart};
use crate::engine::text::{counted, escape_controls, escape_path, io_cause};
use crate::grader::programs::reference::NoAnswer;

pub struct Settings {
    pub out_dir: Option<PathBuf>,
    pub extension: Option<String>,
    pub existing: Existing,
    pub is_numbered: bool,
}

pub fn answers(context: &Context, inputs: &Inputs, settings: &Settings) -> Result<Ending> {
    let listing = inputs.list(context)?;
    write_all(context, inputs, &listing, settings, |destination, reporter| {
        let writer = Writer { listing: &listing, destination, is_numbered: settings.is_numbered };
        let mut gathered = Draft::default();
        let render = |chunk: &Chunk, opener: &mut _| writer.write_small_files(chunk, opener);
        let ended =
            inputs.pipeline(&listing, context).run_with_opener(render, |(mut rendered, piece)| {
                if let Some(Piece { input, draft, is_last }) = piece {
                    gathered.text.extend(draft.text);
                    gathered.failure = gathered.failure.take().or(draft.failure);
                    if is_last {
                        writer.deliver(
                            input,
                            &std::mem::take(&mut gathered),
                            &mut Opener::default(),
                            [].into_iter(),
                            &mut rendered,
                        );
                    }
                }
                reporter.emit(rendered)
            });
        ended.map(drop)
    })
}

/// Checks where the answers will go, lets `work` make them, and prints the summary.
pub(super) fn write_all(
    context: &Context,
    inputs: &Inputs,
    listing: &Listing,
    settings: &Settings,
    work: impl FnOnce(&Destination<'_>, &mut Reporter) -> Result<()>,
) -> Result<Ending> {
    if listing.has_stdin() {
        bail!("standard input has no answer file; use `sharktail solve` to print its answers");
    }
    if listing.has_zip() && settings.out_dir.is_none() {
        bail!("answers cannot be written into a zip; name a folder for them with --out-dir");
    }
    let place = AnswerPlace {
        root: settings.out_dir.as_deref(),
        extension: settings.extension.as_deref(),
        is_handed_in: false,
    };
    let pairing = Pairing::new(listing, place, &context.threads)?;
    if let Some(clash) = first_clash(&pairing, listing.input_count()) {
        let [first, second] =
            clash.map(|input| escape_controls(&listing.label(input)).into_owned());
        bail!(
            "{first} and {second} would share the answer file {}; nothing was written",
            escape_path(&pairing.path(clash[1]))
        );
    }
    settings.out_dir.as_deref().map_or(Ok(()), make_folder)?;
    interrupt::watch();

    let pipeline = inputs.pipeline(listing, context);
    let mut reporter = Reporter::new(&pipeline, Output::create(None)?, context.console);
    let guard = Guard::new(listing, &context.threads, false);
    let files = AnswerWriter {
        pairing: &pairing,
        guard: &guard,
        existing: settings.existing,
        compares_every_token: inputs.is_other,
    };
    let ended = work(&Destination(files), &mut reporter);
    let summary = reporter.finish(ended)?;
    summary.print();
    match summary.tally.get(Status::Unwritable) {
        0 => Ok(Ending::of(&summary.tally)),
        count => bail!("{} could not be written", counted(count, "answer file")),
    }
}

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

struct Writer<'a> {
    listing: &'a Listing,
    destination: &'a Destination<'a>,
    is_numbered: bool,
}

impl<'a> Writer<'a> {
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
            let (label, note) = (
                self.listing.label(input),
                format!("{}; no answer file was written", worded(&error.message())),
            );
            return rendered.tally.count(*status, || Failure {
                label,
                case: *case,
                note,
                error: Some(error),
            });
        }
        self.destination.deliver(input, &draft.text, opener, later, rendered);
    }
}

pub(super) struct Destination<'a>(AnswerWriter<'a>);

impl<'a> Destination<'a> {
    /// The same for what a reference solution printed, or the reason that there is nothing.
    pub fn deliver_output(
        &self,
        input: usize,
        listing: &Listing,
        output: Result<Vec<u8>, NoAnswer>,
    ) -> ChunkOutput {
        let mut rendered = ChunkOutput::default();
        (rendered.tally.files, rendered.tally.cases) = (1, 1);
        let (status, cause) = match output {
            Ok(text) => {
                self.deliver(input, &text, &mut Opener::default(), [].into_iter(), &mut rendered);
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
            label: listing.label(input),
            case: None,
            note,
            error: None,
        });
        rendered
    }

    /// Writes one answer file, and counts how that went.
    pub fn deliver(
        &self,
        input: usize,
        text: &[u8],
        opener: &mut Opener<'a>,
        later: impl Iterator<Item = usize>,
        rendered: &mut ChunkOutput,
    ) {
        let delivery = self.0.write(input, text, opener, later);
        rendered.tally.count(delivery.status(), || Failure {
            label: self.0.pairing.label(input),
            case: None,
            note: note(&delivery),
            error: None,
        });
    }
}

fn note(delivery: &Delivery) -> String {
    match delivery {
        Delivery::Written | Delivery::Unchanged => String::new(),
        Delivery::Differs => "it differs from the right answer; --force replaces it".to_owned(),
        Delivery::Protected(why) => {
            message!("never-replaced", reason = *why)
        }
        Delivery::Unreadable(error) => format!("it cannot be read: {}", io_cause(error)),
        Delivery::Unwritable(error) => io_cause(error),
    }
}
