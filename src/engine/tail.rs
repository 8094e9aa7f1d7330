//! The tail game: teams that run round closed rails while a ball is thrown at them.

mod case;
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
mod shrink;

pub use case::Case;
pub use case_batch::CaseBatch;
pub use format::{fast_shape, header};
pub use generate::generate;
pub use mistake::mistakes;
pub use reference::{RightRules, Rules};
