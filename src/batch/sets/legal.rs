//! The cases of a set that a judge could use, for the commands that look at them together.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use foldhash::HashMap;

use super::error::SetError;
use super::test_case::{Content, Test};
use crate::engine::{Answer, Case, Problem, Solved};

/// A case within the judge's limits.
pub struct SetCase {
    pub name: String,
    pub group: Vec<String>,
    pub case: Case,
    pub answer: Answer,
}

impl SetCase {
    pub fn of(test: Test) -> Option<Self> {
        let name = test.name();
        let Content::Game(case, Solved { answer, beyond: None }) = test.content else {
            return None;
        };
        Some(Self { name, group: test.group, case, answer })
    }

    pub fn is_sample(&self) -> bool {
        self.group.first().is_some_and(|folder| folder == "sample")
    }
}

/// What was dropped from a set for being the same as an earlier case.
pub struct Repeats {
    /// The name of each, and of the case that it repeats.
    pub names: Vec<[String; 2]>,
    /// The groups that had nothing else.
    pub emptied_groups: BTreeSet<String>,
}

pub fn drop_repeats(cases: &mut Vec<SetCase>) -> Repeats {
    let originals = originals(cases);
    let repeats =
        || cases.iter().zip(&originals).filter_map(|(case, original)| Some((case, (*original)?)));
    let names = repeats()
        .map(|(case, original)| [case.name.clone(), cases[original].name.clone()])
        .collect();
    let mut emptied_groups: BTreeSet<String> =
        repeats().map(|(case, _)| case.group.join("/")).collect();
    let mut originals = originals.iter();
    cases.retain(|_| originals.next() == Some(&None));
    for group in cases.iter().map(|case| case.group.join("/")).chain([String::new()]) {
        emptied_groups.remove(&group);
    }
    Repeats { names, emptied_groups }
}

/// For each case, the earlier case that it repeats, if any. Samples count as the earliest.
fn originals(cases: &[SetCase]) -> Vec<Option<usize>> {
    let mut first = HashMap::default();
    for is_sample in [true, false] {
        for (index, case) in
            cases.iter().enumerate().filter(|(_, case)| case.is_sample() == is_sample)
        {
            first.entry(&case.case).or_insert(index);
        }
    }
    cases
        .iter()
        .enumerate()
        .map(|(index, case)| Some(first[&case.case]).filter(|&first| first != index))
        .collect()
}

/// The problem that a program would have to solve, if there are any cases.
pub fn one_problem(cases: &[SetCase]) -> Result<Option<Problem>> {
    let first = cases.first().map(|case| case.case.problem());
    ensure!(cases.iter().all(|case| Some(case.case.problem()) == first), SetError::SeveralProblems);
    Ok(first)
}
