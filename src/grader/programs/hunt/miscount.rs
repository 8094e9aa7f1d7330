//! Recognising a count that has outgrown its type.

use super::tester::Trial;

/// One wrong number in 256 is off by a multiple of 256 by chance, so a byte needs this many.
const LEAST_FOR_A_BYTE: usize = 3;

/// The width in bits of a type whose wrapping round gives the example's number.
pub fn overflow(example: &Trial, trials: &[Trial]) -> Option<u32> {
    let wraps = |trial: &Trial, bits: u32| {
        let right = trial.case.reference().answer.to_u128().unwrap_or(0) as i128;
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
    [32, 16, 8].into_iter().find(|&bits| wraps(example, bits) && (bits > 8 || is_common()))
}
