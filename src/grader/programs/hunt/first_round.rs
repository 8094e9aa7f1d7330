//! The round in which a program first goes wrong, found by running the same input with fewer rounds.

use std::time::Instant;

use anyhow::Result;

use super::evidence::Evidence;
use super::tester::Trial;
use crate::engine::Case;

/// The case, cut at the first round that the program fails. `None` if time ran out.
pub fn first_wrong_round(
    evidence: &mut Evidence<'_>,
    case: &Case,
    deadline: Instant,
) -> Result<Option<Trial>> {
    let cuts: Vec<Case> = (1..=case.rounds()).map(|rounds| case.cut_to(rounds)).collect();
    let first = evidence.find(&cuts, deadline, |trial| !trial.has_passed())?;
    let is_certain = |&first: &usize| cuts[..first].iter().all(|cut| evidence.of(cut).is_some());
    Ok(first.filter(is_certain).and_then(|first| evidence.of(&cuts[first])).cloned())
}

/// Cuts each failing case in half until it has one wrong round straight after a right one.
///
/// By then only one of a program's bugs has acted, as a rule, so a single mistake can match there.
pub fn cut_failures(
    evidence: &mut Evidence<'_>,
    failures: Vec<Case>,
    deadline: Instant,
) -> Result<()> {
    // Each has a number of rounds that the program gets right, and the case, which it gets wrong.
    let mut open: Vec<(u32, Case)> = failures.into_iter().map(|case| (0, case)).collect();
    loop {
        open.retain(|(right, wrong)| right + 1 < wrong.rounds());
        let halves: Vec<Case> = open
            .iter()
            .map(|(right, wrong)| wrong.cut_to(right.midpoint(wrong.rounds())))
            .collect();
        evidence.run(&halves, deadline)?;
        if open.is_empty() {
            return Ok(());
        }
        for ((right, wrong), half) in open.iter_mut().zip(halves) {
            match evidence.of(&half) {
                None => return Ok(()),
                Some(trial) if trial.has_passed() => *right = half.rounds(),
                Some(_) => *wrong = half,
            }
        }
    }
}
