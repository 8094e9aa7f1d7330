//! What explaining a wrong answer needs from shark.

mod mistake;
mod property;
mod replay;
mod shrink;

pub use mistake::mistakes;
