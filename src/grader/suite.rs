//! The built-in cases of each problem, smallest first.

mod choose;

pub use choose::choose;

use crate::engine::reader::Chunk;
use crate::engine::simd::SimdLevel;
use crate::engine::{Case, Problem};

pub fn text(problem: Problem) -> &'static str {
    match problem {
        Problem::Shark => include_str!("../../data/suite/shark.in"),
        Problem::Pacman => include_str!("../../data/suite/pacman.in"),
        Problem::Tail => include_str!("../../data/suite/tail.in"),
    }
}

pub fn cases(problem: Problem) -> Vec<Case> {
    let mut cases = Vec::new();
    Chunk::new(SimdLevel::fastest(), Some(problem)).solve_text(text(problem).as_bytes(), |part| {
        cases.extend(part.rows().filter_map(|row| part.case(row)))
    });
    cases
}
