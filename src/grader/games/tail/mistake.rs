//! The known wrong ways to play tail. Each overrides one decision of the reference.

use crate::engine::tail::case::{Cell, Team};
use crate::engine::tail::reference::{Hit, People, Phase, Reach, RightRules, Rules, Throw};
use crate::grader::games::mistake::{Mistake, Variant, mistake};

/// A bit for each of the four sides.
type Sides = u8;

pub fn mistakes() -> Vec<Mistake> {
    [full_rails(), sides(), laps(), hits()].into_iter().flatten().collect()
}

fn full_rails() -> Vec<Mistake> {
    const MOVES: &str = "A team that fills its rail moves like any other: the head steps into the cell that the tail leaves.";
    const RANK: &str = "Rank counts from the head through the 2s to the tail, even when the head touches the tail.";
    let mut mistakes = vec![
        mistake!(
            Tail,
            "full-team-stands",
            "a team that fills its rail did not move",
            MOVES,
            fn moves(&self, team: usize, teams: &[Team]) -> bool {
                !teams[team].fills_rail()
            }
        ),
        mistake!(
            Tail,
            "full-team-stops-later-teams",
            "a team that fills its rail stopped the teams after it from moving",
            MOVES,
            fn moves(&self, team: usize, teams: &[Team]) -> bool {
                !teams[..team].iter().any(|earlier| earlier.fills_rail())
            }
        ),
        mistake!(
            Tail,
            "full-rank-shorter-way",
            "rank on a full rail were counted the shorter way round",
            RANK,
            fn rank(&self, place: usize, _: &People, team: &Team) -> usize {
                1 + if team.fills_rail() { place.min(team.size - place) } else { place }
            }
        ),
        mistake!(
            Tail,
            "full-tail-ranked-2",
            "the tail on a full rail had rank 2",
            RANK,
            fn rank(&self, place: usize, _: &People, team: &Team) -> usize {
                if team.fills_rail() && place + 1 == team.size { 2 } else { place + 1 }
            }
        ),
    ];
    let orders = (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| code >> shift & 3));
    for order in orders.filter(|order| (0..4).all(|neighbour| order.contains(&neighbour))) {
        let words = order.map(|neighbour| ["up", "down", "left", "right"][neighbour]);
        let initials = words.map(|word| &word[..1]).concat();
        mistakes.push(mistake!(Tail, format!("full-team-as-two:{initials}"),
            format!("a full team were traced from its head straight to its tail, as a team of two, when the tail comes first in the order {}", words.join(", ")),
            "From the head, a team continues to a 2, even if its 3 is next to the head as well.",
            with order: [usize; 4],
            fn line_up(&self, team: &Team) -> People {
                let (around, tail) = (team.rail[0].neighbours(), team.rail[team.size - 1]);
                let turn_of = |cell: Cell| self.0.iter().position(|&neighbour| around[neighbour] == cell);
                if team.fills_rail() && turn_of(tail) < turn_of(team.rail[1]) {
                    return [team.rail[0], tail].into();
                }
                RightRules.line_up(team)
            }
        ));
    }
    mistakes
}

fn sides() -> Vec<Mistake> {
    const THROWS: &str = "The ball goes right along rows from the top, up columns from the left, left along rows from the bottom, then down columns from the right.";
    let numbers = |sides: Sides| {
        (1..=4).filter(move |side| sides >> (side - 1) & 1 == 1).map(|side| side.to_string())
    };
    let name =
        |family: &str, sides: Sides| format!("{family}:{}", numbers(sides).collect::<String>());
    let on = |sides: Sides| format!("on side {}", numbers(sides).collect::<Vec<_>>().join(" and "));
    let mut mistakes = Vec::new();
    for sides in [0b0010, 0b0100, 0b1000, 0b1100] {
        mistakes.push(mistake!(Tail, name("lines-reversed", sides), format!("the lines {} were taken in reverse order", on(sides)), THROWS,
            with sides: Sides,
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                let throw = RightRules.throw(round, n)?;
                Some(if self.0 >> throw.side & 1 == 1 { Throw { line: n - 1 - throw.line, ..throw } } else { throw })
            }
        ));
        mistakes.push(mistake!(Tail, name("ball-reversed", sides), format!("the ball {} came from the other end", on(sides)), THROWS,
            with sides: Sides,
            fn ball(&self, throw: Throw, distance: usize, n: usize) -> Option<Cell> {
                Some(throw.cell(if self.0 >> throw.side & 1 == 1 { n - 1 - distance } else { distance }, n))
            }
        ));
    }
    for sides in 1..=0b1111 {
        mistakes.push(mistake!(Tail, name("first-cell-only", sides), format!("the ball {} looked only at its first cell", on(sides)),
            "The ball travels its whole line, until it meets somebody.",
            with sides: Sides,
            fn ball(&self, throw: Throw, distance: usize, n: usize) -> Option<Cell> {
                (distance == 0 || self.0 >> throw.side & 1 == 0).then(|| throw.cell(distance, n))
            }
        ));
    }
    mistakes
}

fn laps() -> Vec<Mistake> {
    const LAPS: &str = "Each side lasts n rounds, and round 4n+1 is thrown like round 1.";
    vec![
        mistake!(
            Tail,
            "short-sides",
            "each side lasted n - 1 rounds",
            LAPS,
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                RightRules.throw(round, (n - 1).max(1))
            }
        ),
        mistake!(
            Tail,
            "one-lap-only",
            "no ball were thrown after round 4n",
            LAPS,
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                (round < 4 * n).then(|| Throw::nth(round, n))
            }
        ),
        mistake!(
            Tail,
            "second-lap-from-2",
            "each later lap started at the second throw",
            LAPS,
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                Some(Throw::nth(round.checked_sub(1).map_or(0, |later| 1 + later % (4 * n - 1)), n))
            }
        ),
        mistake!(
            Tail,
            "round-4n-skipped",
            "no ball were thrown in round 4n of each lap",
            LAPS,
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                RightRules.throw(round, n).filter(|_| !(round + 1).is_multiple_of(4 * n))
            }
        ),
    ]
}

fn hits() -> Vec<Mistake> {
    const TURNS: &str = "Only the team that is hit swaps head and tail; a miss changes nothing.";
    const SCORE: &str = "The first person hit scores their rank squared, counted from 1 at the head before the team turns.";
    vec![
        mistake!(
            Tail,
            "throw-before-move",
            "the ball were thrown before the teams move",
            "In each round the teams move first, and then the ball is thrown.",
            fn phases(&self) -> [Phase; 2] {
                [Phase::BallFlies, Phase::TeamsMove]
            }
        ),
        mistake!(
            Tail,
            "miss-turns-last-team",
            "a miss turned the team that was last hit",
            TURNS,
            fn turns(&self, team: usize, hits: &[Hit], last_hit: Option<usize>) -> bool {
                hits.first().map(|hit| hit.team).or(last_hit) == Some(team)
            }
        ),
        mistake!(
            Tail,
            "no-turning",
            "a team that is hit did not turn round",
            TURNS,
            fn turns(&self, _: usize, _: &[Hit], _: Option<usize>) -> bool {
                false
            }
        ),
        mistake!(
            Tail,
            "all-teams-turn",
            "a hit turned every team round",
            TURNS,
            fn turns(&self, _: usize, hits: &[Hit], _: Option<usize>) -> bool {
                !hits.is_empty()
            }
        ),
        mistake!(
            Tail,
            "rank-after-turning",
            "rank were counted after the team turns round",
            SCORE,
            fn rank(&self, place: usize, _: &People, team: &Team) -> usize {
                team.size - place
            }
        ),
        mistake!(
            Tail,
            "rank-from-0",
            "the head had rank 0",
            SCORE,
            fn rank(&self, place: usize, _: &People, _: &Team) -> usize {
                place
            }
        ),
        mistake!(
            Tail,
            "rank-not-squared",
            "rank were not squared",
            SCORE,
            fn points(&self, rank: usize) -> u64 {
                rank as u64
            }
        ),
        mistake!(
            Tail,
            "everyone-scores",
            "everybody on the ball's line scored",
            SCORE,
            fn reach(&self) -> Reach {
                Reach::Everyone
            }
        ),
    ]
}
