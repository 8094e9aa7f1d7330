//! One game at a time on ring buffers, for cases that are too large for the kernel's bytes.
//!
//! A team is kept as `kernel.rs` draws it. Each row and column is stored as its rail cells alone,
//! so a throw skips the empty ones.

use super::ring::{PackedCase, Rings};

/// More than any grid has rows.
const LINES: usize = 256;

/// Scratch space, kept from one game to the next.
#[derive(Default)]
pub struct ScalarEngine {
    teams: Vec<Team>,
    unsorted: Vec<Spot>,
    /// The rail cells that each of the 4n throws passes, nearest first.
    spots: Vec<Spot>,
    /// Throw `i` is `spots[starts[i]..starts[i + 1]]`.
    starts: Vec<usize>,
}

/// The team is the `size` places from `low` on, wrapping at `length`.
struct Team {
    length: i32,
    size: i32,
    low: i32,
    /// -1 while the head is at `low`, and 1 while the tail is.
    step: i32,
}

/// A rail cell, and its place on a team's ring.
#[derive(Clone, Copy, Default)]
struct Spot {
    team: u16,
    place: u16,
    row: u8,
    column: u8,
}

impl ScalarEngine {
    pub fn play(&mut self, case: &PackedCase, rings: &Rings) -> u64 {
        self.lay_out(case, rings);
        let Self { teams, spots, starts, .. } = self;
        let mut score = 0;
        for throw in starts.windows(2).cycle().take(case.rounds as usize) {
            for team in teams.iter_mut() {
                let low = team.wrapped(team.low + team.step);
                team.low = if low == team.length { 0 } else { low };
            }
            for spot in &spots[throw[0]..throw[1]] {
                let team = &mut teams[usize::from(spot.team)];
                let from_low = team.wrapped(i32::from(spot.place) - team.low);
                if from_low < team.size {
                    let rank = if team.step < 0 { from_low + 1 } else { team.size - from_low };
                    score += (rank as u64).pow(2);
                    team.step = -team.step;
                    break;
                }
            }
        }
        score
    }

    fn lay_out(&mut self, case: &PackedCase, rings: &Rings) {
        let width = usize::from(case.width);
        self.teams.clear();
        self.teams.extend(rings.of(case).iter().map(|ring| Team {
            length: ring.length.into(),
            size: ring.size.into(),
            low: 0,
            step: -1,
        }));
        self.unsorted.clear();
        let (mut in_rows, mut in_columns) = ([0; LINES], [0; LINES]);
        rings.each_cell(case, |team, place, cell| {
            let (row, column) = ((cell / width) as u8, (cell % width) as u8);
            in_rows[usize::from(row)] += 1;
            in_columns[usize::from(column)] += 1;
            self.unsorted.push(Spot { team: team as u16, place, row, column });
        });

        // A radix sort: by column and then by row gives the first side, and by column again the second.
        let count = self.unsorted.len();
        self.spots.resize(4 * count, Spot::default());
        let (rows, columns) = self.spots.split_at_mut(count);
        distribute(self.unsorted.iter(), |spot| spot.column, &in_columns[..width], columns);
        distribute(columns[..count].iter(), |spot| spot.row, &in_rows[..width], rows);
        distribute(rows.iter().rev(), |spot| spot.column, &in_columns[..width], columns);
        let mut start = 0;
        self.starts.clear();
        for cells in in_rows[..width].iter().chain(&in_columns[..width]) {
            self.starts.push(start);
            start += cells;
        }

        let half = 2 * count;
        // The third side is the first one backwards, lines and cells alike. So is the fourth the second.
        self.starts.push(half);
        for first in [0, width] {
            let (start, end) = (self.starts[first], self.starts[first + width]);
            self.spots.copy_within(start..end, half + start);
            self.spots[half + start..half + end].reverse();
            for line in (first..first + width).rev() {
                self.starts.push(half + start + end - self.starts[line]);
            }
        }
    }
}

/// Groups the spots by line, keeping their order. `counts` has the number in each line.
#[inline(always)]
fn distribute<'a>(
    spots: impl Iterator<Item = &'a Spot>,
    line: fn(&Spot) -> u8,
    counts: &[usize],
    out: &mut [Spot],
) {
    let (mut next, mut start) = ([0; LINES], 0);
    for (next, count) in next.iter_mut().zip(counts) {
        *next = start;
        start += count;
    }
    for spot in spots {
        let next = &mut next[usize::from(line(spot))];
        out[*next] = *spot;
        *next += 1;
    }
}

impl Team {
    #[inline(always)]
    fn wrapped(&self, place: i32) -> i32 {
        place + (self.length & (place >> 31))
    }
}
