//! Plain things that are true of some shark cases, for telling a program's failures from its passes.

use crate::engine::shark::case::{CELLS, Case, JUDGE_FISH};
use crate::engine::shark::reference::{Event, RightRules};
use crate::grader::games::property::Property;

impl Case {
    /// The number of fish at the start of each round.
    pub fn populations(&self) -> Vec<u64> {
        let mut populations = Vec::new();
        self.play(&RightRules, |_, event| {
            if let Event::CopiesAppeared { copies } = event {
                populations.push(copies);
            }
        });
        populations
    }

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
            Event::CopiesAppeared { .. } => {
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
            ("a fish is trapped, with no direction open", trapped),
            ("the shark eats nothing in some round", hungry),
            (
                "a fish starts on the shark's cell",
                self.fish().iter().any(|fish| fish.cell == self.shark()),
            ),
            ("two fish start in the same cell", pairs().any(|(a, b)| a.cell == b.cell)),
            ("two fish start in the same cell and direction", pairs().any(|(a, b)| a == b)),
            ("several paths tie for the most fish", tie),
            ("the shark enters a cell twice in one round", revisit),
            ("the shark passes through its start cell", comes_back),
            ("the shark eats in a cell that still smells", smelly_meal),
            ("there is only one fish at the start", self.fish().len() == 1),
            ("there are several fish at the start", self.fish().len() > 1),
            ("there are 10 fish at the start", self.fish().len() == JUDGE_FISH),
            ("there is more than one round", self.rounds() > 1),
            ("there are more than 2 rounds", self.rounds() > 2),
            ("there are more than 3 rounds", self.rounds() > 3),
            ("there are more than 10 rounds", self.rounds() > 10),
            ("there are more than 25 rounds", self.rounds() > 25),
            ("there are more than 50 rounds", self.rounds() > 50),
            ("the population passes 100", population > 100),
            ("the population passes 1,000", population > 1_000),
            ("the population passes 10,000", population > 10_000),
            ("the population passes 32,767", population > 32_767),
            ("the population passes 100,000", population > 100_000),
            ("one cell holds more than 100 fish", fullest_cell > 100),
        ]
    }
}
