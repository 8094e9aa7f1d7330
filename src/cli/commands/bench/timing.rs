//! Repeated measurements.

use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::Result;

/// In ascending order, and never empty.
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn median(&self) -> f64 {
        f64::midpoint(self.0[(self.0.len() - 1) / 2], self.0[self.0.len() / 2])
    }

    pub fn range(&self) -> [f64; 2] {
        [self.0[0], self.0[self.0.len() - 1]]
    }

    /// From seconds to cases a second.
    pub fn rate(&self, cases: usize) -> Self {
        Self(self.0.iter().rev().map(|seconds| cases as f64 / seconds).collect())
    }

    pub fn scaled(&self, factor: f64) -> Self {
        Self(self.0.iter().map(|value| value * factor).collect())
    }
}

/// Measures once to warm up, and then `repeats` times.
pub fn repeat<const N: usize>(
    repeats: NonZeroUsize,
    mut measure: impl FnMut() -> Result<[f64; N]>,
) -> Result<[Samples; N]> {
    measure()?;
    let runs = (0..repeats.get()).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|figure| {
        let mut values: Vec<f64> = runs.iter().map(|run| run[figure]).collect();
        values.sort_by(f64::total_cmp);
        Samples(values)
    }))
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
