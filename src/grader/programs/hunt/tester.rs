//! Trying a program on a run of cases, in parallel, with results in order.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;

use crate::batch::threads::Threads;
use crate::batch::{Lookahead, in_order};
use crate::engine::Case;
use crate::grader::games::Mistake;
use crate::grader::programs::judge::{Judged, Verdict};

/// What starting a program costs the grader, and what a time-out costs beyond its CPU time, since
/// it may have slept.
const RUN_COST: Duration = Duration::from_millis(1);
const TIME_OUT_COST: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub judged: Judged,
}

impl Trial {
    pub fn has_passed(&self) -> bool {
        self.judged.verdict == Verdict::Accepted
    }

    pub fn number(&self) -> Option<i128> {
        self.judged.number()
    }

    pub(super) fn cost(&self) -> Duration {
        self.judged.cpu
            + if self.judged.verdict == Verdict::TimeLimit { TIME_OUT_COST } else { RUN_COST }
    }

    pub(super) fn has_wrong_number(&self) -> bool {
        !self.has_passed() && self.number().is_some()
    }

    /// Whether a program with the mistake would print the same.
    pub(super) fn agrees_with(&self, mistake: &Mistake) -> bool {
        self.case.answer_with(mistake).is_written_as(&self.judged.output)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allowed {
    /// The real time limit.
    FullTime,
    /// A short one, since explaining a failure takes hundreds of runs.
    ShortTime,
}

pub struct Tester<'a> {
    pub threads: &'a Threads,
    pub judge: &'a (dyn Fn(&Case, Allowed) -> Result<Judged> + Sync),
}

impl Tester<'_> {
    pub(super) fn one(&self, case: &Case, allowed: Allowed) -> Result<Trial> {
        Ok(Trial { judged: (self.judge)(case, allowed)?, case: case.clone() })
    }

    /// Shows trials to `visit` until it breaks.
    pub(super) fn each(
        &self,
        cases: impl Iterator<Item = Case> + Send,
        allowed: Allowed,
        mut visit: impl FnMut(Trial) -> ControlFlow<()> + Send,
    ) -> Result<()> {
        let is_over = AtomicBool::new(false);
        in_order(
            self.threads,
            Lookahead::Short,
            cases.take_while(|_| !is_over.load(Relaxed)),
            || (),
            |(), case, _| self.one(&case, allowed),
            |trial| {
                let trial = trial?;
                if !is_over.load(Relaxed) && visit(trial).is_break() {
                    is_over.store(true, Relaxed);
                }
                Ok(())
            },
        )
    }
}
