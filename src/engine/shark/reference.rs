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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Cell,
    pub steps: [Direction; 3],
    pub cells: [Cell; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    FishMove,
    SharkMoves,
    CopiesAppear,
}

/// What the shark did in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    None,
    Empty,
    Meal,
}

/// Every decision in the game. The defaults are the right rules; a mistake overrides one.
pub trait Rules: Send + Sync {
    fn read_cell(&self, cell: Cell) -> Cell {
        cell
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
    fn path_when_hungry(&self, best: Path, _previous: Option<Path>) -> Option<Path> {
        Some(best)
    }
    fn eaten_cells(&self, path: &Path) -> Cells {
        path.distinct_cells()
    }
    /// For how many more rounds a cell smells, once the shark has moved.
    fn next_smell(&self, rounds_left: u32, visit: Visit) -> u32 {
        if visit == Visit::Meal { 2 } else { rounds_left.saturating_sub(1) }
    }
    fn copy_appears(&self, _cell: Cell, _shark: Cell) -> bool {
        true
    }
}

pub struct RightRules;
impl Rules for RightRules {}

pub type School<C> = [[C; DIRECTIONS]; CELLS];

pub struct Board<C> {
    pub fish: School<C>,
    pub shark: Cell,
    /// For how many more moves of the fish each cell smells.
    pub smell: [u32; CELLS],
    pub last_path: Option<Path>,
}

/// What a phase did.
pub enum Event<C> {
    FishMoved { stuck: C },
    SharkMoved { eaten: C, tied: bool, ate_in_smell: bool },
    CopiesAppeared { copies: C },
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
            let recorded = board.fish.clone();
            for phase in rules.phases() {
                let event = match phase {
                    Phase::FishMove => board.move_fish(rules),
                    Phase::SharkMoves => board.move_shark(rules),
                    Phase::CopiesAppear => board.add_copies(&recorded, rules),
                };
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
            let direction = rules.read_direction(direction);
            fish[rules.read_cell(cell)][direction] += &C::from(1);
        }
        Self { fish, shark: rules.read_cell(case.shark), smell: [0; CELLS], last_path: None }
    }

    pub fn population(&self) -> C {
        C::total(self.fish.as_flattened())
    }

    fn move_fish(&mut self, rules: &dyn Rules) -> Event<C> {
        let is_open: [bool; CELLS] = std::array::from_fn(|cell| {
            !rules.blocks_fish(cell == self.shark, self.smell[cell] > 0)
        });
        let mut stuck = C::default();
        for (cell, school) in std::mem::take(&mut self.fish).iter().enumerate() {
            for (facing, count) in school.iter().enumerate().filter(|(_, count)| !count.is_zero()) {
                let way_out = (0..)
                    .map_while(|turns| rules.direction_to_try(facing, turns))
                    .filter_map(|direction| Some((neighbour(cell, direction)?, direction)))
                    .find(|&(target, _)| is_open[target]);
                if let Some((target, direction)) = way_out {
                    self.fish[target][rules.facing_after_move(facing, direction)] += count;
                    continue;
                }
                stuck += count;
                if let Some(facing) = rules.facing_when_stuck(facing) {
                    self.fish[cell][facing] += count;
                }
            }
        }
        Event::FishMoved { stuck }
    }

    fn move_shark(&mut self, rules: &dyn Rules) -> Event<C> {
        let totals = self.fish.each_ref().map(C::total);
        let mut best: Option<(C, Path)> = None;
        let mut tied = false;
        for path in Path::all(self.shark, rules.step_order()).filter(|path| rules.allows(path)) {
            let score = C::total(rules.scored_cells(&path).iter().map(|&cell| &totals[cell]));
            let comparison = best.as_ref().map_or(Ordering::Greater, |(most, _)| score.cmp(most));
            tied = comparison.is_eq() || tied && comparison.is_lt();
            if rules.replaces_best(comparison) {
                best = Some((score, path));
            }
        }
        self.last_path = match best {
            Some((score, path)) if score.is_zero() => rules.path_when_hungry(path, self.last_path),
            best => best.map(|(_, path)| path),
        };

        let (mut eaten, mut visits) = (C::default(), [Visit::None; CELLS]);
        if let Some(path) = self.last_path {
            for cell in rules.eaten_cells(&path) {
                eaten += &totals[cell];
                self.fish[cell] = Default::default();
                visits[cell] = if totals[cell].is_zero() { Visit::Empty } else { Visit::Meal };
            }
            self.shark = path.cells[2];
        }
        let ate_in_smell =
            (0..CELLS).any(|cell| visits[cell] == Visit::Meal && self.smell[cell] > 0);
        for (smell, visit) in self.smell.iter_mut().zip(visits) {
            *smell = rules.next_smell(*smell, visit);
        }
        Event::SharkMoved { eaten, tied, ate_in_smell }
    }

    fn add_copies(&mut self, recorded: &School<C>, rules: &dyn Rules) -> Event<C> {
        let mut copies = C::default();
        for cell in (0..CELLS).filter(|&cell| rules.copy_appears(cell, self.shark)) {
            for (fish, copy) in self.fish[cell].iter_mut().zip(&recorded[cell]) {
                *fish += copy;
                copies += copy;
            }
        }
        Event::CopiesAppeared { copies }
    }
}

impl Path {
    /// `None` if the steps leave the grid.
    pub fn new(start: Cell, steps: [Direction; 3]) -> Option<Self> {
        let first = neighbour(start, steps[0])?;
        let second = neighbour(first, steps[1])?;
        Some(Self { start, steps, cells: [first, second, neighbour(second, steps[2])?] })
    }

    /// Every path from `start`, in dictionary order.
    fn all(start: Cell, order: [Direction; 4]) -> impl Iterator<Item = Self> {
        let digits = |number: usize| [number / 16, number / 4 % 4, number % 4];
        (0..64).filter_map(move |number| Self::new(start, digits(number).map(|digit| order[digit])))
    }

    pub fn distinct_cells(&self) -> Cells {
        let mut cells = Cells::new();
        for cell in self.cells {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }
}

pub fn neighbour(cell: Cell, direction: Direction) -> Option<Cell> {
    const OFFSETS: [(isize, isize); DIRECTIONS] =
        [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
    let (down, right) = OFFSETS[direction];
    let row = (cell / WIDTH).checked_add_signed(down)?;
    let column = (cell % WIDTH).checked_add_signed(right)?;
    (row < WIDTH && column < WIDTH).then_some(row * WIDTH + column)
}
