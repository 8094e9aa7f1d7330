//! Reading a whole test set into memory, for `coverage`, `pack` and `bench`.

use anyhow::{Result, ensure};

use super::{Context, Inputs};
use crate::batch::Status;
use crate::batch::inputs::Listing;
use crate::batch::output::destination::Output;
use crate::batch::sets::load::SetCase;
use crate::cli::view::input_notes;
use crate::cli::view::rows::reporter::{ChunkOutput, Reporter};
use crate::cli::view::rows::tally::Tally;
use crate::engine::Solved;
use crate::engine::reader::{Chunk, Outcome};

/// The cases within the judge's limits. The others are counted, and the first failures are printed.
pub fn load(
    context: &Context,
    inputs: &Inputs,
    listing: &Listing,
    is_beyond_invalid: bool,
) -> Result<(Vec<SetCase>, Tally)> {
    let pipeline = inputs.pipeline(listing, context);
    let (mut reporter, mut all) =
        (Reporter::new(&pipeline, Output::create(None)?, context.console), Vec::new());
    let render = |chunk: &Chunk| {
        let (mut output, mut cases) = (ChunkOutput::default(), Vec::new());
        chunk.parts().for_each(|part| output.count_part(part));
        for (part, row) in chunk.rows() {
            let is_beyond = matches!(row.outcome, Outcome::Solved(Solved { beyond: Some(_), .. }));
            let status =
                if is_beyond && is_beyond_invalid { Status::Invalid } else { Status::of(&row) };
            let start = if is_beyond { "outside the judge's limits: " } else { "" };
            output.count_row(listing, part, &row, status, || {
                format!("{start}{}; it is left out", input_notes::note(&row.note()))
            });
            if !is_beyond {
                cases.extend(SetCase::new(part, row, listing.group_of(part.input())));
            }
        }
        (output, cases)
    };
    let ended = pipeline.run(render, |(output, cases)| {
        all.extend(cases);
        reporter.emit(output)
    });
    let tally = reporter.finish(ended)?.tally;
    ensure!(!all.is_empty() || tally.failures() > 0, "no case is within the judge's limits");
    Ok((all, tally))
}
