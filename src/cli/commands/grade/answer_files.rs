//! `check --class`: each student hands in answer files.

use std::path::Path;

use anyhow::Result;

use super::load;
use super::reports::{Marking, Reports, open_rows};
use crate::batch::output::destination::is_closed_pipe;
use crate::batch::output::interrupt;
use crate::batch::output::replace::Guard;
use crate::cli::commands::{Inputs, Table};
use crate::cli::context::{Context, Ending};
use crate::cli::view::marks::gradebook;
use crate::cli::view::tables::CheckRow;
use crate::grader::programs::class::download::Class;
use crate::grader::programs::class::gradebook::Gradebook;

pub fn check_class(
    context: &Context,
    inputs: &Inputs,
    table: &Table,
    class: &Path,
    marking: &Marking,
) -> Result<Ending> {
    interrupt::watch();
    let listing = inputs.list_any(context)?;
    let tests = load::tests(context, inputs, &listing)?;
    let own = [&table.path, &marking.summary, &marking.html, &marking.feedback];
    let (scheme, class) = (marking.scheme(&tests)?, Class::unpack(class, &own)?);

    let book = Gradebook {
        tests: &tests,
        scheme: &scheme,
        scorecards: class.mark_answers(&tests, &listing, &context.threads)?,
    };
    let mut guard = Guard::new(&listing, &context.threads, false);
    let reports = Reports::open(marking, table, &book.scorecards, &mut guard)?;
    let written =
        open_rows::<CheckRow<'_>>(context, table, true, &mut guard)?.map_or(Ok(()), |mut rows| {
            book.scorecards.iter().try_for_each(|scorecard| {
                rows.write(&gradebook::answer_rows(scorecard, &tests, table.format))
            })?;
            rows.finish()
        });
    match written {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => reports.finish(context, &book, written.is_err()),
    }
}
