//! From clean text to the kernel's form, checking every rule on the way.
//!
//! A grid row is one vector. Each rail cell stores the sum of the steps to its two neighbours, so
//! the way out of it is that sum plus the step that led in: following a rail takes one load a cell.
//! Anything wrong or unusual gives `None`, and the general reader then looks at the case.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u8x64};

use super::case::{ENGINE_ROUNDS, FREE, HEAD, JUDGE_TEAMS, JUDGE_WIDTH, TAIL};
use super::kernel::{Game, MAX_CELLS, Ring, STRIDE};
use crate::engine::text::FastParser;

/// A power of two, so that masking an index replaces checking it.
const PLACES: usize = 1024;
const _: () = assert!((JUDGE_WIDTH + 2) * STRIDE < PLACES && JUDGE_WIDTH < STRIDE);

/// Scratch space. Row `r` starts at `(r + 1) * STRIDE`, with empty cells all round the grid.
pub struct Packer {
    values: [u8; PLACES],
    links: [u8; PLACES],
}

impl Default for Packer {
    fn default() -> Self {
        Self { values: [0; PLACES], links: [0; PLACES] }
    }
}

impl Packer {
    /// Reads a case that `fast_shape` accepted, and appends its rails to `cells`.
    #[inline(always)]
    pub fn pack<S: Simd>(
        &mut self,
        simd: S,
        mut text: FastParser<'_>,
        case_id: u32,
        cells: &mut Vec<u16>,
    ) -> Option<Game> {
        let [width, teams, rounds] = text.numbers()?;
        let (width, teams) = (width as usize, teams as usize);
        if width > JUDGE_WIDTH || !(1..=JUDGE_TEAMS).contains(&teams) || rounds > ENGINE_ROUNDS {
            return None;
        }
        self.read_rows(simd, text, width)?;
        let (rail_cells, mut head_rows, heads) = self.link(simd, width)?;
        if rail_cells > MAX_CELLS {
            return None;
        }

        let mut game = Game::new(case_id, width, rounds, cells.len());
        let mut traced = [0; 256];
        let mut count = 0;
        while head_rows != 0 {
            let row = head_rows.trailing_zeros() as usize;
            let mut columns = heads[row];
            while columns != 0 {
                let head = (row + 1) * STRIDE + columns.trailing_zeros() as usize;
                let ring = self.trace(head, &mut traced, count)?;
                count += usize::from(ring.length);
                game.rings.try_push(ring).ok()?;
                columns &= columns - 1;
            }
            head_rows &= head_rows - 1;
        }
        if game.rings.len() != teams || count != rail_cells {
            return None;
        }
        cells.extend_from_slice(&traced[..count]);
        Some(game)
    }

    #[inline(always)]
    fn read_rows<S: Simd>(
        &mut self,
        simd: S,
        mut text: FastParser<'_>,
        width: usize,
    ) -> Option<()> {
        let zero = u8x32::splat(simd, 0);
        let columns = u8x32::from_fn(simd, |column| column as u8);
        let digit_bits = columns.simd_lt(width as u8).select(u8x32::splat(simd, 0x0F), zero);
        let rows = self.values.as_chunks_mut::<STRIDE>().0;
        for row in &mut rows[1..=width] {
            let bytes = text.rest.first_chunk().copied().unwrap_or_else(|| padded(text.rest));
            let (left, right) = u8x64::load_array(simd, bytes).split();
            (left.unzip_low(right) & digit_bits).store_array(row);
            text.skip_row(width)?;
        }
        zero.store_array(&mut rows[width + 1]);
        Some(())
    }

    /// Checks values and neighbours. Gives the rail cells' number, and the heads' rows and columns.
    #[inline(always)]
    fn link<S: Simd>(&mut self, simd: S, width: usize) -> Option<(usize, u32, [u32; 32])> {
        let (zero, one) = (u8x32::splat(simd, 0), u8x32::splat(simd, 1));
        let (mut largest, mut wrong, mut rail_cells) = (zero, zero, zero);
        let (mut head_rows, mut heads) = (0, [0; 32]);
        for (row, columns) in heads[..width.min(JUDGE_WIDTH)].iter_mut().enumerate() {
            let start = (row + 1) * STRIDE;
            let values = self.vector(simd, start);
            let up = self.vector(simd, start - STRIDE).min(one);
            let down = self.vector(simd, start + STRIDE).min(one);
            let left = self.vector(simd, start - 1).min(one);
            let right = self.vector(simd, start + 1).min(one);

            let link = ((down - up) << STRIDE.ilog2()) + right - left;
            link.store_slice(&mut self.links[start..start + STRIDE]);
            wrong |= values.simd_eq(zero).select(zero, (up + down + left + right) ^ 2);
            largest = largest.max(values);
            rail_cells += values.min(one);
            *columns = values.simd_eq(HEAD).to_bitmask() as u32;
            head_rows |= u32::from(*columns != 0) << row;
        }
        let is_valid = (wrong.simd_eq(zero) & largest.simd_le(FREE)).all_true();
        let rail_cells: u16 = rail_cells.iter().map(|&count| u16::from(count)).sum();
        is_valid.then_some((rail_cells.into(), head_rows, heads))
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, start: usize) -> u8x32<S> {
        u8x32::from_slice(simd, &self.values[start..start + STRIDE])
    }

    /// Follows a closed rail from its head, writing its cells from `traced[first]` on.
    #[inline(always)]
    fn trace(&self, head: usize, traced: &mut [u16; 256], first: usize) -> Option<Ring> {
        // Start towards the neighbour of least value, with empty cells wrapping to the greatest.
        let mut toward = usize::MAX;
        for neighbour in [head - STRIDE, head - 1, head + 1, head + STRIDE] {
            let order = self.values[neighbour % PLACES].wrapping_sub(1);
            toward = toward.min(usize::from(order) * PLACES + neighbour);
        }
        let mut place = toward % PLACES;
        let mut step = place as isize - head as isize;

        traced[first % 256] = (head - STRIDE) as u16;
        let (mut next, mut previous) = (first + 1, HEAD + 1);
        let (mut disorder, mut tails, mut size) = (0, 0, 1);
        while place != head {
            let value = self.values[place % PLACES];
            disorder |= value.wrapping_sub(previous);
            tails += u8::from(value == TAIL);
            size += u8::from(value <= TAIL);
            previous = value;
            traced[next % 256] = (place - STRIDE) as u16;
            next += 1;
            step += isize::from(self.links[place % PLACES] as i8);
            place = place.wrapping_add_signed(step);
        }
        // Values that never fall from 2, with one 3 among them, read 2s, 3, 4s.
        let reads_right = disorder as i8 >= 0 && tails == 1;
        reads_right.then_some(Ring { length: (next - first) as u8, size })
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; 64] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
}
