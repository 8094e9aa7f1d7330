//! Benchmarks.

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
