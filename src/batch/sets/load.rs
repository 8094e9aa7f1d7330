//! A whole test set in memory, for the commands that look at its cases together.

use anyhow::{Result, ensure};
use foldhash::HashMap;

use crate::batch::inputs::Listing;
use crate::batch::names::case_name;
use crate::engine::reader::{CaseResult, FilePart};
use crate::engine::{Answer, Case, Problem};

/// A case within the judge's limits.
pub struct SetCase {
    pub input: usize,
    /// Its number in its file, unless it is alone there.
    pub number: Option<u64>,
    pub group: Vec<String>,
    pub case: Case,
    pub answer: Answer,
}

impl SetCase {
    pub fn new(part: FilePart<'_>, row: CaseResult<'_>, group: Vec<String>) -> Option<Self> {
        let (case, answer) = (part.case(row)?, row.answer()?.clone());
        Some(Self {
            input: part.input(),
            number: (!part.is_single_case()).then(|| row.number()),
            group,
            case,
            answer,
        })
    }

    pub fn name(&self, listing: &Listing) -> String {
        case_name(&listing.label(self.input), self.number)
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
    ensure!(
        cases.iter().all(|case| Some(case.case.problem()) == first),
        "a program solves one problem, but these cases are of several"
    );
    Ok(first)
}
