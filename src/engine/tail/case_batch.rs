//! Tail cases packed for the kernel, and their grouping into vectors.

use fearless_simd::prelude::*;

use super::case::{self, Case, JUDGE_TEAMS, JUDGE_WIDTH};
use super::kernel::{self, Game, Lines, MAX_CELLS, Ring, STRIDE};
use super::pack::Packer;
use crate::engine::answer::{Answer, Beyond, Solved};
use crate::engine::simd::{Kernel, SimdLevel};
use crate::engine::text::FastParser;

/// Cases waiting to be solved. Each has an id: its index in the slice of results.
#[derive(Default)]
pub struct CaseBatch {
    games: Vec<Game>,
    /// The rail cells of all the games.
    cells: Vec<u16>,
    /// Cases too large for the kernel's bytes, which the reference solves.
    oversize: Vec<(u32, Case)>,
    packer: Box<Packer>,
}

impl CaseBatch {
    /// Adds a case that `fast_shape` accepted, unless it is invalid or unusual.
    #[inline]
    pub fn push_fast(
        &mut self,
        level: SimdLevel,
        text: FastParser<'_>,
        case_id: u32,
    ) -> Option<Beyond> {
        let before = self.games.len();
        level.run(Pack { batch: self, text, case_id });
        let game = self.games.get(before)?;
        let smallest = game.rings.iter().map(|ring| ring.size).min()?;
        Some(case::beyond(game.width.into(), game.rings.len(), game.rounds, smallest.into()))
    }

    pub fn push(&mut self, case: Case, case_id: u32) -> Beyond {
        let beyond = case.beyond();
        let rails = case.teams.iter().flat_map(|team| &team.rail);
        let width = case.grid.width;
        if width > JUDGE_WIDTH
            || case.teams.len() > JUDGE_TEAMS
            || rails.clone().count() > MAX_CELLS
        {
            self.oversize.push((case_id, case));
            return beyond;
        }
        let mut game = Game::new(case_id, width, case.rounds, self.cells.len());
        for team in &case.teams {
            game.rings.push(Ring { length: team.rail.len() as u8, size: team.size as u8 });
        }
        self.cells.extend(rails.map(|cell| (cell.row * STRIDE + cell.column) as u16));
        self.games.push(game);
        beyond
    }

    pub fn clear(&mut self) {
        self.games.clear();
        self.cells.clear();
        self.oversize.clear();
    }

    /// Fills in the answer of every case, and empties the batch.
    pub fn solve(&mut self, level: SimdLevel, results: &mut [Solved]) {
        if !self.games.is_empty() {
            // Games that share a vector last as long as its longest, so like goes with like.
            self.games.sort_unstable_by_key(|game| u32::from(game.width) << 24 | game.rounds);
            level.run(Play { batch: self, results });
        }
        self.games.clear();
        self.cells.clear();
        for (case_id, case) in self.oversize.drain(..) {
            results[case_id as usize] = case.reference();
        }
    }
}

struct Pack<'a> {
    batch: &'a mut CaseBatch,
    text: FastParser<'a>,
    case_id: u32,
}

impl Kernel for Pack<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let CaseBatch { games, cells, packer, .. } = self.batch;
        if let Some(game) = packer.pack(simd, self.text, self.case_id, cells) {
            games.push(game);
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
        let CaseBatch { games, cells, .. } = self.batch;
        let lines = &mut Lines::new(simd);
        for same_width in games.chunk_by(|a, b| a.width == b.width) {
            for games in same_width.rchunks(S::i8s::LEN) {
                let finish = |game: &Game, score: u64| {
                    self.results[game.case_id as usize].answer = Answer::small(score.into());
                };
                match games.iter().map(|game| game.rings.len()).max() {
                    Some(..=1) => kernel::play::<S, 1>(simd, games, cells, lines, finish),
                    Some(..=3) => kernel::play::<S, 3>(simd, games, cells, lines, finish),
                    _ => kernel::play::<S, JUDGE_TEAMS>(simd, games, cells, lines, finish),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::case::{Grid, Team};
    use super::*;

    /// Grids this dense are hard to draw, and neither simulator needs a rail's cells to touch.
    #[test]
    fn the_last_ids_that_fit_a_byte_are_played_right() {
        let grid = Grid::empty(JUDGE_WIDTH);
        for (total, split, size) in
            (250..=257).flat_map(|total| [(total, 0, 3), (total, 0, total), (total, 200, 40)])
        {
            let mut rail: Vec<_> = grid.cells().take(total).collect();
            let mut teams = vec![Team { rail: rail.split_off(split), size }];
            if split > 0 {
                teams.push(Team { rail, size: 130 });
            }
            let case = Case { grid: grid.clone(), rounds: 3000, teams };
            for level in SimdLevel::available() {
                let (mut batch, mut results) =
                    (CaseBatch::default(), [Solved { answer: Answer::small(0), beyond: None }]);
                batch.push(case.clone(), 0);
                batch.solve(level, &mut results);
                assert_eq!(results[0].answer, case.reference().answer, "{total} {split} {size}");
            }
        }
    }
}
