//! Timings with no files involved.

use std::hint::black_box;

use anyhow::Result;

use super::results::{InMemory, Results, Timed};
use super::statistics::Estimate;
use super::timing::{self, Plan, repeat};
use super::workload::Workload;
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

/// From text to answers on each back end and number of threads, in turn with the reference.
pub fn time_in_memory(workload: &Workload, plan: &Plan, results: &mut Results) -> Result<()> {
    let (set, problem) = (&workload.set, Some(workload.set.problem));
    let few = &workload.cases[..workload.cases.len().min(REFERENCE_CASES)];
    let by_reference = || few.iter().map(|case| case.reference().answer).collect::<Vec<_>>();
    let reference_rate = || few.len() as f64 / timing::seconds(|| black_box(by_reference())).0;
    let [rate] = repeat(plan.repeats, || Ok([reference_rate()]))?;
    results.in_memory.push(InMemory {
        set: set.clone(),
        timed: Timed::Reference,
        rate,
        against_reference: None,
        time: None,
    });

    let (right, (text, _), mut agreed) =
        (by_reference(), repeated_text(workload, plan.level), None);
    for &level in &plan.backends {
        let (mut answers, new_chunk) = (Vec::new(), || Chunk::new(level, problem));
        new_chunk().solve_text(&text, |part| {
            answers.extend(part.rows().filter_map(|row| row.answer().cloned()))
        });
        results.disagrees |= !answers.starts_with(&right)
            || *agreed.get_or_insert_with(|| answers.clone()) != answers;

        for threads in plan.thread_counts() {
            let (jobs, tasks) = (threads.count(), threads.count() * TASKS_PER_THREAD);
            let solve = |chunk: &mut Chunk, _, _: &dyn Fn(_)| chunk.solve_text(&text, |_| ());
            let solve_all =
                || in_order(&threads, Lookahead::Short, 0..tasks, new_chunk, solve, |()| Ok(()));
            let [rate, speedup, time] = repeat(plan.repeats, || {
                let rate = (tasks * answers.len()) as f64 / timing::fallible(solve_all)?.0;
                Ok([rate, rate / reference_rate(), 1e3 / rate])
            })?;
            results.in_memory.push(InMemory {
                set: set.clone(),
                timed: Timed::Engine { backend: level.backend(), jobs },
                rate,
                against_reference: Some(speedup),
                time: (jobs == 1 && !set.sizes.is_empty()).then_some(time),
            });
        }
    }
    Ok(())
}

/// Milliseconds a case on one thread.
pub fn time_per_case(workload: &Workload, level: SimdLevel) -> Result<(Timed, Estimate)> {
    let (text, count) = repeated_text(workload, level);
    let mut chunk = Chunk::new(level, Some(workload.set.problem));
    let [time] = repeat(None, || {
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
