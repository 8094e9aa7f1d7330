//! `grade --explain`: a hunt on each solution that failed.

use std::time::Duration;

use crate::batch::output::interrupt;
use crate::cli::context::Context;
use crate::cli::view::terminal::progress::Progress;
use crate::engine::text::escape_controls;
use crate::grader::programs::class::gradebook::{Gradebook, Mark};
use crate::grader::programs::hunt::diagnosis::{HuntOutcome, Plan, diagnose};
use crate::grader::programs::judge::{Judge, Submission};
use crate::grader::programs::subject::Subject;

/// A solution that passes the suite gets this long on generated cases.
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// The hunts never start from the tests, so a diagnosis gives away nothing of a secret case.
pub fn explain(
    context: &Context,
    judge: &Judge,
    submissions: &[Submission],
    book: &mut Gradebook<'_>,
) {
    let mut progress = Progress::new(book.scorecards.len() as u64, "solution", context.console);
    for (done, scorecard) in (0..).zip(&mut book.scorecards) {
        progress.set(done, None);
        let Some((Mark::Ran(_), test)) = scorecard.first_failure(book.tests) else { continue };
        let submission =
            submissions.iter().find(|submission| submission.label == scorecard.solution);
        let Some((submission, problem)) = submission.zip(test.problem) else { continue };
        let plan = Plan {
            threads: &context.threads,
            problem,
            seed: 0,
            time: SEARCH_TIME,
            earlier: Vec::new(),
        };
        let outcome =
            Subject::new(judge, submission, problem, Some(scorecard.style)).and_then(|subject| {
                subject.ok().map(|subject| diagnose(&subject, plan, |_| Ok(()))).transpose()
            });
        match outcome {
            _ if interrupt::is_requested() => break,
            Ok(Some(HuntOutcome::Failed(diagnosis))) => {
                scorecard.diagnosis = Some(diagnosis.into())
            }
            Ok(_) => {}
            Err(error) => progress.aside(|| {
                context.console.warn(format!(
                    "cannot explain {}: {error:#}",
                    escape_controls(&scorecard.solution)
                ))
            }),
        }
    }
}
