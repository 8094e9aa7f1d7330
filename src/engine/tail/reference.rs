//! The tail game as its statement tells it. It shares no table with the kernel.

use std::ops::Range;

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

/// Every decision in the game. The defaults are the right rules; a mistake overrides one.
pub trait Rules: Send + Sync {
    fn read_team(&self, team: Team) -> Team {
        team
    }
    fn phases(&self) -> [Phase; 2] {
        [Phase::TeamsMove, Phase::BallFlies]
    }
    fn moves(&self, _team: usize, _teams: &[MovingTeam]) -> bool {
        true
    }
    /// The throw in `round`, counted from 0, if there is one.
    fn throw(&self, round: usize, n: usize) -> Option<Throw> {
        Some(Throw::nth(round % (4 * n), n))
    }
    /// Where the ball is after travelling `distance`, which is less than `n`.
    fn ball(&self, throw: Throw, distance: usize, n: usize) -> Option<Cell> {
        Some(throw.cell(distance, n))
    }
    fn most_people_hit(&self) -> usize {
        1
    }
    /// The rank of the person who is `place` people behind the head.
    fn rank(&self, place: usize, _team: &Team) -> usize {
        place + 1
    }
    fn points(&self, rank: usize) -> u64 {
        (rank as u64).pow(2)
    }
    /// The teams that turn round after a throw.
    fn turning(&self, hit: Option<usize>, _last_hit: Option<usize>, _teams: usize) -> Range<usize> {
        hit.map_or(0..0, |team| team..team + 1)
    }
}

pub struct RightRules;
impl Rules for RightRules {}

/// A team in play.
pub struct MovingTeam {
    pub team: Team,
    /// The head's index on the rail.
    pub head: usize,
    /// Whether the team has turned round an odd number of times.
    pub turned: bool,
}

pub struct Board {
    pub width: usize,
    pub teams: Vec<MovingTeam>,
    pub score: u64,
    last_hit: Option<usize>,
    /// For each cell, its team and its index on that team's rail.
    owners: Vec<Option<(usize, usize)>>,
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub team: usize,
    pub cell: Cell,
    pub rank: usize,
}

/// What a phase did.
pub enum Event {
    TeamsMoved,
    /// It is shown before any team turns round.
    BallFlew {
        throw: Option<Throw>,
        hit: Option<Hit>,
        points: u64,
    },
    TeamTurned {
        team: usize,
    },
    RoundEnded,
}

impl Case {
    pub fn reference(&self) -> Solved {
        Solved { answer: self.answer_under(&RightRules), beyond: self.beyond() }
    }

    pub fn answer_under(&self, rules: &dyn Rules) -> Answer {
        Answer::small(self.play(rules, |_, _| ()).into())
    }

    /// Plays every round, showing each phase to `observe`, and gives the final score.
    pub fn play(&self, rules: &dyn Rules, mut observe: impl FnMut(&Board, Event)) -> u64 {
        let mut board = Board::new(self, rules);
        for round in 0..self.rounds as usize {
            for phase in rules.phases() {
                match phase {
                    Phase::TeamsMove => {
                        board.move_teams(rules);
                        observe(&board, Event::TeamsMoved);
                    }
                    Phase::BallFlies => {
                        let throw = rules.throw(round, board.width);
                        let (hit, points) =
                            throw.map_or((None, 0), |throw| board.fly(throw, rules));
                        observe(&board, Event::BallFlew { throw, hit, points });
                        for team in board.turn_teams(hit, rules) {
                            observe(&board, Event::TeamTurned { team });
                        }
                    }
                }
            }
            observe(&board, Event::RoundEnded);
        }
        board.score
    }
}

impl Board {
    pub fn new(case: &Case, rules: &dyn Rules) -> Self {
        let width = case.grid.width;
        let mut owners = vec![None; width * width];
        let mut teams = Vec::new();
        for team in &case.teams {
            let team = rules.read_team(team.clone());
            for (index, cell) in team.rail.iter().enumerate() {
                owners[cell.row * width + cell.column] = Some((teams.len(), index));
            }
            teams.push(MovingTeam { team, head: 0, turned: false });
        }
        Self { width, teams, score: 0, last_hit: None, owners }
    }

    /// The team of the person in `cell`, and how many people are ahead of them.
    pub fn person_at(&self, cell: Cell) -> Option<(usize, usize)> {
        let (team, index) = self.owners[cell.row * self.width + cell.column]?;
        let moving = &self.teams[team];
        let place = moving.places_behind_head(index);
        (place < moving.team.size).then_some((team, place))
    }

    fn move_teams(&mut self, rules: &dyn Rules) {
        for team in 0..self.teams.len() {
            if rules.moves(team, &self.teams) {
                let moving = &mut self.teams[team];
                moving.head = moving.index_behind_head(moving.team.rail.len() - 1);
            }
        }
    }

    /// Throws the ball, and gives the first person hit and the points scored.
    fn fly(&mut self, throw: Throw, rules: &dyn Rules) -> (Option<Hit>, u64) {
        let (mut first, mut points) = (None, 0);
        let cells = (0..self.width).map_while(|distance| rules.ball(throw, distance, self.width));
        let people = cells.filter_map(|cell| Some((cell, self.person_at(cell)?)));
        for (cell, (team, place)) in people.take(rules.most_people_hit()) {
            let rank = rules.rank(place, &self.teams[team].team);
            points += rules.points(rank);
            first.get_or_insert(Hit { team, cell, rank });
        }
        self.score += points;
        (first, points)
    }

    fn turn_teams(&mut self, hit: Option<Hit>, rules: &dyn Rules) -> Range<usize> {
        let hit = hit.map(|hit| hit.team);
        let turning = rules.turning(hit, self.last_hit, self.teams.len());
        for moving in &mut self.teams[turning.clone()] {
            moving.head = moving.index_behind_head(moving.team.size - 1);
            moving.turned = !moving.turned;
        }
        self.last_hit = hit.or(self.last_hit);
        turning
    }
}

impl MovingTeam {
    pub fn cell_of(&self, places_behind_head: usize) -> Cell {
        self.team.rail[self.index_behind_head(places_behind_head)]
    }

    fn index_behind_head(&self, places: usize) -> usize {
        let length = self.team.rail.len();
        if self.turned {
            (self.head + length - places) % length
        } else {
            (self.head + places) % length
        }
    }

    fn places_behind_head(&self, index: usize) -> usize {
        let length = self.team.rail.len();
        if self.turned {
            (self.head + length - index) % length
        } else {
            (index + length - self.head) % length
        }
    }
}
