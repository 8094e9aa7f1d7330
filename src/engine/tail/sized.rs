//! Tail cases with a given n, m and k.

use super::case::{
    Case, Cell, ENGINE_MOVES, ENGINE_ROUNDS, ENGINE_WIDTH, JUDGE_ROUNDS, JUDGE_TEAMS, JUDGE_WIDTH,
};
use super::generate::{lay_rails, lay_squares, place_teams, plan};
use crate::engine::message::{Message, unworded};
use crate::engine::rng::{Profile, Rng};
use crate::engine::size::{Wanted, check_range};

/// How often rails are laid at random before they are packed tightly.
const TRIES: usize = 20;

pub fn check_sizes(profile: Profile, [width, teams, rounds]: &[Wanted; 3]) -> Result<(), Message> {
    let is_beyond = profile == Profile::Beyond;
    check_range("n", width, [3..=JUDGE_WIDTH as u32, 2..=ENGINE_WIDTH], is_beyond)?;
    check_range(
        "m",
        teams,
        [1..=JUDGE_TEAMS as u32, 1..=room(ENGINE_WIDTH as usize) as u32],
        is_beyond,
    )?;
    check_range("k", rounds, [1..=JUDGE_ROUNDS, 0..=ENGINE_ROUNDS], is_beyond)?;
    let most = |wanted: &Wanted| wanted.as_ref().map_or(1, |range| u64::from(*range.end()));
    if most(teams) * most(rounds) > ENGINE_MOVES {
        return Err(unworded!("too-many-moves", limit = ENGINE_MOVES));
    }
    match (width.as_ref().map(|range| *range.end()), teams) {
        (Some(width), Some(teams)) if room(width as usize) < *teams.start() as usize => {
            Err(unworded!("size-teams-do-not-fit", width = width, most = room(width as usize)))
        }
        _ => Ok(()),
    }
}

pub fn generate_sized(
    profile: Profile,
    [width, teams, rounds]: &[Wanted; 3],
    rng: &mut Rng,
) -> Case {
    let widest = width.as_ref().map_or(ENGINE_WIDTH, |range| *range.end()) as usize;
    let teams = teams
        .as_ref()
        .map(|range| rng.size(&(*range.start()..=(room(widest) as u32).min(*range.end()))));
    let narrowest = (2..widest).find(|&width| room(width) >= teams.unwrap_or(1)).unwrap_or(widest);
    let width = width
        .as_ref()
        .map(|range| rng.size(&((narrowest as u32).max(*range.start())..=*range.end())));
    let mut plan = plan(profile, width, rng);
    plan.width = width.unwrap_or(plan.width.max(narrowest));
    plan.rails = teams.unwrap_or(plan.rails.min(room(plan.width)));
    match rounds {
        Some(range) => {
            plan.rounds = rng.size(range);
            plan.rails = plan.rails.min(ENGINE_MOVES as usize / plan.rounds.max(1));
        }
        None => plan.rounds = plan.rounds.min(ENGINE_MOVES as usize / plan.rails),
    }
    let at_random =
        (0..TRIES).map(|_| lay_rails(&plan, rng)).find(|rails| rails.len() == plan.rails);
    let rails = at_random.unwrap_or_else(|| {
        let (mut corners, is_mirrored) = (tight_corners(plan.width), rng.one_in(2));
        let mirrored = |cell: Cell| {
            if is_mirrored { Cell { column: plan.width - 2 - cell.column, ..cell } } else { cell }
        };
        let chosen: Vec<Cell> = (0..plan.rails)
            .map(|_| mirrored(corners.swap_remove(rng.below(corners.len()))))
            .collect();
        lay_squares(plan.width, &chosen, rng)
    });
    place_teams(rails, &plan, rng)
}

/// How many rails can be laid on a grid.
fn room(width: usize) -> usize {
    ((width + 1) / 3).pow(2).max((width / 2).pow(2).div_ceil(2))
}

/// 2×2 rails fit in rows with a gap between them, or corner to corner as on a chessboard.
fn tight_corners(width: usize) -> Vec<Cell> {
    let lattice = |step: usize| {
        let places = move || (0..width - 1).step_by(step);
        places().flat_map(move |row| places().map(move |column| Cell { row, column }))
    };
    let chessboard: Vec<Cell> =
        lattice(2).filter(|cell| (cell.row + cell.column) % 4 == 0).collect();
    if chessboard.len() == room(width) { chessboard } else { lattice(3).collect() }
}
