//! Putting games into the kernel's lanes, and taking them out when they end or outgrow them.
//!
//! A vector of games starts with counts of 16 bits, which last for at least twelve rounds. When
//! one game needs more, the whole vector becomes two of 32 bits. Few games outgrow those, and they
//! leave one by one.

use fearless_simd::prelude::*;

use super::case::{CELLS, Cell, DIRECTIONS};
use super::kernel::{Counts, Lane, LaneStates, Meal, choose_path, constant};
use super::paths::is_white;
use super::scalar::State;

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

/// Plays games that have few fish. They come in order of their shark's colour, and then of their rounds.
#[inline(always)]
pub fn play_small<S: Simd, G: Start>(simd: S, games: &[G], exit: &mut impl Exit<G>) {
    let mut small_moved = [[S::i16s::splat(simd, 0); DIRECTIONS]; CELLS];
    let mut moved = [[S::i32s::splat(simd, 0); DIRECTIONS]; CELLS];
    let (mut small, mut states) = (LaneStates::<S::i16s>::new(simd), LaneStates::new(simd));
    for games in vectors(games, S::i16s::LEN) {
        let mut table = small.load(simd, games);
        // A round at most doubles the fish, so it is safe while the highest bit is spare.
        while table.dismiss(small.population, exit)
            && small.population.simd_lt(0).to_bitmask() & table.playing == 0
        {
            let is_on_white = table.next_round();
            small.play_round(
                simd,
                &mut small_moved,
                #[inline(always)]
                |shark, food| choose_path_by_halves(simd, shark, food, is_on_white),
            );
        }
        for (half, games) in games.chunks(S::i32s::LEN).enumerate() {
            let playing = (table.playing >> (half * S::i32s::LEN)) & ((1 << games.len()) - 1);
            if playing != 0 {
                states.widen_half::<S>(&small, half);
                states.play_out(simd, Table { games, playing, ..table }, &mut moved, exit);
            }
        }
    }
}

/// Plays games that have many fish, in 64-bit lanes. They come in the same order.
#[inline(always)]
pub fn play_wide<S: Simd, G: Start>(simd: S, games: &[G], exit: &mut impl Exit<G>) {
    let mut moved = [[S::i64s::splat(simd, 0); DIRECTIONS]; CELLS];
    let mut states = LaneStates::new(simd);
    for games in vectors(games, S::i64s::LEN) {
        let table = states.load(simd, games);
        states.play_out(simd, table, &mut moved, exit);
    }
}

#[inline(always)]
fn vectors<G: Start>(games: &[G], lanes: usize) -> impl Iterator<Item = &[G]> {
    let colours = games.chunk_by(|a, b| is_white(a.shark()) == is_white(b.shark()));
    colours.flat_map(move |same_colour| same_colour.rchunks(lanes))
}

/// The games of one vector, and how far they have come.
struct Table<'a, G> {
    games: &'a [G],
    /// A bit for each lane. Lanes that have left play on and may wrap, but nothing reads them.
    playing: u64,
    round: u32,
    is_on_white: bool,
}

impl<G: Start> Table<'_, G> {
    /// Hands over the games that have ended, and tells whether any are left.
    #[inline(always)]
    fn dismiss<S: Simd, V: SimdInt<S, Element: Lane>>(
        &mut self,
        population: V,
        exit: &mut impl Exit<G>,
    ) -> bool {
        while let Some(game) = self.games.get(self.playing.trailing_zeros() as usize)
            && game.rounds() == self.round
        {
            exit.finished(game, population[self.playing.trailing_zeros() as usize].get());
            self.playing &= self.playing - 1;
        }
        self.playing != 0
    }

    /// Tells whether the sharks start it on white.
    #[inline(always)]
    fn next_round(&mut self) -> bool {
        self.round += 1;
        self.is_on_white = !self.is_on_white;
        !self.is_on_white
    }
}

impl<V: Copy> LaneStates<V> {
    #[inline(always)]
    fn new<S: Simd>(simd: S) -> Self
    where
        V: SimdInt<S, Element: Lane>,
    {
        let zero = constant::<S, V>(simd, 0);
        Self { fish: [[zero; DIRECTIONS]; CELLS], shark: zero, smells: [zero; 2], population: zero }
    }

    #[inline(always)]
    fn load<'a, S: Simd, G: Start>(&mut self, simd: S, games: &'a [G]) -> Table<'a, G>
    where
        V: SimdInt<S, Element: Lane>,
    {
        self.fish.as_flattened_mut().fill(constant(simd, 0));
        for (lane, game) in games.iter().enumerate() {
            let mut population = 0;
            for (slot, count) in game.fish() {
                self.fish.as_flattened_mut()[slot][lane] += V::Element::new(count);
                population += count;
            }
            self.population[lane] = Lane::new(population);
            self.shark[lane] = Lane::new(1 << game.shark());
            for (smell, cells) in self.smells.iter_mut().zip(game.smells()) {
                smell[lane] = Lane::new(cells.into());
            }
        }
        Table {
            games,
            playing: (1 << games.len()) - 1,
            round: 0,
            is_on_white: is_white(games[0].shark()),
        }
    }

    #[inline(always)]
    fn widen_half<S: Simd<i32s = V>>(&mut self, small: &LaneStates<S::i16s>, half: usize) {
        for (wide, &narrow) in
            self.fish.as_flattened_mut().iter_mut().zip(small.fish.as_flattened())
        {
            *wide = widened::<S>(narrow, half);
        }
        self.shark = widened::<S>(small.shark, half);
        self.smells = [widened::<S>(small.smells[0], half), widened::<S>(small.smells[1], half)];
        self.population = widened::<S>(small.population, half);
    }

    /// Plays until every game has ended or outgrown its lane.
    #[inline(always)]
    fn play_out<S: Simd, G: Start>(
        &mut self,
        simd: S,
        mut table: Table<'_, G>,
        moved: &mut Counts<V>,
        exit: &mut impl Exit<G>,
    ) where
        V: SimdInt<S, Element: Lane>,
    {
        while table.dismiss(self.population, exit) {
            let is_full = self.population.simd_ge(constant::<S, V>(simd, V::Element::ROOM));
            let mut full = is_full.to_bitmask() & table.playing;
            table.playing ^= full;
            while full != 0 {
                let lane = full.trailing_zeros() as usize;
                let game = &table.games[lane];
                exit.outgrown(game, self.unload(lane, game.rounds() - table.round));
                full &= full - 1;
            }
            if table.playing == 0 {
                return;
            }
            let is_on_white = table.next_round();
            self.play_round(
                simd,
                moved,
                #[inline(always)]
                |shark, food| choose_path(simd, shark, *food, is_on_white),
            );
        }
    }

    #[inline(never)]
    fn unload<S: Simd>(&self, lane: usize, rounds_left: u32) -> State<u64>
    where
        V: SimdInt<S, Element: Lane>,
    {
        State {
            fish: self.fish.each_ref().map(|cell| cell.each_ref().map(|count| count[lane].get())),
            shark: self.shark[lane].get().trailing_zeros() as Cell,
            smells: self.smells.each_ref().map(|smell| smell[lane].get() as u16),
            rounds_left,
        }
    }
}

/// A path's key needs six bits more than a count, so paths are compared in 32-bit lanes.
#[inline(always)]
fn choose_path_by_halves<S: Simd>(
    simd: S,
    shark: S::i16s,
    food: &[S::i16s; CELLS],
    is_on_white: bool,
) -> Meal<S::i16s> {
    let zero = S::i32s::splat(simd, 0);
    let mut meals = [Meal { path: zero, end: zero, eaten: zero }; 2];
    for (half, meal) in meals.iter_mut().enumerate() {
        let mut wide_food = [zero; CELLS];
        for (wide, &narrow) in wide_food.iter_mut().zip(food) {
            *wide = widened::<S>(narrow, half);
        }
        *meal = choose_path(simd, widened::<S>(shark, half), wide_food, is_on_white);
    }
    let [low, high] = meals;
    Meal {
        path: low.path.narrow(high.path),
        end: low.end.narrow(high.end),
        eaten: low.eaten.narrow(high.eaten),
    }
}

#[inline(always)]
fn widened<S: Simd>(counts: S::i16s, half: usize) -> S::i32s {
    let (low, high) = counts.bitcast::<S::u16s>().widen();
    (if half == 0 { low } else { high }).bitcast()
}
