//! Marking a student's answer files.

use std::io;

use anyhow::Result;

use super::download::HandIn;
use super::gradebook::{Answered, Mark};
use crate::batch::Status;
use crate::batch::answers::compare::{AnswerFile, Checked, close_tokens};
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::inputs::listing::FileRef;
use crate::batch::inputs::{Listing, Opener};
use crate::batch::sets::test_case::{Content, Test};
use crate::batch::threads::Threads;
use crate::engine::Answer;
use crate::engine::message::unworded;
use crate::engine::text::{clipped, decode};

const FOUND_CHARACTERS: usize = 2000;

/// One mark for each test, or `None` if no file of the hand-in answers any input.
pub fn mark_answer_files(
    hand_in: &HandIn,
    tests: &[Test],
    inputs: &Listing,
    threads: &Threads,
) -> Result<Option<Vec<Option<Mark>>>> {
    let place = AnswerPlace { root: Some(&hand_in.folder), extension: None, is_handed_in: true };
    let (pairing, mut opener) = (Pairing::new(inputs, place, threads)?, Opener::default());
    let is_answered = |input| pairing.found(input).is_some() || pairing.ambiguity(input).is_some();
    if hand_in.unpacked.is_too_large || !(0..inputs.input_count()).any(is_answered) {
        return Ok(None);
    }
    let mut marks = Vec::new();
    for of_input in tests.chunk_by(|a, b| a.input == b.input) {
        let input = of_input[0].input;
        let answers = match pairing.found(input) {
            Some(file) => read_answers(of_input, file, &mut opener)
                .map_err(|cause| unworded!("answer-unreadable", cause = cause)),
            None => Err(pairing.ambiguity(input).unwrap_or(unworded!("no-answer-found"))),
        };
        let answers = answers.unwrap_or_else(|why| {
            vec![Checked::objecting(Status::Missing, why).into(); of_input.len()]
        });
        marks.extend(of_input.iter().zip(answers).map(|(test, answered)| match &test.content {
            Content::Unusable(unusable) => Some(Mark::Unusable(unusable.clone())),
            _ => Some(Mark::Answered(answered)),
        }));
    }
    Ok(Some(marks))
}

/// The answer files beside the inputs that hold a wrong answer.
pub fn wrong_stored_answers(
    tests: &[Test],
    inputs: &Listing,
    threads: &Threads,
) -> Result<Vec<Vec<u8>>> {
    let pairing = Pairing::new(inputs, AnswerPlace::default(), threads)?;
    let mut opener = Opener::default();
    let label_if_wrong = |of_input: &[Test]| {
        let answers =
            read_answers(of_input, pairing.found(of_input[0].input)?, &mut opener).ok()?;
        let is_wrong = |(test, answered): (&Test, &Answered)| {
            test.answer().is_some() && !test.is_after_gap && answered.status != Status::Match
        };
        of_input.iter().zip(&answers).any(is_wrong).then(|| pairing.label(of_input[0].input))
    };
    Ok(tests.chunk_by(|a, b| a.input == b.input).filter_map(label_if_wrong).collect())
}

/// One result for each of an input's tests.
fn read_answers<'a>(
    tests: &[Test],
    file: FileRef<'a>,
    opener: &mut Opener<'a>,
) -> io::Result<Vec<Answered>> {
    if let [Test { content: Content::Other(question), .. }] = tests {
        let bytes = opener.read_all(file)?;
        let found =
            clipped(decode(&bytes).trim_start_matches('\u{feff}').trim_ascii(), FOUND_CHARACTERS)
                .into();
        let is_right = close_tokens(&bytes, &question.expected, question.tolerance);
        let status = if is_right { Status::Match } else { Status::Differ };
        return Ok(vec![Answered { status, found, objection: None }]);
    }
    let mut answers = AnswerFile::default();
    answers.load(opener.open(file, [].into_iter())?)?;
    answers.read_through(tests.len() as u64)?;
    let last_case = tests.iter().rfind(|test| test.problem.is_some()).map(|test| test.number);
    let answered = |test: &Test| {
        let (case, right) =
            ((!test.is_after_gap).then_some(test.number), test.answer().map(Answer::to_string));
        answers
            .compare(case, right.unwrap_or_default().as_bytes(), Some(test.number) == last_case)
            .into()
    };
    Ok(tests.iter().map(answered).collect())
}
