//! What explaining a wrong answer needs from each game: its known mistakes, plain properties of a
//! case, smaller cases, and pictures of a game. All of it runs on the reference simulators.

mod mistake;
mod property;
pub mod replay;
mod shark;
mod study;
mod tail;

pub use mistake::{Mistake, Parameter};
pub use property::Property;
pub use replay::Rounds;
