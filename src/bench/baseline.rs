//! An earlier run's table, as it was written or as a spreadsheet saved it again.

mod same_solution;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use foldhash::HashMap;

use super::error::BenchError;
use super::results::{ALL_PROBLEMS, Figure, Metric};
use super::statistics::Estimate;
use super::workload::{Set, digest_text};
use crate::batch::output::earlier::rows_in;
use crate::batch::sheet::{Row, Sheet, read_table};

/// The first format lacks the last three, and the second the last.
const COLUMNS: [&str; 8] =
    ["metric", "value", "problem", "backend", "jobs", "solution", "size", "digest"];

pub struct Baseline {
    path: PathBuf,
    values: HashMap<Key, f64>,
    /// By problem and size. A digest is empty if the table has none.
    digests: HashMap<(String, String), String>,
    /// What the table calls each solution that is being timed.
    names: HashMap<Vec<u8>, String>,
}

/// What a value is of.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Key {
    problem: String,
    size: String,
    backend: String,
    jobs: usize,
    solution: String,
    metric: String,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(path, &read_table(path)?)
    }

    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self> {
        let is_header =
            |row: &Row, _: &[Row]| COLUMNS[..5].iter().all(|name| row.column(name).is_some());
        let sheet = Sheet::parse(path, as_csv(bytes).as_deref().unwrap_or(bytes), is_header)?
            .ok_or_else(|| BenchError::NotABenchTable { file: path.to_owned() })?;
        let columns = COLUMNS.map(|name| sheet.header.column(name));
        let mark = decimal_mark(&sheet, columns[1]);
        let (mut values, mut digests): (HashMap<_, _>, HashMap<_, _>) = Default::default();
        for row in &sheet.rows {
            let [metric, value, problem, backend, jobs, solution, size, digest] =
                columns.map(|column| row.cell(column));
            // A note below the table, or a sum, is of no figure.
            if metric.is_empty() && jobs.is_empty() {
                continue;
            }
            let (value, jobs) = (figure(value, mark).zip(figure(jobs, mark)))
                .ok_or_else(|| sheet.error(row, BenchError::BadFigure))?;
            let [problem, size, backend, metric, digest] =
                [problem, size, backend, metric, digest].map(str::to_lowercase);
            let known = digests.entry((problem.clone(), size.clone())).or_insert(digest.clone());
            ensure!(*known == digest, sheet.error(row, BenchError::TwoBaselines));
            let solution = solution.to_owned();
            let key = Key { problem, size, backend, jobs: jobs as usize, solution, metric };
            let known = values.entry(key).or_insert(value);
            ensure!(
                *known == value || digest.is_empty(),
                sheet.error(row, BenchError::TwoBaselines)
            );
        }
        Ok(Self { path: path.to_owned(), values, digests, names: HashMap::default() })
    }

    /// Finds the rows of these solutions, however their paths are spelt.
    pub fn match_solutions(&mut self, timed: &[&[u8]]) {
        let recorded = self.values.keys().map(|key| &*key.solution).filter(|name| !name.is_empty());
        self.names = same_solution::pairs(timed, &recorded.collect(), &self.path);
    }

    /// Fails unless the baseline has each of these sets of cases and each of the solutions. Tells
    /// whether it has the digests to show that.
    pub fn check(&self, sets: &[&Set], solutions: &[&[u8]], is_from_disk: bool) -> Result<bool> {
        let file = || self.path.clone();
        let own = sets.iter().map(|set| (set.problem.name(), set.size(), set.digest));
        let whole = (ALL_PROBLEMS, String::new(), Set::digest_of_all(sets.iter().copied()));
        let mut is_shown = true;
        for (problem, size, digest) in own.chain(is_from_disk.then_some(whole)) {
            let old = self.digests.get(&(problem.to_owned(), size.clone()));
            let cases = format!("{problem} {size}").trim_end().to_owned();
            match old {
                None if problem == ALL_PROBLEMS => continue,
                None => Err(BenchError::NoRowsForCases { file: file(), cases: cases.clone() })?,
                Some(old) if old.is_empty() => is_shown = false,
                Some(old) => {
                    ensure!(*old == digest_text(digest), BenchError::OtherCases { file: file() })
                }
            }
            for &name in solutions {
                let key = self.key((problem, &size), String::new(), 1, name, Metric::CpuTime);
                let old =
                    key.and_then(|key| self.estimate_of(&key)).filter(|old| old.range[0] > 0.0);
                let cases = cases.clone();
                ensure!(
                    old.is_some(),
                    BenchError::NoRowsForSolution { file: file(), name: name.into(), cases }
                );
            }
        }
        Ok(is_shown)
    }

    pub fn estimate(&self, figure: &Figure<'_>) -> Option<Estimate> {
        let (cases, timed) = ((figure.problem(), &*figure.size()), &figure.timed);
        self.estimate_of(&self.key(
            cases,
            timed.backend(),
            timed.jobs(),
            timed.solution(),
            figure.metric,
        )?)
    }

    pub fn pace(&self) -> Option<Estimate> {
        self.estimate_of(self.values.keys().find(|key| key.metric == Metric::Pace.name())?)
            .filter(|pace| pace.range[0] > 0.0)
    }

    fn key(
        &self,
        (problem, size): (&str, &str),
        backend: String,
        jobs: usize,
        solution: &[u8],
        metric: Metric,
    ) -> Option<Key> {
        let solution =
            if solution.is_empty() { String::new() } else { self.names.get(solution)?.clone() };
        let [problem, size, metric] = [problem, size, metric.name()].map(String::from);
        Some(Key { problem, size, backend, jobs, solution, metric })
    }

    fn estimate_of(&self, key: &Key) -> Option<Estimate> {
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

/// A table in JSON Lines, as CSV.
fn as_csv(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(COLUMNS).ok()?;
    for row in rows_in(bytes.starts_with(b"{").then_some(bytes)?)? {
        let cell = |name| match row.get(name).map(String::as_str) {
            None | Some("null") => String::new(),
            Some(json) => serde_json::from_str(json).unwrap_or(json.to_owned()),
        };
        writer.write_record(COLUMNS.map(cell)).ok()?;
    }
    writer.into_inner().ok()
}

/// A whole column has one. `1,500` could be either, but most values cannot be read in two ways.
fn decimal_mark(sheet: &Sheet, column: Option<usize>) -> char {
    let shows_a_comma = |row: &Row| {
        row.cell(column).rsplit_once(',').is_some_and(|(whole, rest)| {
            !rest.contains('.') && (rest.len() != 3 || whole == "0" || whole.contains('.'))
        })
    };
    let has_points = sheet.rows.iter().any(|row| row.cell(column).contains('.'));
    if sheet.rows.iter().any(shows_a_comma) || !has_points { ',' } else { '.' }
}

/// The other mark may stand only between thousands.
fn figure(cell: &str, mark: char) -> Option<f64> {
    let (whole, fraction) = cell.split_once(mark).unwrap_or((cell, ""));
    let groups: Vec<&str> = whole.split([',', '.', ' ', '\u{a0}', '\u{202f}']).collect();
    let text =
        format!("{}{}{fraction}", groups.concat(), if fraction.is_empty() { "" } else { "." });
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    text.parse().ok().filter(|value: &f64| value.is_finite() && *value >= 0.0 && is_grouped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_gives_the_same_figures_however_it_was_saved() {
        let of = |header: &str, row: &str, values: [&str; 2]| {
            let rows = ["pace", "pace_max"].iter().zip(values);
            let rows = rows.map(|(metric, value)| row.replace("M", metric).replace("V", value));
            let table = header.to_owned() + &String::from_iter(rows);
            let baseline = Baseline::parse("old.csv".as_ref(), table.as_bytes()).ok()?;
            baseline.pace().map(|pace| pace.range)
        };
        let (commas, semicolons) = (
            "problem,backend,jobs,metric,value\n",
            "Speed\r\n\r\nProblem;Backend;Jobs;Metric;Value\r\n",
        );
        let json =
            "{\"problem\":\"all\",\"backend\":null,\"jobs\":1,\"metric\":\"M\",\"value\":V}\n";
        for (header, row, values) in [
            (commas, "all,,1,M,V\n", ["0.125", "1234.500"]),
            (commas, "ALL,,1.0,M,\"V\"\n,,,,\n", ["1.25E-01", "1,234.5"]),
            (semicolons, "all;;1;M;V\r\n", ["0,125", "1234,500"]),
            (semicolons, "all;;1;M;V\r\n", ["0,125", "1.234,5"]),
            (semicolons, "all;;1;M;V\r\n", ["0.125", "1234.5"]),
            ("", json, ["0.125", "1234.5"]),
        ] {
            assert_eq!(of(header, row, values), Some([0.125, 1234.5]), "{row} {values:?}");
        }
        assert_eq!(of(semicolons, "all;;1;M;V\n", ["0.12", "0,5"]), None);
    }
}
