//! One game at a time on ring buffers, for cases that are too large for the kernel's bytes.
//!
//! It plays the round that `kernel.rs` opens with, just as it is written there. Each row and
//! column is stored as its rail cells alone, so a throw skips the empty ones.

use super::ring::{PackedCase, Rings};

/// Scratch space, kept from one game to the next.
#[derive(Default)]
pub struct ScalarEngine {
    teams: Vec<Team>,
    grid: Vec<Spot>,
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

/// A place on a team's ring.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Spot {
    team: u16,
    place: u16,
}

const NO_RAIL: Spot = Spot { team: u16::MAX, place: u16::MAX };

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
        let ((rings, cells), width) = (rings.of(case), usize::from(case.width));
        let mut cells = cells.iter().map(|&cell| usize::from(cell));
        self.teams.clear();
        self.grid.clear();
        self.grid.resize(width * width, NO_RAIL);
        for (team, ring) in (0..).zip(rings) {
            self.teams.push(Team {
                length: ring.length.into(),
                size: ring.size.into(),
                low: 0,
                step: -1,
            });
            for (place, cell) in (0..ring.length).zip(&mut cells) {
                let (row, column) = (cell >> case.stride_bits, cell % (1 << case.stride_bits));
                self.grid[row * width + column] = Spot { team, place };
            }
        }

        // Each cell is written, and kept only if it is rail. That is faster than a branch.
        let half = 2 * usize::from(case.cell_count);
        self.spots.resize(2 * half + 1, NO_RAIL);
        self.starts.clear();
        let mut count = 0;
        for line in 0..2 * width {
            self.starts.push(count);
            for distance in 0..width {
                let (row, column) = if line < width {
                    (line, distance)
                } else {
                    (width - 1 - distance, line - width)
                };
                self.spots[count] = self.grid[row * width + column];
                count += usize::from(self.spots[count] != NO_RAIL);
            }
        }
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

impl Team {
    #[inline(always)]
    fn wrapped(&self, place: i32) -> i32 {
        place + (self.length & (place >> 31))
    }
}
