//! The cases to grade on, with their answers.

use anyhow::{Context as _, Result};

use crate::batch::testset::Listing;
use crate::cli::commands::{Context, Inputs};
use crate::engine::reader::Chunk;
use crate::grader::gradebook::Test;
use crate::grader::suite;

/// Those of the paths, or the built-in suite if there are none.
pub fn tests(context: &Context, inputs: &Inputs, listing: &Listing) -> Result<Vec<Test>> {
    let mut tests = Vec::new();
    if inputs.paths.is_empty() {
        let problem =
            inputs.problem.context("name some inputs, or --problem to use its built-in suite")?;
        let label = format!("<{problem} suite>");
        // The suite is one file, so it belongs to the first shard.
        if inputs.shard.size(1) == 1 {
            let mut chunk = Chunk::new(context.level, Some(problem));
            chunk.solve_text(suite::text(problem).as_bytes(), |part| {
                tests.extend(Test::all_in(part, label.clone().into()))
            });
        }
        return Ok(tests);
    }
    inputs.pipeline(listing, context).run(
        |chunk| {
            chunk
                .parts()
                .flat_map(|part| Test::all_in(part, listing.label(part.input())))
                .collect::<Vec<_>>()
        },
        |more| {
            tests.extend(more);
            Ok(())
        },
    )?;
    Ok(tests)
}
