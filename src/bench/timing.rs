//! Repeated measurements.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::Result;

use super::gauge::Gauge;
use super::results::Machine;
use super::statistics::Estimate;
use crate::batch::threads::Threads;
use crate::engine::simd::SimdLevel;

const USUAL_REPEATS: usize = 5;

pub struct Plan {
    pub machine: Machine,
    /// For the whole batch, and beside solutions.
    pub level: SimdLevel,
    /// For the timings in memory.
    pub backends: Vec<SimdLevel>,
    pub most_threads: usize,
    pub repeats: Option<NonZeroUsize>,
}

impl Plan {
    /// One thread, and all of them.
    pub fn thread_counts(&self) -> impl Iterator<Item = Threads> {
        BTreeSet::from([1, self.most_threads])
            .into_iter()
            .map(|count| Threads::new(NonZeroUsize::new(count)))
    }
}

/// Measures once to warm up, and then `repeats` times.
pub fn rounds<T>(
    repeats: Option<NonZeroUsize>,
    gauge: &mut Gauge,
    mut measure: impl FnMut() -> Result<T>,
) -> Result<Vec<T>> {
    measure()?;
    let round = |_| {
        gauge.check();
        measure()
    };
    (0..repeats.map_or(USUAL_REPEATS, NonZeroUsize::get)).map(round).collect()
}

/// The same, with an estimate of each figure.
pub fn repeat<const N: usize>(
    repeats: Option<NonZeroUsize>,
    gauge: &mut Gauge,
    measure: impl FnMut() -> Result<[f64; N]>,
) -> Result<[Estimate; N]> {
    let runs = rounds(repeats, gauge, measure)?;
    Ok(std::array::from_fn(|figure| Estimate::of(runs.iter().map(|run| run[figure]))))
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

pub fn fallible<T>(work: impl FnOnce() -> Result<T>) -> Result<(f64, T)> {
    let (seconds, result) = seconds(work);
    Ok((seconds, result?))
}
