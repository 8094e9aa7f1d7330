//! Other people's programs.

pub mod cache;
pub mod class;
pub mod error;
pub mod find;
pub mod hunt;
pub mod judge;
pub mod prepare;
pub mod reference;
pub mod subject;
