//! The shark game as its statement tells it. It shares no table with the kernel.

use std::cmp::Ordering;

use arrayvec::ArrayVec;
use num_bigint::BigUint;

use super::case::{self, CELLS, Case, Cell, Count, DIRECTIONS, Direction, Fish, WIDTH};
use crate::engine::answer::{Answer, Solved};

pub const LEFT: Direction = 0;
pub const UP: Direction = 2;
pub const RIGHT: Direction = 4;
pub const DOWN: Direction = 6;

/// Cells, in order. There is room for the three steps and the start.
pub type Cells = ArrayVec<Cell, 4>;

/// A row and a column, from 0. A mistake can put the shark off the grid.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub struct Place {
    pub row: i16,
    pub column: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Place,
    pub steps: [Direction; 3],
    pub places: [Place; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    FishMove,
    SharkMoves,
    CopiesAppear,
}

/// Every decision in the game. The defaults are the right rules; a mistake overrides one.
pub trait Rules: Send + Sync {
    fn read_cell(&self, cell: Cell) -> Cell {
        cell
    }
    fn read_shark(&self, place: Place) -> Place {
        place
    }
    /// Whether two fish alike, in one cell and facing one way, count as two at the start.
    fn reads_twins(&self) -> bool {
        true
    }
    /// The same, at the end of each round.
    fn keeps_twins(&self) -> bool {
        true
    }
    fn read_direction(&self, direction: Direction) -> Direction {
        direction
    }
    fn phases(&self) -> [Phase; 3] {
        [Phase::FishMove, Phase::SharkMoves, Phase::CopiesAppear]
    }
    /// The direction that a fish tries after `turns` failed tries, or `None` when it gives up.
    fn direction_to_try(&self, facing: Direction, turns: usize) -> Option<Direction> {
        (turns < DIRECTIONS).then(|| (facing + DIRECTIONS - turns) % DIRECTIONS)
    }
    /// The way that a fish swims when it tries a direction. With `None` it aims at its own cell.
    fn swims(&self, direction: Direction) -> Option<Direction> {
        Some(direction)
    }
    fn blocks_fish(&self, has_shark: bool, smells: bool) -> bool {
        has_shark || smells
    }
    fn facing_after_move(&self, _before: Direction, moved_in: Direction) -> Direction {
        moved_in
    }
    /// How a fish that cannot move faces afterwards, if it is still there.
    fn facing_when_stuck(&self, facing: Direction) -> Option<Direction> {
        Some(facing)
    }
    fn step_order(&self) -> [Direction; 4] {
        [UP, LEFT, DOWN, RIGHT]
    }
    fn allows(&self, _path: &Path) -> bool {
        true
    }
    /// The cells whose fish count when paths are compared.
    fn scored_cells(&self, path: &Path) -> Cells {
        path.distinct_cells()
    }
    /// Whether a later path replaces the best so far, given how its score compares.
    fn replaces_best(&self, comparison: Ordering) -> bool {
        comparison == Ordering::Greater
    }
    /// The path taken when the best one scores nothing. `None` is standing still.
    fn path_when_hungry(
        &self,
        _start: Place,
        first: Option<Path>,
        _previous: Option<Path>,
    ) -> Option<Path> {
        first
    }
    fn eaten_cells(&self, path: &Path) -> Cells {
        path.distinct_cells()
    }
    /// Whether a cell that the shark passes gets a smell.
    fn leaves_smell(&self, had_fish: bool) -> bool {
        had_fish
    }
    /// For how many more rounds a cell smells, once the shark has moved.
    fn next_smell(&self, rounds_left: u32, is_fresh: bool) -> u32 {
        if is_fresh { 2 } else { rounds_left.saturating_sub(1) }
    }
    /// Whether the fish are recorded for copying before they move.
    fn records_first(&self) -> bool {
        true
    }
    fn copy_appears(&self, _has_shark: bool) -> bool {
        true
    }
}

pub struct RightRules;
impl Rules for RightRules {}

pub type School<C> = [[C; DIRECTIONS]; CELLS];

#[derive(Clone)]
pub struct Board<C> {
    pub fish: School<C>,
    pub shark: Place,
    /// For how many more moves of the fish each cell smells.
    pub smell: [u32; CELLS],
    pub last_path: Option<Path>,
}

/// What a phase did.
pub enum Event<C> {
    FishMoved { stuck: C },
    SharkMoved { eaten: C, tied: bool, ate_in_smell: bool },
    CopiesAppeared,
}

impl Case {
    pub fn reference(&self) -> Solved {
        case::solved(self.answer_under(&RightRules), self.beyond())
    }

    pub fn answer_under(&self, rules: &dyn Rules) -> Answer {
        // A round at most doubles the fish, and a mistaken score counts them at most three times.
        let bits = usize::BITS - self.fish.len().leading_zeros() + self.rounds + 2;
        if bits <= u128::BITS {
            Answer::small(self.play(rules, |_, _| ()))
        } else {
            Answer::big(self.play::<BigUint>(rules, |_, _| ()))
        }
    }

    /// Plays every round, showing each phase to `observe`, and gives the final number of fish.
    pub fn play<C: Count>(
        &self,
        rules: &dyn Rules,
        mut observe: impl FnMut(&Board<C>, Event<C>),
    ) -> C {
        let mut board = Board::new(self, rules);
        for _ in 0..self.rounds {
            let mut recorded = board.fish.clone();
            for phase in rules.phases() {
                let event = match phase {
                    Phase::FishMove => board.move_fish(rules),
                    Phase::SharkMoves => board.move_shark(rules),
                    Phase::CopiesAppear => board.add_copies(&recorded, rules),
                };
                if phase == Phase::FishMove && !rules.records_first() {
                    recorded.clone_from(&board.fish);
                }
                observe(&board, event);
            }
        }
        board.population()
    }
}

impl<C: Count> Board<C> {
    pub fn new(case: &Case, rules: &dyn Rules) -> Self {
        let mut fish = School::<C>::default();
        for &Fish { cell, direction } in &case.fish {
            fish[rules.read_cell(cell)][rules.read_direction(direction)] += &C::from(1);
        }
        let shark = rules.read_shark(Place::of(rules.read_cell(case.shark)));
        let mut board = Self { fish, shark, smell: [0; CELLS], last_path: None };
        if !rules.reads_twins() {
            board.merge_twins();
        }
        board
    }

    pub fn population(&self) -> C {
        C::total(self.fish.as_flattened())
    }

    /// Each cell and direction that has fish, with their number.
    pub fn groups(&self) -> impl Iterator<Item = (Fish, &C)> {
        let counts = self.fish.as_flattened().iter().enumerate();
        counts.filter(|(_, count)| !count.is_zero()).map(|(index, count)| {
            (Fish { cell: index / DIRECTIONS, direction: index % DIRECTIONS }, count)
        })
    }

    /// The cell that a fish moves to and the direction that it moves in, unless it is stuck.
    pub fn way_out(&self, fish: Fish, rules: &dyn Rules) -> Option<Fish> {
        let is_open =
            |cell: Cell| !rules.blocks_fish(Place::of(cell) == self.shark, self.smell[cell] > 0);
        (0..).map_while(|turns| rules.direction_to_try(fish.direction, turns)).find_map(
            |direction| {
                let cell = Place::of(fish.cell).aimed_at(direction, rules).cell()?;
                is_open(cell).then_some(Fish { cell, direction })
            },
        )
    }

    /// Every path that the shark may take, in dictionary order, with the fish that it is worth.
    pub fn scored_paths(&self, rules: &dyn Rules) -> impl Iterator<Item = (C, Path)> {
        let totals = self.fish.each_ref().map(C::total);
        let paths = Path::all(self.shark, rules.step_order()).filter(|path| rules.allows(path));
        paths.map(move |path| {
            (C::total(rules.scored_cells(&path).iter().map(|&cell| &totals[cell])), path)
        })
    }

    fn move_fish(&mut self, rules: &dyn Rules) -> Event<C> {
        let (mut moved, mut stuck) = (School::<C>::default(), C::default());
        for (fish, count) in self.groups() {
            if let Some(Fish { cell, direction }) = self.way_out(fish, rules) {
                moved[cell][rules.facing_after_move(fish.direction, direction)] += count;
                continue;
            }
            stuck += count;
            if let Some(facing) = rules.facing_when_stuck(fish.direction) {
                moved[fish.cell][facing] += count;
            }
        }
        self.fish = moved;
        Event::FishMoved { stuck }
    }

    fn move_shark(&mut self, rules: &dyn Rules) -> Event<C> {
        let mut best: Option<(C, Path)> = None;
        let mut tied = false;
        for (score, path) in self.scored_paths(rules) {
            let comparison = best.as_ref().map_or(Ordering::Greater, |(most, _)| score.cmp(most));
            tied = comparison.is_eq() || tied && comparison.is_lt();
            if rules.replaces_best(comparison) {
                best = Some((score, path));
            }
        }
        self.last_path = match best {
            Some((score, path)) if !score.is_zero() => Some(path),
            _ => rules.path_when_hungry(self.shark, best.map(|(_, path)| path), self.last_path),
        };

        let (mut eaten, mut is_fresh) = (C::default(), [false; CELLS]);
        if let Some(path) = self.last_path {
            for cell in rules.eaten_cells(&path) {
                let meal = C::total(&std::mem::take(&mut self.fish[cell]));
                is_fresh[cell] = rules.leaves_smell(!meal.is_zero());
                eaten += &meal;
            }
            self.shark = path.places[2];
        }
        let ate_in_smell = (0..CELLS).any(|cell| is_fresh[cell] && self.smell[cell] > 0);
        for (smell, is_fresh) in self.smell.iter_mut().zip(is_fresh) {
            *smell = rules.next_smell(*smell, is_fresh);
        }
        Event::SharkMoved { eaten, tied, ate_in_smell }
    }

    fn add_copies(&mut self, recorded: &School<C>, rules: &dyn Rules) -> Event<C> {
        let shark = self.shark;
        for cell in (0..CELLS).filter(|&cell| rules.copy_appears(Place::of(cell) == shark)) {
            for (fish, copy) in self.fish[cell].iter_mut().zip(&recorded[cell]) {
                *fish += copy;
            }
        }
        if !rules.keeps_twins() {
            self.merge_twins();
        }
        Event::CopiesAppeared
    }

    fn merge_twins(&mut self) {
        for count in self.fish.as_flattened_mut().iter_mut().filter(|count| !count.is_zero()) {
            *count = C::from(1);
        }
    }
}

impl Place {
    pub fn of(cell: Cell) -> Self {
        Self { row: (cell / WIDTH) as i16, column: (cell % WIDTH) as i16 }
    }

    /// `None` off the grid.
    pub fn cell(self) -> Option<Cell> {
        let inside = |line: i16| usize::try_from(line).ok().filter(|&line| line < WIDTH);
        Some(inside(self.row)? * WIDTH + inside(self.column)?)
    }

    pub fn step(self, direction: Direction) -> Self {
        const OFFSETS: [(i16, i16); DIRECTIONS] =
            [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
        let (down, right) = OFFSETS[direction];
        Self { row: self.row + down, column: self.column + right }
    }

    /// Where a fish here would go in this direction.
    pub fn aimed_at(self, direction: Direction, rules: &dyn Rules) -> Self {
        rules.swims(direction).map_or(self, |way| self.step(way))
    }
}

impl Path {
    pub fn new(start: Place, steps: [Direction; 3]) -> Self {
        let first = start.step(steps[0]);
        let second = first.step(steps[1]);
        Self { start, steps, places: [first, second, second.step(steps[2])] }
    }

    /// Every path from `start` that stays on the grid, in dictionary order.
    fn all(start: Place, order: [Direction; 4]) -> impl Iterator<Item = Self> {
        let digits = |number: usize| [number / 16, number / 4 % 4, number % 4];
        let paths =
            (0..64).map(move |number| Self::new(start, digits(number).map(|digit| order[digit])));
        paths.filter(Self::is_on_grid)
    }

    pub fn is_on_grid(&self) -> bool {
        self.places.iter().all(|place| place.cell().is_some())
    }

    /// Only the last of three steps can enter a cell again.
    pub fn revisits(&self) -> bool {
        self.places[0] == self.places[2]
    }

    pub fn returns_to_start(&self) -> bool {
        self.places.contains(&self.start)
    }

    pub fn distinct_cells(&self) -> Cells {
        let distinct = if self.revisits() { 2 } else { 3 };
        self.places[..distinct].iter().filter_map(|place| place.cell()).collect()
    }
}
