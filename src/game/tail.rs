//! The tail game: teams that run round closed rails while a ball is thrown at them.

mod deck;
mod format;
mod generate;
mod kernel;
mod pack;
mod rail;
mod reference;
mod rules;

pub use deck::Deck;
pub use format::{header, tidy_shape};
pub use generate::generate;
pub use rules::Case;
