//! Many files at once.

pub mod answers;
pub mod atomic;
pub mod check;
#[cfg(fuzzing)]
pub mod fuzzing;
pub mod guard;
pub mod identity;
pub mod interrupt;
pub mod output;
mod pipeline;
mod queue;
mod stage_times;
mod status;
mod system;
pub mod table;
pub mod testset;
pub mod threads;

pub use pipeline::Pipeline;
pub use queue::{Lead, in_order};
pub use stage_times::Stage;
pub use status::Status;
