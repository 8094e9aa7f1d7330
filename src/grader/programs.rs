//! Other people's programs.

pub mod judge;
