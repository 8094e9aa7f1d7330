//! The rows and columns of a vector of games, as runs of rail. `kernel.rs` has the method.

use fearless_simd::prelude::*;

use super::ring::{PackedCase, Rings};
use super::teams::{CLIMBING, NOBODY, Teams, splat, tag};

/// The widest grid that the kernel plays.
pub const WIDEST: usize = 62;

/// SSE2 and AVX2 compare only signed bytes, so `top` and `reach` are stored less this.
const BIAS: u8 = 128;

/// Indexes into `Run::entries`.
pub const FROM_START: usize = 0;
pub const FROM_END: usize = 1;

/// A straight stretch of rail in each lane. A lane with fewer runs has one that is always empty.
#[derive(Clone, Copy)]
pub struct Run<V> {
    /// Its greatest place.
    pub top: V,
    /// See `Teams::reach`.
    pub reach: V,
    /// Where a ball enters it from the start of the line, and from the end.
    pub entries: [Entry<V>; 2],
}

#[derive(Clone, Copy)]
pub struct Entry<V> {
    pub place: V,
    pub tag: V,
}

/// Scratch space, kept from one vector to the next.
pub struct Lines<V> {
    grid: Vec<Entry<V>>,
    /// The runs of the rows, and then of the columns.
    runs: Vec<Run<V>>,
    /// Line `i` is `runs[starts[i]..starts[i + 1]]`.
    starts: [usize; 2 * WIDEST + 1],
    /// The cells of the line that is being read, each with the number of its run from 1, or 0.
    cells: Vec<(V, Entry<V>)>,
}

impl<V: Copy> Lines<V> {
    pub fn new() -> Self {
        Self { grid: Vec::new(), runs: Vec::new(), starts: [0; 2 * WIDEST + 1], cells: Vec::new() }
    }

    #[inline(always)]
    pub fn line(&self, line: usize) -> &[Run<V>] {
        &self.runs[self.starts[line]..self.starts[line + 1]]
    }

    #[inline(always)]
    pub fn fill<S: Simd<u8s = V>, const TEAMS: usize>(
        &mut self,
        simd: S,
        games: &[PackedCase],
        rings: &Rings,
        teams: &Teams<S, TEAMS>,
    ) where
        V: SimdInt<S, Element = u8, Mask = S::mask8s>,
    {
        let width = usize::from(games[0].width);
        let (zero, nobody) = (splat(simd, 0), splat(simd, NOBODY));
        self.grid.clear();
        self.grid.resize(width * width, Entry { place: zero, tag: nobody });
        for (lane, game) in games.iter().enumerate() {
            draw(&mut self.grid, lane, game, rings);
        }

        self.runs.clear();
        for line in 0..2 * width {
            let (start, step) =
                if line < width { (line * width, 1) } else { (line - width, width) };
            for number in 1..=self.number_runs(simd, start, step, width) {
                let run = self.run(simd, splat(simd, number), teams);
                self.runs.push(run);
            }
            self.starts[line + 1] = self.runs.len();
        }
    }

    /// Reads a line into `cells`, and gives the most runs that any lane has.
    #[inline(always)]
    fn number_runs<S: Simd<u8s = V>>(
        &mut self,
        simd: S,
        start: usize,
        step: usize,
        width: usize,
    ) -> u8
    where
        V: SimdInt<S, Element = u8, Mask = S::mask8s>,
    {
        let (zero, one, nobody) = (splat(simd, 0), splat(simd, 1), splat(simd, NOBODY));
        let (mut count, mut before) = (zero, Entry { place: zero, tag: nobody });
        self.cells.resize(width, (zero, before));
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let Entry { place, tag } = self.grid[start + index * step];
            let (climbs, falls) =
                (place.simd_eq(before.place + 1), place.simd_eq(before.place - 1));
            let (is_empty, goes_on) =
                (tag.simd_eq(nobody), (climbs | falls) & tag.simd_eq(before.tag));
            count += (is_empty | goes_on).select(zero, one);
            let climbing = climbs.select(splat(simd, CLIMBING), zero);
            *cell = (is_empty.select(zero, count), Entry { place, tag: tag | climbing });
            before = Entry { place, tag };
        }
        count.reduce_max()
    }

    /// Each lane's run of this number among `cells`.
    #[inline(always)]
    fn run<S: Simd<u8s = V>, const TEAMS: usize>(
        &self,
        simd: S,
        number: V,
        teams: &Teams<S, TEAMS>,
    ) -> Run<V>
    where
        V: SimdInt<S, Element = u8, Mask = S::mask8s>,
    {
        let zero = splat(simd, 0);
        let (mut span, mut last, mut tag) = (!zero, zero, splat(simd, NOBODY));
        for &(own_number, cell) in &self.cells {
            let is_in_run = own_number.simd_eq(number);
            span -= is_in_run.select(!zero, zero);
            (last, tag) = (is_in_run.select(cell.place, last), is_in_run.select(cell.tag, tag));
        }
        let first = (tag & CLIMBING).simd_eq(zero).select(last + span, last - span);
        // A missing run gets top 255 and reach 0. No `low` is 255, so it is always empty.
        let (is_missing, top) = (tag.simd_eq(NOBODY), first.max(last));
        Run {
            top: is_missing.select(!zero, top) ^ BIAS,
            reach: is_missing.select(zero, teams.reach(tag, top, span)) ^ BIAS,
            entries: [Entry { place: first, tag }, Entry { place: last, tag: tag ^ CLIMBING }],
        }
    }
}

/// It has no vector work, and on its own it keeps all its values in registers.
#[inline(never)]
fn draw<S: Simd, V: SimdInt<S, Element = u8>>(
    grid: &mut [Entry<V>],
    lane: usize,
    game: &PackedCase,
    rings: &Rings,
) {
    let lane = lane % V::LEN;
    rings.each_cell(game, |team, place, cell| {
        (grid[cell].place[lane], grid[cell].tag[lane]) = (place as u8, tag(team));
    });
}
