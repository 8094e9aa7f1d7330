//! New legal cases for each step of a hunt.

use std::cmp::Reverse;

use crate::engine::{Case, Problem, Profile};

/// How many generated cases are looked through for those of a wanted kind.
const POOL_CASES: usize = 3000;
/// Of those, this many are small. They come first.
const SMALL_IN_POOL: usize = 1000;
const CHOICES_FOR_EACH: usize = 4;

pub struct Cases {
    pub problem: Problem,
    seed: u64,
    /// Each request draws from a stream of its own.
    next_stream: u64,
}

impl Cases {
    pub fn new(problem: Problem, seed: u64, first_stream: u64) -> Self {
        Self { problem, seed, next_stream: first_stream }
    }

    pub fn small(&mut self) -> impl Iterator<Item = Case> + Send + use<> {
        self.stream(&[Profile::Small])
    }

    /// Of all sizes.
    pub fn varied(&mut self) -> impl Iterator<Item = Case> + Send + use<> {
        self.stream(&[Profile::Small, Profile::Edge, Profile::Mixed, Profile::Mixed])
    }

    /// Up to `count` of all sizes, the most worthy first. A case with no worth is left out.
    pub fn best(&mut self, worth: impl Fn(&Case) -> Option<usize>, count: usize) -> Vec<Case> {
        let worthy = self.varied().take(POOL_CASES).filter_map(|case| Some((worth(&case)?, case)));
        let mut worthy: Vec<(usize, Case)> = worthy.take(CHOICES_FOR_EACH * count).collect();
        worthy.sort_by_key(|&(worth, _)| Reverse(worth));
        worthy.into_iter().take(count).map(|(_, case)| case).collect()
    }

    /// Up to `count`, small if possible, each cut at a round in which `holds` becomes true.
    pub fn cut_where(&mut self, holds: impl Fn(&Case) -> bool, count: usize) -> Vec<Case> {
        let pool = self.small().take(SMALL_IN_POOL).chain(self.varied()).take(POOL_CASES);
        let cut = |case: Case| {
            let shorter: Vec<u32> = (1..case.rounds()).collect();
            case.cut_to(1 + shorter.partition_point(|&rounds| !holds(&case.cut_to(rounds))) as u32)
        };
        pool.filter(&holds).take(count).map(cut).collect()
    }

    fn stream(
        &mut self,
        profiles: &'static [Profile],
    ) -> impl Iterator<Item = Case> + Send + use<> {
        let Self { problem, seed, next_stream } = *self;
        self.next_stream += 1;
        let indexes = (next_stream << 40..).zip(profiles.iter().cycle());
        indexes.map(move |(index, &profile)| Case::generate(problem, profile, seed, index))
    }
}
