//! New legal cases for each step of a hunt.

use std::cmp::Reverse;

use crate::engine::{Case, Problem, Profile};
use crate::grader::games::probe::Pool;

/// How many generated cases are looked through for those of a wanted kind.
const POOL_CASES: usize = 3000;
const SMALL_IN_POOL: u64 = 1000;
const LONGEST_IN_POOL: u32 = 170;
const VARIED: &[Profile] = &[Profile::Small, Profile::Edge, Profile::Mixed, Profile::Mixed];
const CHOICES_FOR_EACH: usize = 4;

pub struct Cases {
    problem: Problem,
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
        self.stream(VARIED)
    }

    /// Up to `count` of all sizes, the most worthy first. A case with no worth is left out.
    pub fn best(&mut self, worth: impl Fn(&Case) -> Option<usize>, count: usize) -> Vec<Case> {
        let worthy = self.varied().take(POOL_CASES).filter_map(|case| Some((worth(&case)?, case)));
        let mut worthy: Vec<(usize, Case)> = worthy.take(CHOICES_FOR_EACH * count).collect();
        worthy.sort_by_key(|&(worth, _)| Reverse(worth));
        worthy.into_iter().take(count).map(|(_, case)| case).collect()
    }

    /// Small ones first.
    pub fn any(&mut self) -> Pool {
        self.pool(|index| {
            if index < SMALL_IN_POOL {
                Profile::Small
            } else {
                VARIED[index as usize % VARIED.len()]
            }
        })
    }

    /// As a judge would have them.
    pub fn ordinary(&mut self) -> Pool {
        self.pool(|_| Profile::Mixed)
    }

    fn pool(&mut self, profile: fn(u64) -> Profile) -> Pool {
        let Self { problem, seed, next_stream } = *self;
        self.next_stream += 1;
        Pool::new(move |index| {
            Some(
                Case::generate(problem, profile(index), seed, next_stream << 40 | index)
                    .cut_to(LONGEST_IN_POOL),
            )
        })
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
