//! Tail cases packed as rings, and their grouping into vectors.

use fearless_simd::prelude::*;

use super::case::{self, Case, ENGINE_MOVES, ENGINE_ROUNDS, JUDGE_TEAMS, Team};
use super::kernel;
use super::lines::{Lines, WIDEST};
use super::pack::{LargePacker, SmallPacker};
use super::ring::{PackedCase, Ring, Rings};
use super::scalar::ScalarEngine;
use super::teams::LONGEST_RING;
use crate::engine::answer::{Answer, Beyond, Solved};
use crate::engine::simd::{Kernel, SimdLevel};
use crate::engine::text::FastParser;

/// Cases waiting to be solved. Each has an id: its index in the slice of results.
#[derive(Default)]
pub struct CaseBatch {
    /// For the kernel.
    small: Vec<PackedCase>,
    /// For the scalar engine.
    large: Vec<PackedCase>,
    rings: Rings,
    /// They are made on first use, so that a lone shark case does not pay for them.
    small_packer: Option<Box<SmallPacker>>,
    large_packer: Option<Box<LargePacker>>,
    scalar: ScalarEngine,
}

impl CaseBatch {
    /// Adds a case that `fast_shape` accepted, unless it is invalid or unusual.
    #[inline]
    pub fn push_fast(
        &mut self,
        level: SimdLevel,
        mut text: FastParser<'_>,
        case_id: u32,
    ) -> Option<Beyond> {
        let ([width, teams, rounds], _) = text.header()?;
        if rounds > ENGINE_ROUNDS || u64::from(teams) * u64::from(rounds) > ENGINE_MOVES {
            return None;
        }
        let (mut case, mut packed) = (self.next_case(case_id, width as usize, rounds), None);
        level.run(Pack { batch: self, text, width: width as usize, packed: &mut packed });
        // The rings of a case that is refused stay in the list, where nothing points to them.
        let smallest = packed?;
        self.complete(&mut case);
        (teams > 0 && u32::from(case.teams) == teams).then(|| {
            self.queue(case);
            case::beyond(width as usize, teams as usize, rounds, smallest.into())
        })
    }

    pub fn push(&mut self, case: &Case, case_id: u32) -> Beyond {
        let mut packed = self.next_case(case_id, case.grid.width, case.rounds);
        for Team { rail, size } in &case.teams {
            self.rings.rings.push(Ring { length: rail.len() as u16, size: *size as u16 });
            let cells = rail.iter().map(|&cell| case.grid.index(cell) as u16);
            let pairs = cells.clone().zip(cells.rev()).take(rail.len() / 2);
            self.rings.pairs.extend(pairs.map(<[u16; 2]>::from));
        }
        self.complete(&mut packed);
        self.queue(packed);
        case.beyond()
    }

    pub fn clear(&mut self) {
        self.small.clear();
        self.large.clear();
        self.rings.rings.clear();
        self.rings.pairs.clear();
    }

    /// Fills in the answer of every case, and empties the batch.
    pub fn solve(&mut self, level: SimdLevel, results: &mut [Solved]) {
        if !self.small.is_empty() {
            self.sort_small();
            level.run(Play { batch: self, results });
        }
        for case in &self.large {
            results[case.case_id as usize].answer =
                Answer::small(self.scalar.play(case, &self.rings).into());
        }
        self.clear();
    }

    /// A vector takes as long as its longest game and its fullest line, so like goes with like.
    /// Plain numbers sort faster than the cases themselves.
    fn sort_small(&mut self) {
        const INDEX_BITS: u32 = 28;
        let key = |(index, case): (u64, &PackedCase)| {
            let (width, rounds) = (u64::from(case.width), u64::from(case.rounds));
            (width << 30 | rounds << 10 | u64::from(case.pair_count)) << INDEX_BITS | index
        };
        let mut keys: Vec<u64> = (0..).zip(&self.small).map(key).collect();
        keys.sort_unstable();
        self.small =
            keys.iter().map(|key| self.small[(key % (1 << INDEX_BITS)) as usize]).collect();
    }

    /// A case with no rings yet.
    #[inline]
    fn next_case(&self, case_id: u32, width: usize, rounds: u32) -> PackedCase {
        let (first_ring, first_pair) =
            (self.rings.rings.len() as u32, self.rings.pairs.len() as u32);
        PackedCase {
            case_id,
            rounds,
            first_ring,
            first_pair,
            teams: 0,
            pair_count: 0,
            width: width as u8,
        }
    }

    /// Gives it the rings that were added since `next_case`.
    #[inline]
    fn complete(&self, case: &mut PackedCase) {
        case.teams = (self.rings.rings.len() as u32 - case.first_ring) as u16;
        case.pair_count = (self.rings.pairs.len() as u32 - case.first_pair) as u16;
    }

    #[inline]
    fn queue(&mut self, case: PackedCase) {
        let fits_bytes = usize::from(case.width) <= WIDEST
            && usize::from(case.teams) <= JUDGE_TEAMS
            && (2 * usize::from(case.pair_count) <= LONGEST_RING
                || self
                    .rings
                    .of(&case)
                    .iter()
                    .all(|ring| usize::from(ring.length) <= LONGEST_RING));
        if fits_bytes { self.small.push(case) } else { self.large.push(case) }
    }
}

struct Pack<'a> {
    batch: &'a mut CaseBatch,
    text: FastParser<'a>,
    width: usize,
    /// The size of the smallest team, if the grid is valid.
    packed: &'a mut Option<u16>,
}

impl Kernel for Pack<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self {
            batch: CaseBatch { small_packer, large_packer, rings, .. },
            text,
            width,
            packed,
        } = self;
        if width <= SmallPacker::WIDEST {
            *packed = small_packer.get_or_insert_default().pack(simd, text, width, rings);
        } else if width <= LargePacker::WIDEST {
            *packed = large_packer.get_or_insert_default().pack(simd, text, width, rings);
        }
    }
}

struct Play<'a> {
    batch: &'a CaseBatch,
    results: &'a mut [Solved],
}

impl Kernel for Play<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let CaseBatch { small, rings, .. } = self.batch;
        let lines = &mut Lines::new();
        for same_width in small.chunk_by(|a, b| a.width == b.width) {
            for games in same_width.rchunks(S::u8s::LEN) {
                let finish = |game: &PackedCase, score: u64| {
                    self.results[game.case_id as usize].answer = Answer::small(score.into());
                };
                match games.iter().map(|game| game.teams).max() {
                    Some(..=1) => kernel::play::<S, 1>(simd, games, rings, lines, finish),
                    Some(..=3) => kernel::play::<S, 3>(simd, games, rings, lines, finish),
                    _ => kernel::play::<S, JUDGE_TEAMS>(simd, games, rings, lines, finish),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::case::{Grid, JUDGE_WIDTH};
    use super::*;

    /// Grids this dense are hard to draw, and neither simulator needs a rail's cells to touch.
    #[test]
    fn the_last_places_that_fit_a_byte_are_played_right() {
        let grid = Grid::empty(JUDGE_WIDTH);
        for (total, split, size) in (250..=258).step_by(2).flat_map(|total| {
            [(total, 0, 3), (total, 0, total), (total, 200, 40), (total + 100, 100, 3)]
        }) {
            let mut rail: Vec<_> = grid.cells_with(|_| true).take(total).collect();
            let mut teams = vec![Team { rail: rail.split_off(split), size }];
            if split > 0 {
                teams.push(Team { rail, size: split - 70 });
            }
            let case = Case { grid: grid.clone(), rounds: 3000, teams };
            for level in SimdLevel::available() {
                let (mut batch, mut results) =
                    (CaseBatch::default(), [Solved { answer: Answer::small(0), beyond: None }]);
                batch.push(&case, 0);
                batch.solve(level, &mut results);
                assert_eq!(results[0].answer, case.reference().answer, "{total} {split} {size}");
            }
        }
    }
}
