//! What every command starts with and ends in.

use std::path::PathBuf;
use std::sync::OnceLock;

use super::view::rows::tally::Tally;
use super::view::terminal::console::Console;
use crate::batch::threads::Threads;
use crate::engine::simd::SimdLevel;

/// How a command that ran came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Passed,
    Failed,
}

impl Ending {
    pub fn of(tally: &Tally) -> Self {
        Self::Passed.unless(tally.failures() > 0)
    }

    pub fn unless(self, has_failed: bool) -> Self {
        if has_failed { Self::Failed } else { self }
    }
}

/// What every command works with.
pub struct Context {
    pub level: SimdLevel,
    /// Whether `--backend` named it.
    pub is_level_chosen: bool,
    pub threads: Threads,
    pub console: Console,
    /// Every path on the command line.
    pub paths: Vec<PathBuf>,
    /// What was passed over among the inputs, which is said when the command ends.
    pub passed_over: OnceLock<String>,
}
