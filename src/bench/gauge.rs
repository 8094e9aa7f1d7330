//! How steady the machine is while it measures.
//!
//! Another process, or a neighbour on the same physical core, can slow every round of a run
//! alike, so the run's own spread does not show it. The same work on every core does.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::statistics::Estimate;
use crate::batch::threads::Threads;

/// Long enough for the system to give another process its turn.
const READING_TIME: Duration = Duration::from_millis(10);
const TIME_BETWEEN: Duration = Duration::from_millis(100);

pub struct Gauge {
    threads: Threads,
    last: Option<Instant>,
    readings: Vec<[f64; 2]>,
}

/// Both are of the slowest core.
#[derive(Clone, Copy)]
pub struct Steadiness {
    /// Milliseconds for a piece of the work, while it has its core.
    pub pace: Estimate,
    /// How many times as long the work took for having to share its core.
    pub crowding: Estimate,
}

impl Default for Gauge {
    fn default() -> Self {
        Self { threads: Threads::new(None), last: None, readings: Vec::new() }
    }
}

impl Gauge {
    /// Takes a reading, unless the last was only just taken.
    pub fn check(&mut self) {
        if self.last.is_none_or(|last| last.elapsed() >= TIME_BETWEEN) {
            self.read();
        }
    }

    pub fn finish(mut self) -> Steadiness {
        self.read();
        let [pace, crowding] =
            [0, 1].map(|part| Estimate::of(self.readings.iter().map(|reading| reading[part])));
        Steadiness { pace, crowding }
    }

    fn read(&mut self) {
        let (pool, start) = (self.threads.pool(), Instant::now());
        let cores = pool.broadcast(|_| work_from(start));
        let worst = |part: usize| cores.iter().map(|core| core[part]).fold(0.0, f64::max);
        self.readings.push([worst(0), worst(1)]);
        self.last = Some(Instant::now());
    }
}

/// The pace and the crowding of one core. Most pieces are too short to be interrupted.
fn work_from(start: Instant) -> [f64; 2] {
    let (mut pieces, mut table) = (Vec::new(), [1u32; 1024]);
    while pieces.is_empty() || start.elapsed() < READING_TIME {
        let begun = Instant::now();
        // Many independent loads and stores, since those lose most to a neighbour on the core.
        for step in 0..32_768 {
            let other = black_box(table[step * 7 % table.len()]);
            table[step % 1024] = table[step % 1024].wrapping_add(other ^ step as u32);
        }
        pieces.push(begun.elapsed().as_secs_f64() * 1e3);
    }
    let (count, pace) = (pieces.len() as f64, Estimate::of(pieces).median);
    [pace, start.elapsed().as_secs_f64() * 1e3 / (count * pace)]
}
