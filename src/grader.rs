//! Judging programs.

pub mod games;
#[cfg(unix)]
pub mod gradebook;
#[cfg(unix)]
pub mod hint;
#[cfg(unix)]
pub mod hunt;
#[cfg(unix)]
pub mod judge;
pub mod suite;
