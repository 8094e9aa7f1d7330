//! Finding the rails and teams in a grid of any size, and saying what is wrong with them.

use super::case::{Case, Cell, EMPTY, FREE, Grid, HEAD, MIDDLE, TAIL, Team};
use crate::engine::message::{Message, Value, unworded};

#[derive(Debug)]
pub struct RailError {
    pub cell: Cell,
    pub cause: Message,
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        unworded!("position", row = cell.row + 1, column = cell.column + 1).into()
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
            Some(cell) => Err(RailError { cell, cause: unworded!("no-head", cell = cell) }),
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
            let id = ["lone-rail", "open-rail"].get(neighbours).unwrap_or(&"branching-rail");
            return Err(RailError { cell, cause: unworded!(id, cell = cell, count = neighbours) });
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
    let error = |cell: Cell, cause: Message| Err(RailError { cell, cause });
    if let Some(cell) = find(1, |value| value == HEAD).map(|place| rail[place]) {
        return error(cell, unworded!("two-heads", first = head, second = cell));
    }
    let Some(tail) = find(1, |value| value == TAIL) else {
        return error(head, unworded!("no-tail", cell = head));
    };
    let gap = find(1, |value| value != MIDDLE).filter(|&place| place < tail);
    match gap.or(find(tail + 1, |value| value != FREE)).map(|place| rail[place]) {
        Some(cell) => error(cell, unworded!("team-out-of-order", head = head, cell = cell)),
        None => Ok(Team { rail, size: tail + 1 }),
    }
}
