//! The kernel's teams: a vector of games, each with up to five rings. `kernel.rs` has the method.

use fearless_simd::prelude::*;

use super::ring::{PackedCase, Rings};

/// A step off a ring gives 255 at one end and `length` at the other, and they must differ.
pub const LONGEST_RING: usize = 254;

/// A *tag* is a team's number with its bits reversed. This one is of no team.
pub const NOBODY: u8 = tag(7);
/// Set in a tag if the ball meets ever greater places.
pub const CLIMBING: u8 = 1;

pub const fn tag(team: usize) -> u8 {
    (team as u8).reverse_bits()
}

pub struct Teams<S: Simd, const TEAMS: usize> {
    simd: S,
    length: [S::u8s; TEAMS],
    /// The size, less one: how far the other end is from `low`.
    extent: [S::u8s; TEAMS],
    low: [S::u8s; TEAMS],
    /// -1 while the head is at `low`, and 1 while the tail is.
    step: [S::u8s; TEAMS],
}

impl<S: Simd, const TEAMS: usize> Teams<S, TEAMS> {
    #[inline(always)]
    pub fn new(simd: S, games: &[PackedCase], rings: &Rings) -> Self {
        let all = |value: u8| [splat(simd, value); TEAMS];
        let mut teams =
            Self { simd, length: all(1), extent: all(0), low: all(0), step: all(u8::MAX) };
        for (lane, game) in games.iter().enumerate() {
            for (team, ring) in rings.of(game).iter().enumerate().take(TEAMS) {
                teams.length[team][lane] = ring.length as u8;
                teams.extent[team][lane] = ring.size as u8 - 1;
            }
        }
        teams
    }

    /// The greatest `top - low` at which a team is in a run whose ends are `span` places apart.
    #[inline(always)]
    pub fn reach(&self, tag: S::u8s, top: S::u8s, span: S::u8s) -> S::u8s {
        let (length, extent) = (self.of(tag, self.length), self.of(tag, self.extent));
        let farthest = extent + span.min(length - extent - 1);
        // Past the ring's start, `top - low` wraps at 256, and so does this subtraction.
        farthest.simd_gt(top).select(farthest - length, farthest)
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        for team in 0..TEAMS {
            let (low, length) = (self.low[team] + self.step[team], self.length[team]);
            self.low[team] = low.simd_eq(length).select(splat(self.simd, 0), low).min(length - 1);
        }
    }

    #[inline(always)]
    pub fn low_of(&self, tag: S::u8s) -> S::u8s {
        self.of(tag, self.low)
    }

    /// The ball enters a run that has somebody in it, at `place`. Turns that team, and gives the
    /// rank of the person who is hit, or 0 for a miss.
    #[inline(always)]
    pub fn strike(&mut self, place: S::u8s, tag: S::u8s) -> S::u8s {
        let zero = splat(self.simd, 0);
        let (low, extent) = (self.of(tag, self.low), self.of(tag, self.extent));
        let entered = place - low + place.simd_ge(low).select(zero, self.of(tag, self.length));
        let is_in_team = entered.simd_le(extent);
        let person =
            (is_in_team | (tag & CLIMBING).simd_eq(zero)).select(entered.min(extent), zero);
        let is_head_low = has_high_bit::<S>(self.of(tag, self.step));
        let rank = is_head_low.select(person, extent - person) + 1;

        let team_hit = tag & NOBODY;
        for team in 0..TEAMS {
            let turn = splat(self.simd, 1 ^ u8::MAX);
            self.step[team] ^= team_hit.simd_eq(self::tag(team)).select(turn, zero);
        }
        team_hit.simd_eq(NOBODY).select(zero, rank)
    }

    /// The tagged team's value. Each bit of the tag, from the highest, halves the choice.
    #[inline(always)]
    fn of(&self, mut tag: S::u8s, mut values: [S::u8s; TEAMS]) -> S::u8s {
        for gap in [1, 2, 4] {
            let is_second = has_high_bit::<S>(tag);
            for first in 0..TEAMS {
                if first % (2 * gap) == 0 && first + gap < TEAMS {
                    values[first] = is_second.select(values[first + gap], values[first]);
                }
            }
            tag += tag;
        }
        values[0]
    }
}

#[inline(always)]
fn has_high_bit<S: Simd>(bytes: S::u8s) -> S::mask8s {
    bytes.bitcast::<S::i8s>().simd_lt(0)
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: u8) -> S::u8s {
    S::u8s::splat(simd, value)
}
