//! Benchmark figures for people to read.

use super::names::{self, headings, in_short, joined, ratio, time, title};
use crate::bench::gate::{Change, Finding};
use crate::bench::measure::Event;
use crate::bench::race::{Lost, Timing};
use crate::bench::results::{Entry, Failure, Race, Results, Series, Timed};
use crate::bench::statistics::Estimate;
use crate::cli::view::marks::notes;
use crate::cli::view::terminal::columns::{Align, columns};
use crate::cli::view::words::message;
use crate::engine::text::{escape_controls, grouped};

const BAR_CELLS: f64 = 12.0;

/// `files` is how many are timed from disk.
pub fn event(event: Event<'_>, files: usize) -> String {
    match event {
        Event::InMemory(set) => message!("bench-timing-memory", set = title(set)),
        Event::FromDisk => message!("bench-timing-disk", files = message!("files", count = files)),
        Event::Race { set, solutions } => {
            message!("bench-timing-race", count = solutions, set = title(set))
        }
        Event::Again => message!("bench-again"),
    }
}

pub fn report(results: &Results) -> String {
    let in_memory = results.in_memory.iter().map(|run| {
        (
            in_short(&run.set),
            &run.timed,
            run.rate,
            run.against_reference.iter().map(|against| ratio(against.median)).collect(),
        )
    });
    let from_disk = results.from_disk.iter().map(|run| {
        let shares = run.shares.map(|share| format!("{:.0}%", share.median));
        (
            "all".to_owned(),
            &run.timed,
            run.rate,
            [ratio(run.against_reading.median)].into_iter().chain(shares).collect(),
        )
    });
    let parts = results.races.iter().map(race);
    let parts = parts.chain(rates("bench-in-memory", "bench-memory-columns", in_memory.collect()));
    let parts = parts.chain(rates("bench-from-disk", "bench-disk-columns", from_disk.collect()));
    parts.chain(growth(results)).collect::<Vec<_>>().join("\n")
}

fn bar(value: f64, most: f64) -> String {
    "█".repeat((BAR_CELLS * (value / most)).ceil() as usize)
}

/// Each run has its cases' name, its rate, and the cells under `more_columns`.
fn rates(
    title: &str,
    more_columns: &str,
    runs: Vec<(String, &Timed, Estimate, Vec<String>)>,
) -> Option<String> {
    let fastest = runs.iter().map(|(_, _, rate, _)| rate.median).reduce(f64::max)?;
    let mut lines = vec![[headings("bench-rate-columns"), headings(more_columns)].concat()];
    for (cases, timed, rate, more) in runs {
        let [least, most] =
            rate.range.map(|end| format!("{:+.0}%", 100.0 * (end / rate.median - 1.0)));
        let spread = format!("({})", message!("bench-range", least = least, most = most));
        let own = [
            cases,
            timed.backend(),
            bar(rate.median, fastest),
            timed.jobs().to_string(),
            grouped(rate.median as u64),
            spread,
        ];
        lines.push(own.into_iter().chain(more).collect());
    }
    let table = columns(&lines, |column| if column < 3 { Align::Left } else { Align::Right });
    Some(format!("{}\n{table}", message!(title)))
}

fn race(race: &Race) -> String {
    let (entries, mut lines) = (race.ranked(), vec![headings("bench-race-columns")]);
    let slowest = entries.last().map_or(1.0, |entry| entry.timing.cpu.median);
    for Entry { name, timing: Timing { cpu, wall, peak_kib, .. }, .. } in &entries {
        let [least, most] = cpu.interval.map(|end| format!("{end:.3}"));
        lines.push(vec![
            escape_controls(name).into_owned(),
            bar(cpu.median, slowest),
            time(cpu.median),
            message!("bench-range", least = least, most = most),
            format!("{:.2}x", cpu.median / entries[0].timing.cpu.median),
            time(wall.median),
            format!("{:.1} MB", peak_kib.median / 1024.0),
        ]);
    }
    lines.push(vec![message!("bench-engine-row"), String::new(), time(race.engine.1.median)]);
    let mut notes: Vec<String> = entries.iter().map(|entry| margins(entry)).collect();
    let alike = entries.windows(2).filter(|pair| pair[0].timing.cpu.is_like(&pair[1].timing.cpu));
    notes.extend(alike.map(|pair| {
        message!("bench-alike", first = &pair[0].name[..], second = &pair[1].name[..])
    }));
    if entries.iter().any(|entry| entry.timing.cpu.is_noisy()) {
        notes.push(message!("bench-noisy"));
    }
    notes.extend(
        race.failures.iter().map(|(name, why)| {
            message!("bench-not-ranked", name = &name[..], cause = failure(why))
        }),
    );
    let table = columns(&lines, |column| if column < 2 { Align::Left } else { Align::Right });
    format!(
        "{}\n{table}{}",
        title(&race.set),
        notes.into_iter().map(|note| note + "\n").collect::<String>()
    )
}

/// On one line.
fn failure(failure: &Failure) -> String {
    let text = match failure {
        Failure::DoesNotBuild(reason) => format!("CE: {}", notes::rejection(reason)),
        Failure::Lost(Lost { case, judged, .. }) => {
            let verdict =
                message!("verdict-on", verdict = judged.verdict.name(), case = case.clone());
            format!("{verdict}; {}", notes::remarks(&judged.remarks))
        }
    };
    let first = text.trim_end_matches([';', ' ']).lines().next().unwrap_or_default();
    escape_controls(first.as_bytes()).into_owned()
}

fn margins(Entry { name, tool, timing, start_up, limit }: &Entry) -> String {
    let (case, slowest) = &timing.slowest;
    let hardest = message!(
        "bench-slowest",
        name = &name[..],
        case = case.clone(),
        time = time(*slowest),
        percent = format!("{:.1}", 100.0 * slowest / limit),
        limit = (limit / 1e3).to_string()
    );
    match *start_up {
        Some(start_up) => {
            format!("{hardest}; {}", message!("bench-start-up", tool = tool, time = time(start_up)))
        }
        None => hardest,
    }
}

fn growth(results: &Results) -> Option<String> {
    let (key, series) = results.sweep()?;
    let at = |(size, taken): (f64, f64)| {
        message!("bench-at", time = time(taken), key = key, size = size.to_string())
    };
    let line = |series: &Series<'_>| {
        let first = series.points.first().copied().map(at).unwrap_or_default();
        let last = series.points.iter().skip(1).next_back().copied().map(at).unwrap_or_default();
        Some(vec![names::timed(&series.timed), first, last, names::growth(series, key)?])
    };
    let lines: Vec<_> = series.iter().filter_map(line).collect();
    Some(format!("{}\n{}", message!("bench-growth"), columns(&lines, |_| Align::Left)))
}

pub fn changes(changes: &[Change]) -> String {
    let line = |Change { of: (problem, size, timed, metric), factor, finding, .. }: &Change| {
        let timed = match timed {
            Timed::Engine { backend, jobs } => format!("{backend} -j {jobs}"),
            other => names::timed(other),
        };
        let words = match finding {
            Finding::Slower => "bench-slower",
            Finding::Unsure => "bench-within-noise",
            Finding::SlowBaseline => "bench-slow-baseline",
            Finding::WithinTolerance => "bench-within-tolerance",
            Finding::Faster => "bench-faster",
        };
        vec![
            joined([(*problem).to_owned(), size.clone(), timed, metric.name().to_owned()]),
            message!("bench-change", percent = format!("{:+.1}", 100.0 * (factor - 1.0))),
            message!(words),
        ]
    };
    let lines: Vec<_> = changes.iter().map(line).collect();
    let table = columns(&lines, |column| if column == 1 { Align::Right } else { Align::Left });
    format!("{}\n{table}", message!("bench-baseline"))
}
