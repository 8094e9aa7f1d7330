//! An earlier run's CSV, to compare with.

use std::fs;
use std::path::Path;

use foldhash::HashMap;
use serde::Deserialize;

use super::error::BenchError;
use super::results::{Figure, Metric, Results, Timed};
use super::statistics::{Change, Estimate};
use crate::batch::output::table::Format;
use crate::engine::message::Message;

pub struct Baseline {
    values: HashMap<Key, f64>,
}

/// The columns that say what a value is of. The first format lacks the last two.
#[derive(Clone, Default, Deserialize, PartialEq, Eq, Hash)]
#[serde(default)]
struct Key {
    problem: String,
    backend: String,
    jobs: String,
    metric: String,
    solution: String,
    size: String,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self, BenchError> {
        let baseline = fs::read(path)
            .map_err(|error| Message::from(&error))
            .and_then(|text| Ok(Self::parse(&text)?));
        baseline.map_err(|cause| BenchError::BadBaseline { file: path.to_owned(), cause })
    }

    pub fn parse(text: &[u8]) -> Result<Self, BenchError> {
        let mut reader = csv::Reader::from_reader(text);
        let header = reader.headers().map_err(|_| BenchError::NotABenchTable)?.clone();
        let column = |name: &str| header.iter().position(|heading| heading == name);
        let column = column("metric").and(column("value")).ok_or(BenchError::NotABenchTable)?;
        let bad = |at: Option<&csv::Position>| BenchError::BadFigure {
            line: at.map_or(0, csv::Position::line).to_string(),
        };
        let mut values = HashMap::default();
        for record in reader.records() {
            let record = record.map_err(|error| bad(error.position()))?;
            let value = record[column]
                .parse()
                .ok()
                .filter(|value: &f64| value.is_finite() && *value >= 0.0);
            let key = record.deserialize(Some(&header)).ok().map(Key::tidied);
            let (key, value) = key.zip(value).ok_or_else(|| bad(record.position()))?;
            values.entry(key).or_insert(value);
        }
        Ok(Self { values })
    }

    /// The figures that both runs have and that can be compared.
    pub fn changes<'a>(&self, results: &'a Results) -> Vec<(Figure<'a>, Change)> {
        let compared = |figure: Figure<'a>| {
            let (old, new) = (self.estimate(&Key::of(&figure))?, &figure.estimate);
            let change = match (figure.metric, &figure.timed) {
                (Metric::CpuTime | Metric::WallTime, Timed::Solution(_)) => {
                    Change::of_time(&old, new)
                }
                (Metric::AgainstReading, _) => Change::of_ratio(&old, new),
                (Metric::AgainstReference, _) => Change::of_ratio(new, &old),
                _ => return None,
            };
            change.factor.is_finite().then_some((figure, change))
        };
        results.figures().into_iter().filter_map(compared).collect()
    }

    fn estimate(&self, key: &Key) -> Option<Estimate> {
        let value = |suffix: &str| {
            self.values
                .get(&Key { metric: format!("{}{suffix}", key.metric), ..key.clone() })
                .copied()
        };
        let median = value("")?;
        let [least, most] = ["_min", "_max"].map(|suffix| value(suffix).unwrap_or(median));
        Some(Estimate {
            median,
            interval: [value("_low").unwrap_or(least), value("_high").unwrap_or(most)],
            range: [least, most],
        })
    }
}

impl Key {
    fn of(figure: &Figure<'_>) -> Self {
        let solution = Format::Csv { with_bom: false }.text(figure.timed.solution());
        Self {
            problem: figure.problem().to_owned(),
            backend: figure.timed.backend(),
            jobs: figure.timed.jobs().to_string(),
            metric: figure.metric.name().to_owned(),
            solution: solution.as_str().to_owned(),
            size: figure.size(),
        }
        .tidied()
    }

    fn tidied(self) -> Self {
        Self { solution: self.solution.trim_start_matches("./").to_owned(), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::results::{FromDisk, InMemory};
    use crate::bench::workload::Set;
    use crate::engine::Problem;
    use crate::engine::simd::Backend;

    #[test]
    fn a_table_of_the_first_format_is_compared_by_its_ratios_alone() {
        let old = "problem,backend,jobs,metric,value,unit\ntail,avx2,1,throughput,9,cases/s\n\
            tail,avx2,1,against_reference,40,x\nall,avx2,1,against_reading,2,x\ntail,avx512,1,against_reference,80,x\n";
        let (timed, one) = (Timed::Engine { backend: Backend::Avx2, jobs: 1 }, Estimate::of([1.0]));
        let in_memory =
            [(vec![], 20.0), (vec![("k".to_owned(), 9..=9)], 1.0)].map(|(sizes, ratio)| InMemory {
                set: Set { problem: Problem::Tail, count: 1, swept: None, sizes },
                timed: timed.clone(),
                rate: one,
                against_reference: Some(Estimate::of([ratio])),
                time: None,
            });
        let from_disk = vec![FromDisk { timed, rate: one, against_reading: one, shares: [one; 5] }];
        let new = Results { in_memory: in_memory.into(), from_disk, ..Results::default() };
        let changes = Baseline::parse(old.as_bytes()).ok().unwrap().changes(&new);
        let factors: Vec<_> =
            changes.iter().map(|(figure, change)| (figure.metric.name(), change.factor)).collect();
        assert_eq!(factors, [("against_reference", 2.0), ("against_reading", 0.5)]);
    }
}
