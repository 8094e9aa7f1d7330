//! The scenes of a shark game.

use std::cmp::Reverse;

use num_bigint::BigUint;

use crate::engine::shark::case::{CELLS, Case, Count, Fish};
use crate::engine::shark::reference::{self, Event, Path, Place, Rules};
use crate::grader::games::replay::{
    FishGroup, FishMove, Obstacle, PHASES, Picture, Rounds, Scene, SharkMove, SharkPhase, Step,
    digest,
};

type Board = reference::Board<BigUint>;

impl Case {
    pub fn cells_in_round(&self) -> usize {
        PHASES * CELLS
    }

    /// A digest of the position at each step, and of the shark's last steps.
    pub fn positions(&self, rules: &dyn Rules) -> Vec<u64> {
        let position = |board: &Board| {
            digest((&board.fish, board.shark, board.smell, board.last_path.map(|path| path.steps)))
        };
        let mut positions = vec![position(&Board::new(self, rules))];
        self.play(rules, |board, _| positions.push(position(board)));
        positions
    }

    pub fn scenes(&self, rules: &dyn Rules, shown: &Rounds) -> Vec<Scene> {
        let (mut before, mut step, mut scenes) = (Board::new(self, rules), Step(0), Vec::new());
        let scene = |step: Step, board: &Board, phase: SharkPhase| Scene {
            step,
            picture: Picture::Shark(Box::new(board.clone()), phase),
        };
        if step.is_in(shown) {
            scenes.push(scene(step, &before, SharkPhase::Start));
        }
        self.cut_to(*shown.end()).play(rules, |after, event| {
            step.0 += 1;
            if step.is_in(shown) {
                let phase = match event {
                    Event::FishMoved { .. } => SharkPhase::FishMove(fish_moves(&before, rules)),
                    Event::SharkMoved { .. } => {
                        SharkPhase::SharkMoves(Box::new(shark_move(&before, after, rules)))
                    }
                    Event::CopiesAppeared => SharkPhase::CopiesAppear(gained(&before, after)),
                };
                scenes.push(scene(step, after, phase));
            }
            before.clone_from(after);
        });
        scenes
    }
}

fn fish_moves(board: &Board, rules: &dyn Rules) -> Vec<FishMove> {
    let explain = |(fish, count): (Fish, &BigUint)| {
        let to = board.way_out(fish, rules);
        let tried = (0..).map_while(|turns| rules.direction_to_try(fish.direction, turns));
        let failed = tried.take_while(|&direction| to.is_none_or(|to| to.direction != direction));
        let obstacle = |place: Place| match place.cell() {
            None => Obstacle::Edge,
            Some(_) if place == board.shark && rules.blocks_fish(true, false) => Obstacle::Shark,
            Some(_) => Obstacle::Smell,
        };
        let blocked = failed.map(|direction| {
            (direction, obstacle(Place::of(fish.cell).aimed_at(direction, rules)))
        });
        FishMove { group: (fish, count.clone()), blocked: blocked.collect(), to }
    };
    board.groups().map(explain).collect()
}

fn shark_move(before: &Board, after: &Board, rules: &dyn Rules) -> SharkMove {
    let (own, others): (Vec<_>, Vec<_>) =
        before.scored_paths(rules).partition(|&(_, path)| Some(path) == after.last_path);
    let worth = own.into_iter().next().map(|(worth, _)| worth).unwrap_or_default();
    SharkMove {
        path: after.last_path.map(|path: Path| (worth, path)),
        rival: others.into_iter().min_by_key(|(worth, _)| Reverse(worth.clone())),
        tie_order: rules.step_order(),
        eaten: gained(after, before),
        faded: (0..CELLS)
            .filter(|&cell| before.smell[cell] > 0 && after.smell[cell] == 0)
            .collect(),
    }
}

/// The fish that `more` has beyond those of `fewer`.
fn gained(fewer: &Board, more: &Board) -> Vec<FishGroup> {
    let extra = more
        .groups()
        .map(|(fish, count)| (fish, count - count.min(&fewer.fish[fish.cell][fish.direction])));
    extra.filter(|(_, count)| !count.is_zero()).collect()
}
