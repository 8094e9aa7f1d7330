//! An earlier run's CSV, to compare with.

use std::path::Path;

use anyhow::{Context as _, Result};

use crate::batch::output::table::Format;
use crate::bench::statistics::{Change, Estimate};
use crate::cli::view::bench::Figures;
use crate::cli::view::tables::BenchRow;
use crate::engine::text::{escape_controls, escape_path};

/// The columns that say what a row is of. Release 0.1 lacks the last two.
const KEY_COLUMNS: [&str; 5] = ["problem", "backend", "jobs", "solution", "size"];

pub struct Baseline {
    rows: Vec<Row>,
}

struct Row {
    key: [String; KEY_COLUMNS.len()],
    metric: String,
    value: f64,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || Self::parse(&std::fs::read(path)?);
        read().with_context(|| format!("cannot use {} as a baseline", escape_path(path)))
    }

    pub fn parse(text: &[u8]) -> Result<Self> {
        let mut reader = csv::Reader::from_reader(text);
        let header = reader.headers()?.clone();
        let column = |name: &str| header.iter().position(|heading| heading == name);
        let (metric, value) =
            column("metric").zip(column("value")).context("it is not a CSV from bench -o")?;
        let row = |record: csv::Result<csv::StringRecord>| {
            let record = record?;
            let line = record.position().map_or(0, csv::Position::line);
            let number = record[value]
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite() && *number >= 0.0);
            Ok(Row {
                key: KEY_COLUMNS.map(|name| {
                    column(name).map_or("", |at| record[at].trim_start_matches("./")).to_owned()
                }),
                metric: record[metric].to_owned(),
                value: number.with_context(|| format!("line {line}: its value is not a figure"))?,
            })
        };
        Ok(Self { rows: reader.records().map(row).collect::<Result<_>>()? })
    }

    /// The figures that both runs have and that can be compared, each with its name.
    pub fn changes(&self, figures: &Figures) -> Result<Vec<(String, Change)>> {
        // The new figures go through CSV too, so that both sides' names are escaped alike.
        let format = Format::Csv { with_bom: false };
        Ok(self.changes_to(&Self::parse(
            &[format.header::<BenchRow<'_>>(&[]), format.rows(figures.rows(format))].concat(),
        )?))
    }

    fn changes_to(&self, now: &Self) -> Vec<(String, Change)> {
        let change = |row: &Row| {
            let (old, new) = (self.estimate(row)?, now.estimate(row)?);
            let [problem, backend, jobs, solution, size] = &row.key;
            let (change, of) = match (&*row.metric, solution.is_empty()) {
                ("cpu_time" | "wall_time", false) => {
                    (Change::of_time(&old, &new), solution.clone())
                }
                ("against_reading", true) => {
                    (Change::of_ratio(&old, &new), format!("{backend} -j {jobs}"))
                }
                ("against_reference", true) => {
                    (Change::of_ratio(&new, &old), format!("{backend} -j {jobs}"))
                }
                _ => return None,
            };
            let name =
                [problem, size, &of, &row.metric].map(|part| escape_controls(part.as_bytes()));
            let name: Vec<_> = name.into_iter().filter(|part| !part.is_empty()).collect();
            change.factor.is_finite().then(|| (name.join(" "), change))
        };
        now.rows.iter().filter_map(change).collect()
    }

    fn estimate(&self, like: &Row) -> Option<Estimate> {
        let value = |suffix: &str| {
            let is_it = |row: &&Row| {
                row.key == like.key && row.metric.strip_prefix(&like.metric) == Some(suffix)
            };
            self.rows.iter().find(is_it).map(|row| row.value)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_releases_table_is_compared_by_its_ratios_alone() {
        let old = "problem,backend,jobs,metric,value,unit\ntail,avx2,1,throughput,9,cases/s\n\
            tail,avx2,1,against_reference,40,x\nall,avx2,1,against_reading,2,x\ntail,avx512,1,against_reference,80,x\n";
        let new = "\u{feff}problem,backend,jobs,metric,value,unit,solution,size\ntail,avx2,1,throughput,1,cases/s,,\n\
            tail,avx2,1,against_reference,20,x,,\nall,avx2,1,against_reading,1,x,,\ntail,avx2,1,against_reference,1,x,,k=9\n";
        let [old, new] = [old, new].map(|text| Baseline::parse(text.as_bytes()).unwrap());
        let factors: Vec<_> =
            old.changes_to(&new).into_iter().map(|(name, change)| (name, change.factor)).collect();
        assert_eq!(
            factors,
            [
                ("tail avx2 -j 1 against_reference".to_owned(), 2.0),
                ("all avx2 -j 1 against_reading".to_owned(), 0.5)
            ]
        );
    }
}
