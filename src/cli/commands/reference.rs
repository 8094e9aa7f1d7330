//! `answers --reference`: answer files from a solution of the user's own.

use anyhow::{Context as _, Result, bail};

use super::answers::{self, Destination, Settings};
use super::programs::{Programs, does_not_compile};
use super::{Context, Ending, Inputs};
use crate::batch::inputs::Opener;
use crate::batch::output::interrupt;
use crate::batch::{Lookahead, Status, in_order};
use crate::cli::view::marks::notes;
use crate::cli::view::rows::reporter::ChunkOutput;
use crate::cli::view::rows::tally::Failure;
use crate::engine::text::{escape_controls, io_cause};
use crate::grader::programs::judge::process::runner::Runner;

pub fn answers(
    context: &Context,
    inputs: &Inputs,
    settings: &Settings,
    programs: &Programs,
) -> Result<Ending> {
    let found = programs.find(context)?;
    let [submission] = &found.submissions[..] else {
        bail!("--reference takes one solution, but that folder holds several")
    };
    let listing = inputs.list_any(context)?;
    let judge = programs.judge(context, &found.submissions, &inputs.paths);
    let name = escape_controls(&submission.label);
    interrupt::wind_down_first();
    let built = judge.build(submission, &mut Runner::default());
    let program = built
        .with_context(|| format!("cannot run {name}"))?
        .map_err(|reason| does_not_compile(submission, &reason))?;
    let limits = judge.limits(submission, None);
    answers::write_all(
        context,
        inputs,
        &listing,
        settings,
        |destination: &Destination<'_>, reporter| {
            let answer = |runner: &mut Runner,
                          input: usize,
                          _: &dyn Fn(Vec<usize>)|
             -> Result<ChunkOutput> {
                let (mut rendered, mut opener) = (ChunkOutput::default(), Opener::default());
                (rendered.tally.files, rendered.tally.cases) = (1, 1);
                let output = match opener.read_all(listing.input(input)) {
                    Ok(text) => judge.output(runner, &program, &text, limits)?.map_err(|judged| {
                        (
                            Status::Invalid,
                            format!(
                                "{}: {}",
                                judged.verdict.name(),
                                notes::remarks(&judged.remarks)
                            ),
                        )
                    }),
                    Err(error) => Err((Status::Unreadable, io_cause(&error))),
                };
                match output {
                    Ok(text) => destination.deliver(
                        input,
                        &text,
                        &mut opener,
                        [].into_iter(),
                        &mut rendered,
                    ),
                    Err((status, cause)) => {
                        let note = format!("{cause}; no answer file was written");
                        rendered.tally.count(status, || Failure {
                            label: listing.label(input),
                            case: None,
                            note,
                            error: None,
                        });
                    }
                }
                Ok(rendered)
            };
            in_order(
                &context.threads,
                Lookahead::Long,
                0..listing.input_count(),
                Runner::default,
                answer,
                |rendered| reporter.emit(rendered?),
            )
        },
    )
}
