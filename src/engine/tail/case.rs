//! What a tail case is, and its limits.

use crate::engine::answer::Beyond;
use crate::engine::limit::{Limit, first_broken};

pub const JUDGE_WIDTH: usize = 20;
pub const JUDGE_TEAMS: usize = 5;
pub const JUDGE_ROUNDS: u32 = 1_000;
pub const ENGINE_WIDTH: u32 = 200;
pub const ENGINE_ROUNDS: u32 = 1_000_000;
pub const ENGINE_MOVES: u64 = 10_000_000;

pub const EMPTY: u8 = 0;
pub const HEAD: u8 = 1;
pub const MIDDLE: u8 = 2;
pub const TAIL: u8 = 3;
pub const FREE: u8 = 4;

/// Counted from 0.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub struct Team {
    /// The whole rail, from the head towards the tail and on round.
    pub rail: Vec<Cell>,
    pub size: usize,
}

impl Team {
    pub fn fills_rail(&self) -> bool {
        self.size == self.rail.len()
    }
}

/// A case within the engine's limits, whose rails and teams are well formed.
#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub struct Case {
    pub(super) grid: Grid,
    pub(super) rounds: u32,
    /// In reading order of their heads.
    pub(super) teams: Vec<Team>,
}

impl Case {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn teams(&self) -> &[Team] {
        &self.teams
    }

    /// The same game, ended after at most this many rounds.
    pub fn cut_to(&self, rounds: u32) -> Self {
        Self { rounds: rounds.min(self.rounds), ..self.clone() }
    }

    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    pub fn beyond(&self) -> Beyond {
        let smallest = self.teams.iter().map(|team| team.size).min().unwrap_or(usize::MAX);
        let with_team: usize = self.teams.iter().map(|team| team.rail.len()).sum();
        let rail_cells = self.grid.values.iter().filter(|&&value| value != EMPTY).count();
        beyond(self.grid.width, self.teams.len(), self.rounds, smallest)
            .or((with_team < rail_cells).then_some(Limit::RailWithoutTeam))
    }
}

#[inline]
pub fn beyond(width: usize, teams: usize, rounds: u32, smallest_team: usize) -> Beyond {
    first_broken([
        (width < 3, Limit::SmallGrid),
        (width > JUDGE_WIDTH, Limit::LargeGrid),
        (teams == 0, Limit::NoTeams),
        (teams > JUDGE_TEAMS, Limit::ManyTeams),
        (rounds == 0, Limit::NoTailRounds),
        (rounds > JUDGE_ROUNDS, Limit::ManyTailRounds),
        (smallest_team < 3, Limit::SmallTeam),
    ])
}

#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub values: Vec<u8>,
}

impl Grid {
    pub fn empty(width: usize) -> Self {
        Self { width, values: vec![EMPTY; width * width] }
    }

    /// `EMPTY` off the grid.
    pub fn get(&self, cell: Cell) -> u8 {
        if self.contains(cell) { self.values[self.index(cell)] } else { EMPTY }
    }

    pub fn set(&mut self, cell: Cell, value: u8) {
        let index = self.index(cell);
        self.values[index] = value;
    }

    /// The cell's place in reading order.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.width && cell.column < self.width
    }

    /// In reading order. Most cells are empty, so this is quicker than asking about each cell.
    pub fn cells_with(&self, is_wanted: impl Fn(u8) -> bool) -> impl Iterator<Item = Cell> {
        let indexes = (0..self.values.len()).filter(move |&index| is_wanted(self.values[index]));
        indexes.map(|index| Cell { row: index / self.width, column: index % self.width })
    }

    pub fn rail_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.neighbours().into_iter().filter(|&neighbour| self.get(neighbour) != EMPTY)
    }
}

impl Cell {
    /// A step off the top or left wraps to a cell that no grid contains.
    pub fn moved(self, (down, right): (isize, isize)) -> Self {
        Self {
            row: self.row.wrapping_add_signed(down),
            column: self.column.wrapping_add_signed(right),
        }
    }

    /// Up, down, left, right.
    pub fn neighbours(self) -> [Self; 4] {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|step| self.moved(step))
    }
}
