//! `coverage`: which known mistakes, properties and wrong programs a test set would catch.

use anyhow::{Result, ensure};

use super::{Context, Ending, Inputs, Table};
use crate::batch::Status;
use crate::batch::case_set::SetCase;
use crate::batch::guard::Guard;
use crate::batch::output::Output;
use crate::batch::testset::Listing;
use crate::cli::view::tables::CoverageRow;
use crate::cli::view::{ChunkOutput, Reporter, Tally, coverage as view};
use crate::engine::Solved;
use crate::engine::reader::{Chunk, Outcome};
use crate::grader::coverage::{Target, TargetKind, targets};

/// Runs the user's wrong programs on the cases, and gives a target for each.
pub type WrongPrograms<'a> = &'a dyn Fn(&[SetCase]) -> Result<Vec<Target>>;

pub fn coverage(
    context: &Context,
    inputs: &Inputs,
    table: &Table,
    wrong: WrongPrograms<'_>,
) -> Result<Ending> {
    let listing = inputs.list(context)?;
    let output = table.create::<CoverageRow<'_>>(&Guard::new(&listing, &context.threads))?;
    let (cases, tally) = load(context, inputs, &listing, false)?;
    let targets = all_targets(context, &cases, wrong)?;
    output.finish_with(&view::rows(&cases, &targets, table.format))?;
    context.console.say(view::summary(&cases, &targets, tally.get(Status::Beyond)));
    let survives =
        |target: &Target| target.kind != TargetKind::Property && target.exposed_by.is_empty();
    Ok(if targets.iter().any(survives) { Ending::Failed } else { Ending::of(&tally) })
}

pub(super) fn all_targets(
    context: &Context,
    cases: &[SetCase],
    wrong: WrongPrograms<'_>,
) -> Result<Vec<Target>> {
    let pairs: Vec<_> = cases.iter().map(|case| (&case.case, &case.answer)).collect();
    let programs = wrong(cases)?;
    Ok(context.threads.pool().install(|| targets(&pairs)).into_iter().chain(programs).collect())
}

/// The cases within the judge's limits. The others are counted, and the first failures are printed.
pub(super) fn load(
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
                format!("{start}{}; it is left out", row.note())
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
