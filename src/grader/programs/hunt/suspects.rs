//! Naming a program's bugs. Each is found in the simplest games that show it, where the others
//! cannot interfere, and is named only if it then predicts the output of every new case.

use anyhow::{Error, Result};

use super::evidence::Evidence;
use super::tester::Trial;
use crate::engine::Case;
use crate::grader::games::Mistake;
use crate::grader::games::probe::{Guess, Lab, Pool, Probe, cut_where, printed_with, with};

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
/// A bug is held against this many ordinary games, and dropped if it is absent from that many.
const ORDINARY_CASES: usize = 16;
const ABSENCES: usize = 3;

/// Bugs that one program has together.
type Set = Vec<Mistake>;

pub struct Suspects<'a, 'b> {
    evidence: &'a mut Evidence<'b>,
    catalogue: Vec<Mistake>,
    /// Those that no run has told apart. All have as many bugs, and at first none.
    sets: Vec<Set>,
    /// How many new cases the bugs have predicted.
    predicted: usize,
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
        self.sets[0].iter().all(Mistake::is_for_any_size)
            && self.fit(self.run_since(0), any_game, |_| true, most)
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
            let is_explained = self.fit(seen, &probe.cases, probe.tests_rule, 2);
            let is_open = !is_explained || failing.is_some() && self.sets[0].len() == known;
            if let Some(infer) = probe.infer.as_ref().filter(|_| is_open) {
                let guesses = self.in_lab(|lab| infer(lab, failing));
                if guesses.into_iter().any(|guess| self.accept(guess)) && failing.is_some() {
                    return;
                }
            }
        }
    }

    /// Adds the fewest mistakes, of the rules that it `admits`, that fit the `seen` cases and pass their test.
    fn fit(
        &mut self,
        mut seen: Vec<Case>,
        cases: &Pool,
        admits: fn(&str) -> bool,
        most: usize,
    ) -> bool {
        let known = self.sets[0].len();
        let admitted =
            Vec::from_iter(self.catalogue.iter().filter(|bug| admits(bug.right_rule)).cloned());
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
            seen.extend(self.run_since(before));
        }
        false
    }

    fn fitting(&self, seen: &[Case], admitted: &[Mistake], most: usize) -> Vec<Set> {
        let first_wrong =
            seen.iter().position(|case| !self.fits(&self.sets[0], std::slice::from_ref(case)));
        // That case rules most sets out at once.
        let wrong = first_wrong.map_or(&[][..], |at| &seen[at..=at]);
        let fits = |set: &Set| self.fits(set, wrong) && self.fits(set, seen);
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
        let sets = Vec::from_iter(self.sets.iter().map(|set| with(set, &mistake)));
        let passes = self.passes_test(&sets[0], self.sets[0].len(), &cases);
        if passes {
            self.sets = sets;
        }
        passes
    }

    /// Tests each bug after the `known` ones on cases that have not been run, where it matters.
    fn passes_test(&mut self, set: &[Mistake], known: usize, cases: &Pool) -> bool {
        let mut predicted = 0;
        for new in known..set.len() {
            let others = without(set, new);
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
                // Before the bug shows, all must be well, or the fault lies elsewhere.
                if is_showing && showing < OTHER_CASES {
                    let before = case.cut_to(cut_where(&case, shows).rounds() - 1);
                    let number = (before.rounds() > 0).then(|| self.ask(&before)).flatten();
                    if number.is_some() && number != printed_with(set, &before) {
                        return false;
                    }
                }
                match self.ask(&case) {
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

    /// Built cases can share a blind spot. Another bug may spoil an ordinary game, but it seldom
    /// undoes this one exactly. So a bug that often fails to show there goes, with those after it.
    pub fn drop_absent(&mut self, ordinary: &Pool) {
        let set = self.sets[0].clone();
        if self.fits(&set, &self.run_since(0)) {
            return;
        }
        let claims_all =
            |&place: &usize| set[place].observed().is_none_or(|table| !table.is_of_one_move());
        let is_absent = |&place: &usize| {
            let others = without(&set, place);
            let shows = |case: &Case| printed_with(&set, case) != printed_with(&others, case);
            let cases = ordinary.iter().filter(shows).map(|case| cut_where(&case, shows));
            let is_without = |case: &Case| self.ask(case) == printed_with(&others, case);
            cases.take(ORDINARY_CASES).filter(is_without).nth(ABSENCES - 1).is_some()
        };
        if let Some(place) = (0..set.len()).filter(claims_all).find(is_absent) {
            self.sets = vec![set[..place].to_vec()];
        }
    }

    fn run_since(&self, first_trial: usize) -> Vec<Case> {
        self.evidence.trials[first_trial..].iter().map(|trial| trial.case.clone()).collect()
    }

    fn ask(&mut self, case: &Case) -> Option<i128> {
        self.in_lab(|lab| (lab.ask)(case))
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

fn without(set: &[Mistake], place: usize) -> Set {
    [&set[..place], &set[place + 1..]].concat()
}
