//! The one door to the games. Nothing behind it knows of files, threads, clocks or terminals.

mod answer;
pub mod reader;
mod rng;
pub mod shark;
pub mod simd;
pub mod solver;
pub mod tail;
#[cfg(test)]
mod tests;
pub mod text;

use std::fmt;

pub use answer::{Answer, Beyond, Solved};
pub use rng::Profile;
use rng::Rng;
use shark::Format;

use crate::engine::simd::SimdLevel;
use crate::engine::text::{FastParser, InputError, Line, Records};

/// A game, as one judge words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// Baekjoon 23290.
    Shark,
    /// Codetree's pacman: the shark game in another input format.
    Pacman,
    /// Codetree's tail-catch-play.
    Tail,
}

impl Problem {
    pub(crate) const ALL: [Self; 3] = [Self::Shark, Self::Pacman, Self::Tail];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Shark => "shark",
            Self::Pacman => "pacman",
            Self::Tail => "tail",
        }
    }

    /// Fails if the first line of a case is past the limits of the engine.
    pub(crate) fn check_header(self, line: Line<'_>) -> Result<(), Box<InputError>> {
        match self.shark_format() {
            Some(format) => format.header(line).map(drop),
            None => tail::header(line).map(drop),
        }
    }

    #[inline]
    const fn shark_format(self) -> Option<Format> {
        match self {
            Self::Shark => Some(Format::Shark),
            Self::Pacman => Some(Format::Pacman),
            Self::Tail => None,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Passes one clean case of any problem, and gives the problem and the number of lines.
#[inline(always)]
pub fn fast_shape(text: &mut FastParser<'_>) -> Option<(Problem, u32)> {
    let start = *text;
    match shark::fast_shape(text) {
        Some((Format::Shark, lines)) => Some((Problem::Shark, lines)),
        Some((Format::Pacman, lines)) => Some((Problem::Pacman, lines)),
        None => {
            *text = start;
            tail::fast_shape(text).map(|width| (Problem::Tail, width + 1))
        }
    }
}

/// A valid case. It prints as its judge would write it.
#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub enum Case {
    Shark(shark::Case),
    Tail(tail::Case),
}

impl Case {
    /// Reads text that has the shape of a case of `problem`.
    pub fn parse(problem: Problem, text: &[u8], first_line: u64) -> Result<Self, Box<InputError>> {
        let records = Records::new(text, first_line);
        match problem.shark_format() {
            Some(format) => shark::Case::parse(format, records).map(Self::Shark),
            None => tail::Case::parse(records).map(Self::Tail),
        }
    }

    /// Case `index` of the set that `seed` names.
    pub fn generate(problem: Problem, profile: Profile, seed: u64, index: u64) -> Self {
        let rng = &mut Rng::new(seed, index);
        match problem.shark_format() {
            Some(format) => Self::Shark(shark::generate(format, profile, rng)),
            None => Self::Tail(tail::generate(profile, rng)),
        }
    }

    /// The answer by the plain simulator.
    pub fn reference(&self) -> Solved {
        match self {
            Self::Shark(case) => case.reference(),
            Self::Tail(case) => case.reference(),
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shark(case) => case.fmt(f),
            Self::Tail(case) => case.fmt(f),
        }
    }
}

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
        let beyond = match problem.shark_format() {
            Some(format) => self.shark.push_fast(format, text, case_id)?,
            None => self.tail.push_fast(self.level, text, case_id)?,
        };
        Some(self.add_result(beyond))
    }

    pub fn push(&mut self, case: Case) -> CaseId {
        let case_id = self.results.len() as u32;
        let beyond = match case {
            Case::Shark(case) => self.shark.push(&case, case_id),
            Case::Tail(case) => self.tail.push(case, case_id),
        };
        self.add_result(beyond)
    }

    pub fn solve(&mut self) {
        self.shark.solve(self.level, &mut self.results);
        self.tail.solve(self.level, &mut self.results);
    }

    /// The result of a case, once `solve` has run.
    #[inline]
    pub fn result(&self, case_id: CaseId) -> &Solved {
        &self.results[case_id.0 as usize]
    }

    /// Forgets the results, and with them every case_id.
    pub fn clear(&mut self) {
        self.results.clear();
    }

    #[inline]
    fn add_result(&mut self, beyond: Beyond) -> CaseId {
        self.results.push(Solved { answer: Answer::small(0), beyond });
        CaseId(self.results.len() as u32 - 1)
    }
}
