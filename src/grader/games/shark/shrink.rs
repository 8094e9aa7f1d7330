//! Legal cases that are one step smaller than a given one.

use crate::engine::shark::case::Case;
use crate::engine::shark::legal;

impl Case {
    /// What shrinking lowers.
    pub fn size(&self) -> usize {
        self.fish().len() + self.rounds() as usize
    }

    /// The boldest steps come first.
    pub fn smaller(&self) -> Vec<Self> {
        let shorter = (1..self.rounds()).map(|rounds| self.cut_to(rounds));
        let count = self.fish().len();
        let halves = [0..count / 2, count / 2..count].into_iter();
        let emptier =
            halves.chain((0..count).map(|index| index..index + 1)).filter_map(|dropped| {
                let case = self.without_fish(dropped);
                // With fewer fish the shark goes elsewhere, so the population can pass the limit sooner.
                (1..count).contains(&case.fish().len()).then(|| legal(case))
            });
        shorter.chain(emptier).collect()
    }
}
