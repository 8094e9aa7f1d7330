//! The judges' limits. A case outside one still gets its exact answer, with a note.

use super::listed::enum_with_all;
use super::message::{Message, unworded};

enum_with_all! {
    /// A limit that a case breaks. shark calls its sizes M and S, pacman m and t, and tail n, m and k.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Limit {
        NoFish = "limit-no-fish",
        ManyFish = "limit-many-fish",
        NoSharkRounds = "limit-no-shark-rounds",
        ManySharkRounds = "limit-many-shark-rounds",
        NoMonsters = "limit-no-m",
        ManyMonsters = "limit-many-monsters",
        NoPacmanRounds = "limit-no-pacman-rounds",
        ManyPacmanRounds = "limit-many-pacman-rounds",
        Population = "limit-population",
        SmallGrid = "limit-small-grid",
        LargeGrid = "limit-large-grid",
        NoTeams = "limit-no-m",
        ManyTeams = "limit-many-teams",
        NoTailRounds = "limit-no-tail-rounds",
        ManyTailRounds = "limit-many-tail-rounds",
        SmallTeam = "limit-small-team",
        RailWithoutTeam = "limit-rail-without-team",
    }
}

impl Limit {
    pub fn message(self) -> Message {
        unworded!(self.name())
    }
}

/// The first of the limits that is broken.
#[inline(always)]
pub fn first_broken<const N: usize>(limits: [(bool, Limit); N]) -> Option<Limit> {
    limits.into_iter().find_map(|(is_broken, limit)| is_broken.then_some(limit))
}
