//! The engine.

mod answer;
mod case;
mod case_batch;
pub mod input_error;
mod limit;
mod line_format;
mod listed;
mod problem;
pub mod reader;
mod record;
mod rng;
pub mod shark;
pub mod simd;
pub mod solver;
pub mod tail;
#[cfg(test)]
mod tests;
pub mod text;
mod wording;

pub use answer::{Answer, Solved};
pub use case::Case;
pub use case_batch::{CaseBatch, CaseId};
pub use limit::Limit;
pub(crate) use listed::enum_with_all;
pub use problem::{ParseProblemError, Problem};
pub use rng::Profile;
