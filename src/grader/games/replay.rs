//! A game as a series of pictures. Both games fill it in, and the views know neither.

use std::hash::{BuildHasher, Hash};
use std::ops::RangeInclusive;

use foldhash::HashMap;
use foldhash::quality::FixedState;
use serde::Serialize;

#[derive(Default)]
pub struct Replay {
    pub width: usize,
    /// What the marks in the cells mean.
    pub legend: &'static str,
    /// Every distinct cell picture, once.
    pub tiles: Vec<Tile>,
    pub scenes: Vec<Scene>,
    known: HashMap<Tile, u32>,
}

#[derive(Clone, Debug, Default, Hash, PartialEq, Eq, Serialize)]
pub struct Tile {
    /// It says all that matters, so that colour is never needed.
    pub label: String,
    pub items: Vec<String>,
    /// Words for styling, such as `head hit`.
    pub looks: String,
}

pub struct Scene {
    /// 0 is the start.
    pub round: u32,
    pub caption: String,
    /// The answer so far.
    pub total: String,
    /// Indexes into `tiles`, row by row.
    pub cells: Vec<u32>,
}

impl Replay {
    pub(super) fn new(width: usize, legend: &'static str) -> Self {
        Self { width, legend, ..Self::default() }
    }

    pub(super) fn add(
        &mut self,
        round: u32,
        caption: String,
        total: String,
        cells: impl Iterator<Item = Tile>,
    ) {
        let cells = cells.map(|tile| {
            *self.known.entry(tile).or_insert_with_key(|tile| {
                self.tiles.push(tile.clone());
                self.tiles.len() as u32 - 1
            })
        });
        let cells = cells.collect();
        self.scenes.push(Scene { round, caption, total, cells });
    }
}

/// A replay of some rounds, and for every round a digest of the state that it ends in.
pub struct Recording {
    pub replay: Replay,
    pub states: Vec<u64>,
}

pub type Rounds = RangeInclusive<u32>;

pub(super) fn digest(state: impl Hash) -> u64 {
    FixedState::default().hash_one(state)
}
