//! Other people's programs: `find` and `prepare` them, `judge` their runs, mark a `class`, `hunt` a bug.

pub mod cache;
pub mod class;
pub mod error;
pub mod find;
pub mod hunt;
pub mod judge;
pub mod prepare;
pub mod reference;
pub mod subject;
