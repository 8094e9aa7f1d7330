//! Judging programs.

#[cfg(unix)]
pub mod judge;
