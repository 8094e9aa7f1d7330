//! How fast the engine or users' solutions are, and whether that has changed.
//!
//! | Noun | Meaning |
//! |---|---|
//! | workload | Cases of one problem that are timed together |
//! | race | Solutions, timed in turn on one workload |
//! | estimate | A median of repeated measurements, with its interval |
//! | figure | One estimate of one metric, as a row of the table has it |
//! | baseline | An earlier run's figures |
//! | gauge | Fixed work, timed between the measurements, which shows how steady the machine is |
//! | gate | What tells a slowdown from the noise |
//!
//! `measure` times each `workload` in `memory`, from `disk` or in a `race`, and fills in `results`.

pub mod baseline;
pub mod disk;
pub mod error;
pub mod gate;
pub mod gauge;
pub mod measure;
mod memory;
pub mod race;
pub mod results;
pub mod statistics;
#[cfg(test)]
mod tests;
pub mod timing;
pub mod workload;
