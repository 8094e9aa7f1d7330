//! How much a batch has gone through.

use crate::engine::Problem;
use crate::engine::reader::FilePart;

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub files: u64,
    pub cases: u64,
    /// The cases that have an answer.
    pub solved: u64,
    /// In the order of `Problem::ALL`. A row that has the shape of no case is in none.
    pub by_problem: [u64; Problem::ALL.len()],
}

impl Counts {
    #[inline]
    pub fn add_part(&mut self, part: FilePart<'_>) {
        self.files += u64::from(part.is_last());
        part.rows().for_each(|row| self.add_case(row.problem(), row.answer().is_some()));
    }

    #[inline]
    pub fn add_case(&mut self, problem: Option<Problem>, is_solved: bool) {
        self.cases += 1;
        self.solved += u64::from(is_solved);
        if let Some(problem) = problem {
            self.by_problem[problem as usize] += 1;
        }
    }

    pub fn add(&mut self, more: Self) {
        self.files += more.files;
        self.cases += more.cases;
        self.solved += more.solved;
        self.by_problem.iter_mut().zip(more.by_problem).for_each(|(count, more)| *count += more);
    }
}
