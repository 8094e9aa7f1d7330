//! One game at a time with counts of any width, for populations that outgrow the vector lanes.

use num_bigint::BigUint;

use super::case::{CELLS, Case, Cell, Count, DIRECTIONS};
use super::paths::{NEIGHBOURS, OUTSIDE, paths_from};
use crate::engine::answer::Answer;

/// A game between two rounds.
#[derive(Clone)]
pub struct State<C> {
    pub fish: [[C; DIRECTIONS]; CELLS],
    pub shark: Cell,
    /// A bit for each cell where fish were eaten in the last round, and in the one before.
    pub smells: [u16; 2],
    pub rounds_left: u32,
}

/// What happened in a round.
#[derive(Clone, Copy)]
pub struct Round {
    pub has_stuck_fish: bool,
    pub has_eaten: bool,
    /// Whether another path was as good as the one taken.
    pub is_tied: bool,
}

impl State<u64> {
    pub fn new(case: &Case) -> Self {
        let mut fish = [[0; DIRECTIONS]; CELLS];
        for one in &case.fish {
            fish[one.cell][one.direction] += 1;
        }
        Self { fish, shark: case.shark, smells: [0; 2], rounds_left: case.rounds }
    }

    /// Plays the rounds that are left.
    pub fn finish(&self) -> Answer {
        let mut wide = self.widened::<u128>();
        while wide.rounds_left > 0 {
            // A round at most doubles the population, so each spare bit is one safe round.
            let safe_rounds = wide.population().leading_zeros().min(wide.rounds_left);
            if safe_rounds == 0 {
                let mut big = wide.widened::<BigUint>();
                (0..big.rounds_left).for_each(|_| _ = big.play_round());
                return Answer::big(big.population());
            }
            (0..safe_rounds).for_each(|_| _ = wide.play_round());
        }
        Answer::small(wide.population())
    }
}

impl<C: Count> State<C> {
    pub fn population(&self) -> C {
        C::total(self.fish.as_flattened())
    }

    pub fn play_round(&mut self) -> Round {
        let blocked = u32::from(self.smells[0] | self.smells[1]) | 1 << self.shark | 1 << OUTSIDE;
        let mut moved: [[C; DIRECTIONS]; CELLS] = Default::default();
        let mut totals: [C; CELLS + 1] = Default::default();
        let mut has_stuck_fish = false;
        let mut occupied = 0_u16;
        for (cell, fish) in self.fish.iter().enumerate() {
            occupied |=
                u16::from(fish.iter().fold(false, |any, count| any | !count.is_zero())) << cell;
        }
        while occupied != 0 {
            let cell = occupied.trailing_zeros() as usize;
            let fish = &self.fish[cell];
            occupied &= occupied - 1;
            let is_open = |direction: usize| blocked >> NEIGHBOURS[cell][direction] & 1 == 0;
            let Some(last) = (0..DIRECTIONS).find(|&direction| is_open(direction)) else {
                moved[cell].iter_mut().zip(fish).for_each(|(moved, stuck)| *moved += stuck);
                totals[cell] += &C::total(fish);
                has_stuck_fish = true;
                continue;
            };
            // Ending on an open direction, one lap of turning leaves no fish behind.
            let mut turning = C::default();
            for turn in (0..DIRECTIONS).rev() {
                let direction = (last + turn) % DIRECTIONS;
                turning += &fish[direction];
                if is_open(direction) {
                    let target = NEIGHBOURS[cell][direction];
                    totals[target] += &turning;
                    moved[target][direction] += &std::mem::take(&mut turning);
                }
            }
        }

        let (mut best, mut is_tied) = (None, false);
        for path in paths_from(self.shark) {
            let eaten = C::total(path.cells.iter().map(|&cell| &totals[usize::from(cell)]));
            is_tied |= best.as_ref().is_some_and(|(most, _)| eaten == *most);
            if best.as_ref().is_none_or(|(most, _)| eaten > *most) {
                (best, is_tied) = (Some((eaten, path)), false);
            }
        }
        let (_, path) = best.expect("every cell has paths");

        let mut smell = 0;
        for (cell, fish) in self.fish.iter_mut().enumerate() {
            if path.bits >> cell & 1 == 0 {
                fish.iter_mut().zip(&moved[cell]).for_each(|(copies, moved)| *copies += moved);
            } else if !totals[cell].is_zero() {
                smell |= 1 << cell;
            }
        }
        self.shark = path.end.into();
        self.smells = [smell, self.smells[0]];
        self.rounds_left -= 1;
        Round { has_stuck_fish, has_eaten: smell != 0, is_tied }
    }

    fn widened<W: From<C>>(&self) -> State<W> {
        let Self { shark, smells, rounds_left, .. } = *self;
        State { fish: self.fish.clone().map(|cell| cell.map(W::from)), shark, smells, rounds_left }
    }
}
