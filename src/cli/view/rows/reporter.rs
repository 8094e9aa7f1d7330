//! The ordered end of a batch: data out, progress, and the closing summary.

use anyhow::Result;

use super::tally::{Failure, Tally};
use crate::batch::inputs::Listing;
use crate::batch::output::destination::{Output, is_closed_pipe};
use crate::batch::output::replace::holds_a_case;
use crate::batch::{Pipeline, Status};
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
        self.tally.files += u64::from(part.is_last());
        self.tally.cases += part.rows().len() as u64;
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
    /// The end of the summary line.
    passed_over: String,
    tally: Tally,
}

impl Reporter {
    pub fn new(pipeline: &Pipeline<'_>, output: Output, console: Console) -> Self {
        let progress = Progress::new(pipeline.file_count() as u64, "file", console);
        Self {
            output,
            progress,
            console,
            passed_over: passed_over(pipeline.listing),
            tally: Tally::default(),
        }
    }

    pub fn emit(&mut self, rendered: ChunkOutput) -> Result<()> {
        self.tally.add(rendered.tally);
        self.progress.set(self.tally.files, Some(self.tally.cases));
        self.progress.write(&mut self.output, &rendered.data)
    }

    /// Completes the output after a batch that ended in `ended`, and prints the first failures.
    /// A closed pipe is not an error, and silences the rest.
    pub fn finish<T>(self, ended: Result<T>) -> Result<Summary> {
        let Self { output, progress, mut console, passed_over, tally } = self;
        let seconds = progress.elapsed().as_secs_f64();
        drop(progress);
        match ended.and_then(|_| output.finish()) {
            Err(error) if is_closed_pipe(&error) => console.is_quiet = true,
            other => other?,
        }
        if tally.failures() > 0 {
            console.say(tally.failure_lines().trim_end());
        }
        Ok(Summary { tally, console, passed_over, seconds })
    }
}

pub struct Summary {
    pub tally: Tally,
    pub console: Console,
    /// The end of the summary line.
    passed_over: String,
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
            cases = message!("cases", count = tally.cases),
            files = message!("files", count = tally.files),
            counts =
                if tally.cases > 0 { format!(": {}", tally.breakdown()) } else { String::new() },
            seconds = format!("{seconds:.3}"),
            rate = (tally.cases as f64 / seconds.max(1e-6)) as u64
        );
        self.console.say(line + &self.passed_over);
    }
}

fn passed_over(listing: &Listing) -> String {
    if listing.passed_over == 0 {
        return String::new();
    }
    let files = message!("passed-over", count = listing.passed_over);
    if let Some(advice) = readme_advice(listing) {
        return format!("; {files}. {advice}");
    }
    match listing.first_passed_over() {
        None => format!("; {files}"),
        Some(label) => {
            format!("; {}", message!("passed-over-such-as", files = files, file = label))
        }
    }
}

pub fn readme_advice(listing: &Listing) -> Option<String> {
    let readme = listing.readmes().filter(|path| holds_a_case(path)).min()?;
    Some(message!("readme-holds-case", file = readme))
}
