//! How well catalogued mistakes explain the numbers that a program printed.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::Trial;
use crate::engine::Problem;
use crate::grader::games::Mistake;

/// Fewer different wrong numbers than this could match a mistake by chance.
const LEAST_WRONG_NUMBERS: usize = 3;
/// A mistake must score more than this.
const CHANCE_SCORE: isize = 4;
/// Another bug can hide a true mistake now and then. One that is often absent only resembles the bug.
const REPRODUCED_FOR_EACH_CONTRADICTED: usize = 12;
/// Mistakes are first tried on this many of the smallest wrong trials.
const SCREENING_TRIALS: usize = 64;
/// This many of them are then tried on every trial.
const SHORT_LIST: usize = 12;
const SHORT_ROUNDS: u32 = 40;

pub struct MistakeMatch {
    pub problem: Problem,
    /// A list for each bug, the surest first. It has several mistakes if no case told them apart.
    pub bugs: Vec<Vec<Mistake>>,
    /// Of all the bugs together.
    pub counts: MatchCounts,
}

/// A mistake against the trials in which the program printed a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchCounts {
    pub runs: usize,
    pub wrong: usize,
    /// Wrong numbers that the mistake gives too.
    pub reproduced: usize,
    different_numbers: usize,
    /// Of those, the ones that a program could hardly print by chance.
    telling_numbers: usize,
    /// Right numbers that the mistake would have got wrong.
    contradicted: usize,
}

/// The trials in which the program printed a number, smallest first.
pub struct Numbers<'a> {
    pub wrong: Vec<&'a Trial>,
    pub right: Vec<&'a Trial>,
}

impl MistakeMatch {
    /// The single mistakes that give every number printed, from these trials alone.
    pub fn exact(problem: Problem, trials: &[Trial]) -> Option<Self> {
        let numbers = Numbers::new(trials);
        let mistakes = numbers.exact(&problem.mistakes());
        let counts = numbers.counts(mistakes.first()?);
        (counts.different_numbers >= LEAST_WRONG_NUMBERS).then(|| Self {
            problem,
            bugs: vec![mistakes],
            counts,
        })
    }
}

impl MatchCounts {
    pub fn is_exact(self) -> bool {
        self.reproduced == self.wrong && self.contradicted == 0
    }

    pub(super) fn score(self) -> isize {
        self.reproduced as isize - 2 * self.contradicted as isize
    }

    pub(super) fn is_convincing(self) -> bool {
        let numbers = if self.is_exact() { self.different_numbers } else { self.telling_numbers };
        self.score() > CHANCE_SCORE
            && numbers >= LEAST_WRONG_NUMBERS
            && self.reproduced >= REPRODUCED_FOR_EACH_CONTRADICTED * self.contradicted
    }

    /// Whether it explains more than `before` does, by more than chance would.
    pub(super) fn beats(self, before: Self) -> bool {
        self.score() > before.score() + CHANCE_SCORE
            && self.different_numbers >= before.different_numbers + LEAST_WRONG_NUMBERS
    }
}

impl<'a> Numbers<'a> {
    pub fn new(trials: &'a [Trial]) -> Self {
        let mut printed: Vec<&Trial> =
            trials.iter().filter(|trial| trial.number().is_some()).collect();
        printed.sort_by_key(|trial| trial.case.size());
        let (right, wrong) = printed.into_iter().partition(|trial| trial.has_passed());
        Self { wrong, right }
    }

    /// Without the long games, which are slow to play hundreds of times and add little.
    pub fn short(mut self) -> Self {
        let longest = self
            .wrong
            .iter()
            .take(LEAST_WRONG_NUMBERS)
            .map(|trial| trial.case.rounds())
            .fold(SHORT_ROUNDS, u32::max);
        for trials in [&mut self.wrong, &mut self.right] {
            trials.retain(|trial| trial.case.rounds() <= longest);
        }
        self
    }

    pub fn all(&self) -> impl Iterator<Item = &'a Trial> {
        self.wrong.iter().chain(&self.right).copied()
    }

    pub fn counts(&self, mistake: &Mistake) -> MatchCounts {
        let reproduced: Vec<_> =
            self.wrong.iter().filter(|trial| trial.agrees_with(mistake)).collect();
        MatchCounts {
            runs: self.wrong.len() + self.right.len(),
            wrong: self.wrong.len(),
            reproduced: reproduced.len(),
            different_numbers: reproduced
                .iter()
                .map(|trial| trial.number())
                .collect::<HashSet<_>>()
                .len(),
            telling_numbers: reproduced
                .iter()
                .filter(|trial| is_telling(trial, mistake))
                .map(|trial| trial.number())
                .collect::<HashSet<_>>()
                .len(),
            contradicted: self.right.iter().filter(|trial| !trial.agrees_with(mistake)).count(),
        }
    }

    /// Those that agree with every trial, provided that one is wrong.
    pub fn exact(&self, mistakes: &[Mistake]) -> Vec<Mistake> {
        let fits = |mistake: &&Mistake| {
            !self.wrong.is_empty() && self.all().all(|trial| trial.agrees_with(mistake))
        };
        mistakes.iter().filter(fits).cloned().collect()
    }

    /// The mistake that scores best when it is added to the `known` one.
    pub fn best<'m>(
        &self,
        known: Option<&Mistake>,
        mistakes: &'m [Mistake],
    ) -> Option<(&'m Mistake, MatchCounts)> {
        let is_open = |trial: &&&Trial| known.is_none_or(|known| !trial.agrees_with(known));
        let open: Vec<&&Trial> = self.wrong.iter().filter(is_open).take(SCREENING_TRIALS).collect();
        let with_known =
            |mistake: &Mistake| known.map_or_else(|| mistake.clone(), |known| known.and(mistake));
        let promise = |mistake: &'m Mistake| {
            let joined = with_known(mistake);
            let reproduced = open.iter().filter(|trial| trial.agrees_with(&joined)).count();
            let small_right = self.right.iter().take(SCREENING_TRIALS);
            let contradicted = || small_right.filter(|trial| !trial.agrees_with(&joined)).count();
            (reproduced > 0).then(|| (reproduced as isize - 2 * contradicted() as isize, mistake))
        };
        let mut promising: Vec<_> = mistakes.iter().filter_map(promise).collect();
        promising.sort_by_key(|&(score, _)| Reverse(score));
        let counted = promising
            .iter()
            .take(SHORT_LIST)
            .map(|&(_, mistake)| (mistake, self.counts(&with_known(mistake))));
        counted.min_by_key(|(_, counts)| Reverse(counts.score()))
    }
}

/// Many bugs make a round do nothing: the ball misses, or the shark eats all of the fish or none.
/// A total that stays or doubles therefore says little about which bug it was.
fn is_telling(trial: &Trial, mistake: &Mistake) -> bool {
    let before = trial.case.cut_to(trial.case.rounds() - 1).answer_with(mistake).to_u128();
    let now = trial.number().and_then(|number| u128::try_from(number).ok());
    now != before && now != before.map(|before| 2 * before)
}
