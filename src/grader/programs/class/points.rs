//! What a solution earns in each group of tests.

use anyhow::{Result, bail};

use crate::batch::Status;
use crate::batch::sets::groups::{Group, groups};
use crate::batch::sets::test_case::Test;
use crate::grader::programs::error::ProgramError;

pub struct Scheme {
    pub groups: Vec<Group>,
    pub is_all_or_nothing: bool,
    /// The points of a solution that passes everything.
    pub worth: f64,
}

impl Scheme {
    pub fn new(
        tests: &[Test],
        points: &[(String, f64)],
        is_all_or_nothing: bool,
        includes_beyond: bool,
    ) -> Result<Self> {
        let groups = groups(tests.iter().map(|test| (&*test.folders, &*test.file)), points)?;
        let scores = |test: usize| match tests[test].status() {
            Status::Ok => true,
            Status::Beyond => includes_beyond,
            _ => false,
        };
        let mut scheme = Self { groups, is_all_or_nothing, worth: 0.0 };
        let full = scheme.results(|test| scores(test).then_some(true));
        if let Some((idle, _)) = scheme
            .groups
            .iter()
            .zip(&full)
            .find(|(group, result)| group.points > Some(0.0) && result.total == 0)
        {
            bail!(ProgramError::GroupScoresNothing { group: idle.name.clone() });
        }
        scheme.worth = full.iter().map(|group| group.worth).sum();
        Ok(scheme)
    }

    /// `passed` tells of each test whether it was passed, or `None` if it does not score.
    pub fn results(&self, passed: impl Fn(usize) -> Option<bool>) -> Vec<GroupResult> {
        let result = |group: &Group| {
            let scored = || group.tests.iter().filter_map(|&test| passed(test));
            let (passed, total) = (scored().filter(|&passed| passed).count(), scored().count());
            let worth = if total == 0 { 0.0 } else { group.points.unwrap_or(total as f64) };
            let earned = if passed == total {
                worth
            } else if self.is_all_or_nothing {
                0.0
            } else {
                worth * passed as f64 / total as f64
            };
            GroupResult { passed, total, earned, worth }
        };
        self.groups.iter().map(result).collect()
    }
}

pub struct GroupResult {
    pub passed: usize,
    pub total: usize,
    pub earned: f64,
    /// 0 if none of its cases scores.
    pub worth: f64,
}

/// From 0 to 1. `None` if nothing scores.
pub fn share(results: &[GroupResult]) -> Option<f64> {
    let (earned, worth) =
        results.iter().fold((0.0, 0.0), |sum, group| (sum.0 + group.earned, sum.1 + group.worth));
    (worth > 0.0).then(|| earned / worth)
}

/// In tenths of a percent, rounded down, so that 100% means everything.
pub fn permille(share: f64) -> u64 {
    /// Keeps a sum such as 0.1 + 0.7 from being rounded down to 0.7.
    const SLACK: f64 = 1e-9;
    (1000.0 * share + SLACK) as u64
}
