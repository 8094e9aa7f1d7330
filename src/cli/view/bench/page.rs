//! The page of plots.

use anyhow::Result;
use askama::Template;

use super::{names, plots, text};
use crate::bench::results::{Entry, Failure, FromDisk, InMemory, Machine, Phase, Results, Timed};
use crate::bench::statistics::Estimate;
use crate::cli::view::words::message;
use crate::engine::text::{escape_controls, grouped};

#[derive(Template)]
#[template(path = "bench.html")]
struct Page {
    machine: String,
    changes: String,
    tables: Vec<Table>,
    /// Each plot's title and SVG.
    plots: Vec<(String, String)>,
    report: String,
}

/// What most readers came for. It has few columns, so that it fits a phone.
struct Table {
    title: String,
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

/// In a sweep, the ratio is that at the largest size.
fn tables(results: &Results) -> Vec<Table> {
    let (sweep, mut all) = (results.sweep(), Vec::new());
    let growth = |timed: &Timed| {
        let (key, series) = sweep.as_ref()?;
        let own = series.iter().find(|series| series.timed == *timed);
        Some(own.and_then(|own| names::growth(own, key)).unwrap_or_default())
    };
    let mut add = |title, columns, rows: Vec<(Timed, String, [String; 2])>| {
        let mut headings = names::headings(columns);
        headings.extend(sweep.is_some().then(|| message!("bench-growth-column")));
        let short = names::shortened(&Vec::from_iter(rows.iter().map(|row| row.1.clone())));
        let row = |((timed, _, cells), name): ((Timed, String, [String; 2]), String)| {
            [name].into_iter().chain(cells).chain(growth(&timed)).collect()
        };
        all.push(Table { title, headings, rows: rows.into_iter().zip(short).map(row).collect() });
    };
    if let Some(race) = results.races.last() {
        let ranked = race.ranked();
        let timed = ranked.iter().map(|Entry { name, timing, .. }| {
            let ratio = timing.cpu.median / ranked[0].timing.cpu.median;
            (name, [names::ratio(ratio), names::time(timing.cpu.median)])
        });
        let failed = race
            .failures
            .iter()
            .map(|(name, why)| (name, [String::new(), verdict(why).to_owned()]));
        let row = |(name, cells): (&Vec<u8>, _)| {
            (Timed::Solution(name.clone()), escape_controls(name).into_owned(), cells)
        };
        add(
            names::title(&race.set),
            "bench-solution-columns",
            timed.chain(failed).map(row).collect(),
        );
    }
    let sets = Vec::from_iter(results.in_memory.chunk_by(|a, b| a.set == b.set));
    for runs in &sets[if sweep.is_some() { sets.len().saturating_sub(1) } else { 0 }..] {
        let row = |run: &InMemory| {
            let ratio = names::ratio(run.against_reference.map_or(1.0, |ratio| ratio.median));
            (run.timed.clone(), threads(&run.timed), [ratio, grouped(run.rate.median as u64)])
        };
        add(names::title(&runs[0].set), "bench-engine-columns", runs.iter().map(row).collect());
    }
    all
}

fn verdict(failure: &Failure) -> &'static str {
    match failure {
        Failure::DoesNotBuild(_) => "CE",
        Failure::Lost(lost) => lost.judged.verdict.name(),
    }
}

fn threads(timed: &Timed) -> String {
    message!("bench-threads", backend = timed.backend(), count = timed.jobs())
}

/// `changes` is the comparison with a baseline, or empty.
pub fn page(results: &Results, changes: &str) -> Result<String> {
    let mut all = Vec::new();
    if let Some((key, series)) = results.sweep() {
        all.push((message!("plot-sweep", key = key), plots::lines(&series, key)?));
    }
    for race in results.races.iter().filter(|race| !race.entries.is_empty()) {
        let bar = |entry: &Entry| (escape_controls(&entry.name).into_owned(), entry.timing.cpu);
        let rows: Vec<_> = race.ranked().into_iter().map(bar).collect();
        let lost = race
            .failures
            .iter()
            .map(|(name, why)| format!("; {}: {}", escape_controls(name), verdict(why)));
        all.push((
            names::title(&race.set) + &String::from_iter(lost),
            plots::bars(&rows, &message!("plot-cpu"), names::time)?,
        ));
    }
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
        let phases = Phase::ALL.map(|phase| phase.name().to_owned());
        let rows: Vec<_> = phases.into_iter().zip(*shares).collect();
        let plot = plots::bars(&rows, &message!("plot-share"), |share| format!("{share:.0}%"))?;
        all.push((message!("plot-shares", threads = threads(timed)), plot));
    }
    let Machine { cpu, cores } = &results.machine;
    let machine =
        message!("bench-machine", cpu = cpu, count = cores, version = env!("CARGO_PKG_VERSION"));
    Ok(Page {
        machine,
        changes: changes.to_owned(),
        tables: tables(results),
        plots: all,
        report: text::report(results),
    }
    .render()?)
}
