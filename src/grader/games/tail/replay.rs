//! The scenes of a tail game.

use crate::engine::tail::case::{Case, Cell};
use crate::engine::tail::reference::{Board, Event, Hit, People, Reach, Rules, Throw};
use crate::grader::games::replay::{
    Flight, PHASES, Picture, Rounds, Scene, Step, TailPhase, TailPosition, digest,
};

impl Case {
    pub fn cells_in_round(&self) -> usize {
        (PHASES - 1) * self.grid().values.len()
    }

    /// A digest of the position at each step, and of the line that a ball took to it.
    pub fn positions(&self, rules: &dyn Rules) -> Vec<u64> {
        let mut positions = vec![digest(Board::new(self, rules).people)];
        // A phase changes a team at its ends, so after the start the ends are enough.
        let ends = |position: u64, people: &People| {
            digest((position, people.len(), people.front(), people.get(1), people.back()))
        };
        self.play(rules, |board, event| {
            let throw = if let Event::BallFlew { throw, .. } = event { throw } else { None };
            let flight = throw.map(|throw| flight(throw, &[], self.grid().width, rules));
            let start = digest((board.score, flight.map(|flight| (flight.side, flight.line))));
            positions.push(board.people.iter().fold(start, ends));
        });
        positions
    }

    pub fn scenes(&self, rules: &dyn Rules, shown: &Rounds) -> Vec<Scene> {
        let (mut step, mut scenes) = (Step(0), Vec::new());
        let scene = |step: Step, board: &Board<'_>, phase: TailPhase| {
            let position = TailPosition { teams: board.people.clone(), score: board.score };
            Scene { step, picture: Picture::Tail(position, phase) }
        };
        if step.is_in(shown) {
            scenes.push(scene(step, &Board::new(self, rules), TailPhase::Start));
        }
        self.cut_to(*shown.end()).play(rules, |board, event| {
            step.0 += 1;
            if step.is_in(shown) {
                let phase = match event {
                    Event::TeamsMoved => TailPhase::TeamsMove,
                    Event::BallFlew { throw, hits } => TailPhase::BallFlies(
                        throw.map(|throw| flight(throw, hits, self.grid().width, rules)),
                    ),
                    Event::TeamsTurned { teams } => TailPhase::TeamsTurn(teams.to_vec()),
                };
                scenes.push(scene(step, board, phase));
            }
        });
        scenes
    }
}

fn flight(throw: Throw, hits: &[Hit], n: usize, rules: &dyn Rules) -> Flight {
    let mut cells: Vec<Cell> =
        (0..n).filter_map(|distance| rules.ball(throw, distance, n)).collect();
    let start = throw.cell(0, n);
    let is_reversed = cells.len() > 1 && cells.last() == Some(&start);
    let side = (throw.side + if is_reversed { 2 } else { 0 }) % 4;
    if let (Some(hit), Reach::FirstPerson) = (hits.first(), rules.reach()) {
        cells.truncate(cells.iter().take_while(|&&cell| cell != hit.cell).count() + 1);
    }
    Flight {
        side,
        line: if side.is_multiple_of(2) { start.row } else { start.column },
        cells,
        hits: hits.to_vec(),
    }
}
