//! How fast the engine or users' solutions are, and whether that has changed.
//!
//! | Noun | Meaning |
//! |---|---|
//! | workload | Cases of one problem that are timed together |
//! | race | Solutions, timed in turn on one workload |
//! | estimate | A median of repeated measurements, with its interval |
//! | figure | One estimate of one metric, as a row of the table has it |
//! | baseline | An earlier run's figures |
//!
//! `measure` times each `workload` in `memory`, from `disk` or in a `race`, and fills in `results`.

pub mod baseline;
pub mod disk;
pub mod error;
pub mod measure;
mod memory;
pub mod race;
pub mod results;
pub mod statistics;
#[cfg(test)]
mod tests;
pub mod timing;
pub mod workload;
