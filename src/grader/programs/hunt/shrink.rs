//! Making a failing case smaller while it fails in the same way.

use anyhow::Result;

use super::evidence::Evidence;
use super::tester::Trial;
use crate::engine::Case;
use crate::grader::games::Mistake;
use crate::grader::programs::judge::Verdict;

const STARTS: usize = 12;

/// What a smaller case must still show.
#[derive(Clone, Copy)]
pub enum Fault<'a> {
    Verdict(Verdict),
    /// The wrong number that this mistake gives.
    Mistake(&'a Mistake),
}

pub struct Shrunk {
    pub smallest: Trial,
    /// False if time ran out.
    pub is_minimal: bool,
}

impl Fault<'_> {
    fn shows_in(self, trial: &Trial) -> bool {
        match self {
            Self::Verdict(verdict) => trial.judged.verdict == verdict,
            Self::Mistake(mistake) => trial.has_wrong_number() && trial.agrees_with(mistake),
        }
    }

    /// The reference can rule a case out, which costs far less than a run.
    fn could_show_in(self, case: &Case) -> bool {
        match self {
            Self::Verdict(_) => true,
            Self::Mistake(mistake) => case.exposes(mistake),
        }
    }
}

/// It starts from the smallest trial that shows the fault. `None` if there is none.
pub fn shrink(evidence: &mut Evidence<'_>, fault: Fault<'_>) -> Result<Option<Shrunk>> {
    let mut showing = Vec::from_iter(evidence.trials.iter().filter(|trial| fault.shows_in(trial)));
    showing.sort_by_key(|trial| trial.case.size());
    let Some(mut smallest) = showing.first().copied().cloned() else { return Ok(None) };
    // The mistake says which steps will work, so one run of the last can stand for them all. That
    // makes it cheap to start from several cases, since each may end in another dead end.
    if let Fault::Mistake(mistake) = fault {
        let step =
            |case: &Case| case.smaller().into_iter().find(|smaller| smaller.exposes(mistake));
        let end = |trial: &&Trial| std::iter::successors(Some(trial.case.clone()), step).last();
        let best = showing.iter().take(STARTS).filter_map(end).min_by_key(Case::size);
        if evidence.find(best.as_slice(), |trial| fault.shows_in(trial))?.is_some() {
            smallest = best.and_then(|case| evidence.of(&case)).cloned().unwrap_or(smallest);
        }
    }
    let mut skipped = 0;
    loop {
        let mut steps = smallest.case.smaller();
        steps.retain(|case| fault.could_show_in(case));
        // Kinds of step that just failed will mostly fail again, so they wait for the end of the pass.
        let resume = if skipped < steps.len() { skipped } else { 0 };
        steps.rotate_left(resume);

        let found = evidence.find(&steps, |trial| fault.shows_in(trial))?;
        let Some((index, smaller)) =
            found.and_then(|index| Some((index, evidence.of(&steps[index])?)))
        else {
            let is_minimal = steps.iter().all(|case| evidence.of(case).is_some());
            return Ok(Some(Shrunk { smallest, is_minimal }));
        };
        (smallest, skipped) = (smaller.clone(), (resume + index) % steps.len());
    }
}
