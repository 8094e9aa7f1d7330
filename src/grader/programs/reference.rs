//! A solution of the user's own, whose output is taken for the right answer.

use std::io;

use anyhow::Result;

use super::error::ProgramError;
use super::judge::process::runner::Runner;
use super::judge::{Judge, Judged, Rejection, Submission};
use super::prepare::{Preparation, Prepared};
use crate::batch::answers::write::{AnswerWriter, Delivery};
use crate::batch::inputs::{Listing, Opener};
use crate::batch::threads::Threads;
use crate::batch::{Lookahead, in_order};

/// Why an input has no answer.
pub enum NoAnswer {
    Unreadable(io::Error),
    Failed(Judged),
}

pub struct Reference<'a>(Prepared<'a>);

impl<'a> Reference<'a> {
    pub fn new(judge: &'a Judge, submission: &'a Submission) -> Result<Result<Self, Rejection>> {
        let built =
            Prepared::new(judge, submission, &mut Runner::default(), &Preparation::default());
        Ok(built
            .map_err(|cause| ProgramError::CannotRun { name: submission.label.clone(), cause })?
            .map(Self))
    }

    /// Runs it on every input and writes the answer files. `emit` hears of each in order.
    pub fn answer_all(
        &self,
        inputs: &Listing,
        files: &AnswerWriter<'_>,
        threads: &Threads,
        mut emit: impl FnMut(usize, Result<Delivery, NoAnswer>) -> Result<()> + Send,
    ) -> Result<()> {
        let answer = |runner: &mut Runner, input: usize, _: &dyn Fn(Vec<usize>)| {
            let answer = match Opener::default().read_all(inputs.input(input)) {
                Ok(text) => {
                    let program = self.0.program(runner)?;
                    self.0
                        .judge
                        .output(runner, program, &text, self.0.limits(None))?
                        .map_err(NoAnswer::Failed)
                }
                Err(error) => Err(NoAnswer::Unreadable(error)),
            };
            let write =
                |text: Vec<u8>| files.write(input, &text, &mut Opener::default(), [].into_iter());
            io::Result::Ok((input, answer.map(write)))
        };
        let all = 0..inputs.input_count();
        in_order(threads, Lookahead::Long, all, Runner::default, answer, |done| {
            let (input, outcome) = done?;
            emit(input, outcome)
        })
    }
}
