//! The mistakes that explain the numbers that a program printed, and how sure that is.

use foldhash::HashSet;

use super::Trial;
use crate::engine::Problem;
use crate::grader::games::Mistake;
use crate::grader::games::probe::printed_with;

/// Fewer different numbers than this could match a mistake by chance.
const LEAST_NUMBERS: usize = 3;
/// A mistake that only resembles a bug was seen to give up to half of its wrong numbers.
const LEAST_SHARE: f64 = 0.8;
const LEAST_REPRODUCED: usize = 10;
/// Another bug can hide a true mistake now and then. One that is often absent only resembles the bug.
const REPRODUCED_FOR_EACH_CONTRADICTED: usize = 12;
/// Long games are slow to play hundreds of times, and add little.
const SHORT_ROUNDS: u32 = 100;

pub struct MistakeMatch {
    pub problem: Problem,
    /// A list for each bug, the surest first. It has several mistakes if no case told them apart.
    pub bugs: Vec<Vec<Mistake>>,
    pub support: Support,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// Together the bugs give every number that was printed.
    Every { runs: usize, wrong: usize },
    /// They predicted every one of this many new cases that were built to show them.
    Isolated { predicted: usize },
    /// One bug gives nearly all of the wrong numbers.
    Most { reproduced: usize, wrong: usize },
}

impl MistakeMatch {
    /// The single mistakes that give every number printed, from these trials alone.
    pub fn exact(problem: Problem, trials: &[Trial]) -> Option<Self> {
        let (wrong, right) = numbers(trials.iter());
        let mut mistakes = problem.mistakes();
        mistakes
            .retain(|mistake| wrong.iter().chain(&right).all(|trial| trial.agrees_with(mistake)));
        let support = Support::Every { runs: wrong.len() + right.len(), wrong: wrong.len() };
        let different = HashSet::from_iter(wrong.iter().map(|trial| trial.number())).len();
        (different >= LEAST_NUMBERS && !mistakes.is_empty()).then(|| Self {
            problem,
            bugs: vec![mistakes],
            support,
        })
    }

    /// From sets of bugs that have passed their tests, and that no run has told apart.
    pub fn of(
        problem: Problem,
        (sets, predicted): (Vec<Vec<Mistake>>, usize),
        trials: &[Trial],
    ) -> Option<Self> {
        let (wrong, right) = numbers(trials.iter());
        let gives =
            |set: &[Mistake], trial: &Trial| trial.number() == printed_with(set, &trial.case);
        let (whole, partial): (Vec<_>, Vec<_>) = sets
            .into_iter()
            .partition(|set| wrong.iter().chain(&right).all(|trial| gives(set, trial)));
        let (sets, support) = if whole.is_empty() {
            (partial, Support::Isolated { predicted })
        } else {
            (whole, Support::Every { runs: wrong.len() + right.len(), wrong: wrong.len() })
        };
        let best = &sets[0];
        // A program that prints the same whatever happens is easy to predict.
        let given = wrong.iter().chain(&right).filter(|trial| gives(best, trial));
        let different = HashSet::from_iter(given.map(|trial| trial.number())).len();
        // Another mistake can stand in a place only if the rest of its set is the same.
        let in_place = |place: usize| {
            let is_same_elsewhere = |set: &&Vec<Mistake>| {
                (0..set.len())
                    .all(|other| other == place || set[other].name() == best[other].name())
            };
            sets.iter().filter(is_same_elsewhere).map(|set| set[place].clone()).collect()
        };
        let bugs: Vec<_> = (0..best.len()).map(in_place).collect();
        (!bugs.is_empty() && different >= LEAST_NUMBERS).then_some(Self { problem, bugs, support })
    }

    /// The mistake that gives nearly all of the wrong numbers, in cases that nobody chose for it.
    pub fn close<'a>(problem: Problem, trials: impl Iterator<Item = &'a Trial>) -> Option<Self> {
        let (wrong, right) = numbers(trials.filter(|trial| trial.case.rounds() <= SHORT_ROUNDS));
        let most_misses = ((1.0 - LEAST_SHARE) * wrong.len() as f64) as usize;
        let reproduced = |mistake: &Mistake| {
            let misses = wrong
                .iter()
                .filter(|trial| !trial.agrees_with(mistake))
                .take(most_misses + 1)
                .count();
            let count = wrong.len() - misses;
            let telling = || {
                wrong
                    .iter()
                    .filter(|trial| trial.agrees_with(mistake) && is_telling(trial, mistake))
            };
            let contradicted = || right.iter().filter(|trial| !trial.agrees_with(mistake)).count();
            (misses <= most_misses
                && count >= LEAST_REPRODUCED
                && HashSet::from_iter(telling().map(|trial| trial.number())).len() >= LEAST_NUMBERS
                && count >= REPRODUCED_FOR_EACH_CONTRADICTED * contradicted())
            .then_some(count)
        };
        let close = problem
            .mistakes()
            .into_iter()
            .filter_map(|mistake| Some((reproduced(&mistake)?, mistake)));
        let mut close = Vec::from_iter(close);
        let reproduced = close.iter().map(|(count, _)| *count).max()?;
        close.retain(|(count, _)| *count == reproduced);
        let bugs = vec![close.into_iter().map(|(_, mistake)| mistake).collect()];
        Some(Self { problem, bugs, support: Support::Most { reproduced, wrong: wrong.len() } })
    }

    pub fn is_likely(&self) -> bool {
        !matches!(self.support, Support::Most { .. })
    }
}

/// The trials in which the program printed a wrong number, and the right one, smallest first.
fn numbers<'a>(trials: impl Iterator<Item = &'a Trial>) -> (Vec<&'a Trial>, Vec<&'a Trial>) {
    let mut printed = Vec::from_iter(trials.filter(|trial| trial.number().is_some()));
    printed.sort_by_key(|trial| trial.case.size());
    printed.into_iter().partition(|trial| !trial.has_passed())
}

/// Many bugs make a round do nothing: the ball misses, or the shark eats all of the fish or none.
/// A total that stays or doubles therefore says little about which bug it was.
fn is_telling(trial: &Trial, mistake: &Mistake) -> bool {
    let before = trial.case.cut_to(trial.case.rounds() - 1).answer_with(mistake).to_u128();
    let now = trial.number().and_then(|number| u128::try_from(number).ok());
    now != before && now != before.map(|before| 2 * before)
}
