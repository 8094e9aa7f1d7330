//! Bending rails at random. Any change here changes what a seed gives, which is promised not to happen.

use std::hint::select_unpredictable;

use super::case::Cell;
use crate::engine::rng::Rng;

/// The most steps of a straight stretch that one bend pushes sideways.
const LONGEST_PUSH: usize = 5;

const EMPTY: u8 = 0;
const RAIL: u8 = 1;
const WALL: u8 = 2;
/// A bend looks this far sideways.
const WALL_WIDTH: usize = 2;

/// The grid with a wall round it. A cell is an index, so a step is one addition.
struct Ground {
    stride: isize,
    cells: Vec<u8>,
}

/// Each bend starts from a new cell, and turning the list each time would cost more than the bend,
/// so only the start moves.
struct Rail {
    cells: Vec<isize>,
    start: usize,
}

pub fn bend_all(
    width: usize,
    rails: &[Vec<Cell>],
    has_long_rail: bool,
    rng: &mut Rng,
) -> Vec<Vec<Cell>> {
    let stride = width + 2 * WALL_WIDTH;
    let mut ground = Ground { stride: stride as isize, cells: vec![WALL; stride * stride] };
    for row in ground.cells.chunks_mut(stride).skip(WALL_WIDTH).take(width) {
        row[WALL_WIDTH..][..width].fill(EMPTY);
    }
    let lay = |rail: &Vec<Cell>| {
        let index =
            |cell: &Cell| ((cell.row + WALL_WIDTH) * stride + cell.column + WALL_WIDTH) as isize;
        let cells: Vec<isize> = rail.iter().map(index).collect();
        ground.paint(&cells, RAIL);
        Rail { cells, start: 0 }
    };
    let mut rails: Vec<Rail> = rails.iter().map(lay).collect();

    if let Some(long) = rails.first_mut().filter(|_| has_long_rail) {
        (0..16 * width * width).for_each(|_| long.bend(&mut ground, rng));
    } else if !rails.is_empty() {
        for _ in 0..rng.pick(&[0, 1, 3, 6, 12]) * width {
            let rail = rng.below(rails.len());
            rails[rail].bend(&mut ground, rng);
        }
    }
    let cell = |index: isize| Cell {
        row: index as usize / stride - WALL_WIDTH,
        column: index as usize % stride - WALL_WIDTH,
    };
    rails
        .iter()
        .map(|rail| (0..rail.cells.len()).map(|index| cell(rail.cell(index))).collect())
        .collect()
}

impl Ground {
    fn get(&self, cell: isize) -> u8 {
        self.cells[cell as usize]
    }

    fn paint(&mut self, cells: &[isize], value: u8) {
        cells.iter().for_each(|&cell| self.cells[cell as usize] = value);
    }
}

impl Rail {
    /// Flips a corner, or pushes a straight stretch one cell sideways, if there is room.
    ///
    /// ```text
    ///   .          . . .       # is rail that stays, and x is rail that goes
    /// . + #      . + + + .     + is the new way, and must be empty
    ///   # x        # x #       . must not be rail
    /// ```
    ///
    /// Most tries fail and nothing can predict which, so there is only one branch.
    #[inline(always)]
    fn bend(&mut self, ground: &mut Ground, rng: &mut Rng) {
        self.start = self.wrapped(self.start + rng.below(self.cells.len()));
        let mut ahead = [0; LONGEST_PUSH + 1];
        (0..=LONGEST_PUSH).for_each(|index| ahead[index] = self.cell(index));
        let heading = ahead[1] - ahead[0];
        let (mut straight, mut goes_on) = (1, true);
        for index in 1..LONGEST_PUSH {
            goes_on &= ahead[index + 1] - ahead[index] == heading;
            straight += usize::from(goes_on);
        }

        // Only a push uses up these two numbers.
        let (is_corner, mut after_push) = (straight == 1, rng.clone());
        let end = 2 + after_push.below(straight - 1);
        let side = heading.signum() * (ground.stride + 1) - heading;
        let side = select_unpredictable(after_push.one_in(2), side, -side);
        *rng = select_unpredictable(is_corner, rng.clone(), after_push);
        let shift = select_unpredictable(is_corner, ahead[2] - ahead[1], side);
        let moved = select_unpredictable(is_corner, 1, end + 1);

        let mut blocked = ground.get(ahead[0] + shift - heading) & RAIL;
        blocked |= ground.get(ahead[end] + shift + heading) & u8::from(!is_corner);
        for (index, cell) in ahead.into_iter().enumerate() {
            let found = ground.get(cell + shift) | ground.get(cell + 2 * shift) & RAIL;
            blocked |= select_unpredictable(index < moved, found, EMPTY);
        }
        if blocked == EMPTY {
            let detour = &ahead.map(|cell| cell + shift)[..moved];
            ground.paint(&ahead[1..end], EMPTY);
            ground.paint(detour, RAIL);
            self.replace_up_to(end, detour);
        }
    }

    /// Replaces the cells between the start and `end`.
    fn replace_up_to(&mut self, end: usize, detour: &[isize]) {
        if self.start + end > self.cells.len() {
            self.cells.rotate_left(std::mem::take(&mut self.start));
        }
        match detour {
            [cell] => self.cells[self.start + 1] = *cell,
            _ => _ = self.cells.splice(self.start + 1..self.start + end, detour.iter().copied()),
        }
    }

    /// From the start. The shortest rail is 4, so an index can wrap twice.
    fn cell(&self, index: usize) -> isize {
        self.cells[self.wrapped(self.wrapped(self.start + index))]
    }

    fn wrapped(&self, index: usize) -> usize {
        index.min(index.wrapping_sub(self.cells.len()))
    }
}
