//! A game that is played to be shown, perhaps beside the game that a mistake makes of it.

use super::replay::{Picture, Scene, Step, TailPhase};
use super::{Mistake, Rounds};
use crate::engine::Case;

/// Bounds the memory and the page. The largest legal game fits.
const MOST_CELLS: usize = 1 << 20;
/// A round of a tiny grid still has captions, which take about as much room as this many cells.
const LEAST_CELLS_IN_ROUND: usize = 256;

pub struct Replay<'a> {
    pub case: &'a Case,
    /// The right game comes first. They have the same steps.
    pub games: Vec<Playthrough>,
    /// The rounds that they hold.
    pub rounds: Rounds,
    /// Where two games part, whether or not that round is held.
    pub first_difference: Option<Step>,
}

pub struct Playthrough {
    /// The name of the mistake that it is played with, if any.
    pub mistake: Option<String>,
    pub scenes: Vec<Scene>,
}

impl<'a> Replay<'a> {
    pub fn most_rounds(case: &Case) -> u32 {
        (MOST_CELLS / case.cells_in_round().max(LEAST_CELLS_IN_ROUND)) as u32
    }

    pub fn new(case: &'a Case, mistake: Option<&Mistake>, shown: &Rounds) -> Self {
        let mut games = vec![Playthrough { mistake: None, scenes: case.scenes(None, shown) }];
        if let Some(mistake) = mistake {
            games.push(Playthrough {
                mistake: Some(mistake.name()),
                scenes: case.scenes(Some(mistake), shown),
            });
        }
        let is_idle = |scene: &Scene| matches!(&scene.picture, Picture::Tail(_, TailPhase::TeamsTurn(teams)) if teams.is_empty());
        let is_shown: Vec<bool> = (0..games[0].scenes.len())
            .map(|index| games.iter().any(|game| !is_idle(&game.scenes[index])))
            .collect();
        for game in &mut games {
            let mut is_shown = is_shown.iter();
            game.scenes.retain(|_| is_shown.next() == Some(&true));
        }
        let first_difference = mistake.and_then(|mistake| case.first_difference(mistake));
        Self { case, games, rounds: shown.clone(), first_difference }
    }

    pub fn holds(&self, step: Step) -> bool {
        step.is_in(&self.rounds)
    }

    /// The index of the scene that shows the position at `step`.
    pub fn scene_at(&self, step: Step) -> usize {
        self.games[0].scenes.partition_point(|scene| scene.step <= step).saturating_sub(1)
    }
}
