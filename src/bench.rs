//! Benchmarks.

pub mod error;
pub mod race;
pub mod statistics;
#[cfg(test)]
mod tests;
pub mod timing;
pub mod workload;
