//! Benchmark figures as a table for people and as CSV.

use super::columns::{Align, columns};
use super::tables::BenchRow;
use crate::batch::table::Decimal;
use crate::engine::text::grouped;

pub struct Measurement {
    /// A problem for timings in memory, or `all` for the whole batch from disk.
    pub problem: &'static str,
    pub backend: String,
    pub jobs: usize,
    pub metric: &'static str,
    pub unit: &'static str,
    pub median: f64,
    pub range: [f64; 2],
}

/// Each figure gives three rows: its median, then `_min` and `_max`.
pub fn rows(measurements: &[Measurement]) -> impl Iterator<Item = BenchRow<'_>> {
    measurements.iter().flat_map(|figure| {
        let [least, most] = figure.range;
        [("", figure.median), ("_min", least), ("_max", most)].map(|(suffix, value)| BenchRow {
            problem: figure.problem,
            backend: figure.backend.as_bytes(),
            jobs: figure.jobs as u64,
            metric: format!("{}{suffix}", figure.metric),
            value: Decimal { value, places: 3 },
            unit: figure.unit,
        })
    })
}

pub fn table(measurements: &[Measurement]) -> String {
    let (from_disk, in_memory): (Vec<_>, Vec<_>) =
        measurements.iter().partition(|figure| figure.problem == "all");
    format!(
        "In memory: text to answers, median (least to most)\n{}\nFrom disk: the whole of `run`\n{}",
        section(&in_memory, &["vs reference"]),
        section(&from_disk, &["vs only reading", "list", "read", "parse", "solve", "write"]),
    )
}

/// A line starts at each throughput, and the figures after it fill `more_headings`.
fn section(measurements: &[&Measurement], more_headings: &[&str]) -> String {
    let headings = ["problem", "backend", "jobs", "cases/s", "spread"].iter().chain(more_headings);
    let mut lines = vec![headings.map(|&heading| heading.to_owned()).collect::<Vec<_>>()];
    for figures in measurements.chunk_by(|_, next| next.metric != "throughput") {
        let Measurement { problem, backend, jobs, median, range: [least, most], .. } = figures[0];
        let spread = format!(
            "({:+.0}% to {:+.0}%)",
            100.0 * (least / median - 1.0),
            100.0 * (most / median - 1.0)
        );
        let mut line = vec![
            (*problem).to_owned(),
            backend.clone(),
            jobs.to_string(),
            grouped(*median as u64),
            spread,
        ];
        line.extend(figures[1..].iter().map(|figure| {
            let decimals = if figure.unit == "x" && figure.median < 10.0 { 2 } else { 0 };
            format!("{:.decimals$}{}", figure.median, figure.unit)
        }));
        lines.push(line);
    }
    columns(&lines, |column| if column < 2 { Align::Left } else { Align::Right })
}
