//! The count of how writing each answer file went.

use super::reporter::ChunkOutput;
use super::tally::{Failure, Tally};
use crate::batch::Status;
use crate::batch::answers::pair::Pairing;
use crate::batch::answers::solve::Outcome;
use crate::batch::answers::write::Delivery;
use crate::batch::counts::Counts;
use crate::batch::inputs::Listing;
use crate::cli::view::marks::notes;
use crate::cli::view::words::{message, worded};
use crate::grader::programs::reference::NoAnswer;

pub struct AnswerView<'a> {
    pub listing: &'a Listing,
    pub pairing: &'a Pairing<'a>,
}

impl AnswerView<'_> {
    pub fn solved(&self, counts: Counts, done: &[(usize, Outcome)]) -> ChunkOutput {
        let mut tally = Tally::default();
        tally.counts = counts;
        for (input, outcome) in done {
            match outcome {
                Outcome::Delivered((status, why)) => tally.count(*status, || Failure {
                    label: self.pairing.label(*input),
                    case: None,
                    note: why.iter().map(worded).collect(),
                    error: None,
                }),
                Outcome::NoAnswer { case, error } => {
                    tally.count(Status::of_error(error), || Failure {
                        case: *case,
                        error: Some(error),
                        ..self.unanswered(*input, worded(&error.message()))
                    })
                }
            }
        }
        ChunkOutput { data: Vec::new(), tally }
    }

    /// For one run of a reference solution.
    pub fn ran(&self, input: usize, outcome: Result<Delivery, NoAnswer>) -> ChunkOutput {
        // What a reference fails on is no sign of the wrong problem, so every input counts as solved.
        let one = Counts { files: 1, cases: 1, solved: 1, ..Counts::default() };
        let (status, cause) = match outcome {
            Ok(delivery) => return self.solved(one, &[(input, Outcome::Delivered(delivery))]),
            Err(NoAnswer::Unreadable(error)) => (Status::Unreadable, worded(&(&error).into())),
            Err(NoAnswer::Failed(run)) => (
                Status::Invalid,
                format!("{}: {}", run.verdict.name(), notes::remarks(&run.remarks)),
            ),
        };
        let mut output = self.solved(one, &[]);

        output.tally.count(status, || self.unanswered(input, cause));
        output
    }

    fn unanswered(&self, input: usize, cause: String) -> Failure<'static> {
        let note = message!("no-answer-written", cause = cause);
        Failure { label: self.listing.label(input), case: None, note, error: None }
    }
}
