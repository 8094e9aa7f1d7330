//! Other people's programs.

pub mod hunt;
pub mod judge;
pub mod subject;
