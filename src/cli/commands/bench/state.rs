//! What a benchmark run is asked for, and what it has measured so far.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::batch::threads::Threads;
use crate::bench::statistics::Estimate;
use crate::cli::context::Context;
use crate::cli::view::bench::{Figures, Machine, Measurement, Timed};
use crate::engine::Profile;
use crate::engine::simd::SimdLevel;

pub struct Settings {
    /// The back ends to time, the first also for the whole batch.
    pub backends: Vec<SimdLevel>,
    pub repeats: Option<NonZeroUsize>,
    /// How many cases of each problem to generate when there are no paths.
    pub count: Option<u64>,
    pub profile: Profile,
    pub sizes: Vec<(String, RangeInclusive<u32>)>,
    /// A size's name and its values, which rise.
    pub sweep: Option<(String, Vec<u32>)>,
    pub html: Option<PathBuf>,
    pub baseline: Option<PathBuf>,
    pub tolerance: f64,
}

pub struct Bench<'a> {
    pub context: &'a Context,
    pub settings: &'a Settings,
    pub figures: Figures,
    pub agrees: bool,
}

impl<'a> Bench<'a> {
    pub fn new(context: &'a Context, settings: &'a Settings) -> Self {
        let figures =
            Figures { machine: this_machine(), measurements: Vec::new(), races: Vec::new() };
        Self { context, settings, figures, agrees: true }
    }

    /// One thread, and all of them.
    pub fn thread_counts(&self) -> Vec<Threads> {
        let mut counts = vec![1, self.context.threads.count()];
        counts.dedup();
        counts.into_iter().map(|count| Threads::new(NonZeroUsize::new(count))).collect()
    }

    pub fn record<const N: usize>(
        &mut self,
        of: &Timed,
        figures: [(&'static str, &Estimate, &'static str); N],
    ) {
        self.figures.measurements.extend(figures.map(|(metric, &estimate, unit)| Measurement {
            of: of.clone(),
            metric,
            unit,
            estimate,
        }));
    }
}

/// Where the system does not name the CPU in a file, its architecture stands in.
fn this_machine() -> Machine {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    Machine {
        cpu: model.map_or(std::env::consts::ARCH, |(_, name)| name.trim()).to_owned(),
        cores: std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
    }
}
