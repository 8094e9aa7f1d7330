//! Where the pipeline's time goes. The clock is read a few times a chunk, never for a case.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub enum Stage {
    Read,
    Parse,
    Solve,
    Write,
}

/// Time in each stage, summed over threads.
#[derive(Default)]
pub struct StageTimes([Duration; 4]);

impl StageTimes {
    pub fn get(&self, stage: Stage) -> Duration {
        self.0[stage as usize]
    }

    pub(super) fn time<T>(&mut self, stage: Stage, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0[stage as usize] += start.elapsed();
        result
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(total, time)| *total += time);
    }
}
