//! A replay as a self-contained page. The scripts in `templates/replay/` draw it from this data.

use std::fmt;

use askama::Template;
use serde_json::{Value, json};

use super::captions::{self, team_name};
use crate::cli::view::page::embedded_json;
use crate::cli::view::words::{capitalised, message};
use crate::engine::shark::case::Fish;
use crate::engine::shark::reference::{Path, Place};
use crate::engine::tail::case::Cell;
use crate::engine::tail::reference::People;
use crate::engine::{Case, Problem};
use crate::grader::games::playthrough::{Playthrough, Replay};
use crate::grader::games::replay::{FishMove, Picture, SharkPhase, Step, TailPhase};

/// What a page says besides the game.
#[derive(Default)]
pub struct Introduction {
    pub title: String,
    pub preface: Vec<String>,
    /// From `hunt`: its paragraphs, and the input that they are about.
    pub diagnosis: Option<(Vec<String>, String)>,
}

#[derive(Template)]
#[template(path = "replay/page.html")]
struct Page<'a> {
    introduction: &'a Introduction,
    problem: &'static str,
    is_shark: bool,
    is_pair: bool,
    /// Where the games part, and which rounds these are.
    lead: Vec<String>,
    holds_parting: bool,
    data: Data<'a>,
}

/// The JSON for the scripts. A long game has tens of megabytes, so it is made one scene at a time.
struct Data<'a> {
    replay: &'a Replay<'a>,
    field: Value,
    opening: Step,
    /// Whether the second game stands for the reader's own program.
    is_own: bool,
}

impl fmt::Display for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { replay, field, opening, is_own } = self;
        let text = |value: &Value| embedded_json(value).map_err(|_| fmt::Error);
        let comma = |index: usize| if index == 0 { "" } else { "," };
        write!(f, r#"{{"field":{},"games":["#, text(field)?)?;
        for (index, game) in replay.games.iter().enumerate() {
            let name =
                if *is_own && index > 0 { message!("own-game") } else { captions::game_name(game) };
            let name = text(&json!(name))?;
            write!(f, r#"{}{{"name":{name},"scenes":["#, comma(index))?;
            for (index, scene) in scenes(replay.case.problem(), game).enumerate() {
                write!(f, "{}{}", comma(index), text(&scene)?)?;
            }
            f.write_str("]}")?;
        }
        let parting = replay.first_difference.filter(|step| step.round() <= *replay.rounds.end());
        let parting = json!(parting.map(|step| replay.scene_at(step)));
        write!(f, r#"],"opening":{},"parting":{parting}}}"#, replay.scene_at(*opening))
    }
}

impl Page<'_> {
    const SCRIPT: &'static str = concat!(
        include_str!("../../../../templates/replay/svg.js"),
        include_str!("../../../../templates/replay/shark.js"),
        include_str!("../../../../templates/replay/tail.js"),
        include_str!("../../../../templates/replay/player.js"),
    );
}

impl Replay<'_> {
    /// It opens on the position at `opening`.
    pub fn page(&self, introduction: &Introduction, opening: Step) -> anyhow::Result<String> {
        let problem = self.case.problem();

        let field = match self.case {
            Case::Shark(_) => Value::Null,
            Case::Tail(case) => {
                let rails = case.teams().iter().map(|team| cells(&team.rail));
                let names: Vec<String> = (0..case.teams().len()).map(team_name).collect();
                json!({ "width": case.grid().width, "rails": rails.collect::<Vec<_>>(), "names": names })
            }
        };
        let is_shark = field.is_null();
        let data = Data { replay: self, field, opening, is_own: introduction.diagnosis.is_some() };
        let parting =
            (self.games.len() > 1).then(|| match self.first_difference.map(Step::round) {
                None => message!("lead-no-difference"),
                Some(0) => message!("lead-from-start"),
                Some(round) => message!("lead-first-difference", round = round.to_string()),
            });
        let [first, last, all] = [*self.rounds.start(), *self.rounds.end(), self.case.rounds()];
        let part = (first > 1 || last < all).then(|| {
            message!(
                "lead-rounds",
                first = first.to_string(),
                last = last.to_string(),
                all = all.to_string()
            )
        });
        Ok(Page {
            introduction,
            problem: problem.name(),
            is_shark,
            is_pair: self.games.len() > 1,
            lead: parting.into_iter().chain(part).collect(),
            holds_parting: self.first_difference.is_some_and(|step| self.holds(step)),
            data,
        }
        .render()?)
    }
}

fn scenes(problem: Problem, game: &Playthrough) -> impl Iterator<Item = Value> {
    let mut earlier_teams = &[][..];
    game.scenes.iter().map(move |scene| {
        let (picture, notes) = match &scene.picture {
            Picture::Shark(board, phase) => {
                let (action, notes) = shark_action(problem, phase);
                let fish: Vec<Value> =
                    board.groups().map(|(fish, count)| group(fish, count)).collect();
                (
                    json!({ "fish": fish, "shark": place(board.shark), "smell": board.smell, "action": action }),
                    notes,
                )
            }
            Picture::Tail(position, phase) => {
                let teams = position.teams.iter().enumerate();
                let changes: Vec<Value> =
                    teams.map(|(team, people)| change(earlier_teams.get(team), people)).collect();
                earlier_teams = &position.teams;
                (json!({ "changes": changes, "action": tail_action(phase) }), Vec::new())
            }
        };
        json!({
            "round": scene.step.round(),
            "caption": capitalised(captions::caption(problem, &scene.picture)),
            "total": captions::total(problem, &scene.picture),
            "notes": notes,
            "picture": picture,
        })
    })
}

/// What to draw over the position, and the lines that explain it.
fn shark_action(problem: Problem, phase: &SharkPhase) -> (Value, Vec<String>) {
    let groups = |groups: &[(Fish, _)]| -> Vec<Value> {
        groups.iter().map(|(fish, count)| group(*fish, count)).collect()
    };
    match phase {
        SharkPhase::Start => (json!({}), Vec::new()),
        SharkPhase::FishMove(moves) => (
            json!({ "moves": moves.iter().map(fish_move).collect::<Vec<_>>() }),
            moves.iter().map(|moved| captions::fish_move(problem, moved)).collect(),
        ),
        SharkPhase::SharkMoves(moved) => {
            let places = |(_, path): &(_, Path)| {
                [path.start].into_iter().chain(path.places).map(place).collect::<Vec<_>>()
            };
            let [path, rival] = [&moved.path, &moved.rival].map(|path| path.as_ref().map(places));
            (
                json!({ "path": path, "rival": rival, "eaten": groups(&moved.eaten), "faded": moved.faded }),
                captions::reasons(problem, moved),
            )
        }
        SharkPhase::CopiesAppear(copies) => (json!({ "copies": groups(copies) }), Vec::new()),
    }
}

fn fish_move(FishMove { group: (fish, count), blocked, to }: &FishMove) -> Value {
    let blocked: Vec<_> =
        blocked.iter().map(|&(direction, obstacle)| (direction, obstacle.name())).collect();
    json!({ "from": group(*fish, count), "blocked": blocked, "to": to.map(|to| (to.cell, to.direction)) })
}

fn group(fish: Fish, count: &num_bigint::BigUint) -> Value {
    json!([fish.cell, fish.direction, count.to_string()])
}

fn place(place: Place) -> [i16; 2] {
    [place.row, place.column]
}

fn tail_action(phase: &TailPhase) -> Value {
    match phase {
        TailPhase::BallFlies(Some(flight)) => {
            let hits: Vec<Value> = flight.hits.iter().map(|hit| json!({ "place": cell(&hit.cell), "rank": hit.rank, "points": hit.points })).collect();
            let last = flight.cells.last().map(cell);
            json!({ "ball": { "heading": captions::HEADINGS[flight.side], "line": flight.line, "last": last, "hits": hits } })
        }
        TailPhase::TeamsTurn(teams) => json!({ "turned": teams }),
        TailPhase::Start | TailPhase::TeamsMove | TailPhase::BallFlies(None) => json!({}),
    }
}

/// A team is listed whole only if no short word says how it changed, which keeps long games small.
fn change(before: Option<&People>, now: &People) -> Value {
    match before.filter(|before| before.len() == now.len()) {
        Some(before) if before == now => json!("same"),
        Some(before) if before.iter().rev().eq(now) => json!("turned"),
        Some(before) if now.iter().skip(1).zip(before).all(|(now, before)| now == before) => {
            json!({ "head": cell(&now[0]) })
        }
        _ => json!(cells(now)),
    }
}

fn cell(cell: &Cell) -> [usize; 2] {
    [cell.row, cell.column]
}

fn cells<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Vec<[usize; 2]> {
    cells.into_iter().map(cell).collect()
}
