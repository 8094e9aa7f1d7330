//! A replay for the terminal. The marks say all that matters, and colour only helps.

use anstyle::{AnsiColor, Style};
use num_bigint::BigUint;

use super::captions::{self, ARROWS, team_name};
use crate::cli::view::terminal::columns::{Align, columns, width};
use crate::cli::view::terminal::console::{FAIL, WARN, painted};
use crate::cli::view::words::message;
use crate::engine::Case;
use crate::engine::shark::case::{CELLS, Cell, Count, WIDTH};
use crate::engine::shark::reference::Board;
use crate::engine::tail::case::{EMPTY, Grid};
use crate::grader::games::playthrough::Replay;
use crate::grader::games::replay::{Picture, SharkPhase, Step, TailPhase, TailPosition};

const GROUPS_ON_LINE: usize = 2;
const HEADING: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const SHARK: Style = AnsiColor::Cyan.on_default().bold();
const TEAM_COLOURS: [AnsiColor; 5] =
    [AnsiColor::Cyan, AnsiColor::Green, AnsiColor::Magenta, AnsiColor::Blue, AnsiColor::Red];

impl Replay<'_> {
    /// It begins with the position at `opening`.
    pub fn text(&self, opening: Step) -> String {
        let problem = self.case.problem();
        let mut text = match self.case {
            Case::Shark(_) => message!("legend-shark", problem = problem.name()),
            Case::Tail(_) => message!("legend-tail"),
        } + "\n";
        let mut last_round = 0;
        for (index, scene) in self.games[0].scenes.iter().enumerate().skip(self.scene_at(opening)) {
            text.push('\n');
            if scene.step.round() != last_round {
                last_round = scene.step.round();
                let heading = message!("round-heading", round = last_round.to_string());
                text += &painted(HEADING, format_args!("== {heading} =="));
                text.push('\n');
            }
            let mut boards = Vec::new();
            for game in &self.games {
                let picture = &game.scenes[index].picture;
                let mut board = self.board(picture);
                if self.games.len() > 1 {
                    text += &format!("{}: ", captions::game_name(game));
                    board.insert(0, painted(HEADING, captions::game_name(game)));
                }
                let total = captions::total(problem, picture);
                let is_wrong = total != captions::total(problem, &scene.picture);
                let total = if is_wrong { painted(FAIL, total) } else { total };
                text += &format!("{} ({total})\n", captions::caption(problem, picture));
                if let Picture::Shark(_, SharkPhase::SharkMoves(moved)) = picture {
                    text.extend(
                        captions::reasons(problem, moved)
                            .iter()
                            .map(|reason| format!("  {}\n", painted(FAINT, reason))),
                    );
                }
                boards.push(board);
            }
            text += &side_by_side(&boards);
        }
        text
    }

    fn board(&self, picture: &Picture) -> Vec<String> {
        match (picture, self.case) {
            (Picture::Shark(board, phase), _) => shark_board(board, phase),
            (Picture::Tail(position, phase), Case::Tail(case)) => {
                tail_board(case.grid(), position, phase)
            }
            (Picture::Tail(..), Case::Shark(_)) => Vec::new(),
        }
    }
}

fn side_by_side(boards: &[Vec<String>]) -> String {
    let height = boards.iter().map(Vec::len).max().unwrap_or(0);
    let line = |index: usize| {
        boards
            .iter()
            .map(|board| format!("  {}", board.get(index).map_or("", |line| line)))
            .collect()
    };
    columns(&(0..height).map(line).collect::<Vec<_>>(), |_| Align::Left)
}

fn shark_board(board: &Board<BigUint>, phase: &SharkPhase) -> Vec<String> {
    let cells: Vec<Vec<String>> = (0..CELLS).map(|cell| shark_cell(board, phase, cell)).collect();
    let widest = cells.iter().flatten().map(|line| width(line)).fold(6, usize::max);
    let border = format!("+{}", format!("{}+", "-".repeat(widest)).repeat(WIDTH));
    let mut lines = vec![border.clone()];
    for row in cells.chunks(WIDTH) {
        for index in 0..row.iter().map(Vec::len).fold(1, usize::max) {
            let parts =
                row.iter().map(|cell| centred(cell.get(index).map_or("", |line| line), widest));
            lines.push(format!("|{}|", parts.collect::<Vec<_>>().join("|")));
        }
        lines.push(border.clone());
    }
    lines
}

fn shark_cell(board: &Board<BigUint>, phase: &SharkPhase, cell: Cell) -> Vec<String> {
    let mut marks = Vec::new();
    if board.shark.cell() == Some(cell) {
        marks.push(painted(SHARK, "@"));
    }
    if let (SharkPhase::SharkMoves(_), Some(path)) = (phase, board.last_path) {
        let steps = (1..).zip(path.places).filter(|(_, place)| place.cell() == Some(cell));
        marks.extend(steps.map(|(step, _): (u8, _)| painted(FAIL, format_args!("({step})"))));
    }
    match board.smell[cell] {
        0 => {}
        // Only a mistake makes one that lasts for good.
        10_000.. => marks.push(painted(WARN, "~")),
        rounds => marks.push(painted(WARN, format_args!("~{rounds}"))),
    }
    let groups = ARROWS.iter().zip(&board.fish[cell]).filter(|(_, count)| !count.is_zero());
    let groups: Vec<String> = groups.map(|(arrow, count)| format!("{arrow}{count}")).collect();
    let lines = [&marks[..]].into_iter().chain(groups.chunks(GROUPS_ON_LINE));
    lines.filter(|line| !line.is_empty()).map(|line| line.join(" ")).collect()
}

fn tail_board(grid: &Grid, position: &TailPosition, phase: &TailPhase) -> Vec<String> {
    let ground = |&value: &u8| if value == EMPTY { painted(FAINT, ".") } else { "+".to_owned() };
    let mut labels: Vec<String> = grid.values.iter().map(ground).collect();
    let mut hits = &[][..];
    if let TailPhase::BallFlies(Some(flight)) = phase {
        let mark = [">", "^", "<", "v"][flight.side];
        flight.cells.iter().for_each(|&cell| labels[grid.index(cell)] = painted(WARN, mark));
        hits = &flight.hits;
    }
    for (team, people) in position.teams.iter().enumerate() {
        let colour = TEAM_COLOURS[team % TEAM_COLOURS.len()].on_default();
        for (rank, &cell) in (1_usize..).zip(people) {
            let label = format!("{}{rank}", team_name(team));
            labels[grid.index(cell)] = if hits.iter().any(|hit| hit.cell == cell) {
                painted(WARN.invert(), format_args!("[{label}]"))
            } else {
                painted(if rank == 1 { colour.invert() } else { colour }, label)
            };
        }
    }
    let widest = labels.iter().map(|label| width(label)).fold(4, usize::max);
    labels
        .chunks(grid.width)
        .map(|row| row.iter().map(|label| centred(label, widest)).collect())
        .collect()
}

fn centred(text: &str, room: usize) -> String {
    let spare = room - width(text);
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
}
