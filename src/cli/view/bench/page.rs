//! The page of plots.

use anyhow::Result;
use askama::Template;

use super::{names, plots, text};
use crate::bench::results::{Entry, FromDisk, Machine, Metric, Phase, Results, Timed};
use crate::bench::statistics::Estimate;
use crate::cli::view::words::message;
use crate::engine::text::{escape_controls, grouped};

#[derive(Template)]
#[template(path = "bench.html")]
struct Page {
    machine: String,
    /// Each plot's title and SVG.
    plots: Vec<(String, String)>,
    report: String,
}

pub fn page(results: &Results) -> Result<String> {
    let mut all = Vec::new();
    if let Some((key, series)) = results.sweep() {
        let series: Vec<_> =
            series.into_iter().map(|(timed, points)| (names::timed(&timed), points)).collect();
        all.push((message!("plot-sweep", key = key), plots::lines(&series, key)?));
    }
    for race in results.races.iter().filter(|race| !race.entries.is_empty()) {
        let bar = |entry: &Entry| (escape_controls(&entry.name).into_owned(), entry.timing.cpu);
        let rows: Vec<_> = race.ranked().into_iter().map(bar).collect();
        all.push((
            names::title(&race.set),
            plots::bars(&rows, &message!("plot-cpu"), names::time)?,
        ));
    }
    let threads =
        |timed: &Timed| message!("bench-threads", backend = timed.backend(), count = timed.jobs());
    let rates = |rows: Vec<(String, Estimate)>| {
        plots::bars(&rows, &message!("plot-rate"), |rate| grouped(rate as u64))
    };
    for group in results.in_memory.chunk_by(|a, b| a.set == b.set) {
        let rows = group.iter().map(|run| (threads(&run.timed), run.rate));
        all.push((
            message!("plot-memory", set = names::in_short(&group[0].set)),
            rates(rows.collect())?,
        ));
    }
    if !results.from_disk.is_empty() {
        let rows = results.from_disk.iter().map(|run| (threads(&run.timed), run.rate));
        all.push((message!("plot-disk"), rates(rows.collect())?));
    }
    for FromDisk { timed, shares, .. } in &results.from_disk {
        let phases = Phase::ALL.map(|phase| Metric::Share(phase).name().to_owned());
        let rows: Vec<_> = phases.into_iter().zip(*shares).collect();
        let plot = plots::bars(&rows, &message!("plot-share"), |share| format!("{share:.0}%"))?;
        all.push((message!("plot-shares", threads = threads(timed)), plot));
    }
    let Machine { cpu, cores } = &results.machine;
    let machine =
        message!("bench-machine", cpu = cpu, count = cores, version = env!("CARGO_PKG_VERSION"));
    Ok(Page { machine, plots: all, report: text::report(results) }.render()?)
}
