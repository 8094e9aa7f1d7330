//! The only source of randomness for generated cases.
//!
//! A seed must give the same cases for good, so this takes nothing but raw output from PCG64
//! (XSL RR 128/64) and does its own arithmetic on it.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng as _;

#[derive(Clone)]
pub struct Rng(Pcg64);

impl Rng {
    /// The numbers for one case. They depend on nothing else, so cases can be made in any order.
    pub fn new(seed: u64, index: u64) -> Self {
        // Nearby states give related first outputs, so the state is itself drawn.
        let mut mixer = Pcg64::new(u128::from(seed) << 64 | u128::from(index), 0);
        mixer.next_u64();
        let state = u128::from(mixer.next_u64()) << 64 | u128::from(mixer.next_u64());
        Self(Pcg64::new(state, index.into()))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn size(&mut self, range: &RangeInclusive<u32>) -> usize {
        self.within(*range.start() as usize..=*range.end() as usize)
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// What kind of cases to generate.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
#[non_exhaustive]
pub enum Profile {
    /// Any legal size, with some small, largest and edge cases.
    Mixed,
    /// Few enough rounds to follow by hand.
    Small,
    /// The largest legal size.
    Max,
    /// Rare events: trapped fish, ties, full rails, k near a multiple of n.
    Edge,
    /// Outside the judge's limits.
    Beyond,
}

impl Profile {
    /// The profile of one case of a mixed set. `None` is any legal size.
    pub(crate) fn draw(self, rng: &mut Rng) -> Option<Self> {
        match (self, rng.below(8)) {
            (Self::Mixed, 0) => Some(Self::Small),
            (Self::Mixed, 1) => Some(Self::Max),
            (Self::Mixed, 2 | 3) => Some(Self::Edge),
            (Self::Mixed, _) => None,
            _ => Some(self),
        }
    }
}
