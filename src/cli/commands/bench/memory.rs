//! Timings with no files involved.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use super::state::Bench;
use super::timing::{self, repeat};
use crate::batch::{Lead, Pipeline, in_order};
use crate::engine::reader::Chunk;
use crate::engine::{Case, Problem};

/// At most this many cases of each problem are kept for the timings in memory.
const SAMPLE_CASES: usize = 8192;
/// A smaller sample is repeated up to this size, so that it fills the vectors and the clock.
const LEAST_TIMED_CASES: usize = 2048;
const REFERENCE_CASES: usize = 512;
const TASKS_PER_THREAD: usize = 4;

/// The first valid cases of each problem.
pub fn sample(pipeline: &Pipeline<'_>) -> Result<[Vec<Case>; Problem::ALL.len()]> {
    let mut samples = Problem::ALL.map(|_| Vec::new());
    let wanted = Problem::ALL.map(|_| AtomicBool::new(true));
    pipeline.run(
        |chunk| {
            let kinds =
                chunk.rows().filter_map(|(part, row)| Some((row.problem()? as usize, part, row)));
            let cases = kinds.filter(|&(kind, ..)| wanted[kind].load(Relaxed));
            cases.filter_map(|(kind, part, row)| Some((kind, part.case(row)?))).collect::<Vec<_>>()
        },
        |cases| {
            for (kind, case) in cases {
                if samples[kind].len() < SAMPLE_CASES {
                    samples[kind].push(case);
                } else {
                    wanted[kind].store(false, Relaxed);
                }
            }
            Ok(())
        },
    )?;
    Ok(samples)
}

impl Bench<'_> {
    /// From text to answers, with no files involved.
    pub(super) fn time_in_memory(&mut self, problem: Problem, cases: &[Case]) -> Result<()> {
        let few = &cases[..cases.len().min(REFERENCE_CASES)];
        let mut right = Vec::new();
        let [reference] = repeat(self.settings.repeats, || {
            Ok([timing::seconds(|| {
                right = few.iter().map(|case| case.reference().answer).collect()
            })
            .0])
        })?;
        let reference = reference.rate(few.len());
        self.record(problem.name(), "reference", 1, [("throughput", &reference, "cases/s")]);

        let copies = LEAST_TIMED_CASES.div_ceil(cases.len());
        let text =
            cases.iter().map(Case::to_string).collect::<String>().repeat(copies).into_bytes();
        let mut agreed = None;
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
                        Lead::Short,
                        0..tasks,
                        start,
                        |chunk, _, _| chunk.solve_text(&text, |_| ()),
                        |()| Ok(()),
                    )
                };
                let [seconds] =
                    repeat(self.settings.repeats, || Ok([timing::fallible(solve_all)?.0]))?;
                let rate = seconds.rate(tasks * answers.len());
                let speedup = rate.scaled(1.0 / reference.median());
                let figures =
                    [("throughput", &rate, "cases/s"), ("against_reference", &speedup, "x")];
                self.record(problem.name(), &level.backend().to_string(), threads.count(), figures);
            }
        }
        Ok(())
    }
}
