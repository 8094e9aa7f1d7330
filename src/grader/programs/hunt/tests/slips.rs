//! Random slips that no catalogue has. Each is written here as a rule, and never as a table.

use rayon::prelude::*;

use super::{Miscount, hunt};
use crate::engine::rng::Rng;
use crate::engine::shark::case::Direction;
use crate::engine::shark::reference as shark;
use crate::engine::tail::case::Team;
use crate::engine::tail::reference::{self as tail, Lineup, Throw};
use crate::engine::{Case, Problem, Profile, SizedProfile};
use crate::grader::games::Mistake;
use crate::grader::games::observed::Observed;

/// A kind of slip, and two numbers that place it.
#[derive(Clone, Copy, Debug)]
struct Slip(&'static str, usize, usize);

impl tail::Rules for Slip {
    fn throw(&self, round: usize, n: usize) -> Option<Throw> {
        let (Self(kind, a, b), right) = (*self, Throw::nth(round % (4 * n), n));
        let Throw { side, line } = right;
        Some(match kind {
            "shifted" if side == a % 4 => Throw { side, line: (line + 1 + b % 2) % n },
            "stuck" if side == a % 4 => Throw { side, line: b % 3 },
            "other side" if side == a % 4 => Throw { side: (side + 1 + b % 3) % 4, line },
            "one round" if side == a % 4 && line == b % 3 => {
                Throw::nth((round + 4 * n - 1) % (4 * n), n)
            }
            "no ball" if side == a % 3 && line + 1 == n => return None,
            "late lap" if round >= 4 * n => Throw::nth((round + 2 + b) % (4 * n), n),
            _ => right,
        })
    }

    fn rank(&self, place: usize, people: &dyn Lineup, team: &Team) -> usize {
        let (Self(kind, a, b), right) = (*self, place + 1);
        let head = team.rail.iter().position(|&cell| cell == people.cell(0)).unwrap();
        let has_turned = team.rail[(head + 1) % team.rail.len()] != people.cell(1);
        match kind {
            "capped" => right.min(3 + a),
            "one place" if place == a => right + 1 + b % 2,
            "tail" if right == team.size => right + 1 - 2 * (b % 2),
            "middle" if place > 0 && right < team.size => right + 1,
            "turned" if has_turned => right + 1 + b % 2,
            "full" if team.fills_rail() && place > a % 3 => right - 1,
            _ => right,
        }
    }
}

impl shark::Rules for Slip {
    fn swims(&self, direction: Direction) -> Option<Direction> {
        let Self(kind, a, b) = *self;
        Some(match kind {
            "entry" if direction == a => (a + 1 + b % 7) % 8,
            "nowhere" if direction == a => return None,
            "mirrored" => (2 * (a % 4) + 8 - direction) % 8,
            "two entries" if direction == a || direction == (a + 3) % 8 => {
                (direction + 1 + b % 7) % 8
            }
            _ => direction,
        })
    }

    fn step_order(&self) -> [Direction; 4] {
        let (Self(kind, a, b), mut order) = (*self, shark::RightRules.step_order());
        match kind {
            "ties" => order.swap(a % 4, (a + 1 + b % 3) % 4),
            "step" => order[a % 4] = 1 + 2 * (b % 4),
            _ => {}
        }
        order
    }
}

fn printed(slip: Slip, case: &Case) -> String {
    match case {
        Case::Tail(case) => case.answer_under(&slip).to_string(),
        Case::Shark(case) => case.answer_under(&slip).to_string(),
    }
}

#[test]
fn each_is_traced_to_its_decision_and_can_be_played_by_name() {
    let kinds: [(Problem, &[&str], &[&str]); 4] = [
        (
            Problem::Tail,
            &["sides", "laps"],
            &["shifted", "stuck", "other side", "one round", "no ball", "late lap"],
        ),
        (
            Problem::Tail,
            &["score", "team-turns", "full-order"],
            &["capped", "one place", "tail", "middle", "turned", "full"],
        ),
        (
            Problem::Pacman,
            &["directions"],
            &["entry", "entry", "nowhere", "mirrored", "two entries"],
        ),
        (Problem::Shark, &["ties", "steps"], &["ties", "step"]),
    ];
    let (mut rng, mut slips) = (Rng::new(27, 0), Vec::new());
    for (problem, rules, kinds) in kinds {
        for &kind in kinds.iter().cycle().take(4 * kinds.len()) {
            slips.push((problem, rules, Slip(kind, rng.below(8), rng.below(8))));
        }
    }
    let is_missed = |&(problem, rules, slip): &(Problem, &[&str], Slip)| {
        let finding = hunt(problem, |case| Some(printed(slip, case)));
        let Some(found) = finding.mistake_match else { return true };
        let names = Vec::from_iter(found.bugs.iter().map(|bug| bug[0].name()));
        assert!(
            found.bugs.iter().all(|bug| rules.contains(&bug[0].right_rule)),
            "{slip:?}: {names:?}"
        );
        if found.bugs[0][0].observed().is_some() {
            let again = Mistake::from(Observed::parse(problem.game(), &names[0]).unwrap());
            assert!(finding.example.agrees_with(&again), "{slip:?}: {names:?}");
            // The hunt saw none of these. A tail table holds for the example's sizes only.
            let mut unseen = finding.example.case.smaller();
            unseen.retain(|case| case.exposes(&again));
            if problem != Problem::Tail {
                unseen.extend((0..20).map(|index| {
                    SizedProfile::new(problem, Profile::Mixed, &[])
                        .unwrap()
                        .generate(99, index)
                        .cut_to(1)
                }));
            }
            for case in unseen {
                assert_eq!(
                    case.answer_with(&again).to_string(),
                    printed(slip, &case),
                    "{slip:?}: {names:?}\n{case}"
                );
            }
        }
        false
    };
    let missed: Vec<Slip> =
        slips.par_iter().filter(|slip| is_missed(slip)).map(|slip| slip.2).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn a_stray_ball_is_found_though_every_total_is_wrong() {
    let finding = hunt(Problem::Tail, |case| {
        let total: u64 = printed(Slip("shifted", 2, 0), case).parse().unwrap();
        Some((total + total.min(1) * u64::from(case.sizes()[0])).to_string())
    });
    assert_eq!(finding.stray_ball.unwrap().side, 2);
    let only_scaled = |case: &Case| Some(format!("{}{}", case.reference().answer, case.sizes()[0]));
    assert!(hunt(Problem::Tail, only_scaled).stray_ball.is_none());
}

struct TurnsFirst;
impl shark::Rules for TurnsFirst {
    fn direction_to_try(&self, facing: Direction, turns: usize) -> Option<Direction> {
        (turns < 8).then(|| (facing + 15 - turns) % 8)
    }
}

fn total(case: &Case, rounds: u32) -> u128 {
    case.cut_to(rounds).reference().answer.to_u128().unwrap()
}

/// In the built games, each of these looks just like a slip in code that is right.
#[test]
fn a_lookalike_is_not_named() {
    let mistakes = Problem::Tail.mistakes();
    let first_cell = mistakes.iter().find(|bug| bug.name() == "first-cell-only:1234").unwrap();
    let programs: [&(dyn Fn(&Case) -> u128 + Sync); 3] = [
        &|case| 1 + total(case, case.rounds()),
        &|case| (1..=case.rounds()).map(|k| total(case, k)).find(|&sum| sum > 0).unwrap_or(0),
        &|case| match case.sizes()[1] {
            1 => case.answer_with(first_cell).to_u128().unwrap() + u128::from(case.rounds() / 90),
            _ => total(case, case.rounds()),
        },
    ];
    programs.par_iter().enumerate().for_each(|(index, program)| {
        let finding = hunt(Problem::Tail, |case| Some(program(case).to_string()));
        assert_eq!(finding.mistake_match.map(|found| found.bugs[0][0].name()), None, "{index}");
    });

    let finding = hunt(Problem::Pacman, |case| {
        let Case::Shark(case) = case else { return None };
        Some(case.answer_under(&TurnsFirst).to_string())
    });
    assert_eq!(finding.mistake_match.unwrap().bugs[0][0].name(), "swims:81234567");
}

#[test]
fn a_round_too_many_or_too_few_is_told_as_that() {
    for problem in [Problem::Tail, Problem::Shark] {
        let too_few = hunt(problem, |case| Some(total(case, case.rounds() - 1).to_string()));
        let too_many = hunt(problem, |case| {
            let text = case.to_string();
            let (first, rest) = text.split_once('\n').unwrap();
            let first = first.rsplit_once(' ').unwrap().0;
            let longer = format!("{first} {}\n{rest}", case.rounds() + 1);
            Some(crate::solve(longer).unwrap().answer.to_string())
        });
        assert!(too_few.mistake_match.is_none() && too_many.mistake_match.is_none());
        assert_eq!(too_few.miscount, Some(Miscount::RoundTooFew));
        assert_eq!(too_many.miscount, Some(Miscount::RoundTooMany));
    }
}

#[test]
fn a_name_that_holds_no_whole_table_is_refused() {
    for name in [
        "throws:5",
        "throws:0,1x",
        "throws:5,1R6",
        "throws:5,3-1x",
        "throws:5,4-7x",
        "throws:5,1-3R1-5",
        "throws:5,1Q",
        "points:",
        "points:x,1",
        "points:turned,1,2,3",
        "points:1,99999999999",
        "swims:12345678",
    ] {
        assert!(Observed::parse(Problem::Tail.game(), name).is_none(), "{name}");
    }
    for name in [
        "swims:1234567",
        "swims:12345679",
        "swims:12345678,x",
        "turns:01234567",
        "steps:135",
        "points:1,4",
    ] {
        assert!(Observed::parse(Problem::Shark.game(), name).is_none(), "{name}");
    }
}
