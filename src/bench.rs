//! Benchmarks.

pub mod baseline;
pub mod error;
pub mod race;
pub mod results;
pub mod statistics;
#[cfg(test)]
mod tests;
pub mod timing;
pub mod workload;
