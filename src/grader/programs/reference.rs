//! A solution of the user's own, whose output is taken for the right answer.

use std::io;

use anyhow::Result;

use super::error::ProgramError;
use super::judge::process::runner::Runner;
use super::judge::{Judge, Judged, Rejection, Submission};
use super::prepare::{Preparation, Prepared};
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

    /// Calls `deliver` with each input's answer, in parallel, and `emit` on its results in order.
    pub fn answer_all<T: Send>(
        &self,
        inputs: &Listing,
        threads: &Threads,
        deliver: impl Fn(usize, Result<Vec<u8>, NoAnswer>) -> T + Sync,
        mut emit: impl FnMut(T) -> Result<()> + Send,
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
            io::Result::Ok(deliver(input, answer))
        };
        let all = 0..inputs.input_count();
        in_order(threads, Lookahead::Long, all, Runner::default, answer, |done| emit(done?))
    }
}
