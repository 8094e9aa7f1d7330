//! The mistakes that explain the numbers that a program printed, and how sure that is.

use foldhash::HashSet;

use super::Trial;
use crate::engine::Problem;
use crate::grader::games::Mistake;
use crate::grader::games::probe::printed_with;

/// Fewer different numbers than this could match a mistake by chance.
const LEAST_NUMBERS: usize = 3;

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
}

impl MistakeMatch {
    /// The single mistakes that give every number printed, from these trials alone.
    pub fn exact(problem: Problem, trials: &[Trial]) -> Option<Self> {
        let (wrong, right) = numbers(trials);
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
        let (wrong, right) = numbers(trials);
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
}

/// The trials in which the program printed a wrong number, and the right one, smallest first.
fn numbers(trials: &[Trial]) -> (Vec<&Trial>, Vec<&Trial>) {
    let mut printed = Vec::from_iter(trials.iter().filter(|trial| trial.number().is_some()));
    printed.sort_by_key(|trial| trial.case.size());
    printed.into_iter().partition(|trial| !trial.has_passed())
}
