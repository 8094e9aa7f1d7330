//! What a shark case is, and its limits.

use std::fmt::Display;
use std::ops::{AddAssign, Range};

use num_bigint::BigUint;

use crate::engine::answer::{Answer, Beyond, Solved};
use crate::engine::limit::{Limit, first_broken};

pub const WIDTH: usize = 4;
pub const CELLS: usize = WIDTH * WIDTH;
pub const DIRECTIONS: usize = 8;

pub const JUDGE_FISH: usize = 10;
pub const JUDGE_POPULATION: u64 = 1_000_000;
pub const ENGINE_FISH: u32 = 100_000;
pub const ENGINE_ROUNDS: u32 = 1_000;

/// `row * 4 + column`, both from 0.
pub type Cell = usize;
/// 0 to 7 are ← ↖ ↑ ↗ → ↘ ↓ ↙, whatever the format.
pub type Direction = usize;

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub struct Fish {
    pub cell: Cell,
    pub direction: Direction,
}

/// A case within the engine's limits.
#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub struct Case {
    pub(super) format: Format,
    pub(super) fish: Vec<Fish>,
    pub(super) shark: Cell,
    pub(super) rounds: u32,
}

impl Case {
    /// The cells and directions must exist, and the sizes be within the engine's limits.
    pub fn new(format: Format, fish: Vec<Fish>, shark: Cell, rounds: u32) -> Self {
        Self { format, fish, shark, rounds }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn fish(&self) -> &[Fish] {
        &self.fish
    }

    pub fn shark(&self) -> Cell {
        self.shark
    }

    /// The same game, ended after at most this many rounds.
    pub fn cut_to(&self, rounds: u32) -> Self {
        Self { rounds: rounds.min(self.rounds), ..self.clone() }
    }

    pub fn without_fish(&self, indexes: Range<usize>) -> Self {
        let mut case = self.clone();
        case.fish.drain(indexes);
        case
    }

    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    pub(super) fn beyond(&self) -> Beyond {
        beyond(self.format, self.fish.len(), self.rounds)
    }
}

/// How a judge writes a case.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Format {
    /// `M S`, the fish, the shark. Directions run clockwise from ←.
    Shark,
    /// `m t`, the shark, the fish. Directions run counter-clockwise from ↑.
    Pacman,
}

impl Format {
    /// Converts between a direction as written, less one, and the engine's. It is its own inverse.
    #[inline]
    pub const fn convert(self, direction: Direction) -> Direction {
        match self {
            Self::Shark => direction,
            Self::Pacman => (DIRECTIONS + 2 - direction) % DIRECTIONS,
        }
    }

    pub(super) const fn judge_rounds(self) -> u32 {
        match self {
            Self::Shark => 100,
            Self::Pacman => 25,
        }
    }
}

/// The judge's limit that the first line breaks.
#[inline]
pub fn beyond(format: Format, fish: usize, rounds: u32) -> Beyond {
    let [no_fish, many_fish, no_rounds, many_rounds] = match format {
        Format::Shark => {
            [Limit::NoFish, Limit::ManyFish, Limit::NoSharkRounds, Limit::ManySharkRounds]
        }
        Format::Pacman => {
            [Limit::NoMonsters, Limit::ManyMonsters, Limit::NoPacmanRounds, Limit::ManyPacmanRounds]
        }
    };
    first_broken([
        (fish == 0, no_fish),
        (fish > JUDGE_FISH, many_fish),
        (rounds == 0, no_rounds),
        (rounds > format.judge_rounds(), many_rounds),
    ])
}

/// The population never falls, so the answer alone tells whether it kept to the judge's limit.
#[inline]
pub fn solved(answer: Answer, beyond: Beyond) -> Solved {
    let crowded = answer.to_u128().is_none_or(|fish| fish > JUDGE_POPULATION.into());
    Solved { answer, beyond: beyond.or(crowded.then_some(Limit::Population)) }
}

/// A number of fish.
pub trait Count: Clone + Default + Display + Ord + From<u64> + for<'a> AddAssign<&'a Self> {
    fn is_zero(&self) -> bool {
        *self == Self::default()
    }

    fn total<'a>(counts: impl IntoIterator<Item = &'a Self>) -> Self
    where
        Self: 'a,
    {
        let mut total = Self::default();
        for count in counts {
            total += count;
        }
        total
    }
}

impl Count for u64 {}
impl Count for u128 {}
impl Count for BigUint {}
