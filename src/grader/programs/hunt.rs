//! Finding a small input that a program gets wrong, and saying what is likely wrong with it.
//!
//! `search` finds a first failure. `explain` then gathers `evidence`, and names the `suspects`: known
//! mistakes, or tables that the game's probes infer. It `shrink`s an example that shows the fault, and
//! finds its `first_round`. With no name, it looks for a `miscount`, or for a `condition` that the
//! failures share.

mod cases;
mod condition;
pub mod diagnosis;
mod evidence;
mod first_round;
mod leftover;
mod miscount;
mod mistake_match;
pub mod saved;
mod shrink;
mod suspects;
mod tester;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::error::ProgramError;
use super::judge::Verdict;
use crate::engine::{Case, Problem};
use crate::grader::games::probe::{Lab, Pool};
use crate::grader::games::{Mistake, StrayBall, stray_ball, suite};
use cases::Cases;
use evidence::Evidence;
use shrink::{Fault, Shrunk};
use suspects::Suspects;

pub use condition::Condition;
pub use first_round::WrongRound;
pub use leftover::{Leftover, find_leftover};
pub use miscount::Miscount;
pub use mistake_match::{MistakeMatch, Support};
pub use tester::{Allowed, Tester, Trial};

/// What the runs of each step after the search may cost. Only slow programs reach these.
const SURVEY_COST: Duration = Duration::from_secs(4);
const PROBE_COST: Duration = Duration::from_secs(2);
const NAMING_COST: Duration = Duration::from_secs(30);
const SHRINK_COST: Duration = Duration::from_secs(15);
/// On a busy machine the search goes on until its runs have had their time, but at most this many
/// times as long, since a program may sleep.
const MOST_SEARCH_DELAY: u32 = 6;

/// Generated cases that the search tries before any larger one.
const SMALL_FIRST: usize = 200;
const SMALL_CASES: usize = 12;
/// One case of the suite in this many is tried, or all of them while failures are rarer than this.
const SUITE_STRIDE: usize = 12;
const RARE_FAILURES: usize = 3;
const SURVEY_CASES: usize = 200;
const REPEATS: usize = 4;
const REFUTATIONS: usize = 6;
const REFUTING_CASES: usize = 120;
const FIRST_SEARCH_STREAM: u64 = 0;
const FIRST_EXPLAINING_STREAM: u64 = 2;

pub struct Hunt<'a> {
    pub tester: Tester<'a>,
    pub problem: Problem,
    pub seed: u64,
    pub time: Duration,
}

pub struct Search {
    pub tried: u64,
    pub failure: Option<Trial>,
}

pub struct Finding {
    pub example: Trial,
    /// Whether no single step makes it smaller.
    pub is_minimal: bool,
    pub first_wrong_round: Option<WrongRound>,
    /// Another run on the same input, if it came out differently.
    pub other_run: Option<Trial>,
    pub mistake_match: Option<MistakeMatch>,
    /// The example is one of its cases.
    pub stray_ball: Option<StrayBall>,
    pub miscount: Option<Miscount>,
    /// It holds of the example.
    pub condition: Option<Condition>,
    /// A crash or a time-out on another input, if the example has a wrong number.
    pub other_failure: Option<Trial>,
    /// Whether it has no cause to show, and the program was too slow for all that could be tried.
    pub ran_short: bool,
}

impl Finding {
    /// The likeliest mistake, if its game ends as the program's did on the example.
    pub fn named(&self) -> Option<&Mistake> {
        played(self.mistake_match.as_ref(), &self.example)
    }

    fn of(example: Trial) -> Self {
        Self {
            example,
            is_minimal: false,
            first_wrong_round: None,
            other_run: None,
            mistake_match: None,
            stray_ball: None,
            miscount: None,
            condition: None,
            other_failure: None,
            ran_short: false,
        }
    }
}

impl Hunt<'_> {
    /// Runs the `earlier` cases and the whole suite, and then generated cases until the time is up.
    /// It stops at the first failure.
    pub fn search(
        &self,
        earlier: Vec<Case>,
        mut on_pass: impl FnMut(u64) + Send,
    ) -> Result<Search> {
        let mut cases = Cases::new(self.problem, self.seed, FIRST_SEARCH_STREAM);
        let generated = cases.small().take(SMALL_FIRST).chain(cases.varied());
        let (started, mut cost, has_had_its_time) =
            (Instant::now(), Duration::ZERO, AtomicBool::new(false));
        let delay = || if has_had_its_time.load(Relaxed) { 1 } else { MOST_SEARCH_DELAY };
        let in_time = generated.take_while(|_| started.elapsed() < self.time * delay());
        let mut search = Search { tried: 0, failure: None };
        self.tester.each(
            earlier.into_iter().chain(suite::cases(self.problem)).chain(in_time),
            Allowed::FullTime,
            |trial| {
                cost += trial.cost();
                has_had_its_time.store(cost >= self.time, Relaxed);
                search.tried += 1;
                if trial.has_passed() {
                    on_pass(search.tried);
                    return ControlFlow::Continue(());
                }
                search.failure = Some(trial);
                ControlFlow::Break(())
            },
        )?;
        Ok(search)
    }

    pub fn explain(&self, failure: Trial) -> Result<Finding> {
        let evidence = &mut Evidence::new(&self.tester, failure.clone());
        let cases = &mut Cases::new(self.problem, self.seed, FIRST_EXPLAINING_STREAM);
        let suite = suite::cases(self.problem);
        let few =
            cases.small().take(SMALL_CASES).chain(suite.iter().step_by(SUITE_STRIDE).cloned());
        evidence.allow(2 * SURVEY_COST).survey(&Vec::from_iter(few))?;
        if evidence.wrong_numbers() < RARE_FAILURES {
            evidence.survey(&suite)?;
        }

        // A wrong number says more about its cause than a crash or a time-out does.
        let has_numbers = evidence.wrong_numbers() > 0;
        let verdict = if has_numbers { Verdict::WrongAnswer } else { failure.judged.verdict };
        let any_game = cases.any();
        let mistake_match = if has_numbers {
            self.name_bugs(evidence, &any_game, &cases.ordinary())?
        } else {
            None
        };
        let mut miscount = None;
        if mistake_match.is_none() && has_numbers {
            miscount = study(evidence, |lab| miscount::wrong_rounds(lab, &any_game))?;
        }
        if mistake_match.is_none()
            && miscount.is_none()
            && has_numbers
            && self.problem == Problem::Tail
            && let Some(finding) = self.find_stray_ball(evidence)?
        {
            return Ok(finding);
        }
        // The example is shrunk first, so that a condition holds of it too.
        let Shrunk { smallest: example, is_minimal } =
            shrink(evidence, verdict, mistake_match.as_ref())?;
        let mut condition = None;
        if mistake_match.is_none() && miscount.is_none() {
            evidence
                .allow(SURVEY_COST)
                .survey(&Vec::from_iter(cases.varied().take(SURVEY_CASES)))?;
            condition = tested_condition(evidence, cases, verdict)?;
        }
        if verdict == Verdict::TimeLimit
            && self.tester.one(&example.case, Allowed::FullTime)?.judged.verdict != verdict
        {
            // Shrinking used a short limit, which a program that is merely slow also breaks.
            let ran_short = evidence.ran_short && condition.is_none();
            return Ok(Finding { condition, ran_short, ..Finding::of(failure) });
        }

        // A program that a mistake predicts does not vary, so one run with the full limits will do.
        let repeats = if mistake_match.is_some() { 1 } else { REPEATS };
        let other_run =
            if verdict == Verdict::TimeLimit { None } else { self.other_run(&example, repeats)? };
        let first_wrong =
            first_round::first_wrong_round(evidence.allow(SHRINK_COST), &example.case)?;
        let mistake_match = mistake_match.filter(|_| other_run.is_none());
        let named = played(mistake_match.as_ref(), &example);
        let cut = first_wrong.as_ref().filter(|_| mistake_match.is_none() && other_run.is_none());
        let miscount = miscount.or_else(|| miscount::overflow(cut?, &evidence.trials));
        let says_nothing = mistake_match.is_none() && condition.is_none() && miscount.is_none();
        Ok(Finding {
            // A table is of one size, and smaller games may well fail too.
            is_minimal: is_minimal && named.is_none_or(Mistake::is_for_any_size),
            example,
            first_wrong_round: first_wrong.map(|cut| WrongRound::new(cut, named)),
            other_run,
            stray_ball: None,
            miscount,
            mistake_match,
            condition,
            other_failure: Some(other_failure(evidence, &failure))
                .filter(|other| other.judged.verdict != verdict && has_numbers),
            // More runs of a program that never ends would have shown nothing more.
            ran_short: evidence.ran_short
                && says_nothing
                && evidence.trials.iter().any(|trial| trial.number().is_some()),
        })
    }

    /// One known mistake is often the whole story. Otherwise the probes look at one decision at a
    /// time, and if they find nothing, at the sizes of the smallest failure.
    fn name_bugs(
        &self,
        evidence: &mut Evidence<'_>,
        any_game: &Pool,
        ordinary: &Pool,
    ) -> Result<Option<MistakeMatch>> {
        let probes = self.problem.probes(self.seed);
        let mut suspects = Suspects::new(evidence.allow(NAMING_COST), self.problem.mistakes());
        if !suspects.explain_all(any_game, 1) {
            suspects.probe(&probes, None);
            suspects.explain_all(any_game, 2);
            suspects.drop_absent(ordinary);
        }
        let mut found = suspects.finish()?;
        if found.0[0].is_empty() {
            let smallest = shrink(evidence, Verdict::WrongAnswer, None)?.smallest.case;
            let mut suspects = Suspects::new(evidence.allow(NAMING_COST), self.problem.mistakes());
            suspects.probe(&probes, Some(&smallest));
            suspects.drop_absent(ordinary);
            found = suspects.finish()?;
        }
        Ok(MistakeMatch::of(self.problem, found, &evidence.trials))
    }

    fn find_stray_ball(&self, evidence: &mut Evidence<'_>) -> Result<Option<Finding>> {
        let stray = study(evidence, |lab| stray_ball(lab, self.seed))?;
        let trials =
            stray.iter().flat_map(|stray| &stray.cases).filter_map(|case| evidence.of(case));
        let wrong =
            trials.filter(|trial| !trial.has_passed()).min_by_key(|trial| trial.case.size());
        let Some(example) = wrong.cloned() else { return Ok(None) };
        if self.other_run(&example, REPEATS)?.is_some() {
            return Ok(None);
        }
        let first_wrong =
            first_round::first_wrong_round(evidence.allow(SHRINK_COST), &example.case)?;
        let first_wrong_round = first_wrong.map(|cut| WrongRound::new(cut, None));
        Ok(Some(Finding { stray_ball: stray, first_wrong_round, ..Finding::of(example) }))
    }

    fn other_run(&self, first: &Trial, repeats: usize) -> Result<Option<Trial>> {
        let differs = |other: &Trial| {
            other.judged.verdict != first.judged.verdict
                || first.judged.verdict == Verdict::WrongAnswer
                    && other.judged.output != first.judged.output
        };
        let (again, mut found) = (std::iter::repeat_n(first.case.clone(), repeats), None);
        self.tester.each(again, Allowed::FullTime, |trial| {
            found = Some(trial).filter(differs);
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(found)
    }
}

/// Asks the program a question that assumes no other bug.
fn study<T>(evidence: &mut Evidence<'_>, question: impl FnOnce(&mut Lab<'_>) -> T) -> Result<T> {
    let mut suspects = Suspects::new(evidence.allow(NAMING_COST), Vec::new());
    let found = suspects.in_lab(question);
    suspects.finish().map(|_| found)
}

fn played<'a>(found: Option<&'a MistakeMatch>, example: &Trial) -> Option<&'a Mistake> {
    found.map(|found| &found.bugs[0][0]).filter(|mistake| example.agrees_with(mistake))
}

/// With a named bug, the example shows that bug and no other.
fn shrink(
    evidence: &mut Evidence<'_>,
    verdict: Verdict,
    named: Option<&MistakeMatch>,
) -> Result<Shrunk> {
    let fault = named.map_or(Fault::Verdict(verdict), |named| Fault::Mistake(&named.bugs[0][0]));
    match shrink::shrink(evidence.allow(SHRINK_COST), fault)? {
        Some(shrunk) => Ok(shrunk),
        None => shrink::shrink(evidence, Fault::Verdict(verdict))?
            .ok_or(ProgramError::FailureLost.into()),
    }
}

/// Tries to disprove the condition with new cases, and returns it only if it survives.
fn tested_condition(
    evidence: &mut Evidence<'_>,
    cases: &mut Cases,
    verdict: Verdict,
) -> Result<Option<Condition>> {
    let mut tested: Option<Condition> = None;
    for _ in 0..REFUTATIONS {
        let Some(condition) = Condition::find(verdict, evidence.independent(), &evidence.trials)
        else {
            break;
        };
        if tested.is_some_and(|tested| tested.clauses == condition.clauses) {
            return Ok(Some(condition));
        }
        for dropped in &condition.clauses {
            let probes = cases.best(|case| condition.tests_clause(dropped, case), REFUTING_CASES);
            evidence.allow(PROBE_COST).survey(&probes)?;
        }
        tested = Some(condition);
    }
    Ok(None)
}

/// The smallest crash, or else the failure that the search found.
fn other_failure(evidence: &Evidence<'_>, first: &Trial) -> Trial {
    let crashes =
        evidence.trials.iter().filter(|trial| trial.judged.verdict == Verdict::RuntimeError);
    crashes.min_by_key(|trial| trial.case.size()).unwrap_or(first).clone()
}
