//! The rows of `bench`.

use crate::batch::output::table::{Format, RowWriter, decimal};
use crate::bench::results::Results;
use crate::bench::statistics::Estimate;
use crate::bench::workload::digest_text;
use crate::cli::view::tables::BenchRow;

/// Each figure gives its median, `_min` and `_max`. A time also gives its interval.
pub fn rows(results: &Results, format: Format) -> Vec<u8> {
    let mut writer = RowWriter::new(format);
    for figure in results.figures() {
        let Estimate { median, interval: [low, high], range: [least, most] } = figure.estimate;
        let values =
            [("", median), ("_min", least), ("_max", most), ("_low", low), ("_high", high)];
        let (count, places) = if figure.metric.is_time() { (5, 6) } else { (3, 3) };
        for (suffix, value) in &values[..count] {
            let row = BenchRow {
                problem: figure.problem(),
                backend: figure.timed.backend(),
                jobs: figure.timed.jobs(),
                metric: format!("{}{suffix}", figure.metric.name()),
                value: decimal(*value, places),
                unit: figure.metric.unit(),
                solution: format.text(figure.timed.solution()),
                size: figure.size(),
                cpu: format.text(results.machine.cpu.as_bytes()),
                cores: results.machine.cores,
                version: env!("CARGO_PKG_VERSION"),
                digest: digest_text(figure.set.map_or_else(|| results.digest(), |set| set.digest)),
            };
            writer.push(&row, &[]);
        }
    }
    writer.into_bytes()
}
