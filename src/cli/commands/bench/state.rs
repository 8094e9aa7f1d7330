//! What a benchmark run is asked for, and what it has measured so far.

use std::num::NonZeroUsize;

use super::timing::Samples;
use crate::batch::threads::Threads;
use crate::cli::commands::Context;
use crate::cli::view::bench::Measurement;
use crate::engine::Profile;
use crate::engine::simd::SimdLevel;

pub struct Settings {
    /// The back ends to time, the first also for the whole batch.
    pub backends: Vec<SimdLevel>,
    pub repeats: NonZeroUsize,
    /// How many cases of each problem to generate when there are no paths.
    pub count: u64,
    pub profile: Profile,
}

pub struct Bench<'a> {
    pub context: &'a Context,
    pub settings: &'a Settings,
    pub measurements: Vec<Measurement>,
    pub agrees: bool,
}

impl Bench<'_> {
    /// One thread, and all of them.
    pub fn thread_counts(&self) -> Vec<Threads> {
        let mut counts = vec![1, self.context.threads.count()];
        counts.dedup();
        counts.into_iter().map(|count| Threads::new(NonZeroUsize::new(count))).collect()
    }

    pub fn record<const N: usize>(
        &mut self,
        problem: &'static str,
        backend: &str,
        jobs: usize,
        figures: [(&'static str, &Samples, &'static str); N],
    ) {
        self.measurements.extend(figures.map(|(metric, samples, unit)| Measurement {
            problem,
            backend: backend.to_owned(),
            jobs,
            metric,
            unit,
            median: samples.median(),
            range: samples.range(),
        }));
    }
}
