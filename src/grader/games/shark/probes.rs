//! Short shark games that show which way a program's fish swim and turn, and which path wins.
//!
//! After one round the answer says only how many fish the shark could reach. That is enough to
//! place them. Smells and ties first matter in the second round.

use std::array::from_fn;

use crate::engine;
use crate::engine::rng::Rng;
use crate::engine::shark::Format;
use crate::engine::shark::case::{CELLS, Case, DIRECTIONS, Direction, Fish, JUDGE_FISH, WIDTH};
use crate::engine::shark::reference::{RightRules, Rules};
use crate::grader::games::mistake::{Mistake, Order};
use crate::grader::games::observed::Observed;
use crate::grader::games::probe::{Guess, Lab, Pool, Probe};

const TRIES: usize = 600;
/// The last table left may only be the least wrong, so it is held against this many cases.
const CHECKS: usize = 12;
const CORNERS: [usize; 4] = [0, 3, 12, 15];
const MIDDLE: [usize; 4] = [5, 6, 9, 10];

pub fn probes(format: Format, seed: u64) -> Vec<Probe> {
    let games = move |rounds: u32| {
        Pool::random(seed, rounds.into(), move |rng| {
            // A few schools of different sizes, so that the answer says which of them were eaten.
            let (mut fish, count) =
                (Vec::new(), rng.within(if rounds == 1 { 4 } else { 2 }..=JUDGE_FISH));
            while fish.len() < count {
                let one = Fish { cell: rng.below(CELLS), direction: rng.below(DIRECTIONS) };
                fish.extend(std::iter::repeat_n(one, rng.within(1..=3)));
            }
            fish.truncate(count);
            Some(engine::Case::Shark(Case::new(format, fish, rng.below(CELLS), rounds)))
        })
    };
    let directions = move |lab: &mut Lab<'_>, _: Option<&engine::Case>| {
        let slips = Vec::from_iter(single_slips().map(Mistake::from));
        let found = lab.choose(&slips, &games(1), TRIES).filter(|&index| {
            let agrees = |case| (lab.ask)(&case) == lab.expected(&slips[index], &case);
            games(1).iter().take(CHECKS).all(agrees)
        });
        match found {
            Some(0) => Vec::new(),
            Some(index) => vec![Guess { mistake: slips[index].clone(), cases: games(1) }],
            None => each_direction(lab, format, seed, &games(1)),
        }
    };
    let ties = move |lab: &mut Lab<'_>, _: Option<&engine::Case>| {
        let orders = Order::all().map(|order| order.0.map(|nth| RightRules.step_order()[nth]));
        let orders = Vec::from_iter(orders.map(|order| Observed::Steps(order).into()));
        let found = lab.choose(&orders, &games(2), TRIES).filter(|&index| index > 0);
        Vec::from_iter(found.map(|index| Guess { mistake: orders[index].clone(), cases: games(2) }))
    };
    vec![
        Probe {
            cases: games(1),
            glance: 8,
            // One round cannot tell a direction that is misread from one that is turned too soon.
            tests_rule: |rule| rule != "directions",
            needs: &[],
            infer: Some(Box::new(directions)),
        },
        Probe {
            cases: games(2),
            glance: 6,
            tests_rule: |_| true,
            needs: &[0],
            infer: Some(Box::new(ties)),
        },
        Probe { cases: games(3), glance: 6, tests_rule: |_| true, needs: &[0, 1], infer: None },
    ]
}

/// The right tables, and then each with one entry changed or two swapped.
fn single_slips() -> impl Iterator<Item = Observed> {
    let same: [Direction; DIRECTIONS] = from_fn(|way| way);
    let turning = |by: usize| from_fn(|way| (way + by) % DIRECTIONS);
    let swims = |ways: [Direction; DIRECTIONS], is_shared| Observed::Swims {
        ways: ways.map(Some),
        is_shared,
    };
    let mut all = vec![swims(same, false)];
    for (at, to) in (0..DIRECTIONS).flat_map(|at| (0..DIRECTIONS).map(move |to| (at, to))) {
        let (mut changed, mut swapped, mut turns) = (same, same, turning(DIRECTIONS - 1));
        (changed[at], turns[at]) = (to, to);
        swapped.swap(at, to);
        for table in [changed, swapped] {
            all.extend([swims(table, false), swims(table, true), Observed::Reads(table)]);
        }
        let mut steps = RightRules.step_order();
        steps[at % 4] = to;
        all.extend([Observed::Turns(turns), Observed::Turns(turning(to)), Observed::Steps(steps)]);
        all.push(Observed::Swims {
            ways: from_fn(|way| (way != at).then_some(way)),
            is_shared: false,
        });
    }
    let mut seen = foldhash::HashSet::default();
    all.into_iter().filter(move |table| seen.insert((table.family(), table.to_string())))
}

/// For a table with many wrong entries. Fish of one direction start where nothing can block them.
fn each_direction(lab: &mut Lab<'_>, format: Format, seed: u64, any: &Pool) -> Vec<Guess> {
    let unblocked = move |direction: Option<Direction>| {
        Pool::random(seed, 0, move |rng: &mut Rng| {
            let (corner, count) = (rng.below(4), rng.within(1..=JUDGE_FISH));
            let fish = (0..count).map(|_| Fish {
                cell: MIDDLE[(corner + rng.within(1..=3)) % WIDTH],
                direction: direction.unwrap_or_else(|| rng.below(DIRECTIONS)),
            });
            Some(engine::Case::Shark(Case::new(format, fish.collect(), CORNERS[corner], 1)))
        })
    };
    let mut ways: [Option<Direction>; DIRECTIONS] = from_fn(Some);
    for direction in 0..DIRECTIONS {
        let choices = Vec::from_iter((0..DIRECTIONS).map(Some).chain([None]));
        let with = |&way| {
            ways[direction] = way;
            Observed::Swims { ways, is_shared: false }.into()
        };
        let tables = Vec::from_iter(choices.iter().map(with));
        let Some(index) = lab.choose(&tables, &unblocked(Some(direction)), TRIES) else {
            return Vec::new();
        };
        ways[direction] = choices[index];
    }
    let swims = Observed::Swims { ways, is_shared: false };
    let reads = ways
        .iter()
        .all(Option::is_some)
        .then(|| Observed::Reads(ways.map(Option::unwrap_or_default)));
    let anywhere = [swims.clone()].into_iter().chain(reads).map(|table| (table, any.clone()));
    let guess = |(table, cases): (Observed, Pool)| Guess { mistake: table.into(), cases };
    anywhere.chain([(swims, unblocked(None))]).map(guess).collect()
}
