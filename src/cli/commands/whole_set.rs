//! Reading a whole test set into memory, for `coverage`, `pack` and `bench`.

use anyhow::{Result, ensure};

use super::Inputs;
use crate::batch::Status;
use crate::batch::inputs::Listing;
use crate::batch::output::destination::Output;
use crate::batch::sets::legal::SetCase;
use crate::batch::sets::load::load;
use crate::cli::context::Context;
use crate::cli::view::rows::reporter::{ChunkOutput, Reporter};
use crate::cli::view::rows::tally::{Failure, Tally};
use crate::cli::view::words::message;

/// The cases within the judge's limits. The others are counted, and the first failures are printed.
pub fn legal_cases(
    context: &Context,
    inputs: &Inputs,
    listing: &Listing,
    is_beyond_invalid: bool,
) -> Result<(Vec<SetCase>, Tally)> {
    let pipeline = inputs.pipeline(listing, context);
    let (mut reporter, mut all) =
        (Reporter::new(&pipeline, Output::create(None)?, context.console), Vec::new());
    let ended = load(
        &pipeline,
        |_| true,
        |tests| {
            let mut output = ChunkOutput::default();
            for test in &tests {
                let status = match test.status() {
                    Status::Beyond if is_beyond_invalid => Status::Invalid,
                    status => status,
                };
                output.tally.files += u64::from(test.number == 1);
                output.tally.cases += 1;
                output.tally.count(status, || {
                    let failure = Failure::of(test);
                    Failure { note: message!("left-out", note = &failure.note), ..failure }
                });
            }
            all.extend(tests.into_iter().filter_map(SetCase::of));
            reporter.emit(output)
        },
    );
    let tally = reporter.finish(ended)?.tally;
    ensure!(!all.is_empty() || tally.failures() > 0, "no case is within the judge's limits");
    Ok((all, tally))
}
