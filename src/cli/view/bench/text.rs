//! Benchmark figures for people to read.

use super::names::{self, in_short, joined, time, title};
use crate::bench::baseline::Baseline;
use crate::bench::measure::Event;
use crate::bench::race::{Lost, Timing};
use crate::bench::results::{Entry, Failure, Figure, Race, Results, Series, Timed};
use crate::bench::statistics::{Change, Estimate, Growth};
use crate::bench::workload::CaseName;
use crate::cli::view::marks::notes;
use crate::cli::view::notice::Notice;
use crate::cli::view::terminal::columns::{Align, columns};
use crate::cli::view::terminal::console::Console;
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

/// The report, and then each change from the baseline if there is one.
pub fn report_against(
    results: &Results,
    baseline: Option<&Baseline>,
    tolerance: f64,
    console: Console,
) -> String {
    match baseline.map(|baseline| baseline.changes(results)).as_deref() {
        Some([]) => console.alert(Notice::NothingCompared),
        Some(found) => return format!("{}\n{}", report(results), changes(found, tolerance)),
        None => {}
    }
    report(results)
}

pub fn report(results: &Results) -> String {
    let ratio =
        |ratio: &Estimate| format!("{:.*}x", if ratio.median < 10.0 { 2 } else { 0 }, ratio.median);
    let in_memory = results.in_memory.iter().map(|run| {
        (
            in_short(&run.set),
            &run.timed,
            run.rate,
            run.against_reference.iter().map(ratio).collect(),
        )
    });
    let from_disk = results.from_disk.iter().map(|run| {
        let shares = run.shares.map(|share| format!("{:.0}%", share.median));
        (
            "all".to_owned(),
            &run.timed,
            run.rate,
            [ratio(&run.against_reading)].into_iter().chain(shares).collect(),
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

fn headings(id: &str) -> Vec<String> {
    message!(id).split('|').map(String::from).collect()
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

fn case_name(case: &CaseName) -> String {
    match case {
        CaseName::File(name) => name.clone(),
        CaseName::Generated(index) => message!("bench-case", number = (index + 1).to_string()),
    }
}

/// On one line.
fn failure(failure: &Failure) -> String {
    let text = match failure {
        Failure::DoesNotBuild(reason) => format!("CE: {}", notes::rejection(reason)),
        Failure::Lost(Lost { case, judged }) => {
            let verdict =
                message!("verdict-on", verdict = judged.verdict.name(), case = case_name(case));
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
        case = case_name(case),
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
    let line = |(timed, points): &Series| {
        let words = match Growth::of(points)? {
            Growth::Flat => message!("bench-flat"),
            Growth::Power(..0.3) => message!("bench-slowly"),
            Growth::Power(power) => {
                message!("bench-power", key = key, power = format!("{power:.1}"))
            }
            Growth::Exponential(factor) => {
                message!("bench-exponential", factor = format!("{factor:.2}"), key = key)
            }
        };
        Some(vec![names::timed(timed), at(points[0]), at(points[points.len() - 1]), words])
    };
    let lines: Vec<_> = series.iter().filter_map(line).collect();
    Some(format!("{}\n{}", message!("bench-growth"), columns(&lines, |_| Align::Left)))
}

fn changes(changes: &[(Figure<'_>, Change)], tolerance: f64) -> String {
    let line = |(figure, change): &(Figure<'_>, Change)| {
        let timed = match &figure.timed {
            Timed::Engine { backend, jobs } => format!("{backend} -j {jobs}"),
            other => names::timed(other),
        };
        let words = match change {
            _ if change.is_slowdown(tolerance) => message!("bench-slower"),
            Change { is_past_noise: false, .. } => message!("bench-within-noise"),
            Change { factor, .. } if *factor < 1.0 / (1.0 + tolerance / 100.0) => {
                message!("bench-faster")
            }
            _ => message!("bench-within-tolerance"),
        };
        let name = joined([
            figure.problem().to_owned(),
            figure.size(),
            timed,
            figure.metric.name().to_owned(),
        ]);
        vec![
            name,
            message!("bench-change", percent = format!("{:+.1}", 100.0 * (change.factor - 1.0))),
            words,
        ]
    };
    let lines: Vec<_> = changes.iter().map(line).collect();
    let table = columns(&lines, |column| if column == 1 { Align::Right } else { Align::Left });
    format!("{}\n{table}", message!("bench-baseline"))
}
