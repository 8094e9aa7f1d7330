//! Legal cases that are one step smaller than a given one.

use crate::engine::tail::case::{Case, Cell, Team};

/// Up to here every smaller k is tried. Above it, only some.
const EVERY_K_UP_TO: u32 = 100;

#[derive(Clone, Copy)]
enum Axis {
    Row,
    Column,
}

impl Case {
    /// What shrinking lowers.
    pub fn size(&self) -> usize {
        let rails: usize = self.teams().iter().map(|team| team.rail.len() + team.size).sum();
        self.grid().values.len() + rails + self.rounds() as usize
    }

    /// The boldest steps come first. Rounds come last: a long game keeps failing while its grid changes.
    pub fn smaller(&self) -> Vec<Self> {
        let width = self.grid().width;
        let with_teams = |teams: Vec<Team>| Self::from_teams(width, &teams, self.rounds());
        let changing = |change: fn(&Team) -> Vec<Team>| {
            self.teams().iter().enumerate().flat_map(move |(index, team)| {
                change(team).into_iter().map(move |changed| {
                    [&self.teams()[..index], &[changed], &self.teams()[index + 1..]].concat()
                })
            })
        };
        let without = |index: usize| [&self.teams()[..index], &self.teams()[index + 1..]].concat();

        let mut cases: Vec<Self> =
            (0..self.teams().len()).map(without).filter_map(with_teams).collect();
        cases.extend(self.on_smaller_grids());
        cases.extend(changing(shorter_rails).chain(changing(fewer_people)).filter_map(with_teams));
        cases.extend(self.fewer_rounds().map(|rounds| self.cut_to(rounds)));
        cases.retain(|case| case.beyond().is_none() && case.size() < self.size());
        cases
    }

    fn fewer_rounds(&self) -> impl Iterator<Item = u32> + use<> {
        let (k, width) = (self.rounds(), self.grid().width as u32);
        let is_tried = move |fewer: &u32| {
            k <= EVERY_K_UP_TO
                || fewer.is_power_of_two()
                || (k - fewer).is_power_of_two()
                || k - fewer == 4 * width
        };
        (1..k).filter(is_tried)
    }

    /// Each takes out a row and a column.
    fn on_smaller_grids(&self) -> Vec<Self> {
        let width = self.grid().width;
        let cut_all = |teams: &[Team], axis: Axis, at: usize| -> Option<Vec<Team>> {
            teams.iter().map(|team| cut(team, axis, at)).collect()
        };
        // The same throw of the same lap, so that a failure at the very last round survives.
        let (sides_done, line) =
            ((self.rounds() as usize - 1) / width, (self.rounds() as usize - 1) % width);
        let same_throws = [line.min(width - 2), line.saturating_sub(1)]
            .map(|line| (sides_done * (width - 1) + line + 1) as u32);

        let mut cases = Vec::new();
        let mut without_a_row: Vec<_> =
            (0..width).filter_map(|row| cut_all(self.teams(), Axis::Row, row)).collect();
        without_a_row.dedup();
        for teams in &without_a_row {
            let mut without_both: Vec<_> =
                (0..width).filter_map(|column| cut_all(teams, Axis::Column, column)).collect();
            without_both.dedup();
            for case in without_both
                .iter()
                .filter_map(|teams| Self::from_teams(width - 1, teams, self.rounds()))
            {
                cases.extend(
                    [self.rounds(), same_throws[0], same_throws[1]]
                        .map(|rounds| case.cut_to(rounds)),
                );
            }
        }
        cases.dedup();
        cases
    }
}

fn shorter_rails(team: &Team) -> Vec<Team> {
    let head = team.rail[0];
    let squares = [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(down, right)| {
        resized(
            team,
            [(0, 0), (0, right), (down, right), (down, 0)].map(|step| head.moved(step)).into(),
        )
    });
    let reach = |axis: Axis| team.rail.iter().map(|&cell| axis.of(cell)).max().unwrap_or(0);
    let cuts = [Axis::Row, Axis::Column]
        .into_iter()
        .flat_map(|axis| (0..=reach(axis)).map(move |at| (axis, at)));
    let mut teams: Vec<Team> = squares
        .into_iter()
        .chain(shortcuts(team))
        .chain(cuts.filter_map(|(axis, at)| cut(team, axis, at)))
        .collect();
    teams.retain(|shorter| shorter.rail.len() < team.rail.len());
    teams.sort_by_key(|shorter| shorter.rail.len());
    teams.dedup();
    teams
}

/// Two cells in one row or column are joined by a straight line, in place of the rail between them.
fn shortcuts(team: &Team) -> Vec<Team> {
    let rail = &team.rail;
    let mut teams = Vec::new();
    for (first, last) in (0..rail.len()).flat_map(|last| (0..last).map(move |first| (first, last)))
    {
        let (from, to) = (rail[first], rail[last]);
        let distance = from.row.abs_diff(to.row) + from.column.abs_diff(to.column);
        if from.row != to.row && from.column != to.column
            || distance >= (last - first).min(rail.len() - last + first)
        {
            continue;
        }
        let step = (to.row.cmp(&from.row) as isize, to.column.cmp(&from.column) as isize);
        let mut line: Vec<Cell> =
            (1..distance as isize).map(|far| from.moved((step.0 * far, step.1 * far))).collect();
        teams.push(resized(team, [&rail[..=first], &line, &rail[last..]].concat()));
        line.reverse();
        teams.push(resized(team, [&rail[first..=last], &line].concat()));
    }
    teams
}

fn fewer_people(team: &Team) -> Vec<Team> {
    let sizes =
        [3, team.size / 2, team.size - 1].into_iter().filter(|size| (3..team.size).contains(size));
    let mut teams: Vec<Team> = sizes.map(|size| Team { size, ..team.clone() }).collect();
    let mut headless = Team { size: team.size - 1, ..team.clone() };
    headless.rail.rotate_left(1);
    teams.push(headless);
    teams
}

/// Takes out a row or column and closes the gap. `None` if the rail does more than cross it.
fn cut(team: &Team, axis: Axis, at: usize) -> Option<Team> {
    let back = match axis {
        Axis::Row => (-1, 0),
        Axis::Column => (0, -1),
    };
    let kept = team.rail.iter().filter(|&&cell| axis.of(cell) != at);
    let rail: Vec<Cell> =
        kept.map(|&cell| if axis.of(cell) > at { cell.moved(back) } else { cell }).collect();
    let is_closed = rail
        .iter()
        .zip(rail.iter().cycle().skip(1))
        .all(|(cell, next)| cell.neighbours().contains(next));
    (is_closed && rail.len() >= 4).then(|| resized(team, rail))
}

/// The team on another rail, which it fills only if it filled its own.
fn resized(team: &Team, rail: Vec<Cell>) -> Team {
    Team { size: if team.fills_rail() { rail.len() } else { team.size.min(rail.len() - 1) }, rail }
}

impl Axis {
    fn of(self, cell: Cell) -> usize {
        match self {
            Self::Row => cell.row,
            Self::Column => cell.column,
        }
    }
}
