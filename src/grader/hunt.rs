//! Finding a small input that a program gets wrong, and saying what is likely wrong with it.

mod condition;
mod leftover;
mod mistake_match;
mod shrink;
mod tester;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
pub use condition::Condition;
pub use leftover::{Leftover, find_leftover};
pub use mistake_match::MistakeMatch;
pub use tester::{Pace, Tester, Trial};

use crate::engine::{Case, Problem, Profile};
use crate::grader::judge::Verdict;
use crate::grader::suite;

/// Generated cases that the search tries before any larger one.
const SMALL_FIRST: u64 = 200;
const REPEATS: usize = 4;
const SURVEY_CASES: usize = 200;
/// How many generated cases are looked through for those of a wanted kind, and how many are run.
const POOL_CASES: usize = 3000;
const PROBE_CASES: usize = 60;
const REFUTATIONS: usize = 6;
/// For each step after the search. Only slow programs reach them.
const SURVEY_TIME: Duration = Duration::from_secs(6);
const PROBE_TIME: Duration = Duration::from_secs(2);
const SHRINK_TIME: Duration = Duration::from_secs(30);

// Each step draws its generated cases from a stream of its own.
const SEARCH_STREAM: u64 = 1;
const SURVEY_STREAM: u64 = 2;
const EXPOSING_STREAM: u64 = 3;
const SEPARATING_STREAM: u64 = 4;
const FIRST_REFUTING_STREAM: u64 = 5;

pub struct Hunt<'a> {
    pub tester: Tester<'a>,
    pub problem: Problem,
    pub seed: u64,
}

pub struct Search {
    pub tried: u64,
    pub failure: Option<Trial>,
}

pub struct Finding {
    pub counter_example: Trial,
    /// Whether no single step makes it smaller.
    pub is_minimal: bool,
    /// Another run on the same input, if it came out differently.
    pub other_run: Option<Trial>,
    pub mistake_match: Option<MistakeMatch>,
    pub condition: Option<Condition>,
}

impl Hunt<'_> {
    /// Runs the suite and then generated cases, until one fails or the time is up.
    pub fn search(&self, time: Duration, mut on_pass: impl FnMut(u64) + Send) -> Result<Search> {
        let small = (0..SMALL_FIRST)
            .map(|index| Case::generate(self.problem, Profile::Small, self.seed, index));
        let cases =
            suite::cases(self.problem).into_iter().chain(small).chain(self.varied(SEARCH_STREAM));
        let mut search = Search { tried: 0, failure: None };
        self.tester.each(cases, Pace::Real, Instant::now() + time, |trial| {
            search.tried += 1;
            if trial.judged.verdict == Verdict::Accepted {
                on_pass(search.tried);
                return ControlFlow::Continue(());
            }
            search.failure = Some(trial);
            ControlFlow::Break(())
        })?;
        Ok(search)
    }

    pub fn explain(&self, failure: Trial) -> Result<Finding> {
        let verdict = failure.judged.verdict;
        let mut evidence = Evidence { verdict, survey: vec![failure.clone()], related: Vec::new() };
        let others = suite::cases(self.problem)
            .into_iter()
            .chain(self.varied(SURVEY_STREAM).take(SURVEY_CASES));
        evidence.add(self.tester.all(
            others.filter(|case| *case != failure.case),
            Pace::Quick,
            SURVEY_TIME,
        )?);

        let alike = evidence.survey.iter().filter(|trial| trial.judged.verdict == verdict);
        let smallest = alike.min_by_key(|trial| trial.case.size()).unwrap_or(&failure).clone();
        let shrunk = shrink::shrink(&self.tester, smallest, Instant::now() + SHRINK_TIME)?;
        evidence.related = shrunk.tried;
        let (mut counter_example, mut is_minimal) = (shrunk.smallest, shrunk.is_minimal);
        let mut other_run = None;
        if verdict == Verdict::TimeLimit {
            // Shrinking used a short limit, which a program that is merely slow also breaks.
            let judged = self.tester.one(&counter_example.case, Pace::Real)?;
            (counter_example, is_minimal) = if judged.judged.verdict == verdict {
                (judged, is_minimal)
            } else {
                (failure, false)
            };
        } else {
            other_run = self.other_run(&counter_example)?;
        }

        let mistake_match =
            if other_run.is_none() { self.mistake_match(&mut evidence)? } else { None };
        let condition = self.condition(&mut evidence)?;
        Ok(Finding { counter_example, is_minimal, other_run, mistake_match, condition })
    }

    fn other_run(&self, first: &Trial) -> Result<Option<Trial>> {
        let again = self.tester.all(
            std::iter::repeat_n(first.case.clone(), REPEATS),
            Pace::Real,
            SURVEY_TIME,
        )?;
        let differs = |other: &Trial| {
            other.judged.verdict != first.judged.verdict
                || first.judged.verdict == Verdict::WrongAnswer
                    && other.judged.output != first.judged.output
        };
        Ok(again.into_iter().find(differs))
    }

    /// Tests the mistakes that fit so far on cases where they are wrong, then where they differ.
    fn mistake_match(&self, evidence: &mut Evidence) -> Result<Option<MistakeMatch>> {
        for (stream, must_differ_from_each_other) in
            [(EXPOSING_STREAM, false), (SEPARATING_STREAM, true)]
        {
            let fitting = mistake_match::fitting(self.problem, evidence.all());
            let Some((first, rest)) = fitting.split_first() else { return Ok(None) };
            if must_differ_from_each_other && rest.is_empty() {
                break;
            }
            let is_telling = |case: &Case| {
                let answer = case.answer_with(first);
                rest.iter().any(|other| case.answer_with(other) != answer)
                    || !must_differ_from_each_other && case.reference().answer != answer
            };
            let telling =
                self.varied(stream).take(POOL_CASES).filter(is_telling).take(PROBE_CASES / 2);
            evidence.add_related(self.tester.all(telling, Pace::Quick, PROBE_TIME)?);
        }
        Ok(MistakeMatch::find(self.problem, evidence.all()))
    }

    /// Tries to disprove the condition with new cases, and returns it only if it survives.
    fn condition(&self, evidence: &mut Evidence) -> Result<Option<Condition>> {
        let mut tested: Option<Condition> = None;
        for stream in (FIRST_REFUTING_STREAM..).take(REFUTATIONS) {
            let Some(condition) = Condition::find(&evidence.survey, &evidence.related) else {
                break;
            };
            if tested.is_some_and(|tested| tested.clauses == condition.clauses) {
                return Ok(Some(condition));
            }
            for dropped in &condition.clauses {
                let lacks_only_that = |case: &Case| {
                    let properties = case.properties();
                    condition
                        .clauses
                        .iter()
                        .all(|clause| properties.contains(&(clause, clause != dropped)))
                };
                let probes = self
                    .varied(stream)
                    .take(POOL_CASES)
                    .filter(lacks_only_that)
                    .take(2 * PROBE_CASES);
                evidence.add(self.tester.all(probes, Pace::Quick, PROBE_TIME)?);
            }
            tested = Some(condition);
        }
        Ok(None)
    }

    /// Endless legal cases of all sizes. Each stream has its own.
    fn varied(&self, stream: u64) -> impl Iterator<Item = Case> + Send + use<> {
        let (problem, seed) = (self.problem, self.seed);
        let profiles =
            [Profile::Small, Profile::Edge, Profile::Mixed, Profile::Mixed].into_iter().cycle();
        (stream << 40..)
            .zip(profiles)
            .map(move |(index, profile)| Case::generate(problem, profile, seed, index))
    }
}

struct Evidence {
    /// The kind of failure that is being explained.
    verdict: Verdict,
    /// Independent cases, fit to be counted.
    survey: Vec<Trial>,
    /// Cases derived from or chosen for a failure. They can refute, but counting them would mislead.
    related: Vec<Trial>,
}

impl Evidence {
    fn add(&mut self, trials: Vec<Trial>) {
        self.survey.extend(trials.into_iter().filter(|trial| trial.is_evidence_for(self.verdict)));
    }

    fn add_related(&mut self, trials: Vec<Trial>) {
        self.related.extend(trials.into_iter().filter(|trial| trial.is_evidence_for(self.verdict)));
    }

    fn all(&self) -> impl Iterator<Item = &Trial> {
        self.survey.iter().chain(&self.related)
    }
}
