//! What a solution's marks say about its fault. A wrong hint is worse than none.

use crate::cli::view::diagnosis::{condition_hint, mistake_match_hint};
use crate::cli::view::gradebook::{Mark, Scorecard, Test};
use crate::engine::Problem;
use crate::grader::hunt::{Condition, MistakeMatch, Trial};
use crate::grader::judge::Judged;

pub fn hint(entry: &Scorecard, tests: &[Test]) -> String {
    if entry.is_partial() {
        return "partial: grading was interrupted".to_owned();
    }
    if let Some(mark) =
        entry.made_marks().find(|mark| matches!(mark, Mark::CompileError(_) | Mark::Error(_)))
    {
        return mark.note().to_owned();
    }
    let mut failures = entry.made_marks().filter(|mark| mark.passed() == Some(false)).peekable();
    if failures.peek().is_none() {
        return String::new();
    }
    if failures.all(|mark| mark.note() == Judged::DEBUG_PRINTS) {
        return Judged::DEBUG_PRINTS.to_owned();
    }
    let diagnoses = Problem::ALL.into_iter().filter_map(|problem| {
        let trials = trials(entry, tests, problem);
        let mistake_match = MistakeMatch::find(problem, trials.iter())
            .map(|mistake_match| mistake_match_hint(&mistake_match));
        mistake_match
            .or_else(|| Condition::find(&trials, &[]).map(|condition| condition_hint(&condition)))
    });
    diagnoses.collect::<Vec<_>>().join("\n")
}

/// The runs on different cases within the judge's limits. A repeated case is no new evidence.
fn trials(entry: &Scorecard, tests: &[Test], problem: Problem) -> Vec<Trial> {
    let mut seen = foldhash::HashSet::default();
    let runs = entry.marks.iter().zip(tests).filter(|(_, test)| test.problem == Some(problem));
    runs.filter_map(|(mark, test)| {
        let (case, _) = test
            .content
            .as_ref()
            .ok()
            .filter(|(case, solved)| solved.beyond.is_none() && seen.insert(case))?;
        Some(Trial { case: case.clone(), judged: mark.as_ref()?.judged()?.clone() })
    })
    .collect()
}
