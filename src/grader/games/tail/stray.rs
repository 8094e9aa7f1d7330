//! Whether a program's ball keeps to its line, for one whose other bugs spoil every total.
//!
//! A team on a 2×2 rail stays in two rows and two columns, however it moves, turns or is ranked.
//! So points in a round whose line is elsewhere prove that the ball went astray.

use crate::engine;
use crate::engine::rng::Rng;
use crate::engine::tail::case::{Case, Cell, Team};
use crate::engine::tail::reference::Throw;
use crate::grader::games::probe::Lab;

const WIDTH: usize = 5;
/// A side is taken to be clean after this many boards. The first is the control, and gets more.
const BOARDS_FOR_A_SIDE: usize = 8;
const BOARDS_FOR_THE_FIRST: usize = 16;
const LEAST_ANSWERS_FOR_THE_FIRST: usize = 12;
/// A side is named after this many stray hits, in at most this many boards.
const STRAY_HITS: usize = 5;
const MOST_BOARDS: usize = 48;

pub struct StrayBall {
    /// From 0.
    pub side: usize,
    /// In the last round of each, the program scores though the line is empty.
    pub cases: Vec<engine::Case>,
}

impl StrayBall {
    /// The round in which its side starts.
    pub fn first_round(&self) -> u32 {
        (self.side * WIDTH + 1) as u32
    }
}

/// The first side with stray hits. On side 1 they could as well be a fault in the scoring.
pub fn stray_ball(lab: &mut Lab<'_>, seed: u64) -> Option<StrayBall> {
    let rng = &mut Rng::new(seed, u64::MAX / 2);
    for side in 0..4 {
        let (mut cases, mut tried, mut answered) = (Vec::new(), Vec::new(), 0);
        let glance = if side == 0 { BOARDS_FOR_THE_FIRST } else { BOARDS_FOR_A_SIDE };
        while tried.len() < if cases.is_empty() { glance } else { MOST_BOARDS } {
            let Some(case) = off_the_line(side, rng).filter(|case| !tried.contains(case)) else {
                continue;
            };
            tried.push(case.clone());
            let before = if case.rounds() == 1 {
                Some(0)
            } else {
                (lab.ask)(&case.cut_to(case.rounds() - 1))
            };
            let totals = before.zip((lab.ask)(&case));
            answered += usize::from(totals.is_some());
            match totals {
                Some((before, now)) if now != before && side == 0 => return None,
                Some((before, now)) if matches!(now.checked_sub(before), Some(1 | 4 | 9)) => {
                    cases.push(case)
                }
                _ => {}
            }
            if cases.len() == STRAY_HITS {
                return Some(StrayBall { side, cases });
            }
        }
        if side == 0 && answered < LEAST_ANSWERS_FOR_THE_FIRST {
            return None;
        }
    }
    None
}

/// A game that ends in a round of this side, if that round's line misses the rail.
fn off_the_line(side: usize, rng: &mut Rng) -> Option<engine::Case> {
    let corner = Cell { row: rng.below(WIDTH - 1), column: rng.below(WIDTH - 1) };
    let mut rail = Vec::from([(0, 0), (0, 1), (1, 1), (1, 0)].map(|step| corner.moved(step)));
    rail.rotate_left(rng.below(4));
    if rng.one_in(2) {
        rail.reverse();
    }
    let throw = Throw { side, line: rng.below(WIDTH) };
    let misses = (0..WIDTH).all(|distance| !rail.contains(&throw.cell(distance, WIDTH)));
    let rounds = (side * WIDTH + throw.line + 1) as u32;
    Case::from_teams(WIDTH, &[Team { rail, size: 3 }], rounds)
        .filter(|_| misses)
        .map(engine::Case::Tail)
}
