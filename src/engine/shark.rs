//! The shark game, also known as pacman: fish that multiply on a 4×4 grid, and a shark that eats them.

pub mod case;
mod case_batch;
mod format;
mod generate;
mod kernel;
mod lanes;
mod paths;
pub mod reference;
mod scalar;

pub use case::{Case, Format};
pub use case_batch::CaseBatch;
pub use generate::{check_sizes, generate, generate_sized, legal};
