//! The tail kernel: one game in each byte of a vector. The games share `n`, so they share each throw.
//!
//! Each rail is a **ring buffer**, whose cells are numbered by their *place* on it. A team is the
//! `size` places from `low` on, wrapping at the ring's end:
//!
//! ```text
//! place     0   1   2   3   4   5   6   7      length = 8, size = 3
//! start     H   2   T   .   .   .   .   .      low = 0, step = -1
//! moved     2   T   .   .   .   .   .   H      low = 7
//! was hit   2   H   .   .   .   .   .   T      low = 7, step = +1
//! ```
//!
//! Nobody is copied. A row or column is stored as its *runs*: the straight stretches of rail that
//! lie on it. A run has consecutive places, so one subtraction tells whether anybody is in it:
//!
//! ```text
//! place     0   1   2   3   4   5   6   7
//! run                   3   4   5              top = 5, cells = 3
//! low           *   *   *   *   *              a team of 3 that starts here is in the run
//! ```
//!
//! One round, for one game:
//!
//! ```text
//! for team in teams:
//!     team.low = (team.low + team.step) mod team.length
//! for run in the runs on the ball's line, nearest first:
//!     if (run.top - team.low) mod team.length < team.size + run.cells - 1:
//!         person = (the place where the ball enters the run - team.low) mod team.length
//!         if person >= team.size:  person = the end of the team that faces the ball
//!         rank = person + 1 if team.step < 0 else team.size - person
//!         score += rank * rank;  team.step = -team.step;  break
//! ```
//!
//! What makes it fast:
//!
//! - No remainder is taken. Subtracting bytes wraps at 256, not at the ring's length, but `low`
//!   never takes the values in between. So the test is `top - low <= reach`, where `reach` is fixed
//!   for each run: `size + cells - 2`, and `256 - length` more if that passes the ring's start.
//! - There is no `break`: the line is tested from its far end, and a nearer hit overwrites.
//! - A team's number is kept in the high bits of a byte, which are what a blend looks at.

use fearless_simd::prelude::*;

use super::lines::{Entry, FROM_END, FROM_START, Lines, Run, WIDEST};
use super::ring::{PackedCase, Rings};
use super::teams::{NOBODY, Teams, splat};

const MAX_LANES: usize = 64;
/// Scores are summed in 32 bits for this many rounds at a time.
const SCORE_ROUNDS: u32 = 1 << 16;
const _: () = assert!((u8::MAX as u64).pow(2) * SCORE_ROUNDS as u64 <= u32::MAX as u64);

/// Plays at most a vector of games, which have one `width`, at most `TEAMS` teams each, and come
/// in order of their rounds. `finish` gets each game's score.
#[inline(always)]
pub fn play<S: Simd, const TEAMS: usize>(
    simd: S,
    games: &[PackedCase],
    rings: &Rings,
    lines: &mut Lines<S::u8s>,
    mut finish: impl FnMut(&PackedCase, u64),
) {
    let width = usize::from(games[0].width);
    let mut teams = Teams::<S, TEAMS>::new(simd, games, rings);
    lines.fill(simd, games, rings, &teams);

    let mut throws = [(&[][..], false); 4 * WIDEST];
    for i in 0..width {
        // Each is a line, and whether the ball runs from its end to its start.
        throws[i] = (lines.line(i), false);
        throws[width + i] = (lines.line(width + i), true);
        throws[2 * width + i] = (lines.line(width - 1 - i), true);
        throws[3 * width + i] = (lines.line(2 * width - 1 - i), false);
    }

    let (mut recent, mut banked) = (Scores::new(simd), [0_u64; MAX_LANES]);
    let (mut round, mut throw) = (0, 0);
    for (lane, game) in games.iter().enumerate() {
        while round < game.rounds {
            teams.advance();
            // The nearest run is tested last, so that it overwrites the others.
            let hit = match throws[throw] {
                (runs, true) => last_occupied(simd, &teams, runs.iter(), FROM_END),
                (runs, false) => last_occupied(simd, &teams, runs.iter().rev(), FROM_START),
            };
            recent.add_squares(teams.strike(hit.place, hit.tag));

            round += 1;
            throw = if throw + 1 == 4 * width { 0 } else { throw + 1 };
            if round % SCORE_ROUNDS == 0 {
                (0..games.len()).for_each(|lane| banked[lane] += recent.of(lane));
                recent = Scores::new(simd);
            }
        }
        finish(game, banked[lane] + recent.of(lane));
    }
}

#[inline(always)]
fn last_occupied<'a, S: Simd, const TEAMS: usize>(
    simd: S,
    teams: &Teams<S, TEAMS>,
    runs: impl Iterator<Item = &'a Run<S::u8s>>,
    end: usize,
) -> Entry<S::u8s> {
    let mut hit = Entry { place: splat(simd, 0), tag: splat(simd, NOBODY) };
    for run in runs {
        let Entry { place, tag } = run.entries[end];
        let distance: S::i8s = (run.top - teams.low_of(tag)).bitcast();
        let is_empty = distance.simd_gt(run.reach.bitcast::<S::i8s>());
        hit.place = is_empty.select(hit.place, place);
        hit.tag = is_empty.select(hit.tag, tag);
    }
    hit
}

/// Sums that need no shuffle. A 32-bit lane spans four games, whose squares come as two pairs.
struct Scores<S: Simd> {
    /// The sum of each pair as one number, which wraps.
    pairs: [S::u32s; 2],
    /// The sum of each pair's high half.
    highs: [S::u32s; 2],
}

impl<S: Simd> Scores<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zeros = [S::u32s::splat(simd, 0); 2];
        Self { pairs: zeros, highs: zeros }
    }

    #[inline(always)]
    fn add_squares(&mut self, ranks: S::u8s) {
        let both: S::u16s = ranks.bitcast();
        for (odd, ranks) in [both & 0xFF, both >> 8].into_iter().enumerate() {
            let squares: S::u32s = (ranks * ranks).bitcast();
            self.pairs[odd] += squares;
            self.highs[odd] += squares >> 16;
        }
    }

    #[inline(always)]
    fn of(&self, lane: usize) -> u64 {
        let (pairs, high) = (self.pairs[lane % 2][lane / 4], self.highs[lane % 2][lane / 4]);
        (if lane % 4 < 2 { pairs.wrapping_sub(high << 16) } else { high }).into()
    }
}
