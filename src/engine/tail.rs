//! The tail game: teams that run round closed rails while a ball is thrown at them.

mod case_batch;
mod format;
mod generate;
mod kernel;
mod mistake;
mod pack;
mod property;
mod rail;
mod reference;
mod replay;
mod rules;
mod shrink;

pub use case_batch::CaseBatch;
pub use format::{fast_shape, header};
pub use generate::generate;
pub use mistake::mistakes;
pub use reference::{RightRules, Rules};
pub use rules::Case;
