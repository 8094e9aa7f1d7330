//! A game as a series of scenes, one for each phase. The views word them and draw them.

use std::hash::{BuildHasher, Hash};
use std::ops::RangeInclusive;

use foldhash::quality::FixedState;
use num_bigint::BigUint;

use crate::engine::{enum_with_all, shark, tail};

/// Both games have this many phases in a round.
pub const PHASES: usize = 3;

pub type Rounds = RangeInclusive<u32>;

/// How many phases have been played. 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(pub usize);

pub struct Scene {
    pub step: Step,
    pub picture: Picture,
}

/// What a phase did, and the position after it.
pub enum Picture {
    Shark(Box<shark::reference::Board<BigUint>>, SharkPhase),
    Tail(TailPosition, TailPhase),
}

pub enum SharkPhase {
    Start,
    FishMove(Vec<FishMove>),
    SharkMoves(Box<SharkMove>),
    CopiesAppear(Vec<FishGroup>),
}

/// Fish that share a cell and a direction, and their number.
pub type FishGroup = (shark::case::Fish, BigUint);

pub struct FishMove {
    pub group: FishGroup,
    /// The directions that it tried first.
    pub blocked: Vec<(shark::case::Direction, Obstacle)>,
    /// Where it goes and in which direction, unless it is stuck.
    pub to: Option<shark::case::Fish>,
}

enum_with_all! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Obstacle {
        Edge = "edge",
        Shark = "shark",
        Smell = "smell",
    }
}

pub struct SharkMove {
    /// With the fish that it was worth when paths were compared. `None` if the shark stays.
    pub path: Option<ScoredPath>,
    /// The best of the other paths.
    pub rival: Option<ScoredPath>,
    pub tie_order: [shark::case::Direction; 4],
    pub eaten: Vec<FishGroup>,
    /// The cells whose smell has just gone.
    pub faded: Vec<shark::case::Cell>,
}

pub type ScoredPath = (BigUint, shark::reference::Path);

#[derive(PartialEq, Eq)]
pub struct TailPosition {
    pub teams: Vec<tail::reference::People>,
    pub score: u64,
}

pub enum TailPhase {
    Start,
    TeamsMove,
    /// `None` if no ball is thrown.
    BallFlies(Option<Flight>),
    TeamsTurn(Vec<usize>),
}

pub struct Flight {
    /// Right, up, left or down, as the sides are counted from 0.
    pub side: usize,
    /// The row or column, from 0.
    pub line: usize,
    /// The cells that it looked at, in order.
    pub cells: Vec<tail::case::Cell>,
    pub hits: Vec<tail::reference::Hit>,
}

impl Step {
    pub fn first_of(round: u32) -> Self {
        Self(round.saturating_sub(1) as usize * PHASES + 1)
    }

    /// 0 is the start.
    pub fn round(self) -> u32 {
        self.0.div_ceil(PHASES) as u32
    }

    /// The start goes with round 1.
    pub(super) fn is_in(self, rounds: &Rounds) -> bool {
        rounds.contains(&self.round().max(1)) || self.0 == 0 && *rounds.start() == 1
    }
}

pub(super) fn digest(position: impl Hash) -> u64 {
    FixedState::default().hash_one(position)
}
