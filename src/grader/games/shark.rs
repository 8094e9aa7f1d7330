//! What explaining a wrong answer needs from shark.

mod mistake;
mod probes;
mod property;
mod replay;
mod shrink;
mod together;

pub use mistake::mistakes;
pub use probes::probes;
pub use together::Together;
