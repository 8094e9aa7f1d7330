//! Judging programs.

#[cfg(unix)]
pub mod hunt;
#[cfg(unix)]
pub mod judge;
