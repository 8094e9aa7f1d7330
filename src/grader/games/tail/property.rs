//! Plain things that are true of some tail cases, for telling a program's failures from its passes.

use crate::engine::tail::case::{Case, Cell, JUDGE_TEAMS, JUDGE_WIDTH, Team};
use crate::engine::tail::reference::{Event, RightRules};
use crate::grader::games::property::Property;

impl Case {
    /// The same list for every case, plainest first.
    pub fn properties(&self) -> Vec<Property> {
        let [mut miss, mut head_hit, mut tail_hit] = [false; 3];
        let mut hits = vec![0; self.teams().len()];
        let score = self.play(&RightRules, |_, event| match event {
            Event::BallFlew { hits: [hit, ..], .. } => {
                hits[hit.team] += 1;
                head_hit |= hit.rank == 1;
                tail_hit |= hit.rank == self.teams()[hit.team].size;
            }
            Event::BallFlew { .. } => miss = true,
            _ => {}
        });
        let (n, m, k) = (self.grid().width, self.teams().len(), self.rounds() as usize);
        let any = |holds: fn(&Team) -> bool| self.teams().iter().any(holds);
        let cells = || self.teams().iter().flat_map(|team| &team.rail);
        let is_last = |cell: &Cell| cell.row == n - 1 || cell.column == n - 1;
        let is_first = |cell: &Cell| cell.row == 0 || cell.column == 0;
        vec![
            ("a team fills its rail", any(Team::fills_rail)),
            ("k > n", k > n),
            ("k > 2n", k > 2 * n),
            ("k > 3n", k > 3 * n),
            ("k >= 4n", k >= 4 * n),
            ("k > 4n", k > 4 * n),
            ("k > 8n", k > 8 * n),
            ("n > 7", n > 7),
            ("n > 10", n > 10),
            ("n > 15", n > 15),
            ("n = 20", n == JUDGE_WIDTH),
            ("n is not 7", n != 7),
            ("there are several teams", m > 1),
            ("there are five teams", m == JUDGE_TEAMS),
            ("a rail has just one free cell", any(|team| team.size + 1 == team.rail.len())),
            ("a rail has free cells", any(|team| !team.fills_rail())),
            ("a rail is a 2×2 square", any(|team| team.rail.len() == 4)),
            ("a rail is not a rectangle", any(|team| corners(team) > 4)),
            ("a rail touches the last row or column", cells().any(is_last)),
            ("a rail touches the first row or column", cells().any(is_first)),
            ("a team has just three people", any(|team| team.size == 3)),
            ("a team has more than three people", any(|team| team.size > 3)),
            ("a team has more than 10 people", any(|team| team.size > 10)),
            ("a team has more than 20 people", any(|team| team.size > 20)),
            ("a team has more than 50 people", any(|team| team.size > 50)),
            ("a rail is longer than 20 cells", any(|team| team.rail.len() > 20)),
            ("a rail is longer than 50 cells", any(|team| team.rail.len() > 50)),
            ("a rail is longer than 100 cells", any(|team| team.rail.len() > 100)),
            ("a ball misses", miss),
            ("a head is hit", head_hit),
            ("a tail is hit", tail_hit),
            ("a team is hit twice", hits.iter().any(|&hits| hits > 1)),
            ("k > 100", k > 100),
            ("k > 500", k > 500),
            ("the score passes 32,767", score > 32_767),
        ]
    }
}

fn corners(team: &Team) -> usize {
    let two_on = team.rail.iter().cycle().skip(2);
    team.rail
        .iter()
        .zip(two_on)
        .filter(|(from, to)| from.row != to.row && from.column != to.column)
        .count()
}
