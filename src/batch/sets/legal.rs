//! The cases of a set that a judge could use, for the commands that look at them together.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::error::SetError;
use super::test_case::{Content, Test};
use crate::batch::names::readable_name;
use crate::engine::{Answer, Case, Problem, Solved};

/// The group of the cases that the statement shows.
pub const SAMPLE: &str = "sample";

/// A case within the judge's limits.
pub struct SetCase {
    pub name: String,
    /// The name of its file, if it is alone in it.
    pub file_name: Option<String>,
    pub folders: Vec<String>,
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
        let path = PathBuf::from(readable_name(&test.file));
        let file_name = path.file_name().filter(|_| test.is_alone_in_file);
        let file_name = file_name.map(|name| name.to_string_lossy().into_owned());
        Some(Self { name, file_name, folders: test.folders, group: test.group, case, answer })
    }

    pub fn is_sample(&self) -> bool {
        self.group.first().is_some_and(|folder| folder == SAMPLE)
    }
}

/// The problem that a program would have to solve, if there are any cases.
pub fn one_problem(cases: &[SetCase]) -> Result<Option<Problem>> {
    let first = cases.first().map(|case| case.case.problem());
    ensure!(cases.iter().all(|case| Some(case.case.problem()) == first), SetError::SeveralProblems);
    Ok(first)
}
