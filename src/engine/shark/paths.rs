//! The 4³ path table: all 64 three-step paths from each of the 16 cells, built at compile time.
//!
//! For example, code 0b11_10_01 is right, down, left. From cell 0 it enters cells 1, 5 and 4.

use std::sync::LazyLock;

use super::case::{CELLS, Cell, DIRECTIONS, Direction, WIDTH};

/// Stands for any cell off the grid.
pub const OUTSIDE: Cell = CELLS;

/// A path's code is its three steps in base four, so a smaller code wins a tie.
pub const CODE_BITS: u32 = 6;
pub const CODES: usize = 1 << CODE_BITS;

/// Up, left, down, right.
pub const STEPS: [Direction; 4] = [2, 0, 6, 4];

pub const NEIGHBOURS: [[Cell; DIRECTIONS]; CELLS] = neighbours();
pub static PATH_TABLE: [[TablePath; CODES]; CELLS] = path_table();

/// The paths from a cell that stay on the grid, in the order of their codes. Testing all 64 would
/// be a branch that nothing can predict.
pub fn paths_from(start: Cell) -> &'static [TablePath] {
    static LISTS: LazyLock<[Vec<TablePath>; CELLS]> = LazyLock::new(|| {
        PATH_TABLE
            .each_ref()
            .map(|paths| paths.iter().copied().filter(|path| path.bits != 0).collect())
    });
    &LISTS[start]
}

#[derive(Clone, Copy)]
pub struct TablePath {
    /// A bit for each cell entered, and 16 places higher a bit for the last one. It is 0 if the
    /// path leaves the grid.
    pub bits: u32,
    pub end: u8,
    /// The cells entered, with `OUTSIDE` in place of a repeat.
    pub cells: [u8; 3],
}

/// The cell's colour on a chessboard. Three steps always change it.
#[inline(always)]
pub const fn is_white(cell: Cell) -> bool {
    (cell / WIDTH + cell % WIDTH).is_multiple_of(2)
}

const fn neighbours() -> [[Cell; DIRECTIONS]; CELLS] {
    const DOWN: [isize; DIRECTIONS] = [0, -1, -1, -1, 0, 1, 1, 1];
    const RIGHT: [isize; DIRECTIONS] = [-1, -1, 0, 1, 1, 1, 0, -1];
    let mut table = [[OUTSIDE; DIRECTIONS]; CELLS];
    let mut index = 0;
    while index < CELLS * DIRECTIONS {
        let (cell, direction) = (index / DIRECTIONS, index % DIRECTIONS);
        let row = (cell / WIDTH).wrapping_add_signed(DOWN[direction]);
        let column = (cell % WIDTH).wrapping_add_signed(RIGHT[direction]);
        if row < WIDTH && column < WIDTH {
            table[cell][direction] = row * WIDTH + column;
        }
        index += 1;
    }
    table
}

const NO_PATH: TablePath = TablePath { bits: 0, end: 0, cells: [OUTSIDE as u8; 3] };

const fn path_table() -> [[TablePath; CODES]; CELLS] {
    let mut table = [[NO_PATH; CODES]; CELLS];
    let mut index = 0;
    while index < CELLS * CODES {
        table[index / CODES][index % CODES] = path(index / CODES, index % CODES);
        index += 1;
    }
    table
}

const fn path(start: Cell, code: usize) -> TablePath {
    let mut path = TablePath { end: start as u8, ..NO_PATH };
    let mut step = 0;
    while step < 3 {
        let cell = NEIGHBOURS[path.end as usize][STEPS[code >> (4 - 2 * step) & 3]];
        if cell == OUTSIDE {
            return NO_PATH;
        }
        if path.bits & 1 << cell == 0 {
            path.cells[step] = cell as u8;
        }
        path.bits |= 1 << cell;
        path.end = cell as u8;
        step += 1;
    }
    path.bits |= 1 << CELLS << path.end;
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_an_edge_and_the_centre_have_18_29_and_46_paths() {
        let on_grid = |cell: Cell| paths_from(cell).len();
        assert_eq!([0, 1, 5].map(on_grid), [18, 29, 46]);
    }
}
