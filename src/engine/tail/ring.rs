//! The form that both fast simulators play: each rail as a ring buffer.

/// A rail with its team. Its places start at the head and run towards the tail. A closed walk on a
/// grid has an even `length`.
#[derive(Clone, Copy)]
pub struct Ring {
    pub length: u16,
    pub size: u16,
}

/// The rings of many games, end to end.
#[derive(Default)]
pub struct Rings {
    pub rings: Vec<Ring>,
    /// A ring's cells come from both ends at once: the first with the last, and so on inwards.
    /// Each is `row * width + column`.
    pub pairs: Vec<[u16; 2]>,
}

/// A case whose rails are in a `Rings`.
#[derive(Clone, Copy)]
pub struct PackedCase {
    pub case_id: u32,
    pub rounds: u32,
    pub first_ring: u32,
    pub first_pair: u32,
    pub teams: u16,
    pub pair_count: u16,
    pub width: u8,
}

impl Rings {
    #[inline(always)]
    pub fn of(&self, case: &PackedCase) -> &[Ring] {
        &self.rings[case.first_ring as usize..][..case.teams.into()]
    }

    /// Shows each rail cell to `visit`, as its team, its place and the cell.
    #[inline(always)]
    pub fn each_cell(&self, case: &PackedCase, mut visit: impl FnMut(usize, u16, usize)) {
        let mut pairs = &self.pairs[case.first_pair as usize..];
        for (team, ring) in self.of(case).iter().enumerate() {
            let own = pairs.split_off(..usize::from(ring.length / 2)).unwrap_or_default();
            let mut places = [0, ring.length - 1];
            for &[ahead, behind] in own {
                visit(team, places[0], ahead.into());
                visit(team, places[1], behind.into());
                places = [places[0] + 1, places[1] - 1];
            }
        }
    }
}
