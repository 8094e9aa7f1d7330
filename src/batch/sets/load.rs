//! The one way that a test set comes into memory.

use anyhow::Result;

use super::test_case::{Content, Question, Test, Unusable};
use crate::batch::Pipeline;
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::inputs::{Listing, Opener};
use crate::engine::Problem;
use crate::engine::input_error::InputError;
use crate::engine::message::{Message, unworded};
use crate::engine::reader::{CaseResult, Chunk, FilePart, Outcome};
use crate::engine::simd::SimdLevel;
use crate::engine::text::decode;

/// Hands over the rows in order, a chunk at a time.
pub fn load(
    pipeline: &Pipeline<'_>,
    add: impl FnMut(Vec<Test>) -> Result<()> + Send,
) -> Result<()> {
    let of_chunk = |chunk: &Chunk| {
        chunk.rows().map(|(part, row)| placed(test(part, row), pipeline.listing)).collect()
    };
    pipeline.run(of_chunk, add).map(drop)
}

/// The case with this number in a listing of one input. If there is none, how many there are.
pub fn load_one(pipeline: &Pipeline<'_>, number: u64) -> Result<Result<Test, u64>> {
    let (mut found, mut count) = (None, 0);
    let look = |chunk: &Chunk| {
        let own = chunk.rows().find(|(_, row)| row.number() == number);
        (own.map(|(part, row)| placed(test(part, row), pipeline.listing)), chunk.rows().count())
    };
    pipeline.run(look, |(own, rows)| {
        (found, count) = (found.take().or(own), count + rows as u64);
        Ok(())
    })?;
    Ok(found.ok_or(count))
}

/// The cases of a text that is in no listing, such as a built-in suite.
pub fn load_text(text: &[u8], problem: Option<Problem>, level: SimdLevel) -> Vec<Test> {
    let mut tests = Vec::new();
    Chunk::new(level, problem)
        .solve_text(text, |part| tests.extend(part.rows().map(|row| test(part, row))));
    tests
}

/// For a problem of the user's own. Each input is one case, and its answer file is the right output.
pub fn load_other(pipeline: &Pipeline<'_>) -> Result<Vec<Test>> {
    let Pipeline { listing, shard, threads, .. } = *pipeline;
    let (pairing, mut opener) =
        (Pairing::new(listing, AnswerPlace::default(), threads)?, Opener::default());
    let mut question = |input: usize| -> Result<Question, Message> {
        let text = opener.read_all(listing.input(input)).map_err(|error| Message::from(&error))?;
        let file = pairing.label(input);
        let Some(found) = pairing.found(input) else {
            return Err(unworded!("no-answer-file", file = file));
        };
        let right = opener
            .read_all(found)
            .map_err(|cause| unworded!("about-file", file = file, cause = cause))?;
        Ok(Question { input: text, expected: decode(&right).into_owned().into(), tolerance: None })
    };
    let unreadable = |cause| {
        Content::Unusable(Unusable { error: *InputError::unreadable(cause), skipped: None })
    };
    let inputs = (0..pipeline.file_count()).map(|nth| shard.input(nth));
    let tests = inputs
        .map(|input| lone_test(input, question(input).map_or_else(unreadable, Content::Other)));
    Ok(tests.map(|test| placed(test, listing)).collect())
}

fn test(part: FilePart<'_>, row: CaseResult<'_>) -> Test {
    let content = match row.outcome {
        Outcome::Solved(solved) => {
            Content::Game(part.case(row).expect("a solved case is valid"), solved.clone())
        }
        Outcome::Failed(error) => Content::Unusable(Unusable {
            error: error.clone(),
            skipped: row.note().skipped.cloned(),
        }),
    };
    Test {
        number: row.number(),
        is_after_gap: row.is_after_gap(),
        is_alone_in_file: part.is_single_case(),
        problem: row.problem(),
        ..lone_test(part.input(), content)
    }
}

fn lone_test(input: usize, content: Content) -> Test {
    let (file, folders, group) = Default::default();
    Test {
        input,
        file,
        folders,
        group,
        number: 1,
        is_after_gap: false,
        is_alone_in_file: true,
        problem: None,
        content,
    }
}

fn placed(test: Test, listing: &Listing) -> Test {
    let input = test.input;
    Test {
        file: listing.label(input),
        folders: listing.input(input).folders(),
        group: listing.group_of(input),
        ..test
    }
}
