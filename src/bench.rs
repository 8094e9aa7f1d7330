//! Benchmarks.

pub mod race;
pub mod statistics;
#[cfg(test)]
mod tests;
