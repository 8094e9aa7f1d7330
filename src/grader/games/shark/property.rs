//! Plain things that are true of some shark cases, for telling a program's failures from its passes.

use crate::engine::shark::case::{CELLS, Case, JUDGE_FISH};
use crate::engine::shark::reference::{Event, RightRules};
use crate::grader::games::Property;

impl Case {
    /// The same list for every case, plainest first. The case must be within the judge's limits.
    pub fn properties(&self) -> Vec<Property> {
        let [mut trapped, mut hungry, mut tie, mut revisit, mut comes_back, mut smelly_meal] =
            [false; 6];
        let mut fullest_cell = 0;
        let population: u64 = self.play(&RightRules, |board, event| match event {
            Event::FishMoved { stuck } => trapped |= stuck > 0,
            Event::SharkMoved { eaten, tied, ate_in_smell } => {
                hungry |= eaten == 0;
                tie |= tied && eaten > 0;
                smelly_meal |= ate_in_smell;
                revisit |= board.last_path.is_some_and(|path| path.revisits());
                comes_back |= board.last_path.is_some_and(|path| path.returns_to_start());
            }
            Event::CopiesAppeared => {
                let in_cell = |cell: usize| board.fish[cell].iter().sum();
                fullest_cell = (0..CELLS).map(in_cell).fold(fullest_cell, u64::max);
            }
        });
        let pairs = || {
            (0..self.fish().len()).flat_map(|later| {
                (0..later).map(move |first| (self.fish()[first], self.fish()[later]))
            })
        };
        vec![
            ("trapped", trapped),
            ("hungry", hungry),
            ("starts-on-shark", self.fish().iter().any(|fish| fish.cell == self.shark())),
            ("shared-cell", pairs().any(|(a, b)| a.cell == b.cell)),
            ("twins", pairs().any(|(a, b)| a == b)),
            ("tie", tie),
            ("revisit", revisit),
            ("comes-back", comes_back),
            ("smelly-meal", smelly_meal),
            ("one-fish", self.fish().len() == 1),
            ("several-fish", self.fish().len() > 1),
            ("ten-fish", self.fish().len() == JUDGE_FISH),
            ("rounds-over-1", self.rounds() > 1),
            ("rounds-over-2", self.rounds() > 2),
            ("rounds-over-3", self.rounds() > 3),
            ("rounds-over-10", self.rounds() > 10),
            ("rounds-over-25", self.rounds() > 25),
            ("rounds-over-50", self.rounds() > 50),
            ("population-over-100", population > 100),
            ("population-over-1000", population > 1_000),
            ("population-over-10000", population > 10_000),
            ("population-over-32767", population > 32_767),
            ("population-over-100000", population > 100_000),
            ("crowded-cell", fullest_cell > 100),
        ]
    }
}
