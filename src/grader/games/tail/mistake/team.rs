//! Mistakes in how a team is read, moves, is ranked and turns round.

use crate::engine::tail::case::Team;
use crate::engine::tail::reference::{Hit, Lineup, People, Phase, RightRules, Rules};
use crate::grader::games::mistake::{Mistake, Order, Parameter, Scope, Variant, mistake};

pub fn moves() -> Vec<Mistake> {
    vec![
        mistake!(Tail, "full-team-stands", "full-moves", {
            fn moves(&self, team: usize, teams: &[Team]) -> bool {
                !teams[team].fills_rail()
            }
        })
        .within(Scope::FullRails),
        mistake!(Tail, "full-team-stops-later-teams", "full-moves", {
            fn moves(&self, team: usize, teams: &[Team]) -> bool {
                !teams[..team].iter().any(Team::fills_rail)
            }
        })
        .within(Scope::FullRails),
        mistake!(Tail, "head-needs-a-4", "full-moves", {
            fn head_follows_tail(&self) -> bool {
                false
            }
        })
        .within(Scope::FullRails),
        mistake!(Tail, "full-head-painted-over", "full-moves", {
            fn can_be_hit(&self, place: usize, team: &Team) -> bool {
                place > 0 || !team.fills_rail()
            }
        })
        .within(Scope::FullRails),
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
    mistakes.extend(for_each_order(|order| {
        mistake!(Tail, "full-team-backwards", "tracing", order as Order, {
            fn line_up(&self, team: &Team) -> People {
                let mut people = RightRules.line_up(team);
                if self.0.finds_tail_first(&people) {
                    people.make_contiguous()[1..].reverse();
                }
                people
            }
        })
    }));
    mistakes.extend(for_each_order(|order| {
        mistake!(Tail, "full-tail-listed-second", "tracing", order as Order, {
            fn line_up(&self, team: &Team) -> People {
                let mut people = RightRules.line_up(team);
                if self.0.finds_tail_first(&people) {
                    people.make_contiguous()[1..].rotate_right(1);
                }
                people
            }
        })
    }));
    mistakes.extend(for_each_order(|order| {
        mistake!(Tail, "full-team-both-ways", "tracing", order as Order, {
            fn line_up(&self, team: &Team) -> People {
                let people = RightRules.line_up(team);
                if !team.fills_rail() {
                    return people;
                }
                let is_tail_first = self.0.finds_tail_first(&people);
                let mut places: Vec<usize> = (0..team.size).collect();
                places.sort_by_key(|&place| {
                    let backwards = team.size - place;
                    (place.min(backwards), (backwards < place) != is_tail_first)
                });
                places.into_iter().map(|place| people[place]).collect()
            }
        })
    }));
    mistakes.push(mistake!(Tail, "team-in-reading-order", "tracing", {
        fn line_up(&self, team: &Team) -> People {
            let mut people = RightRules.line_up(team);
            people.make_contiguous()[1..team.size - 1].sort_by_key(|cell| (cell.row, cell.column));
            people
        }
    }));
    mistakes.into_iter().map(|mistake| mistake.within(Scope::LineUps)).collect()
}

pub fn ranks() -> Vec<Mistake> {
    let mut mistakes = vec![
        mistake!(Tail, "full-rank-shorter-way", "rank", {
            fn rank(&self, place: usize, _: &dyn Lineup, team: &Team) -> usize {
                1 + if team.fills_rail() { place.min(team.size - place) } else { place }
            }
        })
        .within(Scope::FullRails),
        mistake!(Tail, "full-tail-ranked-2", "rank", {
            fn rank(&self, place: usize, _: &dyn Lineup, team: &Team) -> usize {
                if team.fills_rail() && place + 1 == team.size { 2 } else { place + 1 }
            }
        })
        .within(Scope::FullRails),
        mistake!(Tail, "rank-by-distance", "rank", {
            fn rank(&self, place: usize, people: &dyn Lineup, _: &Team) -> usize {
                let (head, hit) = (people.cell(0), people.cell(place));
                1 + head.row.abs_diff(hit.row) + head.column.abs_diff(hit.column)
            }
        }),
        mistake!(Tail, "rank-is-team-size", "rank", {
            fn rank(&self, place: usize, people: &dyn Lineup, _: &Team) -> usize {
                if place == 0 { 1 } else { people.count() }
            }
        }),
        mistake!(Tail, "rank-after-turning", "score", {
            fn rank(&self, place: usize, people: &dyn Lineup, _: &Team) -> usize {
                people.count() - place
            }
        }),
        mistake!(Tail, "rank-from-0", "score", {
            fn rank(&self, place: usize, _: &dyn Lineup, _: &Team) -> usize {
                place
            }
        }),
        mistake!(Tail, "rank-not-squared", "score", {
            fn points(&self, rank: usize, _: &Team) -> u64 {
                rank as u64
            }
        }),
    ];
    mistakes.extend(for_each_order(|order| {
        mistake!(Tail, "full-rank-through-tail", "rank", order as Order, {
            fn rank(&self, place: usize, people: &dyn Lineup, _: &Team) -> usize {
                1 + if place > 0 && self.0.finds_tail_first(people) {
                    people.count() - place
                } else {
                    place
                }
            }
        })
        .within(Scope::FullRails)
    }));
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
        mistake!(Tail, "head-hit-no-turning", "team-turns", {
            fn turns(&self, team: usize, hits: &[Hit], _: Option<usize>) -> bool {
                hits.first().is_some_and(|hit| hit.team == team && hit.rank != 1)
            }
        }),
        mistake!(Tail, "all-teams-turn", "team-turns", {
            fn turns(&self, _: usize, hits: &[Hit], _: Option<usize>) -> bool {
                !hits.is_empty()
            }
        }),
        mistake!(Tail, "only-ends-swap", "team-turns", {
            fn turns_middle(&self) -> bool {
                false
            }
        }),
    ]
}

fn for_each_order(mistake: fn(Order) -> Mistake) -> Vec<Mistake> {
    Order::all().map(|order| mistake(order).with(Parameter::Order(order))).collect()
}

impl Order {
    /// Whether a search from the head meets the tail before the second person.
    fn finds_tail_first(self, people: &dyn Lineup) -> bool {
        let around = people.cell(0).neighbours();
        let turn_of = |place: usize| {
            self.0.iter().position(|&neighbour| around[neighbour] == people.cell(place))
        };
        people.count() > 2
            && turn_of(people.count() - 1).is_some_and(|tail| Some(tail) < turn_of(1))
    }
}
