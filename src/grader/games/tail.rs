//! What explaining a wrong answer needs from tail.

mod answers;
mod mistake;
mod property;
mod replay;
mod rings;
mod shrink;
mod together;

pub use mistake::mistakes;
pub use rings::OnRings;
pub use together::Together;
