//! Every run of a diagnosis, kept so that no case is run twice.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use foldhash::{HashMap, HashSet};

use super::tester::{Allowed, Tester, Trial};
use crate::engine::Case;

pub struct Evidence<'a> {
    tester: &'a Tester<'a>,
    pub trials: Vec<Trial>,
    indexes: HashMap<Case, usize>,
    /// The trials that were neither derived from a failure nor chosen for one. Only they are fit
    /// to be counted.
    independent: HashSet<usize>,
    /// What this step's runs may still cost.
    left: Duration,
    /// Whether any step ended because that was used up.
    pub ran_short: bool,
}

impl<'a> Evidence<'a> {
    pub fn new(tester: &'a Tester<'a>, failure: Trial) -> Self {
        let indexes = [(failure.case.clone(), 0)].into_iter().collect();
        let independent = [0].into_iter().collect();
        Self {
            tester,
            trials: vec![failure],
            indexes,
            independent,
            left: Duration::ZERO,
            ran_short: false,
        }
    }

    /// Starts a step. It is CPU time, so that a busy machine gives the same report.
    pub fn allow(&mut self, cost: Duration) -> &mut Self {
        self.left = cost;
        self
    }

    pub fn of(&self, case: &Case) -> Option<&Trial> {
        self.indexes.get(case).map(|&index| &self.trials[index])
    }

    pub fn independent(&self) -> impl Iterator<Item = &Trial> {
        let indexes = (0..self.trials.len()).filter(|index| self.independent.contains(index));
        indexes.map(|index| &self.trials[index])
    }

    pub fn wrong_numbers(&self) -> usize {
        self.trials.iter().filter(|trial| trial.has_wrong_number()).count()
    }

    /// Runs the cases that are new, for as long as there is time.
    pub fn run(&mut self, cases: &[Case]) -> Result<()> {
        self.find(cases, |_| false).map(drop)
    }

    /// The same, for cases that are fit to be counted.
    pub fn survey(&mut self, cases: &[Case]) -> Result<()> {
        self.run(cases)?;
        self.independent.extend(cases.iter().filter_map(|case| self.indexes.get(case)));
        Ok(())
    }

    /// Runs the cases in order until one is wanted, and gives its index among them.
    pub fn find(
        &mut self,
        cases: &[Case],
        is_wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<usize>> {
        let first_wanted = |evidence: &Self| {
            cases.iter().position(|case| evidence.of(case).is_some_and(&is_wanted))
        };
        let mut seen = HashSet::default();
        let before_known = &cases[..first_wanted(self).unwrap_or(cases.len())];
        let new: Vec<&Case> = before_known
            .iter()
            .filter(|case| self.of(case).is_none() && seen.insert(*case))
            .collect();
        let mut left = new.len();
        let new = new.into_iter().take(if self.left.is_zero() { 0 } else { left });
        self.tester.each(new.cloned(), Allowed::ShortTime, |trial| {
            left = if is_wanted(&trial) { 0 } else { left - 1 };
            self.left = self.left.saturating_sub(trial.cost());
            self.indexes.insert(trial.case.clone(), self.trials.len());
            self.trials.push(trial);
            if left == 0 || self.left.is_zero() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        self.ran_short |= left > 0;
        Ok(first_wanted(self))
    }
}
