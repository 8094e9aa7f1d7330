//! A table that a program was seen to follow, in the game's terms.

use crate::cli::view::replay::captions::{ARROWS, HEADINGS, steps};
use crate::cli::view::words::{list, message};
use crate::engine::Problem;
use crate::engine::problem::Game;
use crate::engine::shark::case::{DIRECTIONS, Direction};
use crate::engine::shark::reference::{RightRules, Rules};
use crate::engine::tail::reference::Throw;
use crate::grader::games::observed::{Observed, Stretch, When, grid_line, ranks_of};

const STRETCHES_SHOWN: usize = 3;

pub fn symptom(problem: Problem, table: &Observed) -> String {
    // The number that the problem's input has for it, and its arrow.
    let named = |way: Direction| match problem.game() {
        Game::Shark(format) => format!("{} ({})", format.convert(way) + 1, ARROWS[way]),
        Game::Tail => String::new(),
    };
    let (problem, directions) = (problem.name(), 0..DIRECTIONS);
    let swims = |ways: [Option<Direction>; DIRECTIONS]| {
        let entry = |own| match ways[own] {
            Some(way) => message!("observed-swims", direction = named(own), way = ARROWS[way]),
            None => message!("observed-stays", direction = named(own)),
        };
        let wrong =
            Vec::from_iter(directions.clone().filter(|&own| ways[own] != Some(own)).map(entry));
        message!("observed-directions", problem = problem, list = list(&wrong))
    };
    match table {
        Observed::Throws { n, wrong } => throws(*n, wrong),
        Observed::Points { when, points } => ranks(*when, points),
        Observed::Swims { ways, is_shared: false } => swims(*ways),
        Observed::Swims { ways, .. } => {
            message!("observed-shared", problem = problem, swims = swims(*ways))
        }
        Observed::Reads(ways) => swims(ways.map(Some)),
        Observed::Turns(next) => {
            let right = |own| RightRules.direction_to_try(own, 1).unwrap_or(own);
            let entry = |own| {
                message!(
                    "observed-turn",
                    direction = named(own),
                    way = ARROWS[next[own]],
                    right = ARROWS[right(own)]
                )
            };
            let wrong =
                Vec::from_iter(directions.filter(|&own| next[own] != right(own)).map(entry));
            message!("observed-turns", problem = problem, list = list(&wrong))
        }
        Observed::Steps(order) => {
            let id = if table.right_rule() == "ties" { "observed-ties" } else { "observed-steps" };
            message!(id, problem = problem, steps = steps(order))
        }
    }
}

/// A stretch that only repeats the one a lap before it is left out.
fn throws(n: usize, wrong: &[Stretch]) -> String {
    let is_new = |own: &&Stretch| {
        !wrong.iter().any(|other| {
            other.throws == own.throws && other.rounds.map(|round| round + 4 * n) == own.rounds
        })
    };
    let way = |[first, last]: [Throw; 2]| {
        let [line, to] = [first, last].map(|throw| grid_line(throw, n) + 1);
        let id = format!("ball-{}", HEADINGS[first.side]);
        if line == to {
            message!(id, line = line)
        } else {
            message!(format!("{id}-lines"), line = line, to = to)
        }
    };
    let words = |own: &Stretch| {
        let [first, last] = own.rounds.map(|round| round + 1);
        let id = match (own.throws, first == last) {
            (Some(_), true) => "observed-throw",
            (Some(_), false) => "observed-throws",
            (None, true) => "observed-no-ball",
            (None, false) => "observed-no-balls",
        };
        let like = own.throws.map_or(0, |[throw, _]| throw.side * n + throw.line + 1);
        let [found, right] =
            [*own, own.right(n)].map(|stretch| stretch.throws.map(way).unwrap_or_default());
        message!(id, first = first, last = last, like = like, way = found, right = right)
    };
    let shown = Vec::from_iter(wrong.iter().filter(is_new).take(STRETCHES_SHOWN).map(words));
    let id =
        if shown.len() < wrong.len() { "observed-schedule-and-more" } else { "observed-schedule" };
    message!(id, n = n, list = shown.join("; "))
}

fn ranks(When { is_full, has_turned, is_clockwise }: When, points: &[u64]) -> String {
    let (id, found, power) = match ranks_of(points) {
        Some(ranks) => ("observed-ranks", ranks, 1),
        None => ("observed-points", points.to_vec(), 2),
    };
    let spaced = |numbers: Vec<u64>| Vec::from_iter(numbers.iter().map(u64::to_string)).join(" ");
    let right = (1..=points.len() as u64).map(|rank| rank.pow(power)).collect();
    let table = message!(id, size = points.len(), found = spaced(found), right = spaced(right));
    let way = is_clockwise.map_or("either", |is_clockwise| if is_clockwise { "cw" } else { "ccw" });
    match (is_full, has_turned) {
        (false, false) => table,
        (false, true) => message!("observed-turned", table = table),
        (true, false) => message!("observed-full", way = way, table = table),
        (true, true) => message!("observed-full-turned", way = way, table = table),
    }
}
