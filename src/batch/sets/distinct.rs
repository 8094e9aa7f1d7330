//! Generated cases with no repeats, for as long as there are new ones.

use std::hash::BuildHasher;

use foldhash::HashSet;
use foldhash::quality::FixedState;
use rayon::prelude::*;

use crate::batch::threads::Threads;
use crate::engine::{Case, SizedProfile};

/// After this many repeats in a row for each case found, and `LEAST_MISSES` more, none is left.
const MISSES_FOR_EACH_CASE: usize = 100;
const LEAST_MISSES: usize = 5000;
const MOST_CANDIDATES: usize = 1024;

pub struct DistinctCases {
    profile: SizedProfile,
    seed: u64,
    next_index: u64,
    /// Two hashes of each case, so that a chance match is out of the question.
    seen: HashSet<[u64; 2]>,
    misses: usize,
}

impl DistinctCases {
    pub fn new(profile: SizedProfile, seed: u64) -> Self {
        Self { profile, seed, next_index: 0, seen: HashSet::default(), misses: 0 }
    }

    /// How many different cases there were, if they have run out.
    pub fn exhausted_at(&self) -> Option<usize> {
        (self.misses > MISSES_FOR_EACH_CASE * self.seen.len() + LEAST_MISSES)
            .then_some(self.seen.len())
    }

    /// The next cases. They are the same however they are asked for.
    pub fn take(&mut self, count: usize, threads: &Threads) -> Vec<Case> {
        let mut cases = Vec::new();
        while cases.len() < count {
            let indexes = self.next_index
                ..self.next_index
                    + (count - cases.len()).max(self.misses).min(MOST_CANDIDATES) as u64;
            let candidates: Vec<Case> = threads.pool().install(|| {
                indexes
                    .into_par_iter()
                    .map(|index| self.profile.generate(self.seed, index))
                    .collect()
            });
            for case in candidates {
                if cases.len() == count {
                    break;
                }
                self.next_index += 1;
                if self.exhausted_at().is_some() {
                    cases.push(case);
                } else if self
                    .seen
                    .insert([1, 2].map(|seed| FixedState::with_seed(seed).hash_one(&case)))
                {
                    self.misses = 0;
                    cases.push(case);
                } else {
                    self.misses += 1;
                }
            }
        }
        cases
    }
}
