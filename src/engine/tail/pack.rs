//! From clean text to rings, checking every rule on the way.
//!
//! A grid row is one or two vectors. Each rail cell stores the sum of the steps to its two
//! neighbours, so the way out of it is that sum plus the step that led in. Each load has to wait
//! for the one before, so a rail is followed both ways from its head at once. Anything wrong or
//! unusual gives `None`, and the general parser then looks at the case.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u8x64};

use super::case::{FREE, HEAD, MIDDLE, TAIL};
use super::ring::{Ring, Rings};
use crate::engine::text::FastParser;

const BLOCK: usize = 32;

/// For grids up to 30 wide.
pub type SmallPacker = Packer<32, 1024>;
/// For grids up to 62 wide. With a longer stride, a link would not fit a byte.
pub type LargePacker = Packer<64, 4096>;

/// Scratch space. Row `r` starts at `(r + 1) * STRIDE`, with empty cells all round the grid.
/// `SPOTS` is `STRIDE` squared: a power of two, so that masking an index replaces checking it.
pub struct Packer<const STRIDE: usize, const SPOTS: usize> {
    values: [u8; SPOTS],
    links: [u8; SPOTS],
    traced: [[u16; 2]; SPOTS],
    /// For each block, a bit for each head in it.
    heads: [u32; 128],
}

impl<const STRIDE: usize, const SPOTS: usize> Default for Packer<STRIDE, SPOTS> {
    fn default() -> Self {
        Self { values: [0; SPOTS], links: [0; SPOTS], traced: [[0; 2]; SPOTS], heads: [0; 128] }
    }
}

impl<const STRIDE: usize, const SPOTS: usize> Packer<STRIDE, SPOTS> {
    pub const WIDEST: usize = STRIDE - 2;

    /// Reads the rows of a grid that `check_grid` accepted, and adds its rails to `out`. Gives the
    /// size of the smallest team. After `None`, `out` may hold some of the rails.
    #[inline(always)]
    pub fn pack<S: Simd>(
        &mut self,
        simd: S,
        text: FastParser<'_>,
        width: usize,
        out: &mut Rings,
    ) -> Option<u16> {
        self.read_rows(simd, text, width)?;
        let (rail_cells, mut head_blocks) = self.link(simd, width)?;
        let (mut count, mut smallest) = (0, u16::MAX);
        while head_blocks != 0 {
            let block = head_blocks.trailing_zeros() as usize;
            let mut heads = self.heads[block];
            while heads != 0 {
                let ring = self.trace(block * BLOCK + heads.trailing_zeros() as usize, count)?;
                count += usize::from(ring.length / 2);
                smallest = smallest.min(ring.size);
                out.rings.push(ring);
                heads &= heads - 1;
            }
            head_blocks &= head_blocks - 1;
        }
        let (stride, padding) = (STRIDE as u16, (STRIDE - width) as u16);
        let cell = |spot: u16| spot - stride - (spot / stride - 1) * padding;
        out.pairs.extend(self.traced.get(..count)?.iter().map(|pair| pair.map(cell)));
        (2 * count == rail_cells).then_some(smallest)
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
        let rows = self.values.as_chunks_mut::<STRIDE>().0;
        for row in &mut rows[1..=width] {
            for (first, block) in (0..).step_by(BLOCK).zip(row.as_chunks_mut::<BLOCK>().0) {
                let is_in_grid = (columns + first as u8).simd_lt(width as u8);
                let rest = text.rest.get(2 * first..).unwrap_or_default();
                let bytes = rest.first_chunk().copied().unwrap_or_else(|| padded(rest));
                let (left, right) = u8x64::load_array(simd, bytes).split();
                (left.unzip_low(right) & is_in_grid.select(u8x32::splat(simd, 0x0F), zero))
                    .store_array(block);
            }
            text.skip_row(width)?;
        }
        rows[width + 1].fill(0);
        Some(())
    }

    /// Checks values and neighbours. Gives the number of rail cells, and the blocks that have heads.
    #[inline(always)]
    fn link<S: Simd>(&mut self, simd: S, width: usize) -> Option<(usize, u128)> {
        let (zero, one) = (u8x32::splat(simd, 0), u8x32::splat(simd, 1));
        let (mut largest, mut wrong, mut rail_cells) = (zero, zero, zero);
        let mut head_blocks = 0;
        for block in (STRIDE / BLOCK..(width.min(Self::WIDEST) + 1) * STRIDE / BLOCK).rev() {
            let start = block * BLOCK;
            let values = self.vector(simd, start);
            let up = self.vector(simd, start - STRIDE).min(one);
            let left = self.vector(simd, start - 1).min(one);
            let (down, right) = (self.vector(simd, start + STRIDE), self.vector(simd, start + 1));
            // A 2 is never beside a 4, so each way from a head to a tail is all one or the other.
            let clashes =
                (values ^ down).simd_eq(MIDDLE ^ FREE) | (values ^ right).simd_eq(MIDDLE ^ FREE);
            wrong |= clashes.select(!zero, zero);
            let (down, right) = (down.min(one), right.min(one));

            let link = ((down - up) << STRIDE.ilog2()) + right - left;
            link.store_slice(&mut self.links[start..start + BLOCK]);
            wrong |= values.simd_eq(zero).select(zero, (up + down + left + right) ^ 2);
            largest = largest.max(values);
            rail_cells += values.min(one);
            self.heads[block] = values.simd_eq(HEAD).to_bitmask() as u32;
            head_blocks = head_blocks << 1 | u128::from(self.heads[block] != 0);
        }
        let is_valid = (wrong.simd_eq(zero) & largest.simd_le(FREE)).all_true();
        let rail_cells = rail_cells.pairwise_widening_add().reduce_sum();
        is_valid.then_some((rail_cells.into(), head_blocks << (STRIDE / BLOCK)))
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, start: usize) -> u8x32<S> {
        u8x32::from_slice(simd, &self.values[start..start + BLOCK])
    }

    /// Follows a closed rail from its head, writing its pairs of cells from `traced[first]` on.
    #[inline(always)]
    fn trace(&mut self, head: usize, first: usize) -> Option<Ring> {
        // Start towards the neighbour of least value, with empty cells wrapping to the greatest.
        let mut toward = usize::MAX;
        for neighbour in [head - STRIDE, head - 1, head + 1, head + STRIDE] {
            let order = self.values[neighbour % SPOTS].wrapping_sub(1);
            toward = toward.min(usize::from(order) * SPOTS + neighbour);
        }
        let link = |spot: usize| self.links[spot % SPOTS] as i8 as usize;
        let (mut ahead, mut step) = (head, (toward % SPOTS).wrapping_sub(head));
        let (mut behind, mut back_step) = (head, link(head).wrapping_sub(step));
        let value = |spot: usize| self.values[spot % SPOTS];
        let is_in_order =
            value(head.wrapping_add(step)) <= TAIL && value(head.wrapping_add(back_step)) >= TAIL;

        // A count of 16 bits for each value, with `FREE` wrapping round to the lowest.
        let one_of = |value: u8| 1_u64.wrapping_shl(16 * u32::from(value));
        let (mut counts, mut next) = (0, first);
        loop {
            behind = behind.wrapping_add(back_step) % SPOTS;
            self.traced[next % SPOTS] = [ahead as u16, behind as u16];
            counts += one_of(value(ahead)) + one_of(value(behind));
            (ahead, next) = (ahead.wrapping_add(step) % SPOTS, next + 1);
            if ahead == behind {
                break;
            }
            (step, back_step) =
                (step.wrapping_add(link(ahead)), back_step.wrapping_add(link(behind)));
        }
        let count = |value: u8| (counts / one_of(value)) as u16;
        (is_in_order && count(HEAD) == 1 && count(TAIL) == 1)
            .then_some(Ring { length: 2 * (next - first) as u16, size: count(MIDDLE) + 2 })
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; 2 * BLOCK] {
    let mut block = [0; 2 * BLOCK];
    block[..bytes.len()].copy_from_slice(bytes);
    block
}
