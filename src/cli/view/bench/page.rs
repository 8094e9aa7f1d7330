//! The page of plots.

use anyhow::Result;
use askama::Template;

use super::figures::{Figures, Machine, Measurement, time};
use super::{plots, text};
use crate::engine::text::{counted, grouped};

#[derive(Template)]
#[template(path = "bench.html")]
struct Page {
    machine: String,
    /// Each plot's title and SVG.
    plots: Vec<(String, String)>,
    report: String,
}

pub fn page(figures: &Figures) -> Result<String> {
    let mut all = Vec::new();
    let (key, series) = figures.sweep();
    if !series.is_empty() {
        all.push((format!("Time against {key}"), plots::lines(&series, key)?));
    }
    for race in figures.races.iter().filter(|race| !race.entries.is_empty()) {
        let rows: Vec<_> =
            race.entries.iter().map(|entry| (entry.name.clone(), entry.cpu)).collect();
        all.push((race.title.clone(), plots::bars(&rows, "CPU time a case, ms", time)?));
    }
    let rates: Vec<_> =
        figures.measurements.iter().filter(|figure| figure.metric == "throughput").collect();
    let threads = |figure: &Measurement| {
        format!("{}, {}", figure.of.backend, counted(figure.of.jobs, "thread"))
    };
    for group in rates.chunk_by(|a, b| (a.of.problem, &a.of.size) == (b.of.problem, &b.of.size)) {
        let title = match group[0].of.problem {
            "all" => "The whole of run, from disk".to_owned(),
            problem => format!("Back ends and threads: {problem} {}", group[0].of.size),
        };
        let rows: Vec<_> = group.iter().map(|figure| (threads(figure), figure.estimate)).collect();
        all.push((title, plots::bars(&rows, "cases a second", |rate| grouped(rate as u64))?));
    }
    let shares: Vec<_> = figures.measurements.iter().filter(|figure| figure.unit == "%").collect();
    for group in shares.chunk_by(|a, b| a.of == b.of) {
        let rows: Vec<_> =
            group.iter().map(|figure| (figure.metric.to_owned(), figure.estimate)).collect();
        all.push((
            format!("Where the time goes: {}", threads(group[0])),
            plots::bars(&rows, "% of the time", |share| format!("{share:.0}%"))?,
        ));
    }
    let Machine { cpu, cores } = &figures.machine;
    let machine =
        format!("{cpu}, {}, sharktail {}", counted(*cores, "core"), env!("CARGO_PKG_VERSION"));
    Ok(Page { machine, plots: all, report: text::report(figures) }.render()?)
}
