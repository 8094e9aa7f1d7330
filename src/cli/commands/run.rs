//! `run`: a CSV row for every case.

use anyhow::Result;

use super::{Inputs, Table};
use crate::batch::output::replace::Guard;
use crate::cli::context::{Context, Ending};
use crate::cli::view::rows::reporter::Reporter;
use crate::cli::view::tables::{DETAIL_COLUMNS, RunRow, run_rows};

pub fn run(context: &Context, inputs: &Inputs, table: &Table, has_details: bool) -> Result<Ending> {
    let listing = inputs.list(context)?;
    let pipeline = inputs.pipeline(&listing, context);
    let mut reporter = Reporter::new(
        &pipeline,
        table.create_with::<RunRow<'_>>(
            if has_details { &DETAIL_COLUMNS } else { &[] },
            &mut Guard::new(&listing, &context.threads, false),
        )?,
        context.console,
    );
    let ended = pipeline.run(
        |chunk| run_rows(&listing, chunk, table.format, has_details),
        |rendered| reporter.emit(rendered),
    );
    let summary = reporter.finish(ended)?;
    summary.print();
    Ok(Ending::of(&summary.tally))
}
