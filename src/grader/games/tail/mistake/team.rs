//! Mistakes in how a team is read, moves, is ranked and turns round.

use crate::engine::tail::case::{Cell, Team};
use crate::engine::tail::reference::{Hit, People, Phase, RightRules, Rules};
use crate::grader::games::mistake::{Mistake, Order, Parameter, Variant, mistake};

pub fn moves() -> Vec<Mistake> {
    vec![
        mistake!(Tail, "full-team-stands", "full-moves", {
            fn moves(&self, team: usize, teams: &[Team]) -> bool {
                !teams[team].fills_rail()
            }
        }),
        mistake!(Tail, "full-team-stops-later-teams", "full-moves", {
            fn moves(&self, team: usize, teams: &[Team]) -> bool {
                !teams[..team].iter().any(Team::fills_rail)
            }
        }),
        mistake!(Tail, "throw-before-move", "move-first", {
            fn phases(&self) -> [Phase; 2] {
                [Phase::BallFlies, Phase::TeamsMove]
            }
        }),
    ]
}

pub fn line_ups() -> Vec<Mistake> {
    let mut mistakes = for_each_order(|order| {
        mistake!(Tail, "full-team-as-two", "tracing", order as Order, {
            fn line_up(&self, team: &Team) -> People {
                let mut people = RightRules.line_up(team);
                if self.0.finds_tail_first(&people) {
                    people.drain(1..team.size - 1);
                }
                people
            }
        })
    });
    mistakes
}

pub fn ranks() -> Vec<Mistake> {
    let mistakes = vec![
        mistake!(Tail, "full-rank-shorter-way", "rank", {
            fn rank(&self, place: usize, _: &People, team: &Team) -> usize {
                1 + if team.fills_rail() { place.min(team.size - place) } else { place }
            }
        }),
        mistake!(Tail, "full-tail-ranked-2", "rank", {
            fn rank(&self, place: usize, _: &People, team: &Team) -> usize {
                if team.fills_rail() && place + 1 == team.size { 2 } else { place + 1 }
            }
        }),
        mistake!(Tail, "rank-after-turning", "score", {
            fn rank(&self, place: usize, people: &People, _: &Team) -> usize {
                people.len() - place
            }
        }),
        mistake!(Tail, "rank-from-0", "score", {
            fn rank(&self, place: usize, _: &People, _: &Team) -> usize {
                place
            }
        }),
        mistake!(Tail, "rank-not-squared", "score", {
            fn points(&self, rank: usize) -> u64 {
                rank as u64
            }
        }),
    ];

    mistakes
}

pub fn turns() -> Vec<Mistake> {
    vec![
        mistake!(Tail, "miss-turns-last-team", "team-turns", {
            fn turns(&self, team: usize, hits: &[Hit], last_hit: Option<usize>) -> bool {
                hits.first().map(|hit| hit.team).or(last_hit) == Some(team)
            }
        }),
        mistake!(Tail, "no-turning", "team-turns", {
            fn turns(&self, _: usize, _: &[Hit], _: Option<usize>) -> bool {
                false
            }
        }),
        mistake!(Tail, "all-teams-turn", "team-turns", {
            fn turns(&self, _: usize, hits: &[Hit], _: Option<usize>) -> bool {
                !hits.is_empty()
            }
        }),
    ]
}

fn for_each_order(mistake: fn(Order) -> Mistake) -> Vec<Mistake> {
    Order::all().map(|order| mistake(order).with(Parameter::Order(order))).collect()
}

impl Order {
    /// Whether a search from the head meets the tail before the second person.
    fn finds_tail_first(self, people: &People) -> bool {
        let around = people[0].neighbours();
        let turn_of = |cell: &Cell| self.0.iter().position(|&neighbour| around[neighbour] == *cell);
        let tail = people.back().and_then(turn_of);
        tail.is_some() && tail < people.get(1).and_then(turn_of)
    }
}
