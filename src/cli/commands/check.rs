//! `check`: grades answer files against the engine.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Inputs, Table};
use crate::batch::Status;
use crate::batch::answers::check::{CheckOptions, Checker};
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::output::replace::Guard;
use crate::cli::context::{Context, Ending};
use crate::cli::view::rows::check::CheckView;
use crate::cli::view::rows::reporter::Reporter;
use crate::cli::view::tables::CheckRow;
use crate::cli::view::terminal::console::Console;
use crate::engine::text::{counted, escape_controls, escape_path, grouped};

const UNGRADED_SHOWN: usize = 20;

pub struct Settings {
    pub outputs: Option<PathBuf>,
    pub extension: Option<String>,
    pub options: CheckOptions,
}

pub fn check(
    context: &Context,
    inputs: &Inputs,
    table: &Table,
    settings: &Settings,
) -> Result<Ending> {
    if let Some(outputs) = settings.outputs.as_ref().filter(|outputs| !outputs.exists()) {
        bail!("cannot read {}: no such folder", escape_path(outputs));
    }
    let listing = inputs.list(context)?;
    let place = AnswerPlace {
        root: settings.outputs.as_deref(),
        extension: settings.extension.as_deref(),
        is_handed_in: settings.outputs.is_some(),
    };
    let pairing = Pairing::new(&listing, place, &context.threads)?;
    if let Some(shared) = pairing.shared {
        let [first, second] =
            shared.map(|input| escape_controls(&listing.label(input)).into_owned());
        bail!(
            "{first} and {second} have the same path in --outputs; check them one at a time, or name the folder above both"
        );
    }
    let pipeline = inputs.pipeline(&listing, context);
    let mut reporter = Reporter::new(
        &pipeline,
        table.create::<CheckRow<'_>>(&mut Guard::new(&listing, &context.threads, false))?,
        context.console,
    );

    let checker = Checker::new(&pairing, settings.options);
    let view = CheckView { listing: &listing, pairing: &pairing, format: table.format };
    let ended = pipeline.run_with_opener(
        |chunk, opener| view.render(&checker, chunk, opener),
        |(rendered, ended_input)| {
            if let Some(input) = ended_input {
                checker.forget(input);
            }
            reporter.emit(rendered)
        },
    );
    let summary = reporter.finish(ended)?;
    if settings.options.is_inputs_only {
        summary.print();
        return Ok(Ending::of(&summary.tally));
    }
    name_ungraded(&pairing, summary.console);
    if let untidy @ [first, ..] = &checker.untidy()[..] {
        summary.console.warn(format!("{} not in a judge's form, such as {}: each line should be one answer, ending in LF. `sharktail pack` writes them so", counted(untidy.len(), "answer file"), escape_controls(&pairing.label(*first))));
    }
    summary.print();
    let (right, all) = (summary.tally.get(Status::Match), summary.tally.cases);
    // Rounded down, so that 100% means every case.
    if let Some(permille) = (right * 1000).checked_div(all) {
        summary.console.say(format_args!(
            "score: {}/{} ({}.{}%)",
            grouped(right),
            grouped(all),
            permille / 10,
            permille % 10
        ));
    }
    Ok(Ending::of(&summary.tally))
}

fn name_ungraded(pairing: &Pairing<'_>, console: Console) {
    let ungraded = pairing.unpaired();
    for label in ungraded.iter().take(UNGRADED_SHOWN) {
        console.warn(format!(
            "{} was not graded: it is no input's answer file",
            escape_controls(label)
        ));
    }
    if ungraded.len() > UNGRADED_SHOWN {
        console.warn(format!(
            "{} not graded",
            counted(ungraded.len() - UNGRADED_SHOWN, "more answer file")
        ));
    }
}
