//! How steady the machine is while it measures.
//!
//! Another process, or a neighbour on the same physical core, can slow every round of a run
//! alike, so the run's own spread does not show it. The same work on each core in use does.

use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::statistics::Estimate;
use crate::batch::threads::Threads;

/// Long enough for the system to give another process its turn.
const READING_TIME: Duration = Duration::from_millis(10);
const TIME_BETWEEN: Duration = Duration::from_millis(100);
/// A reading this close to the floor was taken in a calm spell.
const CALM: f64 = 1.4;
const ENOUGH_CALM_READINGS: usize = 12;

pub struct Gauge {
    threads: Threads,
    last: Option<Instant>,
    readings: Vec<[f64; 2]>,
    /// The quickest single piece. Even a busy neighbour pauses for that long now and then.
    floor: f64,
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
        Self { threads: Threads::new(None), last: None, readings: Vec::new(), floor: f64::MAX }
    }
}

impl Gauge {
    /// Takes a reading, unless the last was only just taken.
    pub fn check(&mut self) {
        if self.last.is_none_or(|last| last.elapsed() >= TIME_BETWEEN) {
            self.read();
        }
    }

    /// Until then, the fastest round so far may be well short of what the machine can do.
    pub fn has_seen_calm(&self) -> bool {
        let calm = self.readings.iter().filter(|[pace, _]| *pace < CALM * self.floor);
        calm.count() >= ENOUGH_CALM_READINGS
    }

    /// Where the readings stand now. `calmest` takes these.
    pub fn mark(&self) -> usize {
        self.readings.len()
    }

    /// The best pace that held all through a round. Each round is its marks at the start and the
    /// end, and the readings on either side of it count too.
    pub fn calmest(&mut self, rounds: &[Range<usize>]) -> f64 {
        self.read();
        let worst = |round: &Range<usize>| {
            let around = &self.readings[round.start.saturating_sub(1)..=round.end];
            around.iter().map(|[pace, _]| *pace).fold(0.0, f64::max)
        };
        rounds.iter().map(worst).fold(f64::INFINITY, f64::min)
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
        self.floor = cores.iter().map(|core| core[2]).fold(self.floor, f64::min);
        self.last = Some(Instant::now());
    }
}

/// The pace, the crowding and the quickest piece of one core. Most pieces are too short to be interrupted.
fn work_from(start: Instant) -> [f64; 3] {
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
    let (count, pace) = (pieces.len() as f64, Estimate::of(pieces));
    [pace.median, start.elapsed().as_secs_f64() * 1e3 / (count * pace.median), pace.range[0]]
}

/// Keeps this thread, and the programs that it starts, on the core where it is. The gauge then
/// measures their core. A virtual core that is never idle also keeps its speed far better.
pub fn stay_on_this_core() {
    #[cfg(target_os = "linux")]
    {
        use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};
        let (mut cores, core) = (CpuSet::new(), sched_getcpu());
        if core < CpuSet::MAX_CPU {
            cores.set(core);
            // Where the system refuses, the gauge measures every core.
            let _ = sched_setaffinity(None, &cores);
        }
    }
}
