//! The tail kernel: one game in each byte of a vector. The games share `n`, so they share each throw.
//!
//! Each rail is a **ring buffer**. A game's rail cells are numbered ring after ring, which gives
//! each cell an *id* of one byte. A team is the `size` ids from `low` on, wrapping at the ring's end:
//!
//! ```text
//! id        0   1   2   3   4   5   6   7      length = 8, size = 3
//! start     H   2   T   .   .   .   .   .      low = 0, step = -1
//! moved     2   T   .   .   .   .   .   H      low = 7
//! was hit   2   H   .   .   .   .   .   T      low = 7, step = +1
//! ```
//!
//! Nobody is copied. One round, for one game:
//!
//! ```text
//! for team in teams:
//!     team.low = (team.low + team.step) mod team.length
//! for id in the rail cells on the ball's line, nearest first:
//!     place = (id - team.low) mod team.length
//!     if place < team.size:
//!         rank = place + 1 if team.step < 0 else team.size - place
//!         score += rank * rank;  team.step = -team.step;  break
//! ```
//!
//! What makes it fast:
//!
//! - No remainder is taken. Subtracting bytes wraps at 256, not at the ring's length, but `low`
//!   never takes the values in between. So the test is `id - low <= reach`, where `reach` is fixed
//!   for each cell.
//! - Each row and column is stored as its rail cells alone, so a throw skips the empty ones.
//! - There is no `break`: the line is tested from its far end, and a nearer hit overwrites.
//! - Ids and reaches are stored less 128, because SSE2 and AVX2 compare only signed bytes.

use fearless_simd::prelude::*;

use super::case::JUDGE_WIDTH;
use super::ring::{PackedCase, Rings};

/// A cell is `row * STRIDE + column`.
pub const STRIDE: usize = 32;
/// Leaves one id for no cell, and one so that the two ends of a ring cannot look alike.
pub const MAX_CELLS: usize = 254;

const BIAS: i8 = i8::MIN;
const NO_CELL: i8 = i8::MAX;
const MAX_LANES: usize = 64;
/// Scores are summed in 32 bits for this many rounds at a time.
const SCORE_ROUNDS: u32 = 1 << 16;
const _: () = assert!((MAX_CELLS * MAX_CELLS) as u64 * SCORE_ROUNDS as u64 <= u32::MAX as u64);

/// The rows and then the columns of a vector of games. It is scratch space for `play`.
pub struct Lines<V> {
    grid: [[V; STRIDE]; STRIDE],
    slots: Vec<Slot<V>>,
    /// Line `i` is `slots[starts[i]..starts[i + 1]]`.
    starts: [usize; 2 * JUDGE_WIDTH + 1],
}

#[derive(Clone, Copy)]
struct Slot<V> {
    id: V,
    reach: V,
}

/// Plays at most a vector of games, which have one `width`, at most `TEAMS` teams each, and come
/// in order of their rounds. `finish` gets each game's score.
#[inline(always)]
pub fn play<S: Simd, const TEAMS: usize>(
    simd: S,
    games: &[PackedCase],
    rings: &Rings,
    lines: &mut Lines<S::i8s>,
    mut finish: impl FnMut(&PackedCase, u64),
) {
    let width = usize::from(games[0].width);
    let mut teams = Teams::<S, TEAMS>::new(simd, games, rings);
    lines.fill(simd, games, rings, &teams);

    let mut throws = [(0, false); 4 * JUDGE_WIDTH];
    for i in 0..width {
        // Each is a line, and whether the ball runs from its end to its start.
        throws[i] = (i, false);
        throws[width + i] = (width + i, true);
        throws[2 * width + i] = (width - 1 - i, true);
        throws[3 * width + i] = (2 * width - 1 - i, false);
    }

    let (mut recent, mut banked) = ([0_u32; MAX_LANES], [0_u64; MAX_LANES]);
    let (mut round, mut throw) = (0, 0);
    for (lane, game) in games.iter().enumerate() {
        while round < game.rounds {
            teams.advance();
            let (line, backwards) = throws[throw];
            let slots = &lines.slots[lines.starts[line]..lines.starts[line + 1]];
            // The nearest cell is tested last, so that it overwrites the others.
            let hit = if backwards {
                teams.last_occupied(slots.iter())
            } else {
                teams.last_occupied(slots.iter().rev())
            };
            let ranks = teams.strike(hit);
            for (score, &rank) in recent.iter_mut().zip(ranks.as_slice()) {
                *score += u32::from(u16::from(rank as u8).pow(2));
            }

            round += 1;
            throw = if throw + 1 == 4 * width { 0 } else { throw + 1 };
            if round % SCORE_ROUNDS == 0 {
                for (banked, recent) in banked.iter_mut().zip(&mut recent) {
                    *banked += u64::from(std::mem::take(recent));
                }
            }
        }
        finish(game, banked[lane] + u64::from(recent[lane]));
    }
}

struct Teams<S: Simd, const TEAMS: usize> {
    simd: S,
    /// The greatest stored id of the rings before this one.
    after: [S::i8s; TEAMS],
    first: [S::i8s; TEAMS],
    length: [S::i8s; TEAMS],
    size: [S::i8s; TEAMS],
    low: [S::i8s; TEAMS],
    /// -1 while the head is at `low`, 1 while the tail is, and 0 for a team that a game lacks.
    step: [S::i8s; TEAMS],
}

impl<S: Simd, const TEAMS: usize> Teams<S, TEAMS> {
    #[inline(always)]
    fn new(simd: S, games: &[PackedCase], rings: &Rings) -> Self {
        let all = |value: i8| [S::i8s::splat(simd, value); TEAMS];
        let (after, first, length, size, step) = (all(NO_CELL), all(0), all(1), all(0), all(0));
        let mut teams = Self { simd, after, first, length, size, low: first, step };
        for (lane, game) in games.iter().enumerate() {
            let mut first = 0_u8;
            for (team, ring) in rings.of(game).0.iter().enumerate().take(TEAMS) {
                teams.after[team][lane] = first.wrapping_sub(1) as i8 ^ BIAS;
                teams.first[team][lane] = first as i8;
                teams.length[team][lane] = ring.length as i8;
                teams.size[team][lane] = ring.size as i8;
                teams.step[team][lane] = -1;
                first += ring.length as u8;
            }
        }
        teams.low = teams.first;
        teams
    }

    /// The value in `by_team` of the team whose ring holds `id`.
    #[inline(always)]
    fn of(&self, id: S::i8s, by_team: &[S::i8s; TEAMS]) -> S::i8s {
        let mut value = by_team[0];
        for team in 1..TEAMS {
            let is_here_or_later = id.simd_gt(self.after[team]);
            value = if S::i8s::LEN == 16 {
                // SSE2 has no blend. Each mask lies within the one before, so differences add up.
                value ^ is_here_or_later.select(by_team[team] ^ by_team[team - 1], self.splat(0))
            } else {
                is_here_or_later.select(by_team[team], value)
            };
        }
        value
    }

    #[inline(always)]
    fn reach(&self, id: S::i8s) -> S::i8s {
        let farthest = self.of(id, &self.size) - 1;
        let place = id - self.of(id, &self.first);
        let wraps = place.simd_lt(farthest ^ BIAS);
        let reach = wraps.select(farthest - self.of(id, &self.length), farthest);
        // No `low` is as great as the id of no cell, so a reach of 0 never finds anybody there.
        id.simd_eq(NO_CELL).select(self.splat(0), reach) ^ BIAS
    }

    #[inline(always)]
    fn advance(&mut self) {
        for team in 0..TEAMS {
            let (first, end) = (self.first[team], self.first[team] + self.length[team]);
            let low = self.low[team] + self.step[team];
            self.low[team] =
                low.simd_eq(first - 1).select(end - 1, low.simd_eq(end).select(first, low));
        }
    }

    #[inline(always)]
    fn last_occupied<'a>(&self, slots: impl Iterator<Item = &'a Slot<S::i8s>>) -> S::i8s {
        let mut hit = self.splat(NO_CELL);
        for &Slot { id, reach } in slots {
            hit = (id - self.of(id, &self.low)).simd_gt(reach).select(hit, id);
        }
        hit
    }

    /// Turns the team that was hit, and gives the person's rank, or 0 for a miss.
    #[inline(always)]
    fn strike(&mut self, hit: S::i8s) -> S::i8s {
        let low = self.of(hit, &self.low) ^ BIAS;
        let from_low =
            hit - low + hit.simd_lt(low).select(self.of(hit, &self.length), self.splat(0));
        let head_is_low = self.of(hit, &self.step).simd_lt(0);
        let rank = head_is_low.select(from_low + 1, self.of(hit, &self.size) - from_low);

        let missed = hit.simd_eq(NO_CELL);
        let mut is_later = missed;
        for team in (0..TEAMS).rev() {
            let from_here = if team == 0 { !missed } else { hit.simd_gt(self.after[team]) };
            self.step[team] ^= (from_here & !is_later).select(self.splat(1 ^ -1), self.splat(0));
            is_later = from_here | missed;
        }
        missed.select(self.splat(0), rank)
    }

    #[inline(always)]
    fn splat(&self, value: i8) -> S::i8s {
        S::i8s::splat(self.simd, value)
    }
}

impl<V: Copy> Lines<V> {
    #[inline(always)]
    pub fn new<S: Simd<i8s = V>>(simd: S) -> Self
    where
        V: SimdInt<S, Element = i8>,
    {
        let none = V::splat(simd, NO_CELL);
        Self {
            grid: [[none; STRIDE]; STRIDE],
            // Room for the most there can be, but only the pages that are used get touched.
            slots: Vec::with_capacity(2 * JUDGE_WIDTH * JUDGE_WIDTH),
            starts: [0; 2 * JUDGE_WIDTH + 1],
        }
    }

    #[inline(always)]
    fn fill<S: Simd<i8s = V>, const TEAMS: usize>(
        &mut self,
        simd: S,
        games: &[PackedCase],
        rings: &Rings,
        teams: &Teams<S, TEAMS>,
    ) where
        V: SimdInt<S, Element = i8>,
    {
        let width = usize::from(games[0].width);
        let none = V::splat(simd, NO_CELL);
        self.grid[..width].iter_mut().for_each(|row| row[..width].fill(none));
        for (lane, game) in games.iter().enumerate() {
            for (id, &cell) in rings.of(game).1.iter().enumerate() {
                self.grid.as_flattened_mut()[usize::from(cell) % (STRIDE * STRIDE)]
                    [lane % V::LEN] = id as i8 ^ BIAS;
            }
        }

        self.slots.clear();
        for line in 0..2 * width {
            // Each lane pushes its rail cells onto the front of the line, from the far end.
            let mut ids = [none; JUDGE_WIDTH + 1];
            let mut used = 0;
            for i in (0..width).rev() {
                let id = if line < width { self.grid[line][i] } else { self.grid[i][line - width] };
                let is_empty = id.simd_eq(none);
                let mut pushed = id;
                for slot in &mut ids[..=used] {
                    pushed = std::mem::replace(slot, is_empty.select(*slot, pushed));
                }
                used += usize::from(ids[used].simd_eq(none).any_false());
            }
            for &id in &ids[..used] {
                self.slots.push(Slot { id, reach: teams.reach(id) });
            }
            self.starts[line + 1] = self.slots.len();
        }
    }
}
