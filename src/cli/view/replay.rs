//! A replay, or two side by side, as text and as a page.

pub mod captions;
mod page;
mod text;

use super::mistakes;
use super::words::message;
use crate::engine::Case;
use crate::grader::games::replay::{Picture, Scene, Step, TailPhase};
use crate::grader::games::{Mistake, Rounds};

/// Bounds the memory and the page. The largest legal game fits.
const MOST_CELLS: usize = 1 << 20;
/// A round of a tiny grid still has captions, which take about as much room as this many cells.
const LEAST_CELLS_IN_ROUND: usize = 256;

pub use page::Introduction;

pub struct Replay<'a> {
    case: &'a Case,
    /// The right game comes first. They have the same steps.
    games: Vec<Playthrough>,
}

struct Playthrough {
    name: String,
    scenes: Vec<Scene>,
}

impl<'a> Replay<'a> {
    pub fn most_rounds(case: &Case) -> u32 {
        (MOST_CELLS / case.cells_in_round().max(LEAST_CELLS_IN_ROUND)) as u32
    }

    pub fn new(case: &'a Case, mistake: Option<&Mistake>, shown: &Rounds) -> Self {
        let mut games =
            vec![Playthrough { name: message!("right-rules"), scenes: case.scenes(None, shown) }];
        if let Some(mistake) = mistake {
            games.push(Playthrough {
                name: mistake.name(),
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
        Self { case, games }
    }

    /// The index of the scene that shows the position at `step`.
    fn scene_at(&self, step: Step) -> usize {
        self.games[0].scenes.partition_point(|scene| scene.step <= step).saturating_sub(1)
    }
}

/// What a replay says of its mistake, before the game.
pub fn explanation(case: &Case, mistake: &Mistake, first_difference: Option<Step>) -> [String; 3] {
    let (problem, answer) = (case.problem(), case.answer_with(mistake).to_string());
    [
        message!("replay-mistake", symptom = mistakes::symptom(problem, mistake)),
        match first_difference.map(Step::round) {
            None => message!("replay-no-parting"),
            Some(0) => message!("replay-parting-at-start", answer = answer),
            Some(round) => message!("replay-parting", answer = answer, round = round.to_string()),
        },
        mistakes::rule_line(problem, mistake.right_rule),
    ]
}
