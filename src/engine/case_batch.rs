//! Cases that wait to be solved together. A kernel needs many at once to fill its vectors.

use super::answer::{Answer, Beyond, Solved};
use super::case::Case;
use super::problem::{Game, Problem};
use super::simd::SimdLevel;
use super::text::FastParser;
use super::{shark, tail};

/// Cases of any problem, waiting to be solved together by the kernels.
pub struct CaseBatch {
    level: SimdLevel,
    shark: shark::CaseBatch,
    tail: tail::CaseBatch,
    results: Vec<Solved>,
}

/// Names a case in a batch.
#[derive(Clone, Copy, Debug)]
pub struct CaseId(u32);

impl CaseBatch {
    pub fn new(level: SimdLevel) -> Self {
        Self { level, shark: Default::default(), tail: Default::default(), results: Vec::new() }
    }

    /// Adds the case at the start of `text`, which `fast_shape` accepted. `None` leaves it to
    /// `Case::parse`: it is invalid or unusual.
    #[inline]
    pub fn push_fast(&mut self, problem: Problem, text: FastParser<'_>) -> Option<CaseId> {
        let case_id = self.results.len() as u32;
        let beyond = match problem.game() {
            Game::Shark(format) => self.shark.push_fast(format, text, case_id)?,
            Game::Tail => self.tail.push_fast(self.level, text, case_id)?,
        };
        Some(self.add_result(beyond))
    }

    pub fn push(&mut self, case: Case) -> CaseId {
        let case_id = self.results.len() as u32;
        let beyond = match case {
            Case::Shark(case) => self.shark.push(&case, case_id),
            Case::Tail(case) => self.tail.push(&case, case_id),
        };
        self.add_result(beyond)
    }

    pub fn solve(&mut self) {
        let Self { level, shark, tail, results } = self;
        shark.solve(*level, results);
        tail.solve(*level, results);
    }

    /// The result of a case, once `solve` has run.
    #[inline]
    pub fn result(&self, case_id: CaseId) -> &Solved {
        &self.results[case_id.0 as usize]
    }

    /// Forgets every case, solved or not.
    pub fn clear(&mut self) {
        let Self { level: _, shark, tail, results } = self;
        shark.clear();
        tail.clear();
        results.clear();
    }

    #[inline]
    fn add_result(&mut self, beyond: Beyond) -> CaseId {
        self.results.push(Solved { answer: Answer::small(0), beyond });
        CaseId(self.results.len() as u32 - 1)
    }
}
