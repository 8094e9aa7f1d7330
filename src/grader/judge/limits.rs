//! How much time and memory a solution gets.

use std::time::Duration;

use super::submission::Language;
use crate::engine::Problem;

pub const MEBIBYTE: u64 = 1 << 20;
pub const COMPILE_LIMITS: Limits = Limits::generous(60);
/// An idle JVM or PyPy holds up to 65 MB, and their collectors let garbage wait.
const RUNTIME_ALLOWANCE_BYTES: u64 = 128 * MEBIBYTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub cpu: Duration,
    /// Resident size.
    pub memory_bytes: u64,
    /// What a JVM is told that it may use.
    pub heap_bytes: u64,
}

/// Limits that the user set. They hold as typed, for every language.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub cpu: Option<Duration>,
    pub memory_bytes: Option<u64>,
}

impl Overrides {
    pub(super) fn limits(self, problem: Problem, language: Option<Language>) -> Limits {
        let (seconds, mebibytes) = match problem {
            Problem::Shark => (2, 1024),
            // Its limit is not published; accepted solutions have used 127 MB.
            Problem::Pacman => (1, 128),
            Problem::Tail => (1, 80),
        };
        let (seconds, allowance) = match language {
            Some(Language::Java) => (2 * seconds + 1, RUNTIME_ALLOWANCE_BYTES),
            Some(Language::Python) => (3 * seconds + 2, RUNTIME_ALLOWANCE_BYTES),
            _ => (seconds, 0),
        };
        Limits {
            cpu: self.cpu.unwrap_or(Duration::from_secs(seconds)),
            memory_bytes: self.memory_bytes.unwrap_or(mebibytes * MEBIBYTE + allowance),
            heap_bytes: self.memory_bytes.unwrap_or(mebibytes * MEBIBYTE),
        }
    }
}

impl Limits {
    /// For compilers and for sanitized builds, which are slow and large but must still end.
    pub(super) const fn generous(seconds: u64) -> Self {
        Self { cpu: Duration::from_secs(seconds), memory_bytes: 3072 * MEBIBYTE, heap_bytes: 0 }
    }

    /// A program runs a little past its limit, so that a near miss can be told from a clear one.
    pub(super) fn cpu_cutoff(self) -> Duration {
        self.cpu.mul_f64(1.2)
    }

    /// For a program that sleeps or waits.
    pub(super) fn wall_cutoff(self) -> Duration {
        self.cpu * 2 + Duration::from_millis(500)
    }

    pub(super) fn is_close(self, cpu: Duration) -> bool {
        (self.cpu.mul_f64(0.85)..=self.cpu.mul_f64(1.15)).contains(&cpu)
    }
}
