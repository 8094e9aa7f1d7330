//! Naming a program's bugs. Each is found in the simplest games that show it, where the others
//! cannot interfere, and is named only if it then predicts the output of every new case.

use anyhow::{Error, Result};

use super::evidence::Evidence;
use super::tester::Trial;
use crate::engine::Case;
use crate::grader::games::Mistake;
use crate::grader::games::probe::{Guess, Lab, Pool, Probe, cut_where, printed_with};

/// A bug is tested on this many new cases that are to show it, and needs a number for half.
const SHOWING_CASES: usize = 6;
/// And on this many others, in which it claims to make no difference or any.
const OTHER_CASES: usize = 2;
const MOST_TRIED: usize = 20;
/// A test that fails adds evidence, which other known mistakes may fit.
const FITS: usize = 3;
/// With a failing case to explain, each probe runs this many times its usual cases.
const CLOSER_LOOK: usize = 3;
const MOST_SETS: usize = 64;

/// Bugs that one program has together.
type Set = Vec<Mistake>;

pub struct Suspects<'a, 'b> {
    evidence: &'a mut Evidence<'b>,
    catalogue: Vec<Mistake>,
    /// Those that no run has told apart. All have as many bugs, and at first none.
    pub sets: Vec<Set>,
    /// How many new cases the bugs have predicted.
    pub predicted: usize,
    /// It ends the study, since no more runs give a number.
    error: Option<Error>,
}

impl<'a, 'b> Suspects<'a, 'b> {
    pub fn new(evidence: &'a mut Evidence<'b>, catalogue: Vec<Mistake>) -> Self {
        Self { evidence, catalogue, sets: vec![Vec::new()], predicted: 0, error: None }
    }

    pub fn finish(self) -> Result<(Vec<Set>, usize)> {
        self.error.map_or(Ok((self.sets, self.predicted)), Err)
    }

    /// Whether known mistakes, at most `most` more of them, give every number printed so far.
    pub fn explain_all(&mut self, any_game: &Pool, most: usize) -> bool {
        let seen = self.evidence.trials.iter().map(|trial| trial.case.clone()).collect();
        let is_open = |bug: &Mistake| bug.observed().is_none_or(|table| !table.is_of_tail());
        self.sets[0].iter().all(is_open) && self.fit(seen, any_game, &[], most)
    }

    /// With a `failing` case, it studies that case's sizes even where a glance shows nothing wrong.
    pub fn probe(&mut self, probes: &[Probe], failing: Option<&Case>) {
        let glance = |probe: &Probe| Vec::from_iter(probe.cases.iter().take(probe.glance));
        let times = if failing.is_some() { CLOSER_LOOK } else { 1 };
        for probe in probes {
            if !probe
                .needs
                .iter()
                .all(|&earlier| self.fits(&self.sets[0], &glance(&probes[earlier])))
            {
                continue;
            }
            let (seen, known) = (
                probe.cases.iter().take(times * probe.glance).collect::<Vec<_>>(),
                self.sets[0].len(),
            );
            self.error = self.error.take().or_else(|| self.evidence.run(&seen).err());
            let is_explained = self.fit(seen, &probe.cases, probe.rules, 2);
            let is_open = !is_explained || failing.is_some() && self.sets[0].len() == known;
            if let Some(infer) = probe.infer.as_ref().filter(|_| is_open) {
                let guesses = self.in_lab(|lab| infer(lab, failing));
                if guesses.into_iter().any(|guess| self.accept(guess)) && failing.is_some() {
                    return;
                }
            }
        }
    }

    /// Adds the fewest mistakes of these `rules` that fit the `seen` cases and pass their test.
    fn fit(&mut self, mut seen: Vec<Case>, cases: &Pool, rules: &[&str], most: usize) -> bool {
        let known = self.sets[0].len();
        let admits = |bug: &&Mistake| rules.is_empty() || rules.contains(&bug.right_rule);
        let admitted = Vec::from_iter(self.catalogue.iter().filter(admits).cloned());
        for _ in 0..FITS {
            seen.sort_by_key(Case::size);
            let sets = self.fitting(&seen, &admitted, most);
            let before = self.evidence.trials.len();
            let left = self.in_lab(|lab| lab.narrow(&sets, cases, usize::MAX, true).0);
            if left.first().is_some_and(|&first| self.passes_test(&sets[first], known, cases)) {
                self.sets = left.into_iter().map(|index| sets[index].clone()).collect();
                return true;
            } else if self.evidence.trials.len() == before {
                break;
            }
            seen.extend(self.evidence.trials[before..].iter().map(|trial| trial.case.clone()));
        }
        false
    }

    fn fitting(&self, seen: &[Case], admitted: &[Mistake], most: usize) -> Vec<Set> {
        let with = |set: &Set, bug: &Mistake| [&set[..], std::slice::from_ref(bug)].concat();
        let first_wrong =
            seen.iter().position(|case| !self.fits(&self.sets[0], std::slice::from_ref(case)));
        // That case rules most sets out at once.
        let (wrong, fits) =
            (first_wrong.map_or(&[][..], |at| &seen[at..=at]), |set: &Set| self.fits(set, seen));
        let fits = |set: &Set| self.fits(set, wrong) && fits(set);
        let mut sets = Vec::from_iter(self.sets.iter().filter(|set| fits(set)).cloned());
        if sets.is_empty() {
            let singles =
                self.sets.iter().flat_map(|set| admitted.iter().map(|bug| with(set, bug)));
            sets.extend(singles.filter(fits).take(MOST_SETS));
        }
        if sets.is_empty() && most > 1 {
            let firsts =
                admitted.iter().enumerate().map(|(at, bug)| (at, with(&self.sets[0], bug)));
            let pairs = firsts
                .flat_map(|(at, set)| admitted[at + 1..].iter().map(move |bug| with(&set, bug)));
            sets.extend(pairs.filter(fits).take(MOST_SETS));
        }
        sets
    }

    /// Runs that give no number do not count against a set.
    fn fits(&self, set: &[Mistake], cases: &[Case]) -> bool {
        cases.iter().all(|case| {
            let number = self.evidence.of(case).and_then(Trial::number);
            number.is_none() || number == printed_with(set, case)
        })
    }

    fn accept(&mut self, Guess { mistake, cases }: Guess) -> bool {
        let (known, mut sets) = (self.sets[0].len(), self.sets.clone());
        sets.iter_mut().for_each(|set| set.push(mistake.clone()));
        let passes = self.passes_test(&sets[0], known, &cases);
        if passes {
            self.sets = sets;
        }
        passes
    }

    /// Tests each bug after the `known` ones on cases that have not been run, where it matters.
    fn passes_test(&mut self, set: &[Mistake], known: usize, cases: &Pool) -> bool {
        let mut predicted = 0;
        for new in known..set.len() {
            let others = [&set[..new], &set[new + 1..]].concat();
            let shows = |case: &Case| printed_with(set, case) != printed_with(&others, case);
            let (mut showing, mut tried, mut was_silent) = (0, 0, false);
            for mut case in cases.iter() {
                let is_showing = shows(&case);
                if is_showing && was_silent {
                    case = cut_where(&case, shows);
                }
                if self.evidence.of(&case).is_some() || !is_showing && tried >= OTHER_CASES {
                    continue;
                }
                match self.in_lab(|lab| (lab.ask)(&case)) {
                    None => was_silent = true,
                    number if number != printed_with(set, &case) => return false,
                    _ => (predicted, showing) = (predicted + 1, showing + usize::from(is_showing)),
                }
                tried += 1;
                if showing == SHOWING_CASES || tried == MOST_TRIED {
                    break;
                }
            }
            if 2 * showing < SHOWING_CASES {
                return false;
            }
        }
        self.predicted += predicted;
        true
    }

    pub fn in_lab<T>(&mut self, study: impl FnOnce(&mut Lab<'_>) -> T) -> T {
        let Self { evidence, error, sets, .. } = self;
        let ask = &mut |case: &Case| {
            *error = error.take().or_else(|| evidence.run(std::slice::from_ref(case)).err());
            evidence.of(case)?.number()
        };
        study(&mut Lab { ask, known: &sets[0] })
    }
}
