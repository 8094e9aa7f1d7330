//! One file for each command. They join the parts below and hold no flag parsing.

pub mod answers;
pub mod bench;
pub mod check;
pub mod coverage;
pub mod generate;
pub mod grade;
pub mod hunt;
pub mod mistakes;
pub mod pack;
pub mod run;
pub mod solve;
pub mod trace;
