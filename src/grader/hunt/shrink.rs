//! Making a failing case smaller while it fails in the same way.

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::Result;
use foldhash::HashSet;

use super::tester::{Pace, Tester, Trial};
use crate::engine::Case;

pub struct Shrunk {
    pub smallest: Trial,
    /// False if time ran out.
    pub is_minimal: bool,
    pub tried: Vec<Trial>,
}

pub fn shrink(tester: &Tester<'_>, mut smallest: Trial, deadline: Instant) -> Result<Shrunk> {
    let verdict = smallest.judged.verdict;
    let (mut tried, mut seen) = (Vec::new(), HashSet::<Case>::default());
    let mut skipped = 0;
    loop {
        let mut steps = smallest.case.smaller();
        let mut unique = HashSet::default();
        steps.retain(|case| !seen.contains(case) && unique.insert(case.clone()));
        // Kinds of step that just failed will mostly fail again, so they wait for the end of the pass.
        let resume = if skipped < steps.len() { skipped } else { 0 };
        steps.rotate_left(resume);

        let (count, mut passed, mut smaller) = (steps.len(), 0, None);
        tester.each(steps.into_iter(), Pace::Quick, deadline, |trial| {
            seen.insert(trial.case.clone());
            smaller = (trial.judged.verdict == verdict).then(|| trial.clone());
            if trial.is_evidence_for(verdict) {
                tried.push(trial);
            }
            if smaller.is_some() {
                return ControlFlow::Break(());
            }
            passed += 1;
            ControlFlow::Continue(())
        })?;
        let Some(smaller) = smaller else {
            return Ok(Shrunk { smallest, is_minimal: passed == count, tried });
        };
        (smallest, skipped) = (smaller, (resume + passed) % count);
        if Instant::now() >= deadline {
            return Ok(Shrunk { smallest, is_minimal: false, tried });
        }
    }
}
