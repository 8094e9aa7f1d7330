//! The form that both fast simulators play: each rail as a ring buffer.

use std::ops::Range;

/// A rail with its team. Its cells start at the head and run towards the tail.
#[derive(Clone, Copy)]
pub struct Ring {
    pub length: u16,
    pub size: u16,
}

/// The rings of many games, end to end.
#[derive(Default)]
pub struct Rings {
    pub rings: Vec<Ring>,
    /// Each is `row * stride + column`.
    pub cells: Vec<u16>,
}

/// A case whose rails are in a `Rings`.
#[derive(Clone, Copy)]
pub struct PackedCase {
    pub case_id: u32,
    pub rounds: u32,
    pub first_ring: u32,
    pub first_cell: u32,
    pub teams: u16,
    pub cell_count: u16,
    pub width: u8,
    pub stride_bits: u8,
}

impl Rings {
    #[inline(always)]
    pub fn of(&self, case: &PackedCase) -> (&[Ring], &[u16]) {
        let range = |first: u32, count: u16| -> Range<usize> {
            first as usize..first as usize + usize::from(count)
        };
        (
            &self.rings[range(case.first_ring, case.teams)],
            &self.cells[range(case.first_cell, case.cell_count)],
        )
    }
}
