//! Groups of tests, and what each is worth.

use anyhow::{Result, bail, ensure};
use foldhash::HashMap;

use crate::batch::Status;
use crate::batch::sets::test_case::Test;
use crate::grader::programs::error::ProgramError;

pub struct Group {
    /// Empty for the tests that are in no subfolder.
    pub name: String,
    /// `None` makes each of its cases worth one point.
    pub points: Option<f64>,
    pub tests: Vec<usize>,
}

pub struct Scheme {
    pub groups: Vec<Group>,
    pub is_all_or_nothing: bool,
    /// The points of a solution that passes everything.
    pub worth: f64,
}

impl Scheme {
    /// With no `points`, the groups are the subfolders. Otherwise each test must be in a named group.
    pub fn new(
        tests: &[Test],
        points: &[(String, f64)],
        is_all_or_nothing: bool,
        includes_beyond: bool,
    ) -> Result<Self> {
        for (index, (group, _)) in points.iter().enumerate() {
            let is_new = points[..index].iter().all(|(earlier, _)| earlier != group);
            ensure!(is_new, ProgramError::GroupTwice { group: group.clone() });
        }
        ensure!(
            points.is_empty() || points.iter().any(|&(_, points)| points > 0.0),
            ProgramError::NoPoints
        );
        let named = points.iter().map(|(name, points)| Group {
            name: name.clone(),
            points: Some(*points),
            tests: Vec::new(),
        });
        let mut groups: Vec<Group> = named.collect();
        let mut by_folders = HashMap::default();
        for (index, test) in tests.iter().enumerate() {
            let group = *by_folders.entry(&test.folders).or_insert_with(|| {
                if points.is_empty() {
                    groups.push(Group {
                        name: test.folders.join("/"),
                        points: None,
                        tests: Vec::new(),
                    });
                    return Some(groups.len() - 1);
                }
                let depths = (0..groups.len())
                    .filter_map(|group| Some((test.depth_in(&groups[group].name)?, group)));
                Some(depths.max()?.1)
            });
            let group =
                group.ok_or_else(|| ProgramError::TestInNoGroup { file: test.file.clone() })?;
            groups[group].tests.push(index);
        }
        if let Some(empty) = groups.iter().find(|group| group.tests.is_empty()) {
            bail!(ProgramError::EmptyGroup { group: empty.name.clone() });
        }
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
