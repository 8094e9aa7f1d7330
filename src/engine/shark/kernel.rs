//! The shark kernel: one game in each lane of a vector, with no branch on any game's state.
//!
//! Fish are only counted, in a fixed array of 16 cells by 8 directions. One round, for one game:
//!
//! ```text
//! for cell in cells:                            # 1. The fish move.
//!     carry = 0
//!     for direction in two laps of 7, 6, ..., 0:
//!         carry += fish[cell][direction]        # (in the first lap only)
//!         if the neighbour in that direction is open:
//!             moved[neighbour][direction] += carry;  carry = 0
//!     # Whatever is still carried is stuck, and stays as it was.
//! code = the best of the shark's 64 paths       # 2. The shark eats.
//! path = PATH_TABLE[shark][code]
//! for cell in cells that the path does not enter:
//!     fish[cell] += moved[cell]                 # 3. The old counts are the copies.
//! ```
//!
//! Turning is the carry. Here only ↓ and ← are open, so 1 + 4 fish go down and 2 + 3 go left:
//!
//! ```text
//! direction   ↙   ↓   ↘   →   ↗   ↑   ↖   ←
//! fish        1   4   0   2   0   3   0   0
//! carry       1   5   0   2   2   5   5   5
//! leave           5                       5
//! ```
//!
//! What makes it fast:
//!
//! - Each `if` is a mask, so all lanes run the same instructions.
//! - A path's key is `eaten << 6 | (63 - code)`, so one maximum also settles ties. Only the third
//!   step can repeat a cell, by going back, so the maximum is built step by step from the end.
//! - The shark changes colour each round, as on a chessboard. Games that share a vector start on
//!   one colour, so only the paths from half of the cells are compared.
//! - The same code runs on 16-bit, 32-bit and 64-bit lanes. `lanes.rs` moves a game on to wider
//!   counts before it can overflow. Paths are compared in at least 32 bits.

use fearless_simd::prelude::*;

use super::case::{CELLS, Cell, DIRECTIONS};
use super::paths::{CODE_BITS, CODES, NEIGHBOURS, OUTSIDE, PATH_TABLE, STEPS, is_white};

/// A loop written out in full, so that every lookup in the grid's tables folds away. Left to
/// itself the compiler keeps some of these loops, which costs a factor of three on SSE2.
macro_rules! each {
    ($name:ident in cells => $body:block) => { each!($name $body 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
    // In the order in which a fish turns.
    ($name:ident in directions => $body:block) => { each!($name $body 7 6 5 4 3 2 1 0) };
    ($name:ident in steps => $body:block) => { each!($name $body 0 1 2 3) };
    ($name:ident $body:block $($index:literal)*) => {{ $({ let $name: usize = $index; $body })* }};
}

/// The integer in a lane.
pub trait Lane: SimdIntElement {
    /// Below this population, a path's key fits.
    const ROOM: u64 = 1 << (8 * size_of::<Self>() as u32 - 1 - CODE_BITS);
    fn new(value: u64) -> Self;
    fn get(self) -> u64;
}

macro_rules! lane {
    ($($integer:ty as $unsigned:ty),*) => {$(
        impl Lane for $integer {
            #[inline(always)]
            fn new(value: u64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn get(self) -> u64 {
                (self as $unsigned).into()
            }
        }
    )*};
}
lane!(i16 as u16, i32 as u32, i64 as u64);

pub type Counts<V> = [[V; DIRECTIONS]; CELLS];

/// A `State` in each lane.
pub struct LaneStates<V> {
    pub fish: Counts<V>,
    /// Like the smells, it is a bit for the cell.
    pub shark: V,
    pub smells: [V; 2],
    pub population: V,
}

/// The path that the shark takes in each lane.
#[derive(Clone, Copy)]
pub struct Meal<V> {
    /// A bit for each cell that it enters. Any higher bits mean nothing.
    pub path: V,
    pub end: V,
    pub eaten: V,
}

impl<V> LaneStates<V> {
    /// `choose` is given the shark and the number of fish in each cell.
    #[inline(always)]
    pub fn play_round<S: Simd>(
        &mut self,
        simd: S,
        moved: &mut Counts<V>,
        choose: impl FnOnce(V, &[V; CELLS]) -> Meal<V>,
    ) where
        V: SimdInt<S, Element: Lane>,
    {
        let zero = constant::<S, V>(simd, 0);
        let blocked = self.smells[0] | self.smells[1] | self.shark;
        let [mut closed, mut stuck, mut food] = [[zero; CELLS]; 3];
        each!(cell in cells => { closed[cell] = has(simd, blocked, cell) });
        each!(cell in cells => {
            stuck[cell] = swim(simd, cell, &self.fish[cell], &closed, moved, &mut food);
        });

        let Meal { path, end, eaten } = choose(self.shark, &food);

        let (mut occupied, mut stuck_on_edges) = (zero, zero);
        each!(cell in cells => {
            occupied |= food[cell].simd_eq(zero).select(zero, constant(simd, 1 << cell));
            if is_edge(cell) {
                stuck_on_edges |= stuck[cell];
            }
        });
        // It takes five blocked cells to trap a fish on an edge, which is rare.
        if stuck_on_edges.simd_eq(zero).any_false() {
            each!(cell in cells => {
                if is_edge(cell) {
                    keep_stuck_fish(simd, &mut self.fish[cell], stuck[cell], has(simd, !path, cell));
                }
            });
        }
        each!(cell in cells => {
            let spared = has(simd, !path, cell);
            if is_corner(cell) {
                keep_stuck_fish(simd, &mut self.fish[cell], stuck[cell], spared);
            }
            each!(direction in directions => {
                if can_arrive(cell, direction) {
                    self.fish[cell][direction] += moved[cell][direction] & spared;
                }
            });
        });
        self.shark = end;
        self.smells = [path & occupied, self.smells[0]];
        self.population = self.population + self.population - eaten;
    }
}

/// The lanes must have `ROOM` for their fish.
#[inline(always)]
pub fn choose_path<S: Simd, V: SimdInt<S, Element: Lane>>(
    simd: S,
    shark: V,
    mut food: [V; CELLS],
    is_on_white: bool,
) -> Meal<V> {
    each!(cell in cells => { food[cell] <<= CODE_BITS });
    let key = if is_on_white {
        best_path::<S, V, true>(simd, shark, &food)
    } else {
        best_path::<S, V, false>(simd, shark, &food)
    };
    let mut path = constant::<S, V>(simd, 0);
    for lane in 0..V::LEN {
        let start = shark[lane].get().trailing_zeros() as usize % CELLS;
        path[lane] = Lane::new(PATH_TABLE[start][!key[lane].get() as usize % CODES].bits.into());
    }
    Meal { path, end: path >> CELLS as u32, eaten: key >> CODE_BITS }
}

/// Fish that could not move and were not eaten stay beside their copies.
#[inline(always)]
fn keep_stuck_fish<S: Simd, V: SimdInt<S, Element: Lane>>(
    simd: S,
    fish: &mut [V; DIRECTIONS],
    stuck: V,
    spared: V,
) {
    let zero = constant::<S, V>(simd, 0);
    let stays = stuck.simd_eq(zero).select(zero, spared);
    each!(direction in directions => { fish[direction] += fish[direction] & stays });
}

/// Moves one cell's fish into `moved` and `totals`, and gives the number that are stuck.
#[inline(always)]
fn swim<S: Simd, V: SimdInt<S, Element: Lane>>(
    simd: S,
    cell: Cell,
    fish: &[V; DIRECTIONS],
    closed: &[V; CELLS],
    moved: &mut Counts<V>,
    totals: &mut [V; CELLS],
) -> V {
    // The first lap only finds how many fish turn past the lap's end. Fish that reach the first
    // neighbour do that only if they are stuck, so this lap starts after it.
    let mut wrapped = constant::<S, V>(simd, 0);
    each!(turn in directions => {
        let direction = (LAP_ENDS[cell] + turn) % DIRECTIONS;
        let target = NEIGHBOURS[cell][direction];
        let before = NEIGHBOURS[cell][(direction + 1) % DIRECTIONS];
        if turn < DIRECTIONS - 1 && before != OUTSIDE && target != OUTSIDE {
            wrapped = (wrapped + fish[direction]) & closed[target];
        }
    });
    let mut carry = wrapped;
    each!(turn in directions => {
        let direction = (LAP_ENDS[cell] + turn) % DIRECTIONS;
        let target = NEIGHBOURS[cell][direction];
        carry += fish[direction];
        if target != OUTSIDE {
            let staying = carry & closed[target];
            moved[target][direction] = carry - staying;
            totals[target] += carry - staying;
            carry = staying;
        }
    });
    if is_corner(cell) || is_edge(cell) {
        totals[cell] += carry - wrapped;
    }
    carry - wrapped
}

/// The direction that each cell's lap ends on. The next ones lead off the grid, if any do.
const LAP_ENDS: [usize; CELLS] = [4, 4, 4, 6, 2, 0, 0, 6, 2, 0, 0, 6, 2, 0, 0, 0];

/// The key of the path that the shark takes.
#[inline(always)]
fn best_path<S: Simd, V: SimdInt<S, Element: Lane>, const IS_ON_WHITE: bool>(
    simd: S,
    shark: V,
    food: &[V; CELLS],
) -> V {
    let zero = constant::<S, V>(simd, 0);

    // The best key among the paths whose first step enters each cell, less that step's digit.
    let mut entering = [zero; CELLS];
    each!(first in cells => {
        let mut best = None;
        each!(step in steps => {
            let second = NEIGHBOURS[first][STEPS[step]];
            if second != OUTSIDE {
                let rest = food[second] + best_last_step(simd, second, first, food);
                best = larger(best, rest + digit::<S, V>(simd, step, 1));
            }
        });
        entering[first] = food[first] + best.unwrap_or(zero);
    });

    let mut key = zero;
    each!(start in cells => {
        let mut best = None;
        each!(step in steps => {
            let first = NEIGHBOURS[start][STEPS[step]];
            if first != OUTSIDE {
                best = larger(best, entering[first] + digit::<S, V>(simd, step, 2));
            }
        });
        if is_white(start) == IS_ON_WHITE {
            key |= best.unwrap_or(zero) & has(simd, shark, start);
        }
    });
    key
}

#[inline(always)]
fn best_last_step<S: Simd, V: SimdInt<S, Element: Lane>>(
    simd: S,
    from: Cell,
    emptied: Cell,
    food: &[V; CELLS],
) -> V {
    let mut best = None;
    each!(step in steps => {
        let last = NEIGHBOURS[from][STEPS[step]];
        if last == emptied {
            best = larger(best, digit::<S, V>(simd, step, 0));
        } else if last != OUTSIDE {
            best = larger(best, food[last] + digit::<S, V>(simd, step, 0));
        }
    });
    best.unwrap_or(constant(simd, 0))
}

/// Whether a fish can enter the cell while it moves in this direction.
#[inline(always)]
const fn can_arrive(cell: Cell, direction: usize) -> bool {
    NEIGHBOURS[cell][(direction + DIRECTIONS / 2) % DIRECTIONS] != OUTSIDE
}

#[inline(always)]
const fn is_corner(cell: Cell) -> bool {
    matches!(cell, 0 | 3 | 12 | 15)
}

/// Fish can be trapped only here and in corners: two paths and the shark block at most seven
/// cells, which is too few round an inner cell.
#[inline(always)]
const fn is_edge(cell: Cell) -> bool {
    !is_corner(cell) && !matches!(cell, 5 | 6 | 9 | 10)
}

/// A step's share of a key, where `place` counts back from the last step.
#[inline(always)]
fn digit<S: Simd, V: SimdInt<S, Element: Lane>>(simd: S, step: usize, place: u32) -> V {
    constant(simd, (3 - step as u64) << (2 * place))
}

/// All ones in the lanes whose set of cells has `cell`.
#[inline(always)]
fn has<S: Simd, V: SimdInt<S, Element: Lane>>(simd: S, cells: V, cell: Cell) -> V {
    let zero = constant::<S, V>(simd, 0);
    let as_sign = cells << (8 * size_of::<V::Element>() - 1 - cell) as u32;
    as_sign.simd_lt(zero).select(!zero, zero)
}

#[inline(always)]
fn larger<S: Simd, V: SimdInt<S>>(best: Option<V>, key: V) -> Option<V> {
    Some(match best {
        Some(best) => best.max(key),
        None => key,
    })
}

#[inline(always)]
pub fn constant<S: Simd, V: SimdInt<S, Element: Lane>>(simd: S, value: u64) -> V {
    V::splat(simd, Lane::new(value))
}
