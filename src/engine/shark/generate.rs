//! Random shark cases. Any change here changes what a seed gives, which is promised not to happen.

use std::ops::RangeInclusive;

use super::Format;
use super::case::{CELLS, Case, DIRECTIONS, Fish, JUDGE_FISH, JUDGE_POPULATION};
use super::reference::{Event, RightRules};
use super::scalar::State;
use crate::engine::rng::{Profile, Rng};

/// How many random cases are tried in the search for a rare event.
const TRIES: usize = 200;

pub fn generate(format: Format, profile: Profile, rng: &mut Rng) -> Case {
    let longest = format.judge_rounds() as usize;
    match profile.draw(rng) {
        None => {
            let case = legal(random(format, 1..=JUDGE_FISH, longest..=longest, rng));
            Case { rounds: rng.within(1..=case.rounds as usize) as u32, ..case }
        }
        Some(Profile::Small) => random(format, 1..=3, 1..=5, rng),
        Some(Profile::Edge) => edge(format, rng),
        Some(Profile::Beyond) => match rng.below(4) {
            0 => random(format, JUDGE_FISH + 1..=200, 1..=longest, rng),
            1 => random(format, 1..=JUDGE_FISH, longest + 1..=200, rng),
            _ => loop {
                let case = random(format, 1..=JUDGE_FISH, 100..=100, rng);
                if legal(case.clone()).rounds < case.rounds {
                    break case;
                }
            },
        },
        // Ten scattered fish pass the limit by about round 25. Ten that swim as one can last.
        Some(_) if rng.one_in(8) => {
            let school = || {
                let one = random(format, 1..=1, longest..=longest, rng);
                legal(Case { fish: one.fish.repeat(JUDGE_FISH), ..one })
            };
            search(school, |case| case.rounds as usize == longest)
        }
        Some(_) => legal(random(format, JUDGE_FISH..=JUDGE_FISH, longest..=longest, rng)),
    }
}

fn edge(format: Format, rng: &mut Rng) -> Case {
    let longest = format.judge_rounds() as usize;
    match rng.below(5) {
        0 => with_event(format, rng, |event| matches!(event, Event::FishMoved { stuck: 1.. })),
        1 => with_event(format, rng, |event| matches!(event, Event::SharkMoved { eaten: 0, .. })),
        2 => with_event(format, rng, |event| {
            matches!(event, Event::SharkMoved { eaten: 1.., tied: true, .. })
        }),
        3 => search(
            || legal(random(format, 1..=3, longest..=longest, rng)),
            |case| case.rounds as usize == longest,
        ),
        _ => {
            // Every fish starts on the shark's cell.
            let mut case = random(format, 1..=JUDGE_FISH, 1..=12, rng);
            case.fish.iter_mut().for_each(|fish| fish.cell = case.shark);
            case
        }
    }
}

/// A case in which the event happens early enough to affect the answer.
fn with_event(format: Format, rng: &mut Rng, is_wanted: impl Fn(&Event<u64>) -> bool) -> Case {
    search(
        || random(format, 1..=6, 4..=12, rng),
        |case| {
            let mut happened = false;
            let start = Case { rounds: case.rounds - 2, ..case.clone() };
            start.play(&RightRules, |_, event| happened |= is_wanted(&event));
            happened
        },
    )
}

fn search(mut draw: impl FnMut() -> Case, is_wanted: impl Fn(&Case) -> bool) -> Case {
    (0..TRIES).map(|_| draw()).find(is_wanted).unwrap_or_else(draw)
}

fn random(
    format: Format,
    fish: RangeInclusive<usize>,
    rounds: RangeInclusive<usize>,
    rng: &mut Rng,
) -> Case {
    let fish = (0..rng.within(fish))
        .map(|_| Fish { cell: rng.below(CELLS), direction: rng.below(DIRECTIONS) })
        .collect();
    Case { format, fish, shark: rng.below(CELLS), rounds: rng.within(rounds) as u32 }
}

/// Cuts the case short where its population would pass the judge's limit.
///
/// For pacman the eaten count too: its judge's data keeps to that, and accepted programs rely on it.
pub fn legal(case: Case) -> Case {
    let mut state = State::new(&case);
    let (mut alive, mut rounds) = (state.population(), 0);
    let mut ever_made = alive;
    while rounds < case.rounds.min(case.format.judge_rounds()) {
        ever_made += alive;
        state.play_round();
        alive = state.population();
        if (if case.format == Format::Pacman { ever_made } else { alive }) > JUDGE_POPULATION {
            break;
        }
        rounds += 1;
    }
    Case { rounds, ..case }
}
