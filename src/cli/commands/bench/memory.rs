//! Timings with no files involved.

use std::hint::black_box;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use super::state::Bench;
use super::workload::Workload;
use crate::batch::sets::load::load;
use crate::batch::sets::test::Content;
use crate::batch::{Lookahead, Pipeline, in_order};
use crate::bench::statistics::Estimate;
use crate::bench::timing::{self, repeat};
use crate::engine::reader::{CaseResult, Chunk};
use crate::engine::{Case, Problem};

/// At most this many cases of each problem are kept for the timings in memory.
const SAMPLE_CASES: usize = 8192;
/// A smaller sample is repeated up to this size, so that it fills the vectors and the clock.
const LEAST_TIMED_CASES: usize = 2048;
/// Slow cases are repeated only until they take this long.
const ENOUGH_SECONDS: f64 = 0.25;
const REFERENCE_CASES: usize = 512;
const TASKS_PER_THREAD: usize = 4;

/// The first valid cases of each problem.
pub fn sample(pipeline: &Pipeline<'_>) -> Result<[Vec<Case>; Problem::ALL.len()]> {
    let mut samples = Problem::ALL.map(|_| Vec::new());
    let wanted = Problem::ALL.map(|_| AtomicBool::new(true));
    let is_wanted = |row: CaseResult<'_>| {
        row.problem().is_some_and(|problem| wanted[problem as usize].load(Relaxed))
    };
    load(pipeline, is_wanted, |tests| {
        for test in tests {
            let Content::Game(case, _) = test.content else { continue };
            let kind = case.problem() as usize;
            if samples[kind].len() < SAMPLE_CASES {
                samples[kind].push(case);
            } else {
                wanted[kind].store(false, Relaxed);
            }
        }
        Ok(())
    })?;
    Ok(samples)
}

impl Bench<'_> {
    /// From text to answers, with no files involved, in turn with the reference.
    pub(super) fn time_in_memory(&mut self, workload: &Workload) -> Result<()> {
        let (problem, repeats) = (workload.problem, self.settings.repeats);
        let few = &workload.cases[..workload.cases.len().min(REFERENCE_CASES)];
        let by_reference = || few.iter().map(|case| case.reference().answer).collect::<Vec<_>>();
        let reference_rate = || few.len() as f64 / timing::seconds(|| black_box(by_reference())).0;
        let [reference] = repeat(repeats, || Ok([reference_rate()]))?;
        self.record(&workload.timed("reference", 1), [("throughput", &reference, "cases/s")]);

        let (right, (text, _), mut agreed) = (by_reference(), self.repeated_text(workload), None);
        for &level in &self.settings.backends {
            let mut answers = Vec::new();
            let mut chunk = Chunk::new(level, Some(problem));
            chunk.solve_text(&text, |part| {
                answers.extend(part.rows().filter_map(|row| row.answer().cloned()))
            });
            self.agrees &= answers.starts_with(&right)
                && *agreed.get_or_insert_with(|| answers.clone()) == answers;

            for threads in self.thread_counts() {
                let tasks = threads.count() * TASKS_PER_THREAD;
                let solve_all = || {
                    let start = || Chunk::new(level, Some(problem));
                    in_order(
                        &threads,
                        Lookahead::Short,
                        0..tasks,
                        start,
                        |chunk, _, _| chunk.solve_text(&text, |_| ()),
                        |()| Ok(()),
                    )
                };
                let [rate, speedup, time] = repeat(repeats, || {
                    let rate = (tasks * answers.len()) as f64 / timing::fallible(solve_all)?.0;
                    Ok([rate, rate / reference_rate(), 1e3 / rate])
                })?;
                let of = workload.timed(&level.backend().to_string(), threads.count());
                self.record(
                    &of,
                    [("throughput", &rate, "cases/s"), ("against_reference", &speedup, "x")],
                );
                if threads.count() == 1 && !of.size.is_empty() {
                    self.record(&of, [("wall_time", &time, "ms")]);
                }
            }
        }
        Ok(())
    }

    /// Milliseconds a case on one thread, to stand beside the solutions' times.
    pub(super) fn engine_time_per_case(&mut self, workload: &Workload) -> Result<Estimate> {
        let ((text, count), level) = (self.repeated_text(workload), self.context.level);
        let mut chunk = Chunk::new(level, Some(workload.problem));
        let [time] = repeat(None, || {
            Ok([1e3 * timing::seconds(|| chunk.solve_text(&text, |_| ())).0 / count as f64])
        })?;
        self.record(&workload.timed(&level.backend().to_string(), 1), [("wall_time", &time, "ms")]);
        Ok(time)
    }

    /// Enough copies of the cases to time, and how many cases that makes.
    fn repeated_text(&self, workload: &Workload) -> (Vec<u8>, usize) {
        let text: String = workload.cases.iter().map(Case::to_string).collect();
        let mut chunk = Chunk::new(self.context.level, Some(workload.problem));
        let once = timing::seconds(|| chunk.solve_text(text.as_bytes(), |_| ())).0;
        let copies = LEAST_TIMED_CASES
            .div_ceil(workload.cases.len())
            .min((ENOUGH_SECONDS / once).ceil() as usize);
        (text.repeat(copies).into_bytes(), copies * workload.cases.len())
    }
}
