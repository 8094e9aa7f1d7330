//! What commands write: tables, the rule for replacing a file, and writing that is never half done.

pub mod atomic;
pub mod destination;
pub mod earlier;
pub mod error;
pub mod interrupt;
pub mod promise;
pub mod replace;
pub mod table;
