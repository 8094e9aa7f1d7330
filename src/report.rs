//! What users see: tables, progress and summaries.

pub mod bench;
mod columns;
mod console;
mod progress;
mod reporter;
pub mod table;
mod tally;

pub use console::{Console, fatal};
pub use progress::Progress;
pub use reporter::{Reporter, Sheet, is_closed_pipe};
pub use tally::{Failure, Status, Tally};
