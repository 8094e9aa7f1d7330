//! How much time and memory a program gets.

use std::time::Duration;

use serde::Serialize;

use crate::engine::Problem;

pub const MEBIBYTE: u64 = 1 << 20;
/// In MiB. An idle PyPy or node holds up to 65, and their collectors let garbage wait.
const LEAST_FOR_A_RUNTIME: u64 = 128;
pub const COMPILE_LIMITS: Limits = Limits::generous(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_bytes: u64,
    /// What a runtime that is told the memory limit may hold on top of it.
    pub runtime_bytes: u64,
}

/// What a language gets beyond the limits for C++. It is never less than Baekjoon gives.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// A factor, and seconds on top.
    time: (u64, u64),
    /// A factor, and MiB on top.
    memory: (u64, u64),
    runtime_mebibytes: u64,
}

impl Allowance {
    pub const NONE: Self = Self { time: (1, 0), memory: (1, 0), runtime_mebibytes: 0 };
    pub const NODE: Self = Self { time: (3, 2), memory: (2, 0), runtime_mebibytes: 0 };
    pub const PYTHON: Self = Self { time: (3, 2), memory: (2, 128), runtime_mebibytes: 0 };
    /// The limit is on the heap. The JVM's own memory and young generation come on top.
    pub const JVM: Self = Self { time: (2, 1), memory: (2, 16), runtime_mebibytes: 192 };
}

/// Limits that the user set. With them, no language gets extra.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub cpu: Option<Duration>,
    pub memory_bytes: Option<u64>,
}

impl Overrides {
    /// `None` is a problem of the user's own.
    pub(super) fn limits(self, problem: Option<Problem>, allowance: Allowance) -> Limits {
        let (seconds, mebibytes) = problem.map_or((2, 512), Problem::judge_limits);
        let Allowance { time, memory, runtime_mebibytes } = allowance;
        let least = if memory.0 > 1 { mebibytes + LEAST_FOR_A_RUNTIME } else { mebibytes };
        let mebibytes = least.max(memory.0 * mebibytes + memory.1);
        Limits {
            cpu: self.cpu.unwrap_or(Duration::from_secs(time.0 * seconds + time.1)),
            memory_bytes: self.memory_bytes.unwrap_or(mebibytes * MEBIBYTE),
            runtime_bytes: runtime_mebibytes * MEBIBYTE,
        }
    }
}

impl Limits {
    /// For compilers and for sanitized builds, which are slow and large but must still end.
    pub(super) const fn generous(seconds: u64) -> Self {
        Self { cpu: Duration::from_secs(seconds), memory_bytes: 3072 * MEBIBYTE, runtime_bytes: 0 }
    }

    pub(super) fn resident_bytes(self) -> u64 {
        self.memory_bytes + self.runtime_bytes
    }

    /// A program runs a little past its limit, so that a near miss can be told from a clear one.
    pub(super) fn cpu_cutoff(self) -> Duration {
        self.cpu.mul_f64(1.2)
    }

    /// How long it may sleep or wait.
    pub(super) fn sleep_cutoff(self) -> Duration {
        self.cpu * 2 + Duration::from_millis(500)
    }

    pub(super) fn is_close(self, cpu: Duration) -> bool {
        (self.cpu.mul_f64(0.85)..=self.cpu.mul_f64(1.15)).contains(&cpu)
    }
}
