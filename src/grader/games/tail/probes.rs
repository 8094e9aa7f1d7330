//! Tail games that show the rank that a program gives each person, and where it throws each ball.
//!
//! With one hit in a game, the answer is that person's points. With the earlier rounds known, the
//! answer on a well-chosen board says which of the `4n` throws the last round had.

use crate::engine::rng::Rng;
use crate::engine::tail::case::{Case, Cell, Team};
use crate::engine::tail::reference::{Event, Hit, RightRules, Throw};
use crate::engine::{self, Problem, Profile, SizedProfile};
use crate::grader::games::mistake::Mistake;
use crate::grader::games::observed::{Observed, Stretch, When, is_clockwise, ranks_of};
use crate::grader::games::probe::{Guess, Lab, Pool, Probe, printed_with};

/// The sizes that are studied unless a failing case gives others.
const USUAL_WIDTH: usize = 5;
const USUAL_TEAM: usize = 6;
const USUAL_FULL_TEAM: usize = 8;
/// A longer table is too much to run and to read.
const LARGEST_TEAM: usize = 24;
const MOST_LAPS: usize = 5;
const BOARDS_FOR_A_ROUND: usize = 60;
const CONTROLS: usize = 6;
/// One free cell is a special case for many programs.
const LEAST_FREE_CELLS: usize = 2;

pub fn probes(seed: u64) -> Vec<Probe> {
    // The first and last columns are empty, so a ball that starts late or stops short still hits.
    let first_side = |stream, teams: usize, is_full: bool| {
        Pool::random(seed, stream, move |rng| {
            let n = rng.within(4 + teams..=7 + teams);
            let teams = rails(n, teams, rng)?.into_iter().map(|rail| {
                let most = rail.len() - 1;
                let size = if is_full { rail.len() } else { rng.within(3.max(most / 2)..=most) };
                Team { size, rail: moved(rail, 0, 1) }
            });
            game(n + 2, &Vec::from_iter(teams), n)
        })
    };
    // Many programs crash after the first lap, so every other game ends with it.
    let laps = Pool::new(move |index| {
        let rng = &mut Rng::new(seed, u64::MAX - index);
        let n = rng.within(4..=8);
        sweep(n, if index % 2 == 0 { 8 * n + rng.within(1..=n) } else { 4 * n }, rng)
    });
    let ranks = move |is_full: bool| {
        move |lab: &mut Lab<'_>, failing: Option<&engine::Case>| {
            let usual = if is_full { USUAL_FULL_TEAM } else { USUAL_TEAM };
            let teams = failing.and_then(tail).map_or(&[][..], Case::teams).iter();
            let own = teams.filter(|team| team.fills_rail() == is_full).map(|team| team.size).max();
            let sizes = own.filter(|&size| size != usual && size <= LARGEST_TEAM).into_iter();
            let found = [usual]
                .into_iter()
                .chain(sizes)
                .find_map(|size| wrong_points(lab, size, is_full, seed));
            Vec::from_iter(found)
        }
    };
    let throws = move |lab: &mut Lab<'_>, failing: Option<&engine::Case>| {
        let size = |case: &Case| (case.grid().width, case.rounds() as usize);
        let (n, rounds) = failing.and_then(tail).map_or((USUAL_WIDTH, 0), size);
        // Smaller boards are too much alike to test a schedule on.
        let n = n.max(USUAL_WIDTH);
        let rounds = rounds.next_multiple_of(n).clamp(9 * n, 4 * n * MOST_LAPS);
        wrong_throws(lab, n, rounds, seed)
    };
    vec![
        Probe {
            cases: first_side(0, 1, false),
            glance: 4,
            tests_rule: |rule| {
                ["score", "rank", "team-turns", "move-first", "tracing"].contains(&rule)
            },
            needs: &[],
            infer: Some(Box::new(ranks(false))),
        },
        Probe {
            cases: laps,
            glance: 4,
            tests_rule: |rule| ["sides", "laps", "flight"].contains(&rule),
            needs: &[],
            infer: Some(Box::new(throws)),
        },
        Probe {
            cases: first_side(1, 1, true),
            glance: 5,
            tests_rule: |rule| ["full-moves", "tracing", "rank"].contains(&rule),
            needs: &[0],
            infer: Some(Box::new(ranks(true))),
        },
        Probe {
            cases: first_side(2, 3, false),
            glance: 3,
            tests_rule: |rule| ["team-turns", "flight"].contains(&rule),
            needs: &[0],
            infer: None,
        },
    ]
}

fn tail(case: &engine::Case) -> Option<&Case> {
    if let engine::Case::Tail(case) = case { Some(case) } else { None }
}

fn game(n: usize, teams: &[Team], rounds: usize) -> Option<engine::Case> {
    Case::from_teams(n, teams, rounds as u32).map(engine::Case::Tail)
}

/// Each starts at a random cell and runs either way.
fn rails(n: usize, count: usize, rng: &mut Rng) -> Option<Vec<Vec<Cell>>> {
    let size = |name: &str, value: usize| (name.to_owned(), value as u32..=value as u32);
    let sized =
        SizedProfile::new(Problem::Tail, Profile::Mixed, &[size("n", n), size("m", count)]).ok()?;
    let case = sized.generate(rng.below(usize::MAX) as u64, 0);
    Some(tail(&case)?.teams().iter().map(|team| team.rail.clone()).collect())
}

/// One team with room to move. Most go round the edge, where every ball meets somebody else.
fn sweep(n: usize, rounds: usize, rng: &mut Rng) -> Option<engine::Case> {
    let rail = if rng.one_in(3) {
        rails(n, 1, rng)?.pop()?
    } else {
        let entries = (0..4 * n).map(|nth| Throw::nth(nth, n)).filter(|throw| throw.line > 0);
        let mut rail = Vec::from_iter(entries.map(|throw| throw.cell(0, n)));
        rail.rotate_left(rng.below(4 * n - 4));
        rail
    };
    let most = rail.len().checked_sub(LEAST_FREE_CELLS).filter(|&most| most >= 3)?;
    game(n, &[Team { size: rng.within(3.max(most - most / 4)..=most), rail }], rounds)
}

fn moved(rail: Vec<Cell>, down: isize, right: isize) -> Vec<Cell> {
    rail.into_iter().map(|cell| cell.moved((down, right))).collect()
}

/// Each hit by the right rules, with its round.
fn hits(case: &Case) -> Vec<(usize, Hit)> {
    let (mut round, mut all) = (0, Vec::new());
    case.play(&RightRules, |_, event| {
        if let Event::BallFlew { hits, .. } = event {
            round += 1;
            all.extend(hits.first().map(|&hit| (round, hit)));
        }
    });
    all
}

/// Games that end at a team's first hit, or at its second if it has turned. All are on the first side.
fn one_team(size: usize, when: When, seed: u64) -> Pool {
    Pool::random(seed, 4, move |rng| {
        let least = if when.is_full { (size / 4 + 1).max(3) } else { size / 3 + 3 };
        let inner = least + rng.below(if when.is_full { 2 } else { 4 });
        let rail = rails(inner, 1, rng)?.pop()?;
        let fits =
            if when.is_full { rail.len() == size } else { rail.len() >= size + LEAST_FREE_CELLS };
        // How a full rail is traced depends on where its head is, so it is always seen after one move.
        let top = rail.iter().map(|cell| cell.row).min().filter(|_| when.is_full).unwrap_or(0);
        let right = rng.within(1..=3);
        let (n, team) = (
            inner + right + rng.within(1..=2),
            Team { rail: moved(rail, -(top as isize), right as isize), size },
        );
        let fits = fits && when.is_clockwise.is_none_or(|wanted| wanted == is_clockwise(&team));
        let case = fits.then(|| game(n, &[team], n))??;
        Some(case.cut_to(hits(tail(&case)?).get(usize::from(when.has_turned))?.0 as u32))
    })
}

/// The first table that is wrong: before a turn or after one, and on a full rail either way round.
fn wrong_points(lab: &mut Lab<'_>, size: usize, is_full: bool, seed: u64) -> Option<Guess> {
    let right = Vec::from_iter((1..=size as u64).map(|rank| rank * rank));
    // A full rail is to blame only if the same kind of game goes right with room to move.
    let is_right_with_room = |lab: &mut Lab<'_>| {
        let cases = one_team(USUAL_TEAM, When::default(), seed);
        cases.iter().take(CONTROLS).all(|case| {
            (lab.ask)(&case).is_none_or(|number| Some(number) == printed_with(lab.known, &case))
        })
    };
    for has_turned in [false, true] {
        let ways = if is_full { &[Some(true), Some(false)][..] } else { &[None] };
        let mut tables = Vec::new();
        for &is_clockwise in ways {
            let when = When { is_full, has_turned, is_clockwise };
            tables.push((when, points(lab, size, &one_team(size, when, seed))?));
        }
        let is_either_way = tables.iter().all(|(_, points)| *points == tables[0].1);
        if let Some((when, points)) = tables.into_iter().find(|(_, points)| *points != right) {
            let when = When { is_clockwise: when.is_clockwise.filter(|_| !is_either_way), ..when };
            // A program that gives everybody the same has not told the people apart at all.
            // Several with no points were missed, which on an ordinary rail is no fault of the ranks.
            let missed = points.iter().filter(|&&own| own == 0).count();
            let tells_apart = points.iter().any(|&own| own != points[0])
                && if is_full { is_right_with_room(lab) } else { missed <= 1 }
                && (!has_turned || ranks_of(&points).is_some());
            let mistake = Observed::Points { when, points }.into();
            return tells_apart.then(|| Guess { mistake, cases: one_team(size, when, seed) });
        }
    }
    None
}

/// What the last hit adds, for each place in the team. Any hit before it is taken to be right.
fn points(lab: &mut Lab<'_>, size: usize, cases: &Pool) -> Option<Vec<u64>> {
    let mut found = vec![None; size];
    for case in cases.iter() {
        let hits = hits(tail(&case)?);
        let ((_, last), earlier) = hits.split_last()?;
        if found[last.rank - 1].is_none() {
            let before: u64 = earlier.iter().map(|(_, hit)| hit.points).sum();
            found[last.rank - 1] =
                Some(u64::from(u32::try_from((lab.ask)(&case)?).ok()?).checked_sub(before)?);
        }
        if found.iter().all(Option::is_some) {
            break;
        }
    }
    found.into_iter().collect()
}

/// Learns the throws in order. A whole side is passed over if it goes as it should, or as it did
/// a lap earlier. It stops at a round that no straight throw explains.
fn wrong_throws(lab: &mut Lab<'_>, n: usize, rounds: usize, seed: u64) -> Vec<Guess> {
    let boards =
        |rounds: usize| Pool::random(seed, 5 + rounds as u64, move |rng| sweep(n, rounds, rng));
    let table = |throws: &[Option<Throw>]| {
        Mistake::from(Observed::Throws { n, wrong: Stretch::all(throws, n) })
    };
    let right = |round: usize| Some(Throw::nth(round % (4 * n), n));
    let mut throws: Vec<Option<Throw>> = Vec::new();
    while throws.len() < rounds {
        let round = throws.len();
        if round.is_multiple_of(n) {
            let earlier = round.checked_sub(4 * n).map(|start| throws[start..start + n].to_vec());
            let sides = earlier.into_iter().chain([(round..round + n).map(right).collect()]);
            // A total hides a ball that misses anyway, and often the order of the lines.
            let fits = |all: &Vec<Option<Throw>>| {
                let mut rivals = vec![all.clone(); n + 2];
                rivals[1][round..].reverse();
                (0..n).for_each(|line| rivals[2 + line][round + line] = None);
                let tables = Vec::from_iter(rivals.iter().map(|throws| table(throws)));
                let agrees = |case| (lab.ask)(&case) == lab.expected(&tables[0], &case);
                boards(round + n).iter().take(1).all(agrees)
                    && lab.choose(&tables, &boards(round + n), BOARDS_FOR_A_ROUND) == Some(0)
            };
            if let Some(all) = sides.map(|side| [throws.clone(), side].concat()).find(fits) {
                throws = all;
                continue;
            }
        }
        let choices = Vec::from_iter((round..round + 4 * n).map(right).chain([None]));
        let tables =
            Vec::from_iter(choices.iter().map(|&next| table(&[&throws[..], &[next]].concat())));
        let Some(index) = lab.choose(&tables, &boards(round + 1), BOARDS_FOR_A_ROUND) else {
            break;
        };
        throws.push(choices[index]);
    }

    // If later rounds cannot be explained, the first wrong throws still stand, so long as they are
    // several and real. A missing ball alone could be any early stop.
    let wrong = Stretch::all(&throws, n);
    let stands_alone =
        |first: &&Stretch| first.throws.is_some() && first.rounds[1] > first.rounds[0];
    let whole = wrong.first().filter(|_| throws.len() >= 4 * n).map(|_| throws.len());
    let start = wrong.first().filter(stands_alone).map(|first| first.rounds[1] + 1);
    let guess = |count: usize| {
        let cases =
            Pool::random(seed, 5, move |rng| sweep(n, count - rng.below(count.min(n)), rng));
        Guess { mistake: table(&throws[..count]), cases }
    };
    whole.into_iter().chain(start).map(guess).collect()
}
