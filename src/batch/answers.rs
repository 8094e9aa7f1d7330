//! Answer files: which one belongs to an input, whether it is right, and writing it.

pub mod check;
pub mod compare;
pub mod pair;
pub mod solve;
pub mod write;
