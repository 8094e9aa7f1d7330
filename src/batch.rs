//! Many files at once.

#[cfg(fuzzing)]
pub mod fuzzing;
pub mod interrupt;
mod ordered;
pub mod output;
mod pipeline;
mod stage_times;
pub mod table;
pub mod testset;
pub mod threads;

pub use ordered::{Lead, in_order};
pub use pipeline::Batch;
pub use stage_times::Stage;
