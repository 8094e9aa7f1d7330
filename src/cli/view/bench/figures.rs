//! The figures of one run, and their rows.

use crate::batch::output::table::{Format, decimal};
use crate::bench::statistics::Estimate;
use crate::cli::view::tables::BenchRow;

/// What a figure is of.
#[derive(Clone, Default, PartialEq)]
pub struct Timed {
    /// A problem, or `all` for the whole batch from disk.
    pub problem: &'static str,
    /// Empty for a solution.
    pub backend: String,
    pub jobs: usize,
    /// Empty for the engine.
    pub solution: String,
    /// Such as `k=100`. In a sweep, the swept size comes first.
    pub size: String,
}

pub struct Measurement {
    pub of: Timed,
    pub metric: &'static str,
    pub unit: &'static str,
    pub estimate: Estimate,
}

/// Solutions on one set of cases. Times are milliseconds.
pub struct Race {
    pub title: String,
    pub engine: Estimate,
    /// Fastest first.
    pub entries: Vec<Entry>,
    /// For each solution that is not ranked, its name and why.
    pub failures: Vec<(String, String)>,
}

pub struct Entry {
    pub name: String,
    pub tool: String,
    pub cpu: Estimate,
    pub wall: Estimate,
    pub peak_kib: f64,
    pub slowest: (String, f64),
    pub start_up: Option<f64>,
    pub limit: f64,
}

pub struct Machine {
    pub cpu: String,
    pub cores: usize,
}

pub struct Figures {
    pub machine: Machine,
    pub measurements: Vec<Measurement>,
    pub races: Vec<Race>,
}

/// A name, and its milliseconds a case at each size.
pub type Series = (String, Vec<(f64, f64)>);

impl Timed {
    pub fn name(&self) -> String {
        if self.solution.is_empty() {
            format!("engine ({})", self.backend)
        } else {
            self.solution.clone()
        }
    }
}

impl Figures {
    /// Each figure gives its median, `_min` and `_max`. A time also gives its interval.
    pub fn rows(&self, format: Format) -> impl Iterator<Item = BenchRow<'_>> {
        self.measurements.iter().flat_map(move |Measurement { of, metric, unit, estimate }| {
            let Estimate { median, interval: [low, high], range: [least, most] } = *estimate;
            let values =
                [("", median), ("_min", least), ("_max", most), ("_low", low), ("_high", high)];
            let (count, places) = if *unit == "ms" { (5, 6) } else { (3, 3) };
            values.into_iter().take(count).map(move |(suffix, value)| BenchRow {
                problem: of.problem,
                backend: format.text(of.backend.as_bytes()),
                jobs: of.jobs as u64,
                metric: format!("{metric}{suffix}"),
                value: decimal(value, places),
                unit,
                solution: format.text(of.solution.as_bytes()),
                size: format.text(of.size.as_bytes()),
                cpu: format.text(self.machine.cpu.as_bytes()),
                cores: self.machine.cores as u64,
                version: env!("CARGO_PKG_VERSION"),
            })
        })
    }

    /// The size that was swept, and how each time followed it.
    pub(super) fn sweep(&self) -> (&str, Vec<Series>) {
        let (mut swept, mut all) = ("", Vec::<Series>::new());
        for Measurement { of, metric, estimate, .. } in &self.measurements {
            let wanted = if of.solution.is_empty() { "wall_time" } else { "cpu_time" };
            let Some((key, size)) = of
                .size
                .split(',')
                .next()
                .and_then(|first| first.split_once('='))
                .filter(|_| *metric == wanted)
            else {
                continue;
            };
            let point = (size.parse().unwrap_or(1.0), estimate.median);
            swept = key;
            match all.iter_mut().find(|(name, _)| *name == of.name()) {
                Some((_, points)) => points.push(point),
                None => all.push((of.name(), vec![point])),
            }
        }
        if all.iter().all(|(_, points)| points.len() < 2) {
            Default::default()
        } else {
            (swept, all)
        }
    }
}

/// Milliseconds in the unit that suits them.
pub(super) fn time(milliseconds: f64) -> String {
    match milliseconds {
        ..0.1 => format!("{:.2} µs", milliseconds * 1e3),
        _ => format!("{milliseconds:.3} ms"),
    }
}
