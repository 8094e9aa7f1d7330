//! A case of any game.

use std::fmt;

use super::answer::Solved;
use super::input_error::InputError;
use super::problem::{Game, Problem};
use super::record::Records;
use super::rng::{Profile, Rng};
use super::{shark, tail};

/// A valid case. It prints as its judge would write it.
#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub enum Case {
    Shark(shark::Case),
    Tail(tail::Case),
}

impl Case {
    /// Reads text that has the shape of a case of `problem`.
    pub fn parse(problem: Problem, text: &[u8], first_line: u64) -> Result<Self, Box<InputError>> {
        let records = Records::new(text, first_line);
        match problem.game() {
            Game::Shark(format) => shark::Case::parse(format, records).map(Self::Shark),
            Game::Tail => tail::Case::parse(records).map(Self::Tail),
        }
    }

    /// Case `index` of the set that `seed` names.
    pub fn generate(problem: Problem, profile: Profile, seed: u64, index: u64) -> Self {
        let rng = &mut Rng::new(seed, index);
        match problem.game() {
            Game::Shark(format) => Self::Shark(shark::generate(format, profile, rng)),
            Game::Tail => Self::Tail(tail::generate(profile, rng)),
        }
    }

    pub fn problem(&self) -> Problem {
        match self {
            Self::Shark(case) if case.format() == shark::Format::Pacman => Problem::Pacman,
            Self::Shark(_) => Problem::Shark,
            Self::Tail(_) => Problem::Tail,
        }
    }

    /// In the order of `Problem::size_names`.
    pub fn sizes(&self) -> Vec<u32> {
        match self {
            Self::Shark(case) => vec![case.fish().len() as u32, case.rounds()],
            Self::Tail(case) => {
                vec![case.grid().width as u32, case.teams().len() as u32, case.rounds()]
            }
        }
    }

    /// The answer by the plain simulator.
    pub fn reference(&self) -> Solved {
        match self {
            Self::Shark(case) => case.reference(),
            Self::Tail(case) => case.reference(),
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shark(case) => case.fmt(f),
            Self::Tail(case) => case.fmt(f),
        }
    }
}
