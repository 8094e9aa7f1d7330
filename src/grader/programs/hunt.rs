//! Finding a small input that a program gets wrong, and saying what is likely wrong with it.
//!
//! `search` finds a first failure. `explain` then gathers `evidence` from small cases and the suite,
//! tests the `suspects` among the known mistakes, `shrink`s an example that shows the fault, and
//! finds its `first_round`. If no mistake fits, it looks for a `condition` that the failures share.

mod cases;
mod condition;
pub mod diagnosis;
mod evidence;
mod first_round;
mod leftover;
mod mistake_match;
pub mod saved;
mod shrink;
mod suspects;
mod tester;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::error::ProgramError;
use super::judge::Verdict;
use crate::engine::{Case, Problem};
use crate::grader::games::{Mistake, suite};
use cases::Cases;
use evidence::Evidence;
use shrink::{Fault, Shrunk};
use suspects::Suspects;

pub use condition::Condition;
pub use first_round::WrongRound;
pub use leftover::{Leftover, find_leftover};
pub use mistake_match::MistakeMatch;
pub use tester::{Allowed, Tester, Trial};

/// How long the search takes unless the user says. More gives each later step more, in proportion.
const DEFAULT_SEARCH_TIME: Duration = Duration::from_secs(10);
/// Time limits for the steps after the search. Only slow programs reach them.
const SURVEY_TIME: Duration = Duration::from_secs(3);
const PROBE_TIME: Duration = Duration::from_secs(2);
const NAMING_TIME: Duration = Duration::from_secs(30);
const SHRINK_TIME: Duration = Duration::from_secs(30);

/// Generated cases that the search tries before any larger one.
const SMALL_FIRST: usize = 200;
const SMALL_CASES: usize = 48;
const RARE_FAILURES: usize = 12;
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
    /// It holds of the example.
    pub condition: Option<Condition>,
    /// A crash or a time-out on another input, if the example has a wrong number.
    pub other_failure: Option<Trial>,
    /// Whether more time could have found more.
    pub ran_short: bool,
}

impl Finding {
    /// The likeliest mistake.
    pub fn named(&self) -> Option<&Mistake> {
        self.mistake_match.as_ref().map(|found| &found.bugs[0][0])
    }

    fn of(example: Trial) -> Self {
        Self {
            example,
            is_minimal: false,
            first_wrong_round: None,
            other_run: None,
            mistake_match: None,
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
        let deadline = Instant::now() + self.time;
        let in_time = generated.take_while(|_| Instant::now() < deadline);
        let mut search = Search { tried: 0, failure: None };
        self.tester.each(
            earlier.into_iter().chain(suite::cases(self.problem)).chain(in_time),
            Allowed::FullTime,
            None,
            |trial| {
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
        let small: Vec<Case> = cases.small().take(SMALL_CASES).collect();
        evidence.survey(&small, self.deadline(2 * SURVEY_TIME))?;
        evidence.survey(&suite::cases(self.problem), self.deadline(SURVEY_TIME))?;

        // A wrong number says more about its cause than a crash or a time-out does.
        let wrong_numbers = evidence.trials.iter().filter(|trial| trial.has_wrong_number()).count();
        let verdict = if wrong_numbers > 0 { Verdict::WrongAnswer } else { failure.judged.verdict };
        let mut mistake_match = self.name_bugs(evidence, cases)?;
        let mut shrunk = self.shrink(evidence, verdict, mistake_match.as_ref())?;
        if mistake_match.is_none() && (1..RARE_FAILURES).contains(&wrong_numbers) {
            // Shrinking ran more failing cases, so try to name the bug again.
            mistake_match = self.name_bugs(evidence, cases)?;
            shrunk = self.shrink(evidence, verdict, mistake_match.as_ref())?;
        }
        let Shrunk { smallest: example, is_minimal } = shrunk;
        if verdict == Verdict::TimeLimit
            && self.tester.one(&example.case, Allowed::FullTime)?.judged.verdict != verdict
        {
            // Shrinking used a short limit, which a program that is merely slow also breaks.
            let condition = self.condition(evidence, cases, verdict)?;
            return Ok(Finding {
                condition,
                ran_short: evidence.ran_short,
                ..Finding::of(failure)
            });
        }

        let other_run =
            if verdict == Verdict::TimeLimit { None } else { self.other_run(&example)? };
        let first_wrong_round =
            first_round::first_wrong_round(evidence, &example.case, self.deadline(SHRINK_TIME))?;
        let mistake_match = mistake_match.filter(|_| other_run.is_none());
        let condition =
            if mistake_match.is_none() { self.condition(evidence, cases, verdict)? } else { None };
        let other_failure = Some(other_failure(evidence, &failure))
            .filter(|other| other.judged.verdict != verdict && wrong_numbers > 0);
        let could_say_more = if wrong_numbers > 0 {
            mistake_match.is_none() || !is_minimal
        } else {
            condition.is_none() && evidence.trials.iter().any(Trial::has_passed)
        };
        let ran_short = evidence.ran_short && could_say_more;
        Ok(Finding {
            example,
            is_minimal,
            first_wrong_round: first_wrong_round.map(|cut| {
                WrongRound::new(cut, mistake_match.as_ref().map(|found| &found.bugs[0][0]))
            }),
            other_run,
            mistake_match,
            condition,
            other_failure,
            ran_short,
        })
    }

    fn name_bugs(
        &self,
        evidence: &mut Evidence<'_>,
        cases: &mut Cases,
    ) -> Result<Option<MistakeMatch>> {
        Suspects { evidence, cases, deadline: self.deadline(NAMING_TIME) }.name()
    }

    /// With a named bug, the example shows that bug and no other.
    fn shrink(
        &self,
        evidence: &mut Evidence<'_>,
        verdict: Verdict,
        named: Option<&MistakeMatch>,
    ) -> Result<Shrunk> {
        let fault =
            named.map_or(Fault::Verdict(verdict), |named| Fault::Mistake(&named.bugs[0][0]));
        let deadline = self.deadline(SHRINK_TIME);
        match shrink::shrink(evidence, fault, deadline)? {
            Some(shrunk) => Ok(shrunk),
            None => shrink::shrink(evidence, Fault::Verdict(verdict), deadline)?
                .ok_or(ProgramError::FailureLost.into()),
        }
    }

    fn other_run(&self, first: &Trial) -> Result<Option<Trial>> {
        let differs = |other: &Trial| {
            other.judged.verdict != first.judged.verdict
                || first.judged.verdict == Verdict::WrongAnswer
                    && other.judged.output != first.judged.output
        };
        let (again, mut found) = (std::iter::repeat_n(first.case.clone(), REPEATS), None);
        self.tester.each(again, Allowed::FullTime, self.deadline(SURVEY_TIME), |trial| {
            found = Some(trial).filter(differs);
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(found)
    }

    /// Tries to disprove the condition with new cases, and returns it only if it survives.
    fn condition(
        &self,
        evidence: &mut Evidence<'_>,
        cases: &mut Cases,
        verdict: Verdict,
    ) -> Result<Option<Condition>> {
        if !evidence.trials.iter().any(Trial::has_passed) {
            return Ok(None);
        }
        evidence.survey(
            &cases.varied().take(SURVEY_CASES).collect::<Vec<_>>(),
            self.deadline(SURVEY_TIME),
        )?;
        let mut tested: Option<Condition> = None;
        for _ in 0..REFUTATIONS {
            let Some(condition) =
                Condition::find(verdict, evidence.independent(), &evidence.trials)
            else {
                break;
            };
            if tested.is_some_and(|tested| tested.clauses == condition.clauses) {
                return Ok(Some(condition));
            }
            for dropped in &condition.clauses {
                let probes =
                    cases.best(|case| condition.tests_clause(dropped, case), REFUTING_CASES);
                evidence.survey(&probes, self.deadline(PROBE_TIME))?;
            }
            tested = Some(condition);
        }
        Ok(None)
    }

    fn deadline(&self, usual: Duration) -> Instant {
        Instant::now() + usual.mul_f64(self.time.div_duration_f64(DEFAULT_SEARCH_TIME).max(1.0))
    }
}

/// The smallest crash, or else the failure that the search found.
fn other_failure(evidence: &Evidence<'_>, first: &Trial) -> Trial {
    let crashes =
        evidence.trials.iter().filter(|trial| trial.judged.verdict == Verdict::RuntimeError);
    crashes.min_by_key(|trial| trial.case.size()).unwrap_or(first).clone()
}
