//! Random tail cases. Any change here changes what a seed gives, which is promised not to happen.
//!
//! Rails start as rectangles, some inside others, and are then bent at random. Each bend keeps
//! every cell at two rail neighbours, so the grid is legal throughout.

use super::bend::bend_all;
use super::case::{Case, Cell, EMPTY, FREE, Grid, JUDGE_ROUNDS, JUDGE_TEAMS, JUDGE_WIDTH, Team};
use crate::engine::rng::{Profile, Rng};

/// How many random rectangles are tried before a rail settles for 2×2.
const TRIES: usize = 40;

pub(super) struct Plan {
    pub width: usize,
    pub rails: usize,
    fewest_rails: usize,
    pub rounds: usize,
    /// One team in this many fills its rail.
    full_one_in: usize,
    smallest_team: usize,
    /// Whether one rail winds through the whole grid, round the others.
    has_long_rail: bool,
}

pub fn generate(profile: Profile, rng: &mut Rng) -> Case {
    let plan = plan(profile, None, rng);
    loop {
        let rails = lay_rails(&plan, rng);
        if rails.len() >= plan.fewest_rails {
            return place_teams(rails, &plan, rng);
        }
    }
}

/// If the caller will set the width, `width` lets the number of rounds suit it.
pub(super) fn plan(profile: Profile, width: Option<usize>, rng: &mut Rng) -> Plan {
    let longest = JUDGE_ROUNDS as usize;
    let mut plan = Plan {
        width: width.unwrap_or(rng.within(3..=JUDGE_WIDTH)),
        fewest_rails: 1,
        rails: rng.within(1..=JUDGE_TEAMS),
        rounds: rng.within(1..=longest),
        full_one_in: 5,
        smallest_team: 3,
        has_long_rail: rng.one_in(6),
    };
    match profile.draw(rng) {
        None => {}
        Some(Profile::Small) => {
            plan.width = rng.within(3..=7);
            plan.rails = rng.within(1..=2);
            plan.rounds = rng.within(1..=5 * plan.width);
        }
        Some(Profile::Edge) => {
            plan.full_one_in = rng.within(1..=2);
            plan.rounds = rng.pick(&[1, 2, 3, 4, 4, 4, 8]) * plan.width + rng.below(4) - 1;
        }
        Some(Profile::Beyond) => match rng.below(4) {
            0 => plan.rounds = rng.within(longest + 1..=20 * longest),
            1 => plan.smallest_team = 2,
            2 => plan.width = rng.within(JUDGE_WIDTH + 1..=60),
            _ => {
                (plan.width, plan.rails) = (rng.within(16..=40), rng.within(6..=12));
                plan.fewest_rails = JUDGE_TEAMS + 1;
            }
        },
        Some(_) => {
            (plan.width, plan.rails, plan.rounds) = (JUDGE_WIDTH, JUDGE_TEAMS, longest);
            plan.fewest_rails = JUDGE_TEAMS;
        }
    }
    plan
}

pub(super) fn place_teams(rails: Vec<Vec<Cell>>, plan: &Plan, rng: &mut Rng) -> Case {
    let mut teams: Vec<Team> = rails.into_iter().map(|rail| place_team(rail, plan, rng)).collect();
    teams[0].size = if plan.smallest_team == 2 { 2 } else { teams[0].size };
    Case::from_teams(plan.width, &teams, plan.rounds as u32).expect("rails are laid legally")
}

fn place_team(mut rail: Vec<Cell>, plan: &Plan, rng: &mut Rng) -> Team {
    let length = rail.len();
    rail.rotate_left(rng.below(length));
    if rng.one_in(2) {
        rail.reverse();
    }
    let size = if rng.one_in(plan.full_one_in) {
        length
    } else if rng.one_in(4) {
        rng.pick(&[plan.smallest_team, length - 1])
    } else {
        rng.within(plan.smallest_team..=length)
    };
    Team { rail, size }
}

pub(super) fn lay_rails(plan: &Plan, rng: &mut Rng) -> Vec<Vec<Cell>> {
    let Plan { width, rails: count, has_long_rail, .. } = *plan;
    // The rails so far, and the cells beside them.
    let mut taken = Grid::empty(width);
    let mut rails = Vec::new();
    let whole = Area { top: 0, left: 0, height: width, width };
    let mut nest = None;
    for rail in 0..count {
        let size = match rng.below(8) {
            _ if has_long_rail && rail == 0 => Size::Outer,
            _ if has_long_rail => Size::Square,
            0 => Size::Square,
            1 | 2 if rail + 1 < count => Size::Outer,
            _ => Size::Usual,
        };
        let area = nest.take().unwrap_or(whole);
        let sizes = std::iter::repeat_n(size, TRIES).chain([Size::Square; 4]);
        let free = sizes
            .map(|size| area.random_part(size, rng))
            .find(|part| part.border().all(|cell| taken.get(cell) == EMPTY));
        if let Some(part) = free {
            for cell in part.border().flat_map(Cell::neighbours) {
                if taken.contains(cell) {
                    taken.set(cell, FREE);
                }
            }
            rails.push(part.border().collect());
            nest = part.inside().filter(|_| size == Size::Outer);
        }
    }
    bend_all(width, &rails, has_long_rail, rng)
}

/// Rails that start as 2×2 squares with these top left corners.
pub(super) fn lay_squares(width: usize, corners: &[Cell], rng: &mut Rng) -> Vec<Vec<Cell>> {
    let square = |corner: &Cell| {
        Area { top: corner.row, left: corner.column, height: 2, width: 2 }.border().collect()
    };
    bend_all(width, &corners.iter().map(square).collect::<Vec<_>>(), false, rng)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    /// 2×2, the only rail that is thinner than 3.
    Square,
    Usual,
    /// Large enough, if the grid is, to hold the next rail.
    Outer,
}

#[derive(Clone, Copy)]
struct Area {
    top: usize,
    left: usize,
    height: usize,
    width: usize,
}

impl Area {
    /// A rectangle within this one whose border is a legal rail.
    fn random_part(self, size: Size, rng: &mut Rng) -> Self {
        let mut length = |room: usize| match size {
            Size::Square => 2,
            _ if self.height.min(self.width) < 3 => 2,
            Size::Usual => rng.within(3..=room.min(8)),
            Size::Outer => rng.within((room * 2 / 3).max(3)..=room),
        };
        let (height, width) = (length(self.height), length(self.width));
        let top = self.top + rng.within(0..=self.height - height);
        Self { top, left: self.left + rng.within(0..=self.width - width), height, width }
    }

    /// Where another rail can lie inside this one's border.
    fn inside(self) -> Option<Self> {
        let Self { top, left, height, width } = self;
        (height.min(width) >= 6).then(|| Self {
            top: top + 2,
            left: left + 2,
            height: height - 4,
            width: width - 4,
        })
    }

    fn border(self) -> impl Iterator<Item = Cell> {
        let mut cell = Cell { row: self.top, column: self.left };
        let sides = [
            ((0, 1), self.width),
            ((1, 0), self.height),
            ((0, -1), self.width),
            ((-1, 0), self.height),
        ];
        let steps =
            sides.into_iter().flat_map(|(step, length)| std::iter::repeat_n(step, length - 1));
        steps.map(move |step| {
            cell = cell.moved(step);
            cell
        })
    }
}
