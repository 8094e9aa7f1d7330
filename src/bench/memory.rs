//! Timings with no files involved.

use std::hint::black_box;

use anyhow::Result;

use super::gauge::Gauge;
use super::results::{InMemory, Results, Timed};
use super::statistics::Estimate;
use super::timing::{self, Plan, repeat, rounds};
use super::workload::Workload;
use crate::batch::threads::Threads;
use crate::batch::{Lookahead, in_order};
use crate::engine::Case;
use crate::engine::reader::Chunk;
use crate::engine::simd::SimdLevel;

/// A smaller sample is repeated up to this size, so that it fills the vectors and the clock.
const LEAST_TIMED_CASES: usize = 2048;
/// Slow cases are repeated only until they take this long.
const ENOUGH_SECONDS: f64 = 0.25;
const REFERENCE_CASES: usize = 512;
const TASKS_PER_THREAD: usize = 4;

/// From text to answers. Each round times the reference, and then each back end on each number of
/// threads, so that drift hits all alike.
pub fn time_in_memory(
    workload: &Workload,
    plan: &Plan,
    gauge: &mut Gauge,
    results: &mut Results,
) -> Result<()> {
    let (set, problem) = (&workload.set, Some(workload.set.problem));
    let few = &workload.cases[..workload.cases.len().min(REFERENCE_CASES)];
    let by_reference = || few.iter().map(|case| case.reference().answer).collect::<Vec<_>>();
    let (right, (text, count), mut agreed) =
        (by_reference(), repeated_text(workload, plan.level), None);
    for &level in &plan.backends {
        let mut answers = Vec::new();
        Chunk::new(level, problem).solve_text(&text, |part| {
            answers.extend(part.rows().filter_map(|row| row.answer().cloned()))
        });
        results.disagrees |= !answers.starts_with(&right)
            || *agreed.get_or_insert_with(|| answers.clone()) != answers;
    }

    let pools = Vec::from_iter(plan.thread_counts());
    let engines =
        plan.backends.iter().flat_map(|&level| pools.iter().map(move |pool| (level, pool)));
    let rate_of = |(level, threads): (SimdLevel, &Threads)| {
        let (tasks, new_chunk) =
            (threads.count() * TASKS_PER_THREAD, || Chunk::new(level, problem));
        let solve = |chunk: &mut Chunk, _, _: &dyn Fn(_)| chunk.solve_text(&text, |_| ());
        let solve_all =
            || in_order(threads, Lookahead::Short, 0..tasks, new_chunk, solve, |()| Ok(()));
        Ok((tasks * count) as f64 / timing::fallible(solve_all)?.0)
    };
    let rounds: Vec<(f64, Vec<f64>)> = rounds(plan.repeats, gauge, || {
        let reference = few.len() as f64 / timing::seconds(|| black_box(by_reference())).0;
        Ok((reference, engines.clone().map(rate_of).collect::<Result<_>>()?))
    })?;

    let reference = Estimate::of(rounds.iter().map(|round| round.0));
    let mut add = |timed, rate, against_reference, time| {
        results.in_memory.push(InMemory { set: set.clone(), timed, rate, against_reference, time })
    };
    add(Timed::Reference, reference, None, None);
    for (index, (level, threads)) in engines.enumerate() {
        let (jobs, rates) = (threads.count(), rounds.iter().map(|round| round.1[index]));
        let (rate, time) =
            (Estimate::of(rates.clone()), Estimate::of(rates.map(|rate| 1e3 / rate)));
        // The ratio is that of the two rates that are shown, and its spread that of the rounds.
        let spread = Estimate::of(rounds.iter().map(|round| round.1[index] / round.0));
        let ratio = Estimate { median: rate.median / reference.median, ..spread };
        let time = (jobs == 1 && !set.sizes.is_empty()).then_some(time);
        add(Timed::Engine { backend: level.backend(), jobs }, rate, Some(ratio), time);
    }
    Ok(())
}

/// Milliseconds a case on one thread.
pub fn time_per_case(
    workload: &Workload,
    level: SimdLevel,
    gauge: &mut Gauge,
) -> Result<(Timed, Estimate)> {
    let (text, count) = repeated_text(workload, level);
    let mut chunk = Chunk::new(level, Some(workload.set.problem));
    let [time] = repeat(None, gauge, || {
        Ok([1e3 * timing::seconds(|| chunk.solve_text(&text, |_| ())).0 / count as f64])
    })?;
    Ok((Timed::Engine { backend: level.backend(), jobs: 1 }, time))
}

/// Enough copies of the cases to time, and how many cases that makes.
fn repeated_text(workload: &Workload, level: SimdLevel) -> (Vec<u8>, usize) {
    let text: String = workload.cases.iter().map(Case::to_string).collect();
    let mut chunk = Chunk::new(level, Some(workload.set.problem));
    let once = timing::seconds(|| chunk.solve_text(text.as_bytes(), |_| ())).0;
    let copies = LEAST_TIMED_CASES
        .div_ceil(workload.cases.len())
        .min((ENOUGH_SECONDS / once).ceil() as usize);
    (text.repeat(copies).into_bytes(), copies * workload.cases.len())
}
