//! The round in which a program first goes wrong, found by running the same input with fewer rounds.

use anyhow::Result;

use super::evidence::Evidence;
use super::tester::Trial;
use crate::engine::Case;
use crate::grader::games::Mistake;
use crate::grader::games::probe::printed_with;
use crate::grader::games::replay::Scene;

/// What happened in the first round that a program fails.
pub struct WrongRound {
    /// It ends in that round, and the program is right until then.
    pub trial: Trial,
    /// The right answers one round earlier, and now.
    pub answers: [i128; 2],
    pub scenes: Vec<Scene>,
    /// An earlier round in which the named mistake already changes the position.
    pub parted_earlier: Option<u32>,
}

impl WrongRound {
    pub fn new(trial: Trial, named: Option<&Mistake>) -> Self {
        let (case, round) = (&trial.case, trial.case.rounds());
        let answer = |rounds: u32| printed_with(&[], &case.cut_to(rounds)).unwrap_or(0);
        let parted = named.and_then(|mistake| case.first_difference(mistake));
        Self {
            answers: [round - 1, round].map(answer),
            scenes: case.scenes(None, &(round..=round)),
            parted_earlier: parted.map(|step| step.round().max(1)).filter(|&parted| parted < round),
            trial,
        }
    }
}

/// The case, cut at the first round that the program fails. `None` if time ran out.
pub fn first_wrong_round(evidence: &mut Evidence<'_>, case: &Case) -> Result<Option<Trial>> {
    let cuts: Vec<Case> = (1..=case.rounds()).map(|rounds| case.cut_to(rounds)).collect();
    let first = evidence.find(&cuts, |trial| !trial.has_passed())?;
    let is_certain = |&first: &usize| cuts[..first].iter().all(|cut| evidence.of(cut).is_some());
    Ok(first.filter(is_certain).and_then(|first| evidence.of(&cuts[first])).cloned())
}
