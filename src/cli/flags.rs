//! Flags that several commands take, so that each has one meaning, and the values that they resolve to.
pub mod class;
pub mod common;
pub mod files;
pub mod inputs;
pub mod marks;
pub mod programs;
pub mod values;
