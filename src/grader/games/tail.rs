//! What explaining a wrong answer needs from tail.

mod answers;
mod mistake;
mod probes;
mod property;
mod replay;
mod rings;
mod shrink;
mod stray;
mod together;

pub use mistake::mistakes;
pub use probes::probes;
pub use rings::OnRings;
pub use stray::{StrayBall, stray_ball};
pub use together::Together;
