//! `answers --reference`: answer files from a solution of the user's own.

use anyhow::{Result, bail};

use super::Inputs;
use super::answers::{self, Settings};
use super::programs::{Programs, does_not_compile};
use crate::batch::output::interrupt;
use crate::cli::context::{Context, Ending};
use crate::grader::programs::reference::Reference;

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

    interrupt::wind_down_first();
    let reference = Reference::new(&judge, submission)?
        .map_err(|reason| does_not_compile(submission, &reason))?;
    answers::write_all(context, inputs, &listing, settings, |destination, reporter| {
        let deliver = |input, answer| destination.deliver_output(input, &listing, answer);
        reference
            .answer_all(&listing, &context.threads, deliver, |rendered| reporter.emit(rendered))
    })
}
