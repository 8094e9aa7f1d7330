//! Pictures of a shark game.

use num_bigint::BigUint;

use crate::engine::shark::Format;
use crate::engine::shark::case::{CELLS, Case, Cell, Count, WIDTH};
use crate::engine::shark::reference::{Board, Event, Path, Rules};
use crate::grader::games::replay::{Recording, Replay, Rounds, Tile, digest};

const ARROWS: [char; 8] = ['←', '↖', '↑', '↗', '→', '↘', '↓', '↙'];
const STEP_NAMES: [&str; 4] = ["left", "up", "right", "down"];

impl Case {
    pub fn cells_in_round(&self) -> usize {
        3 * CELLS
    }

    pub fn record(&self, rules: &dyn Rules, shown: &Rounds) -> Recording {
        let (hunter, prey, legend) = match self.format() {
            Format::Shark => (
                "the shark",
                "fish",
                "↗2 two fish facing ↗   @ the shark   (1) its first step   ~2 smell that blocks two more moves",
            ),
            Format::Pacman => (
                "pacman",
                "monsters",
                "↗2 two monsters facing ↗   @ pacman   (1) its first step   ~2 corpses that block two more moves",
            ),
        };
        let mut replay = Replay::new(WIDTH, legend);
        let mut show = |round: u32, caption: String, board: &Board<BigUint>, path: Option<Path>| {
            let tiles = (0..CELLS).map(|cell| tile(board, cell, path));
            replay.add(round, caption, format!("{prey}: {}", board.population()), tiles);
        };
        if *shown.start() <= 1 {
            show(0, "start".to_owned(), &Board::new(self, rules), None);
        }

        let (mut states, mut phases) = (Vec::new(), 0);
        self.play::<BigUint>(rules, |board, event| {
            let round = phases / 3 + 1;
            phases += 1;
            if phases % 3 == 0 {
                states.push(digest((&board.fish, board.shark, board.smell)));
            }
            if !shown.contains(&round) {
                return;
            }
            let path = board.last_path.filter(|_| matches!(event, Event::SharkMoved { .. }));
            let caption = match (event, path) {
                (Event::FishMoved { stuck }, _) if stuck.is_zero() => format!("the {prey} move"),
                (Event::FishMoved { stuck }, _) => format!("the {prey} move; {stuck} cannot"),
                (Event::SharkMoved { .. }, None) => format!("{hunter} stays"),
                (Event::SharkMoved { eaten, tied, .. }, Some(path)) => {
                    let steps = path.steps.map(|step| STEP_NAMES[step / 2]).join(", ");
                    format!(
                        "{hunter} goes {steps} and eats {eaten}{}",
                        if tied { " (a tie)" } else { "" }
                    )
                }
                (Event::CopiesAppeared { copies }, _) => format!("copies appear: {copies}"),
            };
            show(round, caption, board, path);
        });
        Recording { replay, states }
    }
}

fn tile(board: &Board<BigUint>, cell: Cell, path: Option<Path>) -> Tile {
    let steps = path
        .iter()
        .flat_map(|path| (1..).zip(path.places))
        .filter(|&(_, entered)| entered.cell() == Some(cell));
    let steps: String = steps.map(|(step, _): (u8, _)| format!("({step})")).collect();
    let smell = match board.smell[cell] {
        0 => String::new(),
        // Only a mistake makes one that lasts for good.
        10_000.. => "~".to_owned(),
        rounds => format!("~{rounds}"),
    };
    let marks = [
        (if board.shark.cell() == Some(cell) { "@" } else { "" }, "shark"),
        (&steps, "path"),
        (&smell, "smell"),
    ];
    let (labels, looks): (Vec<&str>, Vec<&str>) =
        marks.into_iter().filter(|(mark, _)| !mark.is_empty()).unzip();
    let schools = ARROWS.iter().zip(&board.fish[cell]).filter(|(_, count)| !count.is_zero());
    let items = schools.map(|(arrow, count)| format!("{arrow}{count}")).collect();
    Tile { label: labels.join(" "), items, looks: looks.join(" ") }
}
