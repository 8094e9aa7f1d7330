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
//! - The same code runs on 32-bit and 64-bit lanes. A game moves on to wider counts before it can
//!   overflow.

use fearless_simd::prelude::*;

use super::case::{CELLS, Cell, DIRECTIONS};
use super::paths::{CODE_BITS, CODES, NEIGHBOURS, OUTSIDE, PATH_TABLE, STEPS};
use super::scalar::State;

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
    ($($integer:ty),*) => {$(
        impl Lane for $integer {
            #[inline(always)]
            fn new(value: u64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn get(self) -> u64 {
                self as u64
            }
        }
    )*};
}
lane!(i32, i64);

/// A game that can be put in a lane.
pub trait Start {
    fn shark(&self) -> Cell;
    fn smells(&self) -> [u16; 2];
    fn rounds(&self) -> u32;
    /// Pairs of `cell * 8 + direction` and a number of fish.
    fn fish(&self) -> impl Iterator<Item = (usize, u64)>;
}

/// Receives each game as it leaves its lane.
pub trait Exit<G> {
    fn finished(&mut self, game: &G, population: u64);
    fn outgrown(&mut self, game: &G, state: State<u64>);
}

/// Plays at most a vector of games, which must come in order of their rounds.
#[inline(always)]
pub fn play<S: Simd, V: SimdInt<S, Element: Lane>, G: Start>(
    simd: S,
    games: &[G],
    exit: &mut impl Exit<G>,
) {
    let zero = V::splat(simd, Lane::new(0));
    let mut states = LaneStates {
        fish: [[zero; DIRECTIONS]; CELLS],
        shark: zero,
        smells: [zero; 2],
        population: zero,
    };
    for (lane, game) in games.iter().enumerate() {
        states.load(lane, game);
    }
    let mut moved = [[zero; DIRECTIONS]; CELLS];
    let mut playing: u64 = (1 << games.len()) - 1;
    let mut round = 0;
    loop {
        while let Some(game) = games.get(playing.trailing_zeros() as usize)
            && game.rounds() == round
        {
            exit.finished(game, states.population[playing.trailing_zeros() as usize].get());
            playing &= playing - 1;
        }
        let is_full = states.population.simd_ge(constant::<S, V>(simd, V::Element::ROOM));
        let mut full = is_full.to_bitmask() & playing;
        playing ^= full;
        while full != 0 {
            let lane = full.trailing_zeros() as usize;
            exit.outgrown(&games[lane], states.unload(lane, games[lane].rounds() - round));
            full &= full - 1;
        }
        if playing == 0 {
            return;
        }
        // Lanes that have left play on and may wrap, but nothing reads them.
        states.play_round(simd, &mut moved);
        round += 1;
    }
}

type Counts<V> = [[V; DIRECTIONS]; CELLS];

/// A `State` in each lane.
struct LaneStates<V> {
    fish: Counts<V>,
    shark: V,
    smells: [V; 2],
    population: V,
}

impl<V> LaneStates<V> {
    #[inline(always)]
    fn load<S: Simd>(&mut self, lane: usize, game: &impl Start)
    where
        V: SimdInt<S, Element: Lane>,
    {
        let mut population = 0;
        for (slot, count) in game.fish() {
            self.fish.as_flattened_mut()[slot][lane] += V::Element::new(count);
            population += count;
        }
        self.population[lane] = Lane::new(population);
        self.shark[lane] = Lane::new(game.shark() as u64);
        for (smell, cells) in self.smells.iter_mut().zip(game.smells()) {
            smell[lane] = Lane::new(cells.into());
        }
    }

    #[inline(never)]
    fn unload<S: Simd>(&self, lane: usize, rounds_left: u32) -> State<u64>
    where
        V: SimdInt<S, Element: Lane>,
    {
        State {
            fish: self.fish.each_ref().map(|cell| cell.each_ref().map(|count| count[lane].get())),
            shark: self.shark[lane].get() as Cell,
            smells: self.smells.each_ref().map(|smell| smell[lane].get() as u16),
            rounds_left,
        }
    }

    #[inline(always)]
    fn play_round<S: Simd>(&mut self, simd: S, moved: &mut Counts<V>)
    where
        V: SimdInt<S, Element: Lane>,
    {
        let zero = constant::<S, V>(simd, 0);
        let smelly = self.smells[0] | self.smells[1];
        let mut open = [zero; CELLS];
        each!(cell in cells => {
            let has_shark = self.shark.simd_eq(constant::<S, V>(simd, cell as u64));
            open[cell] = has_shark.select(zero, lacks(simd, smelly, cell));
        });

        let (mut totals, mut stuck) = ([zero; CELLS], [zero; CELLS]);
        each!(cell in cells => {
            stuck[cell] = swim(simd, cell, &self.fish[cell], &open, moved, &mut totals);
        });

        let key = best_path(simd, self.shark, &totals);
        let index = (self.shark << CODE_BITS) | (!key & constant::<S, V>(simd, CODES as u64 - 1));
        let mut path = zero;
        for lane in 0..V::LEN {
            let found = &PATH_TABLE.as_flattened()[index[lane].get() as usize % (CELLS * CODES)];
            path[lane] = Lane::new(u64::from(found.end) << CELLS | u64::from(found.entered));
        }

        let mut occupied = zero;
        each!(cell in cells => {
            occupied |= totals[cell].simd_eq(zero).select(zero, constant(simd, 1 << cell));
            let spared = lacks(simd, path, cell);
            add_survivors(simd, cell, &mut self.fish[cell], &moved[cell], stuck[cell], spared);
        });
        self.shark = path >> CELLS as u32;
        self.smells = [path & occupied, self.smells[0]];
        self.population = self.population + self.population - (key >> CODE_BITS);
    }
}

/// Moves one cell's fish into `moved` and `totals`, and gives the number that are stuck.
#[inline(always)]
fn swim<S: Simd, V: SimdInt<S, Element: Lane>>(
    simd: S,
    cell: Cell,
    fish: &[V; DIRECTIONS],
    open: &[V; CELLS],
    moved: &mut Counts<V>,
    totals: &mut [V; CELLS],
) -> V {
    let mut carry = constant::<S, V>(simd, 0);
    let mut first_lap = *fish;
    each!(direction in directions => {
        let target = NEIGHBOURS[cell][direction];
        carry += fish[direction];
        if target != OUTSIDE {
            first_lap[direction] = carry;
            carry &= !open[target];
        }
    });
    each!(direction in directions => {
        let target = NEIGHBOURS[cell][direction];
        if target != OUTSIDE {
            let leaving = (first_lap[direction] + carry) & open[target];
            carry &= !open[target];
            moved[target][direction] = leaving;
            totals[target] += leaving;
        }
    });
    if can_trap(cell) {
        totals[cell] += carry;
    }
    carry
}

/// The key of the path that the shark takes.
#[inline(always)]
fn best_path<S: Simd, V: SimdInt<S, Element: Lane>>(simd: S, shark: V, totals: &[V; CELLS]) -> V {
    let zero = constant::<S, V>(simd, 0);
    let mut food = [zero; CELLS];
    each!(cell in cells => { food[cell] = totals[cell] << CODE_BITS });

    // The best key among the paths whose first step enters each cell, less that step's digit.
    let mut entering = [zero; CELLS];
    each!(first in cells => {
        let mut best = None;
        each!(step in steps => {
            let second = NEIGHBOURS[first][STEPS[step]];
            if second != OUTSIDE {
                let rest = food[second] + best_last_step(simd, second, first, &food);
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
        let is_here = shark.simd_eq(constant::<S, V>(simd, start as u64));
        key = is_here.select(best.unwrap_or(zero), key);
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

#[inline(always)]
fn add_survivors<S: Simd, V: SimdInt<S, Element: Lane>>(
    simd: S,
    cell: Cell,
    fish: &mut [V; DIRECTIONS],
    moved: &[V; DIRECTIONS],
    stuck: V,
    spared: V,
) {
    let zero = constant::<S, V>(simd, 0);
    let stays = stuck.simd_eq(zero).select(zero, spared);
    each!(direction in directions => {
        let mut count = fish[direction];
        if can_trap(cell) {
            count += count & stays;
        }
        if NEIGHBOURS[cell][(direction + DIRECTIONS / 2) % DIRECTIONS] != OUTSIDE {
            count += moved[direction] & spared;
        }
        fish[direction] = count;
    });
}

/// Two paths and the shark block at most seven cells, which is too few round an inner cell.
#[inline(always)]
const fn can_trap(cell: Cell) -> bool {
    !matches!(cell, 5 | 6 | 9 | 10)
}

/// A step's share of a key, where `place` counts back from the last step.
#[inline(always)]
fn digit<S: Simd, V: SimdInt<S, Element: Lane>>(simd: S, step: usize, place: u32) -> V {
    constant(simd, (3 - step as u64) << (2 * place))
}

/// All ones in the lanes whose set of cells lacks `cell`.
#[inline(always)]
fn lacks<S: Simd, V: SimdInt<S, Element: Lane>>(simd: S, cells: V, cell: Cell) -> V {
    let zero = constant::<S, V>(simd, 0);
    (cells & constant::<S, V>(simd, 1 << cell)).simd_eq(zero).select(!zero, zero)
}

#[inline(always)]
fn larger<S: Simd, V: SimdInt<S>>(best: Option<V>, key: V) -> Option<V> {
    Some(match best {
        Some(best) => best.max(key),
        None => key,
    })
}

#[inline(always)]
fn constant<S: Simd, V: SimdInt<S, Element: Lane>>(simd: S, value: u64) -> V {
    V::splat(simd, Lane::new(value))
}
