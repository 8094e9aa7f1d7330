//! What explaining a wrong answer needs from shark.

mod mistake;
mod property;
mod replay;
mod shrink;
mod together;

pub use mistake::mistakes;
pub use together::Together;
