//! A replay, or two side by side, as text and as a page.

use askama::Template;
use serde::Serialize;

use super::columns::{Align, columns, width};
use crate::grader::games::{Replay, Scene, Tile};

const ITEMS_ON_LINE: usize = 2;

pub struct ReplayView {
    pub title: String,
    pub preface: Vec<String>,
    /// Each with its name. They have the same rounds.
    pub games: Vec<(String, Replay)>,
}

impl ReplayView {
    pub fn text(&self) -> String {
        let first = &self.games[0].1;
        let mut text =
            [std::slice::from_ref(&self.title), &self.preface, &[first.legend.to_owned()]]
                .concat()
                .join("\n")
                + "\n";
        for (step, scene) in first.scenes.iter().enumerate() {
            text += &match scene.round {
                0 => "\n".to_owned(),
                round if step > 0 && first.scenes[step - 1].round == round => "\n".to_owned(),
                round => format!("\n== Round {round} ==\n"),
            };
            let mut pictures = Vec::new();
            for (name, replay) in &self.games {
                let Scene { caption, total, .. } = &replay.scenes[step];
                let mut picture = board(replay, &replay.scenes[step]);
                if self.games.len() > 1 {
                    text += &format!("{name}: ");
                    picture.insert(0, name.clone());
                }
                text += &format!("{caption} ({total})\n");
                pictures.push(picture);
            }
            let height = pictures.iter().map(Vec::len).max().unwrap_or(0);
            let line = |index: usize| {
                pictures
                    .iter()
                    .map(|picture| format!("  {}", picture.get(index).map_or("", |line| line)))
                    .collect()
            };
            text += &columns(&(0..height).map(line).collect::<Vec<_>>(), |_| Align::Left);
        }
        text
    }

    pub fn page(&self) -> anyhow::Result<String> {
        let games: Vec<Game<'_>> =
            self.games.iter().map(|(name, replay)| Game::new(name, replay)).collect();
        let games = super::page::embedded_json(&games)?;
        Ok(Page {
            title: &self.title,
            preface: &self.preface,
            legend: self.games[0].1.legend,
            games,
        }
        .render()?)
    }
}

/// Cells that hold lists get borders. Cells that hold one word each need none.
fn board(replay: &Replay, scene: &Scene) -> Vec<String> {
    let cell_lines = |tile: &Tile| {
        let label = (!tile.label.is_empty()).then(|| tile.label.clone());
        label
            .into_iter()
            .chain(tile.items.chunks(ITEMS_ON_LINE).map(|items| items.join(" ")))
            .collect::<Vec<_>>()
    };
    let cells: Vec<Vec<String>> =
        scene.cells.iter().map(|&tile| cell_lines(&replay.tiles[tile as usize])).collect();
    let has_borders =
        replay.tiles.iter().any(|tile| tile.label.is_empty() || !tile.items.is_empty());
    let widest =
        cells.iter().flatten().map(|line| width(line)).max().unwrap_or(0).max(if has_borders {
            6
        } else {
            4
        });
    let border = has_borders
        .then(|| format!("+{}", format!("{}+", "-".repeat(widest)).repeat(replay.width)));

    let mut lines = Vec::from_iter(border.clone());
    for row in cells.chunks(replay.width) {
        for index in 0..row.iter().map(Vec::len).max().unwrap_or(0).max(1) {
            let padded: Vec<String> = row
                .iter()
                .map(|cell| format!("{:^widest$}", cell.get(index).map_or("", |line| line)))
                .collect();
            lines.push(if has_borders {
                format!("|{}|", padded.join("|"))
            } else {
                padded.concat()
            });
        }
        lines.extend(border.clone());
    }
    lines
}

#[derive(Template)]
#[template(path = "replay.html")]
struct Page<'a> {
    title: &'a str,
    preface: &'a [String],
    legend: &'a str,
    games: String,
}

impl Page<'_> {
    const SCRIPT: &'static str = include_str!("../../../templates/replay.js");
}

/// The `Game` of `replay.js`.
#[derive(Serialize)]
struct Game<'a> {
    name: &'a str,
    width: usize,
    tiles: &'a [Tile],
    scenes: Vec<Step<'a>>,
}

#[derive(Serialize)]
struct Step<'a> {
    round: u32,
    caption: &'a str,
    total: &'a str,
    changes: Vec<u32>,
}

impl<'a> Game<'a> {
    fn new(name: &'a str, replay: &'a Replay) -> Self {
        let mut before: &[u32] = &[];
        let step = |Scene { round, caption, total, cells }: &'a Scene| {
            let changed =
                (0..).zip(cells).filter(|&(index, tile)| before.get(index as usize) != Some(tile));
            let changes = changed.flat_map(|(index, &tile)| [index, tile]).collect();
            before = cells;
            Step { round: *round, caption, total, changes }
        };
        Self {
            name,
            width: replay.width,
            tiles: &replay.tiles,
            scenes: replay.scenes.iter().map(step).collect(),
        }
    }
}
