//! The words for what happens in a scene.

use num_bigint::BigUint;

use crate::cli::view::words::{list, message};
use crate::engine::Problem;
use crate::engine::shark::case::{Cell, Count, Direction, WIDTH};
use crate::engine::shark::reference::Path;
use crate::engine::text::grouped;
use crate::grader::games::playthrough::Playthrough;
use crate::grader::games::replay::{
    FishGroup, FishMove, Flight, Obstacle, Picture, SharkMove, SharkPhase, TailPhase,
};

pub const ARROWS: [&str; 8] = ["←", "↖", "↑", "↗", "→", "↘", "↓", "↙"];

/// The way that the ball flies from each side.
pub const HEADINGS: [&str; 4] = ["right", "up", "left", "down"];

pub fn caption(problem: Problem, picture: &Picture) -> String {
    let problem = problem.name();
    match picture {
        Picture::Shark(_, SharkPhase::Start) | Picture::Tail(_, TailPhase::Start) => {
            message!("scene-start")
        }
        Picture::Shark(_, SharkPhase::FishMove(moves)) => {
            let stuck = moves.iter().filter(|moved| moved.to.is_none());
            match count(stuck.map(|moved| &moved.group)) {
                stuck if stuck.is_zero() => message!("fish-move", problem = problem),
                stuck => {
                    message!("fish-move-some-stuck", problem = problem, count = grouped(stuck))
                }
            }
        }
        Picture::Shark(_, SharkPhase::SharkMoves(moved)) => match &moved.path {
            None => message!("shark-stays", problem = problem),
            Some((_, path)) => message!(
                "shark-moves",
                problem = problem,
                steps = steps(&path.steps),
                count = grouped(count(&moved.eaten))
            ),
        },
        Picture::Shark(_, SharkPhase::CopiesAppear(copies)) => {
            message!("copies-appear", problem = problem, count = grouped(count(copies)))
        }
        Picture::Tail(_, TailPhase::TeamsMove) => message!("teams-move"),
        Picture::Tail(_, TailPhase::BallFlies(None)) => message!("no-ball"),
        Picture::Tail(_, TailPhase::BallFlies(Some(flight))) => throw(flight),
        Picture::Tail(_, TailPhase::TeamsTurn(teams)) if teams.is_empty() => {
            message!("nobody-turns")
        }
        Picture::Tail(_, TailPhase::TeamsTurn(teams)) => {
            let names: Vec<String> = teams.iter().map(|&team| team_name(team)).collect();
            message!("teams-turn", count = names.len(), teams = names.join(", "))
        }
    }
}

/// The answer so far.
pub fn total(problem: Problem, picture: &Picture) -> String {
    match picture {
        Picture::Shark(board, _) => {
            message!("fish-total", problem = problem.name(), count = board.population().to_string())
        }
        Picture::Tail(position, _) => message!("score-total", score = position.score.to_string()),
    }
}

/// Why the shark took its path, and which smells have gone.
pub fn reasons(problem: Problem, moved: &SharkMove) -> Vec<String> {
    let mut reasons = Vec::new();
    if let (Some((worth, path)), Some((other, rival))) = (&moved.path, &moved.rival) {
        let place = |path: &Path| {
            path.steps.map(|step| moved.tie_order.iter().position(|&next| next == step))
        };
        let is_later = place(path) > place(rival);
        let (count, rival) = (grouped(worth), steps(&rival.steps));
        reasons.push(if worth == other && is_later {
            message!("path-ties-last", count = count, rival = rival)
        } else if worth == other {
            message!("path-ties", count = count, rival = rival, order = steps(&moved.tie_order))
        } else {
            message!("path-wins", count = count, rival = rival, other = grouped(other))
        });
    }
    if !moved.faded.is_empty() {
        let cells: Vec<String> = moved.faded.iter().map(|&cell| place(cell)).collect();
        reasons.push(message!("smell-fades", problem = problem.name(), cells = cells.join(", ")));
    }
    reasons
}

pub fn fish_move(problem: Problem, moved: &FishMove) -> String {
    let FishMove { group: (fish, count), blocked, to } = moved;
    let met = Obstacle::ALL
        .into_iter()
        .filter(|kind| blocked.iter().any(|(_, obstacle)| obstacle == kind));
    let obstacles: Vec<String> =
        met.map(|kind| message!(kind.name(), problem = problem.name())).collect();
    let id = match to {
        None => "group-stuck",
        Some(_) if blocked.is_empty() => "group-moves",
        Some(_) => "group-turns",
    };
    let to = to.unwrap_or(*fish);
    message!(
        id,
        count = grouped(count),
        from = place(fish.cell),
        facing = ARROWS[fish.direction],
        obstacles = list(&obstacles),
        direction = ARROWS[to.direction],
        to = place(to.cell)
    )
}

/// Such as `left along row 3`.
pub fn way(flight: &Flight) -> String {
    message!(format!("ball-{}", HEADINGS[flight.side]), line = flight.line + 1)
}

fn throw(flight: &Flight) -> String {
    if flight.hits.is_empty() {
        return message!("ball-misses", way = way(flight));
    }
    let hits = flight.hits.iter().map(|hit| {
        message!("hit", team = team_name(hit.team), rank = hit.rank, points = hit.points)
    });
    message!("ball-hits", way = way(flight), hits = hits.collect::<Vec<_>>().join("; "))
}

/// Such as `up, left, left`.
pub fn steps(steps: &[Direction]) -> String {
    let names = steps.iter().map(|&step| match step % 2 {
        0 => message!(["left", "up", "right", "down"][step / 2]),
        _ => ARROWS[step].to_owned(),
    });
    names.collect::<Vec<_>>().join(", ")
}

pub fn count<'a>(groups: impl IntoIterator<Item = &'a FishGroup>) -> BigUint {
    groups.into_iter().map(|(_, count)| count).sum()
}

fn place(cell: Cell) -> String {
    format!("({}, {})", cell / WIDTH + 1, cell % WIDTH + 1)
}

/// A to Z, then AA and on.
pub fn team_name(team: usize) -> String {
    let letter = char::from(b'A' + (team % 26) as u8);
    (team / 26)
        .checked_sub(1)
        .map_or(letter.into(), |earlier| format!("{}{letter}", team_name(earlier)))
}

pub fn game_name(game: &Playthrough) -> String {
    game.mistake.clone().unwrap_or_else(|| message!("right-rules"))
}
