//! Trying a program on a run of cases, in parallel, with results in order.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::batch::threads::Threads;
use crate::batch::{Lead, in_order};
use crate::engine::Case;
use crate::grader::judge::{Judged, Verdict};

#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub judged: Judged,
}

impl Trial {
    /// Breaking the short limit of a quick run is a failure only when time-outs are the subject.
    pub(super) fn is_evidence_for(&self, subject: Verdict) -> bool {
        self.judged.verdict != Verdict::TimeLimit || subject == Verdict::TimeLimit
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The real time limit.
    Real,
    /// A short one, since explaining a failure takes hundreds of runs.
    Quick,
}

pub struct Tester<'a> {
    pub threads: &'a Threads,
    pub judge: &'a (dyn Fn(&Case, Pace) -> Result<Judged> + Sync),
}

impl Tester<'_> {
    pub(super) fn one(&self, case: &Case, pace: Pace) -> Result<Trial> {
        Ok(Trial { judged: (self.judge)(case, pace)?, case: case.clone() })
    }

    /// As many of the cases as can be started within `time`.
    pub(super) fn all(
        &self,
        cases: impl Iterator<Item = Case> + Send,
        pace: Pace,
        time: Duration,
    ) -> Result<Vec<Trial>> {
        let mut trials = Vec::new();
        self.each(cases, pace, Instant::now() + time, |trial| {
            trials.push(trial);
            ControlFlow::Continue(())
        })?;
        Ok(trials)
    }

    /// Shows trials to `visit` until it breaks. No case but the first starts after the deadline.
    pub(super) fn each(
        &self,
        cases: impl Iterator<Item = Case> + Send,
        pace: Pace,
        deadline: Instant,
        mut visit: impl FnMut(Trial) -> ControlFlow<()> + Send,
    ) -> Result<()> {
        let is_over = AtomicBool::new(false);
        let in_time = cases.enumerate().take_while(|&(index, _)| {
            index == 0 || !is_over.load(Relaxed) && Instant::now() < deadline
        });
        in_order(
            self.threads,
            Lead::Short,
            in_time,
            || (),
            |(), (_, case), _| self.one(&case, pace),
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
