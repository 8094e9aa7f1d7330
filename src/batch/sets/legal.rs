//! The cases of a set that a judge could use, for the commands that look at them together.

use anyhow::{Result, ensure};
use foldhash::HashMap;

use super::error::SetError;
use super::test::{Content, Test};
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

/// For each case, the earlier case that it repeats, if any. Samples count as the earliest.
pub fn originals(cases: &[SetCase]) -> Vec<Option<usize>> {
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
