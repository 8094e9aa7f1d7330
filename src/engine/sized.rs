//! Generating cases of given sizes.

use std::ops::RangeInclusive;

use super::case::Case;
use super::message::{Message, unworded};
use super::problem::{Game, Problem};
use super::rng::{Profile, Rng};
use super::size::Wanted;
use super::{shark, tail};

/// A problem, a profile, and sizes that some case can have.
#[derive(Clone)]
pub struct SizedProfile {
    problem: Problem,
    profile: Profile,
    /// In the order of `Problem::size_names`.
    wanted: [Wanted; 3],
}

impl SizedProfile {
    pub fn new(
        problem: Problem,
        profile: Profile,
        sizes: &[(String, RangeInclusive<u32>)],
    ) -> Result<Self, Message> {
        let (known, mut wanted) = (problem.size_names(), [None, None, None]);
        for (name, range) in sizes {
            let unknown = || unworded!("size-unknown", name = name, known = known.join(", "));
            let index = known.iter().position(|known| known == name).ok_or_else(unknown)?;
            if wanted[index].replace(range.clone()).is_some() {
                return Err(unworded!("size-repeated", name = name));
            }
        }
        match problem.game() {
            Game::Shark(format) => shark::check_sizes(format, profile, &wanted[0], &wanted[1])?,
            Game::Tail => tail::check_sizes(profile, &wanted)?,
        }
        Ok(Self { problem, profile, wanted })
    }

    /// Two indexes may give the same case.
    pub fn generate(&self, seed: u64, index: u64) -> Case {
        let (rng, [first, second, _]) = (&mut Rng::new(seed, index), &self.wanted);
        match self.problem.game() {
            Game::Shark(format) => {
                Case::Shark(shark::generate_sized(format, self.profile, first, second, rng))
            }
            Game::Tail => Case::Tail(tail::generate_sized(self.profile, &self.wanted, rng)),
        }
    }
}
