//! The shark game, also known as pacman: fish that multiply on a 4×4 grid, and a shark that eats them.

mod deck;
mod format;
mod generate;
mod kernel;
mod paths;
mod reference;
mod rules;
mod scalar;

pub use deck::Deck;
pub use format::{Format, tidy_shape};
pub use generate::generate;
pub use rules::Case;
