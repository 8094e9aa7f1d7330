//! `coverage`: which known mistakes, properties and wrong programs a test set would catch.

use anyhow::Result;

use super::whole_set::legal_cases;
use super::{Inputs, Table};
use crate::batch::Status;
use crate::batch::output::replace::Guard;
use crate::batch::sets::legal::SetCase;
use crate::cli::context::{Context, Ending};
use crate::cli::view::coverage as view;
use crate::cli::view::tables::CoverageRow;
use crate::grader::games::coverage::{Target, TargetKind, targets};

/// Runs the user's wrong programs on the cases, and gives a target for each.
pub type WrongPrograms<'a> = &'a dyn Fn(&[SetCase]) -> Result<Vec<Target>>;

pub fn coverage(
    context: &Context,
    inputs: &Inputs,
    table: &Table,
    wrong: WrongPrograms<'_>,
) -> Result<Ending> {
    let listing = inputs.list(context)?;
    let output =
        table.create::<CoverageRow<'_>>(&mut Guard::new(&listing, &context.threads, false))?;
    let (cases, tally) = legal_cases(context, inputs, &listing, false)?;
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
