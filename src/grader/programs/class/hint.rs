//! What a solution's marks say about its fault. A wrong hint is worse than none.

use std::sync::Arc;

use super::download::Ungradable;
use super::gradebook::{Mark, Scorecard};
use crate::batch::sets::test_case::{Content, Test};
use crate::engine::Problem;
use crate::grader::programs::hunt::diagnosis::Diagnosis;
use crate::grader::programs::hunt::{Condition, MistakeMatch, Trial};
use crate::grader::programs::judge::{FaultyLine, Judged, Warning};

pub enum Hint {
    Interrupted,
    Ungradable(Ungradable),
    /// The student handed in this many programs.
    BestOf(usize),
    /// The first line that it crashed on.
    Crash(FaultyLine),
    /// Nothing was run, for the reason that this mark gives.
    NotRun(Mark),
    /// It reads this file in place of standard input.
    OpensFile(String),
    DebugPrints,
    Mistake(MistakeMatch),
    Condition(Condition),
    /// From a hunt, which `--explain` asks for.
    Explained(Arc<Diagnosis>),
}

pub fn hints(scorecard: &Scorecard, tests: &[Test]) -> Vec<Hint> {
    let mut hints = Vec::from_iter(needed_file(scorecard).map(Hint::OpensFile));
    hints.extend(causes(scorecard, tests));
    if scorecard.best_of > 1 {
        hints.push(Hint::BestOf(scorecard.best_of));
    }
    hints
}

/// A file that could not be supplied was not tried, but then every case fails.
fn needed_file(scorecard: &Scorecard) -> Option<String> {
    let fails_all = || scorecard.made_marks().all(|mark| mark.passed() != Some(true));
    let is_needed = |warning: &&Warning| match warning {
        Warning::NamesFile { is_supplied, .. } => !is_supplied && fails_all(),
        Warning::NeedsFile { .. } => true,
    };
    scorecard.warnings.iter().find(is_needed).map(|warning| warning.file().to_owned())
}

fn causes(scorecard: &Scorecard, tests: &[Test]) -> Vec<Hint> {
    if let Some(reason) = &scorecard.ungradable {
        return vec![Hint::Ungradable(reason.clone())];
    }
    if scorecard.is_partial() {
        return vec![Hint::Interrupted];
    }
    if let Some(mark) =
        scorecard.made_marks().find(|mark| matches!(mark, Mark::CompileError(_) | Mark::Error(_)))
    {
        return vec![Hint::NotRun(mark.clone())];
    }
    let mut failures =
        scorecard.made_marks().filter(|mark| mark.passed() == Some(false)).peekable();
    if failures.peek().is_none() {
        return Vec::new();
    }
    if failures.all(|mark| mark.judged().is_some_and(Judged::has_debug_prints)) {
        return vec![Hint::DebugPrints];
    }
    if let Some(diagnosis) = &scorecard.diagnosis {
        return vec![Hint::Explained(diagnosis.clone())];
    }
    let diagnose = |problem: Problem| {
        let trials = trials(scorecard, tests, problem);
        let mistake = MistakeMatch::exact(problem, &trials).map(Hint::Mistake);
        let verdict = trials.iter().find(|trial| !trial.has_passed())?.judged.verdict;
        mistake.or_else(|| Condition::find_unconfounded(verdict, &trials).map(Hint::Condition))
    };
    let crash = scorecard.made_marks().find_map(|mark| mark.judged()?.faulty_line().cloned());
    Problem::ALL.into_iter().filter_map(diagnose).chain(crash.map(Hint::Crash)).collect()
}

/// The runs on different cases within the judge's limits. A repeated case is no new evidence.
fn trials(scorecard: &Scorecard, tests: &[Test], problem: Problem) -> Vec<Trial> {
    let mut seen = foldhash::HashSet::default();
    let runs = scorecard.marks.iter().zip(tests).filter(|(_, test)| test.problem == Some(problem));
    runs.filter_map(|(mark, test)| {
        let Content::Game(case, solved) = &test.content else { return None };
        if solved.beyond.is_some() || !seen.insert(case) {
            return None;
        }
        Some(Trial { case: case.clone(), judged: mark.as_ref()?.judged()?.clone() })
    })
    .collect()
}
