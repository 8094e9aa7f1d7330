//! The cases to grade on, with their answers.

use anyhow::{Context as _, Result};

use crate::batch::inputs::Listing;
use crate::batch::sets::load::{load, load_other};
use crate::batch::sets::test::Test;
use crate::cli::commands::Inputs;
use crate::cli::context::Context;
use crate::cli::view::words::message;
use crate::grader::games::suite;

/// Those of the paths, or the built-in suite if there are none.
pub fn tests(context: &Context, inputs: &Inputs, listing: &Listing) -> Result<Vec<Test>> {
    if inputs.paths.is_empty() {
        let problem = inputs.problem.with_context(|| message!("grade-needs-cases"))?;
        // The suite is one file, so it belongs to the first shard.
        return Ok(if inputs.shard.size(1) == 1 {
            suite::tests(problem, context.level)
        } else {
            Vec::new()
        });
    }
    let (pipeline, mut tests) = (inputs.pipeline(listing, context), Vec::new());
    if inputs.is_other {
        return load_other(&pipeline);
    }
    load(
        &pipeline,
        |_| true,
        |more| {
            tests.extend(more);
            Ok(())
        },
    )?;
    Ok(tests)
}
