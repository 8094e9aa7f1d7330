//! The judges' limits. A case outside one still gets its exact answer, with a note.

use super::listed::enum_with_all;

enum_with_all! {
    /// A limit that a case breaks. shark calls its sizes M and S, pacman m and t, and tail n, m and k.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Limit {
        NoFish,
        ManyFish,
        NoSharkRounds,
        ManySharkRounds,
        NoMonsters,
        ManyMonsters,
        NoPacmanRounds,
        ManyPacmanRounds,
        Population,
        SmallGrid,
        LargeGrid,
        NoTeams,
        ManyTeams,
        NoTailRounds,
        ManyTailRounds,
        SmallTeam,
        RailWithoutTeam,
    }
}

/// The first of the limits that is broken.
#[inline(always)]
pub fn first_broken<const N: usize>(limits: [(bool, Limit); N]) -> Option<Limit> {
    limits.into_iter().find_map(|(is_broken, limit)| is_broken.then_some(limit))
}
