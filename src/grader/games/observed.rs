//! What a program was seen to do at one decision, as a table. It is played like any other mistake.
//!
//! Its name holds the whole table, so that `trace --mistake` can play it again:
//!
//! | Name | Meaning |
//! |---|---|
//! | `throws:5,11-15L1-5,20x` | With n = 5, rounds 11 to 15 go left along rows 1 to 5, and round 20 has no ball |
//! | `points:turned,1,4,4,16` | What each person of a team of four scores, after it has turned |
//! | `swims:12245678` | The way that each direction leads. 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙, and 0 is nowhere |
//! | `reads:`, `turns:`, `steps:` | In the same digits: each direction as it is read, the one tried after it, and the shark's four |

use std::fmt;

use crate::engine::problem::Game;
use crate::engine::shark::case::{DIRECTIONS, Direction};
use crate::engine::shark::reference as shark;
use crate::engine::tail::case::{JUDGE_WIDTH, Team};
use crate::engine::tail::reference::{self as tail, Lineup, Throw};

const HEADINGS: &str = "RULD";
/// No sum of a million such scores overflows.
const MOST_POINTS: u64 = u32::MAX as u64;

#[derive(Clone, PartialEq, Eq)]
pub enum Observed {
    /// On a grid of this width. Any other round is thrown rightly.
    Throws {
        n: usize,
        wrong: Vec<Stretch>,
    },
    /// For each place in a team of just this many.
    Points {
        when: When,
        points: Vec<u64>,
    },
    /// If it is shared, the shark steps by the same table.
    Swims {
        ways: [Option<Direction>; DIRECTIONS],
        is_shared: bool,
    },
    Reads([Direction; DIRECTIONS]),
    Turns([Direction; DIRECTIONS]),
    Steps([Direction; 4]),
}

/// Rounds in a row, from 0, whose balls go one way along the same line or along lines in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stretch {
    pub rounds: [usize; 2],
    /// The first and the last. `None` if no ball is thrown.
    pub throws: Option<[Throw; 2]>,
}

/// The teams that a table of points is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct When {
    pub is_full: bool,
    pub has_turned: bool,
    /// From the head towards the tail, at the start. `None` is either way.
    pub is_clockwise: Option<bool>,
}

impl Observed {
    pub fn family(&self) -> &'static str {
        match self {
            Self::Throws { .. } => "throws",
            Self::Points { .. } => "points",
            Self::Swims { .. } => "swims",
            Self::Reads(_) => "reads",
            Self::Turns(_) => "turns",
            Self::Steps(_) => "steps",
        }
    }

    pub fn right_rule(&self) -> &'static str {
        match self {
            Self::Throws { n, wrong } if wrong.iter().all(|one| one.rounds[0] + 1 >= 4 * n) => {
                "laps"
            }
            Self::Throws { .. } => "sides",
            Self::Points { when, .. } if when.is_full => "full-order",
            Self::Points { when, .. } if when.has_turned => "team-turns",
            Self::Points { .. } => "score",
            Self::Swims { .. } | Self::Reads(_) => "directions",
            Self::Turns(_) => "turning",
            Self::Steps(order) if (0..4).all(|step| order.contains(&(2 * step))) => "ties",
            Self::Steps(_) => "steps",
        }
    }

    /// A tail table holds for one size of grid or team, and says nothing of the others.
    pub fn is_of_tail(&self) -> bool {
        matches!(self, Self::Throws { .. } | Self::Points { .. })
    }

    /// How a full rail goes wrong depends on where it lies, so its table is of one place and move.
    pub fn is_of_one_move(&self) -> bool {
        matches!(self, Self::Points { when, .. } if when.is_full)
    }

    pub fn parse(game: Game, name: &str) -> Option<Self> {
        let (family, table) = name.split_once(':')?;
        let mut words = table.split(',');
        let ways = |digits: &str| -> Option<Vec<Option<Direction>>> {
            digits.chars().map(|digit| Some((digit.to_digit(9)? as usize).checked_sub(1))).collect()
        };
        let directions = || ways(table)?.into_iter().collect::<Option<Vec<_>>>();
        let parsed = match family {
            "throws" => {
                let n = words.next()?.parse().ok().filter(|n| (1..=JUDGE_WIDTH).contains(n))?;
                let wrong: Vec<_> =
                    words.map(|word| Stretch::parse(word, n)).collect::<Option<_>>()?;
                (!wrong.is_empty()).then_some(Self::Throws { n, wrong })?
            }
            "points" => {
                let has = |wanted| table.split(',').any(|word| word == wanted);
                let is_clockwise = (has("cw") || has("ccw")).then(|| has("cw"));
                let points = words
                    .filter_map(|word| word.parse().ok().filter(|&points| points <= MOST_POINTS));
                let when = When { is_full: has("full"), has_turned: has("turned"), is_clockwise };
                let points = Vec::from_iter(points);
                // Only a rank can depend on a turn.
                let can_play =
                    points.len() > 1 && (!when.has_turned || ranks_of(&points).is_some());
                can_play.then_some(Self::Points { when, points })?
            }
            "swims" => Self::Swims {
                ways: ways(words.next()?)?.try_into().ok()?,
                is_shared: words.next().is_some(),
            },
            "reads" => Self::Reads(directions()?.try_into().ok()?),
            "turns" => Self::Turns(directions()?.try_into().ok()?),
            "steps" => Self::Steps(directions()?.try_into().ok()?),
            _ => return None,
        };
        (parsed.to_string() == table && parsed.is_of_tail() == matches!(game, Game::Tail))
            .then_some(parsed)
    }
}

impl fmt::Display for Observed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |way: Option<Direction>| way.map_or(0, |way| way + 1).to_string();
        let digits = |all: &[Direction]| String::from_iter(all.iter().map(|&way| digit(Some(way))));
        let words: Vec<String> = match self {
            Self::Throws { n, wrong } => {
                [n.to_string()].into_iter().chain(wrong.iter().map(|one| one.name(*n))).collect()
            }
            Self::Points { when: When { is_full, has_turned, is_clockwise }, points } => {
                let way = is_clockwise.map(|is_clockwise| if is_clockwise { "cw" } else { "ccw" });
                let when = [is_full.then_some("full"), has_turned.then_some("turned"), way];
                let when = when.into_iter().flatten().map(String::from);
                when.chain(points.iter().map(u64::to_string)).collect()
            }
            Self::Swims { ways, is_shared } => [ways.map(digit).concat()]
                .into_iter()
                .chain(is_shared.then(|| "shared".into()))
                .collect(),
            Self::Reads(all) | Self::Turns(all) => vec![digits(all)],
            Self::Steps(all) => vec![digits(all)],
        };
        f.write_str(&words.join(","))
    }
}

impl Stretch {
    /// The wrong ones among the throws of the first rounds. None spans two sides.
    pub fn all(throws: &[Option<Throw>], n: usize) -> Vec<Self> {
        let own = |(round, throw): (usize, &Option<Throw>)| Self {
            rounds: [round; 2],
            throws: throw.map(|throw| [throw; 2]),
        };
        let mut all =
            Vec::from_iter(throws.iter().enumerate().map(own).filter(|own| *own != own.right(n)));
        // A right throw in the middle, as when an odd number of lines is reversed, is no break.
        all.dedup_by(|next, last| {
            let throws_of =
                last.throws.zip(next.throws).map(|([first, _], [_, last])| [first, last]);
            let both = Self { rounds: [last.rounds[0], next.rounds[1]], throws: throws_of };
            let [first, end] = both.rounds;
            let joins = both.is_even()
                && first / n == end / n
                && (first..=end).all(|round| both.throw(round) == throws[round]);
            *last = if joins { both } else { *last };
            joins
        });
        all
    }

    /// The same rounds, thrown rightly.
    pub fn right(self, n: usize) -> Self {
        Self { throws: Some(self.rounds.map(|round| Throw::nth(round % (4 * n), n))), ..self }
    }

    fn is_even(self) -> bool {
        self.throws.is_none_or(|[first, last]| {
            first.side == last.side
                && [0, self.rounds[1] - self.rounds[0]].contains(&first.line.abs_diff(last.line))
        })
    }

    fn throw(self, round: usize) -> Option<Throw> {
        let [first, last] = self.throws?;
        let along = (round - self.rounds[0]) as isize * last.line.cmp(&first.line) as isize;
        Some(Throw { line: first.line.wrapping_add_signed(along), ..first })
    }

    fn name(self, n: usize) -> String {
        let range = |[first, last]: [usize; 2]| {
            if first == last {
                (first + 1).to_string()
            } else {
                format!("{}-{}", first + 1, last + 1)
            }
        };
        let way = self.throws.map_or("x".to_owned(), |both| {
            HEADINGS[both[0].side..][..1].to_owned() + &range(both.map(|throw| grid_line(throw, n)))
        });
        range(self.rounds) + &way
    }

    fn parse(name: &str, n: usize) -> Option<Self> {
        let range = |text: &str| {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            let [first, last] = [first, last].map(|end| end.parse::<u32>().ok()?.checked_sub(1));
            Some([first? as usize, last? as usize])
        };
        let (rounds, way) = name.split_at(name.find(|letter: char| letter.is_ascii_alphabetic())?);
        let rounds =
            range(rounds).filter(|[first, last]| first <= last && first / n == last / n)?;
        let throws = match HEADINGS.find(&way[..1]) {
            None => None,
            Some(side) => {
                let lines = range(&way[1..]).filter(|lines| lines.iter().all(|&line| line < n))?;
                Some(lines.map(|line| Throw { side, line: grid_line(Throw { side, line }, n) }))
            }
        };
        Some(Self { rounds, throws }).filter(|stretch| stretch.is_even())
    }
}

impl When {
    fn covers(self, team: &Team, points: &[u64]) -> bool {
        team.size == points.len()
            && self.is_full == team.fills_rail()
            && self.is_clockwise.is_none_or(|wanted| wanted == is_clockwise(team))
    }
}

/// The row or column of a throw, from 0.
pub fn grid_line(throw: Throw, n: usize) -> usize {
    if throw.side < 2 { throw.line } else { n - 1 - throw.line }
}

pub fn is_clockwise(team: &Team) -> bool {
    let steps = team.rail.iter().zip(team.rail.iter().cycle().skip(1));
    let area = steps.map(|(a, b)| (a.column * b.row) as isize - (b.column * a.row) as isize);
    area.sum::<isize>() > 0
}

/// The ranks that give these points, if all are squares.
pub fn ranks_of(points: &[u64]) -> Option<Vec<u64>> {
    points.iter().map(|&points| Some(points.isqrt()).filter(|rank| rank * rank == points)).collect()
}

impl tail::Rules for Observed {
    fn throw(&self, round: usize, width: usize) -> Option<Throw> {
        if let Self::Throws { n, wrong } = self
            && *n == width
            && let Some(own) =
                wrong.iter().find(|one| (one.rounds[0]..=one.rounds[1]).contains(&round))
        {
            return own.throw(round);
        }
        tail::RightRules.throw(round, width)
    }

    fn rank(&self, place: usize, people: &dyn Lineup, team: &Team) -> usize {
        let Self::Points { when, points } = self else { return place + 1 };
        let has_turned = || {
            let head = team.rail.iter().position(|&cell| cell == people.cell(0)).unwrap_or(0);
            people.count() > 1 && team.rail[(head + 1) % team.rail.len()] != people.cell(1)
        };
        let applies = when.covers(team, points) && when.has_turned == has_turned();
        applies.then(|| ranks_of(points)).flatten().map_or(place + 1, |ranks| ranks[place] as usize)
    }

    /// Only for a table that no ranks give.
    fn points(&self, rank: usize, team: &Team) -> u64 {
        let own = match self {
            Self::Points { when, points }
                if when.covers(team, points) && ranks_of(points).is_none() =>
            {
                points.get(rank.wrapping_sub(1))
            }
            _ => None,
        };
        own.copied().unwrap_or(tail::RightRules.points(rank, team))
    }
}

impl shark::Rules for Observed {
    fn read_direction(&self, direction: Direction) -> Direction {
        if let Self::Reads(table) = self { table[direction] } else { direction }
    }

    fn direction_to_try(&self, facing: Direction, turns: usize) -> Option<Direction> {
        let right = shark::RightRules.direction_to_try(facing, turns);
        let Self::Turns(next) = self else { return right };
        right.map(|_| (0..turns).fold(facing, |direction, _| next[direction]))
    }

    fn swims(&self, direction: Direction) -> Option<Direction> {
        if let Self::Swims { ways, .. } = self { ways[direction] } else { Some(direction) }
    }

    fn step_order(&self) -> [Direction; 4] {
        let right = shark::RightRules.step_order();
        match self {
            Self::Steps(order) => *order,
            Self::Swims { ways, is_shared: true } => right.map(|step| ways[step].unwrap_or(step)),
            _ => right,
        }
    }
}
