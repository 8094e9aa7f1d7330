//! Finding out what a program does, from cases that are built so that only one decision matters.

use std::rc::Rc;

use super::mistake::Mistake;
use crate::engine::Case;
use crate::engine::rng::Rng;

/// A pool is looked through for at most this many tries.
const POOL_TRIES: u64 = 3000;
/// The case to run next is the best of this many that tell anything.
const CHOICES_OF_CASE: usize = 6;
/// A program that gives no number this often is asked no more about one question.
const MOST_SILENCES: usize = 6;

/// Cases of one kind, made as they are needed. It gives the same ones each time.
#[derive(Clone)]
pub struct Pool(Rc<dyn Fn(u64) -> Option<Case>>);

/// Games so simple that only a few of the rules are at work in them.
pub struct Probe {
    pub cases: Pool,
    /// This many right answers make it unlikely that one of its rules is broken.
    pub glance: usize,
    /// Known mistakes are admitted by the rule that they break.
    pub tests_rule: fn(&str) -> bool,
    /// The earlier probes whose cases must be understood first, by their indexes.
    pub needs: &'static [usize],
    pub infer: Option<Inference>,
}

/// It may be given a failing case, whose sizes it then studies. The likeliest guess comes first.
pub type Inference = Box<dyn Fn(&mut Lab<'_>, Option<&Case>) -> Vec<Guess>>;

/// A table, and the cases for which it claims to hold.
pub struct Guess {
    pub mistake: Mistake,
    pub cases: Pool,
}

/// A program under study.
pub struct Lab<'a> {
    /// What it prints for a case, if that is a number.
    pub ask: &'a mut dyn FnMut(&Case) -> Option<i128>,
    /// The bugs that it is already known to have.
    pub known: &'a [Mistake],
}

impl Pool {
    pub fn new(make: impl Fn(u64) -> Option<Case> + 'static) -> Self {
        Self(Rc::new(make))
    }

    /// No two streams share their random numbers.
    pub fn random(
        seed: u64,
        stream: u64,
        make: impl Fn(&mut Rng) -> Option<Case> + 'static,
    ) -> Self {
        Self::new(move |index| make(&mut Rng::new(seed, (1 << 20 | stream) << 40 | index)))
    }

    pub fn iter(&self) -> impl Iterator<Item = Case> + '_ {
        (0..POOL_TRIES).filter_map(|index| self.0(index))
    }
}

/// What a program with all these bugs prints.
pub fn printed_with(bugs: &[Mistake], case: &Case) -> Option<i128> {
    let answer = match bugs {
        [] => case.reference().answer,
        [only] => case.answer_with(only),
        [first, rest @ ..] => {
            case.answer_with(&rest.iter().fold(first.clone(), |all, next| all.and(next)))
        }
    };
    answer.to_u128()?.try_into().ok()
}

pub fn with(bugs: &[Mistake], one_more: &Mistake) -> Vec<Mistake> {
    [bugs, std::slice::from_ref(one_more)].concat()
}

/// The case, ended at a round in which `holds` becomes true. It must hold of the whole case.
/// A program that crashes or is slow in long games may still get that far.
pub fn cut_where(case: &Case, holds: impl Fn(&Case) -> bool) -> Case {
    let shorter = Vec::from_iter(1..case.rounds());
    case.cut_to(1 + shorter.partition_point(|&rounds| !holds(&case.cut_to(rounds))) as u32)
}

impl Lab<'_> {
    /// What it prints if it has this bug beside the known ones.
    pub fn expected(&self, bug: &Mistake, case: &Case) -> Option<i128> {
        printed_with(&with(self.known, bug), case)
    }

    /// The first of the bugs that no case rules out.
    pub fn choose(&mut self, bugs: &[Mistake], cases: &Pool, tries: usize) -> Option<usize> {
        let all = Vec::from_iter(bugs.iter().map(|bug| with(self.known, bug)));
        let (left, has_answered) = self.narrow(&all, cases, tries, false);
        left.first().copied().filter(|_| has_answered)
    }

    /// Runs the cases that best tell these sets of bugs apart, until none of the first `tries`
    /// does. Gives the indexes of the sets that predicted every output, and whether the program
    /// answered enough for that. It `may_cut` the cases short once the program has failed on one.
    pub fn narrow(
        &mut self,
        sets: &[Vec<Mistake>],
        cases: &Pool,
        tries: usize,
        may_cut: bool,
    ) -> (Vec<usize>, bool) {
        let (mut left, mut silences) = (Vec::from_iter(0..sets.len()), 0);
        let mut untried = cases.iter().take(tries);
        while left.len() > 1 && silences < MOST_SILENCES {
            // How many sets might be left after it.
            let most_left = |case: &Case| {
                let mut printed =
                    Vec::from_iter(left.iter().map(|&set| printed_with(&sets[set], case)));
                printed.sort_unstable();
                printed
                    .chunk_by(PartialEq::eq)
                    .map(<[_]>::len)
                    .max()
                    .filter(|&most| most < left.len())
            };
            let telling = untried.by_ref().filter_map(|case| Some((most_left(&case)?, case)));
            let Some((_, mut case)) = telling.take(CHOICES_OF_CASE).min_by_key(|(most, _)| *most)
            else {
                break;
            };
            if may_cut && silences > 0 {
                case = cut_where(&case, |cut| most_left(cut).is_some());
            }
            match (self.ask)(&case) {
                None => silences += 1,
                number => left.retain(|&set| printed_with(&sets[set], &case) == number),
            }
        }
        (left, silences < MOST_SILENCES)
    }
}
