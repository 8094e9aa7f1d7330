//! What explaining a wrong answer needs from each game: its known mistakes, plain properties of a
//! case, smaller cases, and pictures of a game. All of it runs on the reference simulators.

pub mod coverage;
mod dispatch;
mod mistake;
pub mod observed;
pub mod playthrough;
pub mod probe;
pub mod replay;
mod shark;
pub mod suite;
mod tail;
mod together;

pub use mistake::{Mistake, Parameter};
pub use replay::Rounds;
pub use tail::{StrayBall, stray_ball};

/// A name such as `full-rail`, by which the views find its words, and whether it is true of a case.
pub type Property = (&'static str, bool);
