//! Finding the rails and teams in a grid of any size, and saying what is wrong with them.

use super::case::{Case, Cell, EMPTY, FREE, Grid, HEAD, MIDDLE, TAIL, Team};
use crate::engine::input_error::{Cause, Position};

#[derive(Debug)]
pub struct RailError {
    pub cell: Cell,
    pub cause: Cause,
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row + 1, column: cell.column + 1 }
    }
}

impl Case {
    pub(super) fn from_grid(grid: Grid, rounds: u32) -> Result<Self, RailError> {
        check_rails(&grid)?;
        let heads = grid.cells_with(|value| value == HEAD);
        let teams = heads.map(|head| team(&grid, head)).collect::<Result<Vec<_>, _>>()?;

        let mut unclaimed = grid.clone();
        teams.iter().flat_map(|team| &team.rail).for_each(|&cell| unclaimed.set(cell, EMPTY));
        match unclaimed.cells_with(|value| matches!(value, MIDDLE | TAIL)).next() {
            Some(cell) => Err(RailError { cell, cause: Cause::NoHead(cell.into()) }),
            None => Ok(Self { grid, rounds, teams }),
        }
    }

    /// `None` unless the teams make a valid grid just as they are given.
    pub fn from_teams(width: usize, teams: &[Team], rounds: u32) -> Option<Self> {
        let mut grid = Grid::empty(width);
        for team in teams {
            for (place, &cell) in team.rail.iter().enumerate() {
                if !grid.contains(cell) || grid.get(cell) != EMPTY {
                    return None;
                }
                let value = match place {
                    0 => HEAD,
                    _ if place + 1 < team.size => MIDDLE,
                    _ if place + 1 == team.size => TAIL,
                    _ => FREE,
                };
                grid.set(cell, value);
            }
        }
        Self::from_grid(grid, rounds).ok()
    }
}

fn check_rails(grid: &Grid) -> Result<(), RailError> {
    for cell in grid.cells_with(|value| value != EMPTY) {
        let neighbours = grid.rail_neighbours(cell).count();
        if neighbours != 2 {
            return Err(RailError { cell, cause: Cause::RailNeighbours(cell.into(), neighbours) });
        }
    }
    Ok(())
}

fn team(grid: &Grid, head: Cell) -> Result<Team, RailError> {
    // The team lies towards a 2, or failing that a 3: a full rail has both beside its head.
    let mut next = grid.rail_neighbours(head).min_by_key(|&cell| grid.get(cell));
    let mut rail = vec![head];
    while let Some(cell) = next.filter(|&cell| cell != head) {
        next = grid.rail_neighbours(cell).find(|neighbour| Some(neighbour) != rail.last());
        rail.push(cell);
    }

    let find = |from: usize, is_wanted: fn(u8) -> bool| {
        (from..rail.len()).find(|&place| is_wanted(grid.get(rail[place])))
    };
    let error = |cell: Cell, cause: Cause| Err(RailError { cell, cause });
    if let Some(cell) = find(1, |value| value == HEAD).map(|place| rail[place]) {
        return error(cell, Cause::TwoHeads(head.into(), cell.into()));
    }
    let Some(tail) = find(1, |value| value == TAIL) else {
        return error(head, Cause::NoTail { head: head.into() });
    };
    let gap = find(1, |value| value != MIDDLE).filter(|&place| place < tail);
    match gap.or(find(tail + 1, |value| value != FREE)).map(|place| rail[place]) {
        Some(cell) => error(cell, Cause::TeamOutOfOrder { head: head.into(), at: cell.into() }),
        None => Ok(Team { rail, size: tail + 1 }),
    }
}
