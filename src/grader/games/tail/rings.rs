//! Playing a mistake quickly. Most leave each team in one piece on its rail, so nobody has to be
//! copied: a team is only where its head is and which way it faces.

use crate::engine::tail::case::{Case, Cell, Team};
use crate::engine::tail::reference::{Hit, Lineup, Phase, Reach, RightRules, Rules, Throw};

/// Rules that can be played on rings. All can: the trait gives each mistake a loop of its own, with
/// its rules built in.
pub trait OnRings: Rules {
    /// The reference's score, or `None` if these rules break a team up.
    fn score_on_rings(&self, case: &Case) -> Option<u64>;
}

impl<R: Rules> OnRings for R {
    fn score_on_rings(&self, case: &Case) -> Option<u64> {
        let is_whole = |team: &Team| {
            self.line_up(team) == RightRules.line_up(team)
                && (self.head_follows_tail() || !team.fills_rail())
        };
        (self.turns_middle() && case.teams().iter().all(is_whole)).then(|| play(case, self))
    }
}

/// A team on its rail.
struct Ring<'a> {
    team: &'a Team,
    /// The index of its head's cell.
    head: isize,
    /// 1 if the others stand at greater indexes, and -1 if at lesser.
    behind: isize,
    moves: bool,
}

/// A rail cell: its team, and its index on that team's rail.
type Spot = (u16, u16);

fn play(case: &Case, rules: &impl Rules) -> u64 {
    let (teams, n) = (case.teams(), case.grid().width);
    let ring =
        |(number, team)| Ring { team, head: 0, behind: 1, moves: rules.moves(number, teams) };
    let mut rings: Vec<Ring<'_>> = teams.iter().enumerate().map(ring).collect();
    let (spots, starts) = flights(case, rules);
    let (mut score, mut hits, mut last_hit) = (0, Vec::<Hit>::new(), None);
    for round in 0..case.rounds() as usize {
        for phase in rules.phases() {
            if phase == Phase::TeamsMove {
                rings.iter_mut().filter(|ring| ring.moves).for_each(Ring::advance);
                continue;
            }
            let flight = rules.throw(round, n).map(|throw| throw.side * n + throw.line);
            hits.clear();
            for &(team, index) in flight.map_or(&[][..], |nth| &spots[starts[nth]..starts[nth + 1]])
            {
                let (team, ring) = (usize::from(team), &rings[usize::from(team)]);
                let place = ring.wrapped((index as isize - ring.head) * ring.behind) as usize;
                if place >= ring.team.size
                    || !rules.can_be_hit(place, ring.team)
                    || rules.reach() == Reach::FirstOfEachTeam
                        && hits.iter().any(|hit| hit.team == team)
                {
                    continue;
                }
                let rank = rules.rank(place, ring, ring.team);
                let points = rules.points(rank, ring.team);
                score += points;
                hits.push(Hit { team, cell: ring.team.rail[usize::from(index)], rank, points });
                if rules.reach() == Reach::FirstPerson {
                    break;
                }
            }
            for (team, ring) in rings.iter_mut().enumerate() {
                ring.turn_if(rules.turns(team, &hits, last_hit));
            }
            last_hit = hits.first().map(|hit| hit.team).or(last_hit);
        }
    }
    score
}

/// The rail cells that each of the `4n` throws looks at. Throw `i` has `starts[i]..starts[i + 1]`.
fn flights(case: &Case, rules: &impl Rules) -> (Vec<Spot>, Vec<usize>) {
    let (grid, n) = (case.grid(), case.grid().width);
    let mut on_grid = vec![None; n * n];
    for (number, team) in (0..).zip(case.teams()) {
        for (index, &cell) in (0..).zip(&team.rail) {
            on_grid[grid.index(cell)] = Some((number, index));
        }
    }
    let (mut spots, mut starts) = (Vec::with_capacity(4 * n * n), vec![0]);
    for throw in (0..4 * n).map(|nth| rules.aim(Throw::nth(nth, n), n)) {
        let cells = (0..n).filter_map(|distance| rules.ball(throw, distance, n));
        spots.extend(cells.filter_map(|cell| on_grid[grid.index(cell)]));
        starts.push(spots.len());
    }
    (spots, starts)
}

impl Ring<'_> {
    fn advance(&mut self) {
        self.head = self.wrapped(self.head - self.behind);
    }

    /// With no branch, since nothing can predict which team is hit.
    fn turn_if(&mut self, turns: bool) {
        let step = self.behind * isize::from(turns);
        self.head = self.wrapped(self.head + step * (self.team.size as isize - 1));
        self.behind -= 2 * step;
    }

    /// For an index that is less than one lap off the rail.
    fn wrapped(&self, index: isize) -> isize {
        let (index, length) = (index as usize, self.team.rail.len());
        index.min(index.wrapping_add(length)).min(index.wrapping_sub(length)) as isize
    }
}

impl Lineup for Ring<'_> {
    fn count(&self) -> usize {
        self.team.size
    }

    fn cell(&self, place: usize) -> Cell {
        self.team.rail[self.wrapped(self.head + self.behind * place as isize) as usize]
    }
}
