//! Repeated measurements.

use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::Result;

use super::statistics::Estimate;

const USUAL_REPEATS: usize = 5;

/// Measures once to warm up, and then `repeats` times.
pub fn repeat<const N: usize>(
    repeats: Option<NonZeroUsize>,
    mut measure: impl FnMut() -> Result<[f64; N]>,
) -> Result<[Estimate; N]> {
    measure()?;
    let runs = (0..repeats.map_or(USUAL_REPEATS, NonZeroUsize::get))
        .map(|_| measure())
        .collect::<Result<Vec<_>>>()?;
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
