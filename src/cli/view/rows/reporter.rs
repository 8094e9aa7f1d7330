//! The ordered end of a batch: data out, progress, and the closing summary.

use anyhow::Result;

use super::tally::{Failure, Tally};
use crate::batch::inputs::Listing;
use crate::batch::inputs::layout::Role;
use crate::batch::output::destination::{Output, is_closed_pipe};
use crate::batch::{Pipeline, Status};
use crate::cli::view::notice::Notice;
use crate::cli::view::terminal::console::Console;
use crate::cli::view::terminal::progress::Progress;
use crate::cli::view::words::message;
use crate::engine::reader::{CaseResult, FilePart};

/// The table's bytes and the status counts for one chunk.
#[derive(Default)]
pub struct ChunkOutput {
    pub data: Vec<u8>,
    pub tally: Tally,
}

impl ChunkOutput {
    #[inline]
    pub fn count_part(&mut self, part: FilePart<'_>) {
        self.tally.counts.add_part(part);
    }

    #[inline]
    pub fn count_row(
        &mut self,
        listing: &Listing,
        part: FilePart<'_>,
        row: &CaseResult<'_>,
        status: Status,
        note: impl FnOnce() -> String,
    ) {
        self.tally.count(status, || Failure {
            label: listing.label(part.input()),
            case: (!part.is_single_case()).then(|| row.number()),
            note: note(),
            error: row.error(),
        });
    }
}

pub struct Reporter {
    output: Output,
    progress: Progress,
    console: Console,
    has_answer_files: bool,
    tally: Tally,
}

impl Reporter {
    pub fn new(pipeline: &Pipeline<'_>, output: Output, console: Console) -> Self {
        let progress = Progress::new(pipeline.file_count() as u64, "file", console);
        Self {
            output,
            progress,
            console,
            has_answer_files: pipeline.listing.has(Role::Answer),
            tally: Tally::default(),
        }
    }

    pub fn emit(&mut self, rendered: ChunkOutput) -> Result<()> {
        self.tally.add(rendered.tally);
        self.progress.set(self.tally.counts.files, Some(self.tally.counts.cases));
        self.progress.write(&mut self.output, &rendered.data)
    }

    /// Completes the output after a batch that ended in `ended`, and prints the first failures.
    /// A closed pipe is not an error, and silences the failures and the summary.
    pub fn finish<T>(self, ended: Result<T>) -> Result<Summary> {
        let Self { output, progress, mut console, has_answer_files, tally } = self;
        let seconds = progress.elapsed().as_secs_f64();
        drop(progress);
        match ended.and_then(|_| output.finish()) {
            Err(error) if is_closed_pipe(&error) => console.is_quiet = true,
            other => other?,
        }
        if tally.failures() > 0 {
            console.say(tally.failure_lines().trim_end());
        }
        if has_answer_files
            && tally.counts.cases > 0
            && tally.counts.solved == 0
            && tally.get(Status::Invalid) == tally.counts.cases
        {
            console.warn(Notice::PerhapsOther);
        }
        Ok(Summary { tally, console, seconds })
    }
}

pub struct Summary {
    pub tally: Tally,
    pub console: Console,

    seconds: f64,
}

impl Summary {
    pub fn print(&self) {
        let Self { tally, seconds, .. } = self;
        if self.console.is_quiet {
            return;
        }
        let line = message!(
            "summary",
            cases = message!("cases", count = tally.counts.cases),
            files = message!("files", count = tally.counts.files),
            counts = if tally.counts.cases > 0 {
                format!(": {}", tally.breakdown())
            } else {
                String::new()
            },
            seconds = format!("{seconds:.3}"),
            rate = (tally.counts.cases as f64 / seconds.max(1e-6)) as u64
        );
        self.console.say(line + &tally.by_problem());
    }
}
