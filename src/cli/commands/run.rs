//! `run`: a CSV row for every case.

use anyhow::Result;

use super::{Context, Csv, Ending, Inputs};
use crate::cli::view::{Reporter, rows};

pub fn run(context: &Context, inputs: &Inputs, csv: &Csv) -> Result<Ending> {
    let listing = inputs.list(context)?;
    let pipeline = inputs.pipeline(&listing, context);
    let mut reporter =
        Reporter::new(&pipeline, csv.create(rows::COLUMNS, &listing)?, context.console);
    let ended =
        pipeline.run(|chunk| rows::render(&listing, chunk), |rendered| reporter.emit(rendered));
    let summary = reporter.finish(ended)?;
    summary.print();
    Ok(Ending::of(&summary.tally))
}
