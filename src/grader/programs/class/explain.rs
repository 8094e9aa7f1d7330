//! `grade --explain`: a hunt on each solution that failed.

use std::time::Duration;

use anyhow::Result;

use super::gradebook::{Mark, Scorecard};
use crate::batch::sets::test_case::Test;
use crate::batch::threads::Threads;
use crate::grader::programs::hunt::diagnosis::{HuntOutcome, Plan, diagnose};
use crate::grader::programs::judge::{Judge, Submission};
use crate::grader::programs::subject::Subject;

/// A solution that passes the suite gets this long on generated cases.
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// The hunt never starts from the tests, though its input can turn out to be one.
pub fn explain(
    scorecard: &mut Scorecard,
    tests: &[Test],
    judge: &Judge,
    submissions: &[Submission],
    threads: &Threads,
) -> Result<()> {
    let Some((Mark::Ran(_), test)) = scorecard.first_failure(tests) else { return Ok(()) };
    let submission = submissions.iter().find(|submission| submission.label == scorecard.solution);
    let Some((submission, problem)) = submission.zip(test.problem) else { return Ok(()) };
    let Ok(subject) = Subject::new(judge, submission, problem, Some(scorecard.style))? else {
        return Ok(());
    };
    let plan = Plan { threads, problem, seed: 0, time: SEARCH_TIME, earlier: Vec::new() };
    if let HuntOutcome::Failed(diagnosis) = diagnose(&subject, plan, |_| Ok(()))? {
        scorecard.diagnosis = Some(diagnosis.into());
    }
    Ok(())
}
