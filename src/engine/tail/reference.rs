//! The tail game as its statement tells it. It shares no table with the kernel.

use std::collections::VecDeque;

use super::case::{Case, Cell, Team};
use crate::engine::answer::{Answer, Solved};

/// One of the `4n` throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// From 0: the ball travels right, up, left, down.
    pub side: usize,
    /// From 0, among the throws of its side.
    pub line: usize,
}

impl Throw {
    /// The throw at `index` in a lap, from 0.
    pub fn nth(index: usize, n: usize) -> Self {
        Self { side: index / n, line: index % n }
    }

    /// The cell that the ball is in after travelling `distance`.
    pub fn cell(self, distance: usize, n: usize) -> Cell {
        let (row, column) = match self.side {
            0 => (self.line, distance),
            1 => (n - 1 - distance, self.line),
            2 => (n - 1 - self.line, n - 1 - distance),
            _ => (distance, n - 1 - self.line),
        };
        Cell { row, column }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    TeamsMove,
    BallFlies,
}

/// Where a team's people stand, head first.
pub type People = VecDeque<Cell>;

/// A team's cells, head first, whether a list or a ring holds them.
pub trait Lineup {
    fn count(&self) -> usize;
    /// `place` is the number of people ahead, and less than the count.
    fn cell(&self, place: usize) -> Cell;
}

impl Lineup for People {
    fn count(&self) -> usize {
        self.len()
    }
    fn cell(&self, place: usize) -> Cell {
        self[place]
    }
}

/// Who on its line a ball hits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    FirstPerson,
    FirstOfEachTeam,
    Everyone,
}

/// Every decision in the game. The defaults are the right rules; a mistake overrides one.
pub trait Rules: Send + Sync {
    fn line_up(&self, team: &Team) -> People {
        team.rail[..team.size].iter().copied().collect()
    }
    fn phases(&self) -> [Phase; 2] {
        [Phase::TeamsMove, Phase::BallFlies]
    }
    fn moves(&self, _team: usize, _teams: &[Team]) -> bool {
        true
    }
    /// Whether a head may step into the cell that its tail leaves.
    fn head_follows_tail(&self) -> bool {
        true
    }
    /// The throw in `round`, counted from 0, if there is one.
    fn throw(&self, round: usize, n: usize) -> Option<Throw> {
        Some(Throw::nth(round % (4 * n), n))
    }
    /// The side and line that a throw really takes.
    fn aim(&self, throw: Throw, _n: usize) -> Throw {
        throw
    }
    /// Where the ball is after travelling `distance`, which is less than `n`, if it looks there.
    fn ball(&self, throw: Throw, distance: usize, n: usize) -> Option<Cell> {
        Some(throw.cell(distance, n))
    }
    /// `place` is the number of people ahead of this one.
    fn can_be_hit(&self, _place: usize, _team: &Team) -> bool {
        true
    }
    fn reach(&self) -> Reach {
        Reach::FirstPerson
    }
    fn rank(&self, place: usize, _people: &dyn Lineup, _team: &Team) -> usize {
        place + 1
    }
    fn points(&self, rank: usize, _team: &Team) -> u64 {
        (rank as u64).pow(2)
    }
    /// Whether a team turns round after a throw. `last_hit` is the team of the latest earlier hit.
    fn turns(&self, team: usize, hits: &[Hit], _last_hit: Option<usize>) -> bool {
        hits.first().is_some_and(|hit| hit.team == team)
    }
    /// Whether turning round reverses the 2s, as well as the head and the tail.
    fn turns_middle(&self) -> bool {
        true
    }
}

pub struct RightRules;
impl Rules for RightRules {}

pub struct Board<'a> {
    case: &'a Case,
    /// In the order of the case's teams.
    pub people: Vec<People>,
    pub score: u64,
    last_hit: Option<usize>,
    /// For each cell, the team of the person in it.
    occupants: Vec<Option<usize>>,
    /// For each cell of a rail, where on the rail it is.
    rail_indexes: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub team: usize,
    pub cell: Cell,
    pub rank: usize,
    pub points: u64,
}

/// What a phase did. Each round has one of each.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    TeamsMoved,
    BallFlew { throw: Option<Throw>, hits: &'a [Hit] },
    TeamsTurned { teams: &'a [usize] },
}

impl Case {
    pub fn reference(&self) -> Solved {
        Solved { answer: self.answer_under(&RightRules), beyond: self.beyond() }
    }

    pub fn answer_under(&self, rules: &dyn Rules) -> Answer {
        Answer::small(self.play(rules, |_, _| ()).into())
    }

    /// Plays every round, showing each phase to `observe`, and gives the final score.
    pub fn play(&self, rules: &dyn Rules, mut observe: impl FnMut(&Board<'_>, Event<'_>)) -> u64 {
        let (mut board, n) = (Board::new(self, rules), self.grid.width);
        let (mut hits, mut turned) = (Vec::new(), Vec::new());
        for round in 0..self.rounds as usize {
            for phase in rules.phases() {
                match phase {
                    Phase::TeamsMove => {
                        board.move_teams(rules);
                        observe(&board, Event::TeamsMoved);
                    }
                    Phase::BallFlies => {
                        let throw = rules.throw(round, n).map(|throw| rules.aim(throw, n));
                        hits.clear();
                        if let Some(throw) = throw {
                            board.fly(throw, rules, &mut hits);
                        }
                        observe(&board, Event::BallFlew { throw, hits: &hits });
                        board.turn_teams(&hits, rules, &mut turned);
                        observe(&board, Event::TeamsTurned { teams: &turned });
                    }
                }
            }
        }
        board.score
    }
}

impl<'a> Board<'a> {
    pub fn new(case: &'a Case, rules: &dyn Rules) -> Self {
        let people: Vec<People> = case.teams.iter().map(|team| rules.line_up(team)).collect();
        let mut occupants = vec![None; case.grid.values.len()];
        for (team, people) in people.iter().enumerate() {
            people.iter().for_each(|&cell| occupants[case.grid.index(cell)] = Some(team));
        }
        let mut rail_indexes = vec![0; case.grid.values.len()];
        for (index, &cell) in case.teams.iter().flat_map(|team| team.rail.iter().enumerate()) {
            rail_indexes[case.grid.index(cell)] = index;
        }
        Self { case, people, score: 0, last_hit: None, occupants, rail_indexes }
    }

    /// The team of the person in `cell`, and how many people are ahead of them.
    fn person_at(&self, cell: Cell) -> Option<(usize, usize)> {
        let team = self.occupants[self.case.grid.index(cell)]?;
        Some((team, self.people[team].iter().position(|&person| person == cell)?))
    }

    /// The tail leaves its cell, and a new head steps on. Everybody between takes the next place.
    fn move_teams(&mut self, rules: &dyn Rules) {
        let Case { grid, teams, .. } = self.case;
        for team in (0..teams.len()).filter(|&team| rules.moves(team, teams)) {
            let people = &mut self.people[team];
            let (rail, at) = (&teams[team].rail, self.rail_indexes[grid.index(people[0])]);
            let around = [at + 1, at + rail.len() - 1].map(|index| rail[index % rail.len()]);
            let free =
                around.into_iter().filter(|&cell| self.occupants[grid.index(cell)].is_none());
            let tail = people[people.len() - 1];
            let next = free
                .min_by_key(|&cell| grid.index(cell))
                .or_else(|| (around.contains(&tail) && rules.head_follows_tail()).then_some(tail));
            people.pop_back();
            self.occupants[grid.index(tail)] = None;
            // Only a mistake leaves a head with nowhere to go.
            if let Some(next) = next {
                people.push_front(next);
                self.occupants[grid.index(next)] = Some(team);
            }
        }
    }

    fn fly(&mut self, throw: Throw, rules: &dyn Rules, hits: &mut Vec<Hit>) {
        let (n, reach) = (self.case.grid.width, rules.reach());
        for cell in (0..n).filter_map(|distance| rules.ball(throw, distance, n)) {
            let Some((team, place)) = self.person_at(cell) else { continue };
            if !rules.can_be_hit(place, &self.case.teams[team])
                || reach == Reach::FirstOfEachTeam && hits.iter().any(|hit| hit.team == team)
            {
                continue;
            }
            let rank = rules.rank(place, &self.people[team], &self.case.teams[team]);
            let points = rules.points(rank, &self.case.teams[team]);
            self.score += points;
            hits.push(Hit { team, cell, rank, points });
            if reach == Reach::FirstPerson {
                break;
            }
        }
    }

    fn turn_teams(&mut self, hits: &[Hit], rules: &dyn Rules, turned: &mut Vec<usize>) {
        turned.clear();
        turned
            .extend((0..self.people.len()).filter(|&team| rules.turns(team, hits, self.last_hit)));
        for &team in turned.iter() {
            let people = &mut self.people[team];
            if rules.turns_middle() {
                people.make_contiguous().reverse();
            } else {
                people.swap(0, people.len() - 1);
            }
        }
        self.last_hit = hits.first().map(|hit| hit.team).or(self.last_hit);
    }
}
