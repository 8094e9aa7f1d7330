//! The rows and the summary of a batch.

pub mod answers;
pub mod check;
pub mod reporter;
pub mod solve;
pub mod tally;
