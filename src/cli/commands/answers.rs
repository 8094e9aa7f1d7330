//! `answers`: writes each input's answer file where its layout expects it.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::batch::Status;
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::answers::write::{AnswerWriter, ensure_distinct};
use crate::batch::output::atomic::make_folder;
use crate::batch::output::destination::Output;
use crate::batch::output::error::WriteError;
use crate::batch::output::interrupt;
use crate::batch::output::promise::Kind;
use crate::batch::output::replace::Guard;
use crate::cli::context::{Context, Ending};
use crate::cli::error::UsageError;
use crate::cli::flags::files::existing;
use crate::cli::flags::inputs::{InputFlags, or_other};
use crate::cli::flags::programs::{JudgeFlags, StyleFlag};
use crate::cli::flags::values;
use crate::cli::view::rows::answers::AnswerView;
use crate::cli::view::rows::reporter::Reporter;

#[derive(Args)]
#[command(mut_arg("problem", or_other))]
pub struct Answers {
    /// Files, folders or archives
    #[arg(value_name = "PATH", required_unless_present = "files_from")]
    paths: Vec<PathBuf>,
    /// Replace answer files that differ
    ///
    /// An input, source code or a file that is not text is never replaced.
    #[arg(long)]
    force: bool,
    /// Give answer files this extension
    #[arg(long, value_parser = values::extension, hide_short_help = true)]
    ext: Option<String>,
    /// Write at the same relative paths in this folder; an archive needs it
    #[arg(short = 'o', long, alias = "output", value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Number the answers as SWEA does: #1 42
    #[arg(long, hide_short_help = true)]
    numbered: bool,
    /// With --problem other: the solution whose output is the answer
    #[arg(long, value_name = "SOLUTION", group = "programs", conflicts_with = "numbered")]
    reference: Option<PathBuf>,
    #[command(flatten)]
    inputs: InputFlags,
    #[command(flatten)]
    judge: JudgeFlags,
}

impl Answers {
    pub fn run(self, context: &Context) -> Result<Ending> {
        Kind::Folder.check(self.out_dir.as_deref())?;
        ensure!(self.reference.is_some() == self.inputs.is_other(), UsageError::ReferenceOrOther);
        let place = AnswerPlace {
            root: self.out_dir.as_deref(),
            extension: self.ext.as_deref(),
            is_handed_in: false,
        };
        let inputs = self.inputs.with_answers(place).resolve(self.paths, context)?;
        let (listing, threads) = (&inputs.listing, &context.threads);
        ensure!(!listing.has_stdin(), UsageError::AnswersForStdin);
        ensure!(!listing.has_archive() || self.out_dir.is_some(), UsageError::AnswersIntoArchive);

        let pairing = Pairing::new(listing, place, threads)?;
        ensure_distinct(&pairing, listing)?;
        let programs = self.judge.of(self.reference, None, StyleFlag::default()).resolve(
            &inputs.listing,
            None,
            context,
        )?;
        let reference = inputs.is_other.then(|| programs.reference()).transpose()?;
        self.out_dir.as_deref().map_or(Ok(()), make_folder)?;
        interrupt::watch();

        let mut guard = Guard::new(listing, threads, self.force);
        guard.solutions.clone_from(&programs.files);
        let files = AnswerWriter {
            pairing: &pairing,
            guard: &guard,
            existing: existing(self.force),
            compares_every_token: inputs.is_other,
        };
        let (view, pipeline) =
            (AnswerView { listing, pairing: &pairing }, inputs.pipeline(context));
        let mut reporter = Reporter::new(&pipeline, Output::create(None)?, context.console);
        let ended = match reference {
            None => files.solve_all(&pipeline, self.numbered, |counts, done| {
                reporter.emit(view.solved(counts, &done))
            }),
            Some(reference) => reference.answer_all(listing, &files, threads, |input, outcome| {
                reporter.emit(view.ran(input, outcome))
            }),
        };
        let summary = reporter.finish(ended)?;
        summary.print();
        let count = summary.tally.get(Status::Unwritable);
        ensure!(count == 0, WriteError::AnswersNotWritten { count });
        Ok(Ending::of(&summary.tally))
    }
}
