//! Programs that play each round rightly, but lose count: of the rounds, or in a type that is too small.

use super::tester::Trial;
use crate::engine::Case;
use crate::grader::games::probe::{Lab, Pool, printed_with};

const CASES_FOR_THE_ROUNDS: usize = 10;
/// One wrong number in 256 is off by a multiple of 256 by chance, so a byte needs this many.
const LEAST_FOR_A_BYTE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miscount {
    /// The bits of the type.
    Overflow(u32),
    RoundTooMany,
    RoundTooFew,
}

/// Whether it gives the answer for one round more, or one fewer, in every game where that differs.
pub fn wrong_rounds(lab: &mut Lab<'_>, any_game: &Pool) -> Option<Miscount> {
    let right = |case: &Case| printed_with(&[], case);
    let pairs = any_game.iter().map(|case| [case.cut_to(case.rounds() - 1), case]);
    let pairs = pairs.filter(|[short, long]| short.rounds() > 0 && right(short) != right(long));
    let pairs = Vec::from_iter(pairs.take(CASES_FOR_THE_ROUNDS));
    if pairs.iter().all(|[short, long]| (lab.ask)(short) == right(long)) {
        return Some(Miscount::RoundTooMany);
    }
    pairs
        .iter()
        .all(|[short, long]| (lab.ask)(long) == right(short))
        .then_some(Miscount::RoundTooFew)
}

/// A type whose wrapping round gives the example's number.
pub fn overflow(example: &Trial, trials: &[Trial]) -> Option<Miscount> {
    let wraps = |trial: &Trial, bits: u32| {
        let right = printed_with(&[], &trial.case).unwrap_or(0);
        let is_off_by_a_multiple =
            |found: i128| found != 0 && found.wrapping_sub(right) % (1 << bits) == 0;
        trial.has_wrong_number()
            && right >= 1 << (bits - 1)
            && trial.number().is_some_and(is_off_by_a_multiple)
    };
    let is_common = || {
        let wrong = trials.iter().filter(|trial| trial.has_wrong_number());
        let mut numbers =
            Vec::from_iter(wrong.clone().filter(|trial| wraps(trial, 8)).map(Trial::number));
        numbers.sort_unstable();
        numbers.dedup();
        numbers.len() >= LEAST_FOR_A_BYTE.max(wrong.count() / 16)
    };
    [32, 16, 8]
        .into_iter()
        .find(|&bits| wraps(example, bits) && (bits > 8 || is_common()))
        .map(Miscount::Overflow)
}
