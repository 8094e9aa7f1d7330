//! Naming a program's bugs: mistakes are picked by their score, and then tested on new cases.

use std::time::Instant;

use anyhow::Result;

use super::cases::Cases;
use super::evidence::Evidence;
use super::first_round::cut_failures;
use super::mistake_match::{MatchCounts, MistakeMatch, Numbers};
use super::tester::Trial;
use crate::engine::Case;
use crate::grader::games::Mistake;

/// How many mistakes are played together.
const MOST_BUGS: usize = 3;
/// How many mistakes are tested before the search gives up.
const MOST_SUSPECTS: usize = 5;
const FAILURES_TO_CUT: usize = 16;
/// A test runs batches of this many cases.
const BATCH_CASES: usize = 12;
const MOST_BATCHES: usize = 3;
/// A test can end when this many cases have spoken for the mistake or against it.
const CLEAR_OUTCOME: usize = 8;
const PREDICTIONS_FOR_EACH_REFUTATION: usize = 3;
/// To tell mistakes apart, this many cases are run, up to `SEPARATIONS` times.
const SEPARATING_CASES: usize = 4;
const SEPARATIONS: usize = 5;

pub struct Suspects<'a, 'b> {
    pub evidence: &'a mut Evidence<'b>,
    pub cases: &'a mut Cases,
    pub deadline: Instant,
}

impl Suspects<'_, '_> {
    pub fn name(&mut self) -> Result<Option<MistakeMatch>> {
        let mut mistakes = self.cases.problem.mistakes();
        let numbers = Numbers::new(&self.evidence.trials);
        if numbers.exact(&mistakes).is_empty() {
            let failures = numbers
                .wrong
                .iter()
                .take(FAILURES_TO_CUT)
                .map(|trial| trial.case.clone())
                .collect();
            cut_failures(self.evidence, failures, self.deadline)?;
        }

        // A test adds evidence, which can put another mistake in the lead.
        let mut confirmed: Vec<String> = Vec::new();
        let mut tests_left = MOST_SUSPECTS;
        while let Some((bugs, counts)) = self.leaders(&mistakes) {
            let name = bugs[0].name();
            if confirmed.contains(&name) {
                if let Some(found) = self.conclude(bugs, counts)? {
                    return Ok(Some(found));
                }
            } else if tests_left == 0 {
                break;
            } else {
                tests_left -= 1;
                if self.passes_test(&bugs)? {
                    confirmed.push(name);
                    continue;
                }
            }
            mistakes.retain(|mistake| mistake.name() != name);
        }
        Ok(None)
    }

    /// The mistake with the best score, and then each that explains clearly more with it.
    fn leaders(&self, mistakes: &[Mistake]) -> Option<(Vec<Mistake>, MatchCounts)> {
        let numbers = Numbers::new(&self.evidence.trials).short();
        let (first, mut counts) =
            numbers.best(None, mistakes).filter(|(_, counts)| counts.score() > 0)?;
        let mut bugs = vec![first.clone()];
        while bugs.len() < MOST_BUGS && !counts.is_exact() {
            let best = numbers.best(Some(&together(&bugs)), mistakes);
            let Some((next, better)) = best.filter(|(_, better)| better.beats(counts)) else {
                break;
            };
            bugs.push(next.clone());
            counts = better;
        }
        Some((bugs, counts))
    }

    /// Tests the first bug on new cases, until the outcome is clear.
    fn passes_test(&mut self, bugs: &[Mistake]) -> Result<bool> {
        let mut outcomes = Vec::new();
        for _ in 0..MOST_BATCHES {
            outcomes.extend(self.predictions(bugs)?);
            if outcomes.len() >= CLEAR_OUTCOME {
                break;
            }
        }
        let refuting = outcomes.iter().filter(|&&came_true| !came_true).count();
        Ok(outcomes.len() - refuting >= PREDICTIONS_FOR_EACH_REFUTATION * refuting.max(1))
    }

    /// Runs cases that end in the round where the first bug shows. For each that can tell, gives
    /// whether the program printed what the bug predicts.
    fn predictions(&mut self, bugs: &[Mistake]) -> Result<Vec<bool>> {
        let mut cases = self.cases.cut_where(|case| case.exposes(&bugs[0]), BATCH_CASES);
        self.run(&cases)?;
        cases.retain(|case| self.evidence.of(case).is_some_and(|trial| trial.number().is_some()));

        // Where other bugs are at work, the program must be right until the last round, and must
        // be able to get a game of that length right at all.
        if !Numbers::new(&self.evidence.trials).short().counts(&together(bugs)).is_exact() {
            let shorter = |case: &Case| (case.rounds() > 1).then(|| case.cut_to(case.rounds() - 1));
            self.run(&cases.iter().filter_map(shorter).collect::<Vec<_>>())?;
            let passes = self.evidence.trials.iter().filter(|trial| trial.has_passed());
            let longest_pass = passes.map(|trial| trial.case.rounds()).max().unwrap_or(0);
            let has_passed = |case: Case| self.evidence.of(&case).is_some_and(Trial::has_passed);
            cases.retain(|case| {
                case.rounds() <= longest_pass && shorter(case).is_none_or(has_passed)
            });
        }
        Ok(cases
            .iter()
            .filter_map(|case| self.evidence.of(case))
            .map(|trial| shows_first(trial, bugs))
            .collect())
    }

    /// Later bugs are named only if all of them together give every number.
    fn conclude(
        &mut self,
        mut bugs: Vec<Mistake>,
        counts: MatchCounts,
    ) -> Result<Option<MistakeMatch>> {
        if !counts.is_exact() {
            bugs.truncate(1);
        }
        let mut alternatives = Vec::new();
        for index in 0..bugs.len() {
            let rivals = self.narrow(&bugs, index)?;
            bugs[index] = rivals[0].clone();
            alternatives.push(rivals);
        }
        let numbers = Numbers::new(&self.evidence.trials);
        let mut counts = numbers.counts(&together(&bugs));
        if !counts.is_exact() {
            alternatives.truncate(1);
            counts = numbers.counts(&bugs[0]);
        }
        let problem = self.cases.problem;
        Ok(counts.is_convincing().then_some(MistakeMatch { problem, bugs: alternatives, counts }))
    }

    /// The mistakes that fit as well in the place of one bug, after cases that tell them apart.
    fn narrow(&mut self, bugs: &[Mistake], index: usize) -> Result<Vec<Mistake>> {
        let in_place = |rival: &Mistake| {
            together(&[&bugs[..index], std::slice::from_ref(rival), &bugs[index + 1..]].concat())
        };
        let (numbers, all) = (Numbers::new(&self.evidence.trials), together(bugs));
        let explained: Vec<_> = numbers.all().filter(|trial| trial.agrees_with(&all)).collect();
        let mut rivals = self.cases.problem.mistakes();
        rivals.retain(|rival| {
            let all = in_place(rival);
            explained.iter().all(|trial| trial.agrees_with(&all))
        });

        for _ in 0..SEPARATIONS {
            let games: Vec<Mistake> = rivals.iter().map(in_place).collect();
            let [first, others @ ..] = &games[..] else { break };
            if others.is_empty() {
                break;
            }
            let separates = |case: &Case| {
                let answer = case.answer_with(first);
                others.iter().any(|other| case.answer_with(other) != answer)
            };
            let cases = self.cases.cut_where(separates, SEPARATING_CASES);
            if cases.is_empty() {
                break;
            }
            self.run(&cases)?;
            let trials: Vec<_> = cases.iter().filter_map(|case| self.evidence.of(case)).collect();
            let agreements = |rival: &Mistake| {
                trials.iter().filter(|trial| trial.agrees_with(&in_place(rival))).count()
            };
            let most = rivals.iter().map(agreements).max().unwrap_or(0);
            rivals.retain(|rival| agreements(rival) == most);
        }
        Ok(rivals)
    }

    fn run(&mut self, cases: &[Case]) -> Result<()> {
        self.evidence.run(cases, self.deadline)
    }
}

/// Whether the program printed what the first bug predicts, alone or beside the others.
fn shows_first(trial: &Trial, bugs: &[Mistake]) -> bool {
    trial.agrees_with(&bugs[0])
        || bugs.len() > 1
            && trial.agrees_with(&together(bugs))
            && !trial.agrees_with(&together(&bugs[1..]))
}

/// There is at least one.
fn together(bugs: &[Mistake]) -> Mistake {
    bugs[1..].iter().fold(bugs[0].clone(), |known, next| known.and(next))
}
