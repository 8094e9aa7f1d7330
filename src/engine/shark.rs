//! The shark game, also known as pacman: fish that multiply on a 4×4 grid, and a shark that eats them.

mod case;
mod case_batch;
mod format;
mod generate;
mod kernel;
mod mistake;
mod paths;
mod property;
mod reference;
mod replay;
mod scalar;
mod shrink;

pub use case::Case;
pub use case_batch::CaseBatch;
pub use format::{Format, fast_shape};
pub use generate::generate;
pub use mistake::mistakes;
pub use reference::{RightRules, Rules};
