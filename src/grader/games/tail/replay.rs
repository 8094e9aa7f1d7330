//! Pictures of a tail game.

use crate::engine::tail::case::{Case, Cell, EMPTY};
use crate::engine::tail::reference::{Board, Event, Hit, Rules, Throw};
use crate::grader::games::replay::{Recording, Replay, Rounds, Tile, digest};

const LEGEND: &str =
    "A1 the head of team A   A2 the next person   + free rail   > the ball   [A2] the person hit";

/// The cells that a ball passed, and its mark.
#[derive(Default)]
struct Flight {
    cells: Vec<Cell>,
    mark: char,
    hit: Option<Cell>,
}

impl Case {
    pub fn cells_in_round(&self) -> usize {
        2 * self.grid().values.len()
    }

    pub fn record(&self, rules: &dyn Rules, shown: &Rounds) -> Recording {
        let mut replay = Replay::new(self.grid().width, LEGEND);
        let show =
            |replay: &mut Replay, round: u32, caption: String, board: &Board, flight: &Flight| {
                let tiles = self.grid().cells().map(|cell| self.tile(board, cell, flight));
                replay.add(round, caption, format!("score: {}", board.score), tiles);
            };
        if *shown.start() <= 1 {
            show(&mut replay, 0, "start".to_owned(), &Board::new(self, rules), &Flight::default());
        }

        let (mut states, mut phases) = (Vec::new(), 0);
        self.play(rules, |board, event| {
            let round = phases / 3 + 1;
            phases += 1;
            if phases % 3 == 0 {
                states.push(digest((board.score, &board.people)));
            }
            match event {
                _ if !shown.contains(&round) => {}
                Event::TeamsMoved => {
                    show(&mut replay, round, "the teams move".to_owned(), board, &Flight::default())
                }
                Event::BallFlew { throw: None, .. } => show(
                    &mut replay,
                    round,
                    "no ball is thrown".to_owned(),
                    board,
                    &Flight::default(),
                ),
                Event::BallFlew { throw: Some(throw), hits } => {
                    let (flight, caption) = describe(self.grid().width, rules, throw, hits);
                    show(&mut replay, round, caption, board, &flight);
                }
                Event::TeamsTurned { teams } => {
                    if let Some(scene) = replay.scenes.last_mut() {
                        scene.caption.extend(
                            teams.iter().map(|&team| format!("; {} turns round", team_name(team))),
                        );
                    }
                }
            }
        });
        Recording { replay, states }
    }

    fn tile(&self, board: &Board, cell: Cell, flight: &Flight) -> Tile {
        let (mut label, mut looks) =
            match board.people.iter().enumerate().find_map(|(team, people)| {
                Some((team, people.iter().position(|&person| person == cell)?))
            }) {
                Some((team, place)) => {
                    let head = if place == 0 { " head" } else { "" };
                    (
                        format!("{}{}", team_name(team), place + 1),
                        format!("person team{}{head}", team % 5),
                    )
                }
                None if self.grid().get(cell) == EMPTY => (".".to_owned(), "empty".to_owned()),
                None => ("+".to_owned(), "rail".to_owned()),
            };
        if flight.hit == Some(cell) {
            (label, looks) = (format!("[{label}]"), format!("{looks} hit"));
        } else if flight.cells.contains(&cell) {
            (label, looks) = (flight.mark.into(), format!("{looks} ball"));
        }
        Tile { label, items: Vec::new(), looks }
    }
}

fn describe(n: usize, rules: &dyn Rules, throw: Throw, hits: &[Hit]) -> (Flight, String) {
    let (hit, points) = (hits.first(), hits.iter().map(|hit| hit.points).sum::<u64>());
    let line: Vec<Cell> = (0..n).map_while(|distance| rules.ball(throw, distance, n)).collect();
    let start = line.first().copied().unwrap_or(throw.cell(0, n));
    let (mark, way) = match (throw.side.is_multiple_of(2), start) {
        (true, Cell { row, column: 0 }) => ('>', format!("right along row {}", row + 1)),
        (true, Cell { row, .. }) => ('<', format!("left along row {}", row + 1)),
        (false, Cell { row: 0, column }) => ('v', format!("down column {}", column + 1)),
        (false, Cell { column, .. }) => ('^', format!("up column {}", column + 1)),
    };
    let outcome = hit.map_or("misses".to_owned(), |hit| {
        format!("hits team {} at rank {}: +{points}", team_name(hit.team), hit.rank)
    });
    let hit = hit.map(|hit| hit.cell);
    let cells = line.into_iter().take_while(|&cell| Some(cell) != hit).collect();
    (Flight { cells, mark, hit }, format!("the ball goes {way} and {outcome}"))
}

/// A to Z, then AA and on.
fn team_name(team: usize) -> String {
    let letter = char::from(b'A' + (team % 26) as u8);
    (team / 26)
        .checked_sub(1)
        .map_or(letter.into(), |earlier| format!("{}{letter}", team_name(earlier)))
}
