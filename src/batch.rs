//! Many files at once.

#[cfg(fuzzing)]
pub mod fuzzing;
pub mod interrupt;
mod laps;
mod ordered;
pub mod output;
mod pipeline;
pub mod table;
pub mod testset;
pub mod threads;

pub use laps::Stage;
pub use ordered::{Lead, in_order};
pub use pipeline::Batch;
