//! `run`: a CSV row for every case.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::context::{Context, Ending};
use crate::cli::flags::files::{ForceFlag, StatusFlag, TableFlags};
use crate::cli::flags::inputs::{InputFlags, ShardFlag};
use crate::cli::view::rows::reporter::Reporter;
use crate::cli::view::tables::{DETAIL_COLUMNS, RunRow, run_rows};

#[derive(Args)]
pub struct Run {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "PATH", required_unless_present = "files_from")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    shown: StatusFlag,
    #[command(flatten)]
    inputs: InputFlags,
    #[command(flatten)]
    shard: ShardFlag,
    /// Append each case's sizes as columns
    #[arg(long)]
    details: bool,
}

impl Run {
    pub fn run(self, context: &Context) -> Result<Ending> {
        let format = self.table.format()?;
        let inputs = self.inputs.resolve(self.paths, context)?.sharded(&self.shard);
        let (listing, pipeline) = (&inputs.listing, inputs.pipeline(context));
        let more_columns = if self.details { &DETAIL_COLUMNS[..] } else { &[] };
        let output = self
            .table
            .create::<RunRow<'_>>(more_columns, &mut self.force.guard(listing, context))?;

        let mut reporter = Reporter::new(&pipeline, output, context.console);
        let ended = pipeline.run(
            |chunk| run_rows(listing, chunk, format, self.details, &self.shown.status),
            |rendered| reporter.emit(rendered),
        );
        let summary = reporter.finish(ended)?;
        summary.print();
        Ok(Ending::of(&summary.tally))
    }
}
