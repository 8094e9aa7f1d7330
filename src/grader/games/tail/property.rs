//! Plain things that are true of some tail cases, for telling a program's failures from its passes.

use crate::engine::tail::case::{Case, Cell, JUDGE_TEAMS, JUDGE_WIDTH, Team};
use crate::engine::tail::reference::{Event, RightRules};
use crate::grader::games::Property;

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
        let tails = self.teams().iter().map(|team| self.grid().index(team.rail[team.size - 1]));
        let is_last = |cell: &Cell| cell.row == n - 1 || cell.column == n - 1;
        let is_first = |cell: &Cell| cell.row == 0 || cell.column == 0;
        vec![
            ("full-rail", any(Team::fills_rail)),
            ("k-over-n", k > n),
            ("k-over-2n", k > 2 * n),
            ("k-over-3n", k > 3 * n),
            ("k-from-4n", k >= 4 * n),
            ("k-over-4n", k > 4 * n),
            ("k-over-8n", k > 8 * n),
            ("n-over-7", n > 7),
            ("n-over-10", n > 10),
            ("n-over-15", n > 15),
            ("n-is-20", n == JUDGE_WIDTH),
            ("not-the-samples-n", n != 7),
            ("several-teams", m > 1),
            ("five-teams", m == JUDGE_TEAMS),
            ("tails-out-of-order", !tails.is_sorted()),
            ("one-free-cell", any(|team| team.size + 1 == team.rail.len())),
            ("free-cells", any(|team| !team.fills_rail())),
            ("square-rail", any(|team| team.rail.len() == 4)),
            ("winding-rail", any(|team| corners(team) > 4)),
            ("last-line", cells().any(is_last)),
            ("first-line", cells().any(is_first)),
            ("team-of-3", any(|team| team.size == 3)),
            ("team-over-3", any(|team| team.size > 3)),
            ("team-over-10", any(|team| team.size > 10)),
            ("team-over-20", any(|team| team.size > 20)),
            ("team-over-50", any(|team| team.size > 50)),
            ("rail-over-20", any(|team| team.rail.len() > 20)),
            ("rail-over-50", any(|team| team.rail.len() > 50)),
            ("rail-over-100", any(|team| team.rail.len() > 100)),
            ("miss", miss),
            ("head-hit", head_hit),
            ("tail-hit", tail_hit),
            ("hit-twice", hits.iter().any(|&hits| hits > 1)),
            ("k-over-100", k > 100),
            ("k-over-500", k > 500),
            ("score-over-32767", score > 32_767),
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
