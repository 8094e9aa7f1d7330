//! The cases to grade on, with their answers.

use anyhow::{Context as _, Result};

use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::inputs::{Listing, Opener};
use crate::cli::commands::{Context, Inputs};
use crate::cli::view::words::message;
use crate::engine::input_error::{Cause, InputError};
use crate::engine::message::unworded;
use crate::engine::reader::Chunk;
use crate::engine::text::{decode, escape_controls, io_cause};
use crate::grader::games::suite;
use crate::grader::programs::class::test::{Content, Test, Unusable};
use crate::grader::programs::judge::Question;

/// Those of the paths, or the built-in suite if there are none.
pub fn tests(context: &Context, inputs: &Inputs, listing: &Listing) -> Result<Vec<Test>> {
    let mut tests = Vec::new();
    if inputs.paths.is_empty() {
        let problem = inputs.problem.with_context(|| message!("grade-needs-cases"))?;
        let label = format!("<{problem} suite>");
        // The suite is one file, so it belongs to the first shard.
        if inputs.shard.size(1) == 1 {
            let mut chunk = Chunk::new(context.level, Some(problem));
            chunk.solve_text(suite::text(problem).as_bytes(), |part| {
                tests.extend(Test::all_in(part, label.clone().into(), Vec::new()))
            });
        }
    } else if inputs.is_other {
        let pairing =
            Pairing::new(listing, AnswerPlace { root: None, extension: None }, &context.threads)?;
        let mut opener = Opener::default();
        let files =
            (0..inputs.shard.size(listing.input_count())).map(|nth| inputs.shard.input(nth));
        tests.extend(files.map(|input| other_test(listing, &pairing, &mut opener, input)));
    } else {
        let of_chunk = |chunk: &Chunk| -> Vec<Test> {
            chunk
                .parts()
                .flat_map(|part| {
                    Test::all_in(
                        part,
                        listing.label(part.input()),
                        listing.folders_of(part.input()),
                    )
                })
                .collect()
        };
        inputs.pipeline(listing, context).run(of_chunk, |more| {
            tests.extend(more);
            Ok(())
        })?;
    }
    Ok(tests)
}

/// The input is passed as it is, and its answer file is the right output.
fn other_test<'a>(
    listing: &'a Listing,
    pairing: &'a Pairing<'a>,
    opener: &mut Opener<'a>,
    input: usize,
) -> Test {
    let answer_name = || escape_controls(&pairing.label(input)).into_owned();
    let question =
        opener.read_all(listing.input(input)).map_err(|error| io_cause(&error)).and_then(|text| {
            let file =
                pairing.found(input).ok_or_else(|| format!("no answer file {}", answer_name()))?;
            let expected = opener
                .read_all(file)
                .map_err(|error| format!("{}: {}", answer_name(), io_cause(&error)))?;
            Ok(Question { input: text, expected: decode(&expected).into_owned().into() })
        });
    let unusable = |cause: String| {
        Content::Unusable(Unusable {
            is_unreadable: true,
            error: *InputError::new(Cause::Unreadable(unworded!("system-error", cause = cause))),
            skipped: None,
        })
    };
    let content = question.map_or_else(unusable, Content::Other);
    Test {
        file: listing.label(input),
        folders: listing.folders_of(input),
        number: 1,
        is_alone_in_file: true,
        problem: None,
        content,
    }
}
