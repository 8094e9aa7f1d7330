//! Benchmark figures for people to read.

use super::figures::{Entry, Figures, Measurement, Race, time};
use crate::bench::statistics::{Change, Growth};
use crate::cli::view::terminal::columns::{Align, columns};
use crate::engine::text::grouped;

const BAR_CELLS: f64 = 12.0;

pub fn report(figures: &Figures) -> String {
    let mut parts: Vec<String> = figures.races.iter().map(race).collect();
    let (from_disk, in_memory): (Vec<_>, Vec<_>) = figures
        .measurements
        .iter()
        .filter(|figure| figure.unit != "ms" && figure.of.solution.is_empty())
        .partition(|figure| figure.of.problem == "all");
    if !in_memory.is_empty() {
        parts.push(format!(
            "In memory: text to answers, median (least to most)\n{}",
            engine(&in_memory, &["vs reference"])
        ));
    }
    if !from_disk.is_empty() {
        parts.push(format!(
            "From disk: the whole of `run`\n{}",
            engine(&from_disk, &["vs only reading", "list", "read", "parse", "solve", "write"])
        ));
    }
    parts.extend(growth(figures));
    parts.join("\n")
}

fn bar(value: f64, most: f64) -> String {
    "█".repeat((BAR_CELLS * (value / most)).ceil() as usize)
}

/// A line starts at each throughput, and the figures after it fill `more_headings`.
fn engine(measurements: &[&Measurement], more_headings: &[&str]) -> String {
    let headings =
        ["problem", "backend", "", "jobs", "cases/s", "spread"].iter().chain(more_headings);
    let mut lines = vec![headings.map(|&heading| heading.to_owned()).collect::<Vec<_>>()];
    let rates = measurements.iter().filter(|figure| figure.metric == "throughput");
    let fastest = rates.map(|figure| figure.estimate.median).fold(0.0, f64::max);
    for figures in measurements.chunk_by(|_, next| next.metric != "throughput") {
        let Measurement { of, estimate, .. } = figures[0];
        let [least, most] = estimate.range.map(|end| 100.0 * (end / estimate.median - 1.0));
        let mut line = vec![
            format!("{} {}", of.problem, of.size).trim_end().to_owned(),
            of.backend.clone(),
            bar(estimate.median, fastest),
            of.jobs.to_string(),
            grouped(estimate.median as u64),
            format!("({least:+.0}% to {most:+.0}%)"),
        ];
        line.extend(figures[1..].iter().map(|Measurement { unit, estimate, .. }| {
            let decimals = if *unit == "x" && estimate.median < 10.0 { 2 } else { 0 };
            format!("{:.decimals$}{unit}", estimate.median)
        }));
        lines.push(line);
    }
    columns(&lines, |column| if column < 3 { Align::Left } else { Align::Right })
}

fn race(Race { title, engine, entries, failures }: &Race) -> String {
    let mut lines = vec![
        ["solution", "", "CPU a case", "interval", "ratio", "wall", "memory"]
            .map(String::from)
            .to_vec(),
    ];
    let slowest = entries.last().map_or(1.0, |entry| entry.cpu.median);
    for Entry { name, cpu, wall, peak_kib, .. } in entries {
        lines.push(vec![
            name.clone(),
            bar(cpu.median, slowest),
            time(cpu.median),
            format!("{:.3} to {:.3}", cpu.interval[0], cpu.interval[1]),
            format!("{:.2}x", cpu.median / entries[0].cpu.median),
            time(wall.median),
            format!("{:.1} MB", peak_kib / 1024.0),
        ]);
    }
    lines.push(vec!["engine, in memory".to_owned(), String::new(), time(engine.median)]);
    let mut notes: Vec<String> = entries.iter().map(margins).collect();
    let alike = entries.windows(2).filter(|pair| pair[0].cpu.is_like(&pair[1].cpu));
    notes.extend(
        alike.map(|pair| format!("{} and {} cannot be told apart\n", pair[0].name, pair[1].name)),
    );
    if entries.iter().any(|entry| entry.cpu.is_noisy()) {
        notes.push(
            "the machine is too noisy for close figures: stop other work, or raise --repeats\n"
                .to_owned(),
        );
    }
    notes.extend(failures.iter().map(|(name, why)| format!("{name} is not ranked: {why}\n")));
    format!(
        "{title}\n{}{}",
        columns(&lines, |column| if column < 2 { Align::Left } else { Align::Right }),
        notes.concat()
    )
}

fn margins(Entry { name, tool, slowest: (case, slowest), start_up, limit, .. }: &Entry) -> String {
    let start_up = start_up
        .map_or(String::new(), |start_up| format!("; start-up with {tool} is {}", time(start_up)));
    format!(
        "{name}: slowest on {case}, {}, which is {:.1}% of the {} s limit{start_up}\n",
        time(*slowest),
        100.0 * slowest / limit,
        limit / 1e3
    )
}

fn growth(figures: &Figures) -> Option<String> {
    let (key, series) = figures.sweep();
    let line = |(name, points): &(String, Vec<(f64, f64)>)| {
        let words = match Growth::of(points)? {
            Growth::Flat => "hardly grows".to_owned(),
            Growth::Power(..0.3) => "grows slowly".to_owned(),
            Growth::Power(power) => format!("grows like {key}^{power:.1}"),
            Growth::Exponential(factor) => {
                format!("grows exponentially: {factor:.2} times for each step of {key}")
            }
        };
        let ((first, from), (last, to)) = (points[0], points[points.len() - 1]);
        Some(vec![
            name.clone(),
            format!("{} at {key}={first}", time(from)),
            format!("{} at {key}={last}", time(to)),
            words,
        ])
    };
    let lines: Vec<_> = series.iter().filter_map(line).collect();
    (!lines.is_empty()).then(|| format!("How time grows\n{}", columns(&lines, |_| Align::Left)))
}

/// Each change comes with the name of its figure.
pub fn changes(changes: &[(String, Change)], tolerance: f64) -> String {
    let line = |(name, change): &(String, Change)| {
        let words = match change {
            _ if change.is_slowdown(tolerance) => "SLOWER",
            Change { is_past_noise: false, .. } => "within the noise",
            Change { factor, .. } if *factor < 1.0 / (1.0 + tolerance / 100.0) => "faster",
            _ => "within the tolerance",
        };
        vec![name.clone(), format!("{:+.1}% time", 100.0 * (change.factor - 1.0)), words.to_owned()]
    };
    let lines: Vec<_> = changes.iter().map(line).collect();
    format!(
        "Against the baseline\n{}",
        columns(&lines, |column| if column == 1 { Align::Right } else { Align::Left })
    )
}
