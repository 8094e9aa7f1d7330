//! Random shark cases. Any change here changes what a seed gives, which is promised not to happen.

use std::ops::RangeInclusive;

use super::Format;
use super::case::{
    CELLS, Case, DIRECTIONS, ENGINE_FISH, ENGINE_ROUNDS, Fish, JUDGE_FISH, JUDGE_POPULATION,
};
use super::scalar::{Round, State};
use crate::engine::message::Message;
use crate::engine::rng::{Profile, Rng};
use crate::engine::size::{Wanted, check_range};

/// How many random cases are tried in the search for a rare event.
const TRIES: usize = 200;
/// A `max` case of given rounds is the most crowded of this many.
const MAX_DRAWS: usize = 4;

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

pub fn check_sizes(
    format: Format,
    profile: Profile,
    fish: &Wanted,
    rounds: &Wanted,
) -> Result<(), Message> {
    let is_beyond = profile == Profile::Beyond;
    check_range("fish", fish, [1..=JUDGE_FISH as u32, 0..=ENGINE_FISH], is_beyond)?;
    check_range("rounds", rounds, [1..=format.judge_rounds(), 0..=ENGINE_ROUNDS], is_beyond)
}

/// A case of the profile, changed to have the sizes.
pub fn generate_sized(
    format: Format,
    profile: Profile,
    fish: &Wanted,
    rounds: &Wanted,
    rng: &mut Rng,
) -> Case {
    let mut draw = || draw_sized(format, profile, fish, rounds, rng);
    if profile != Profile::Max || rounds.is_none() {
        return draw();
    }
    // With the rounds fixed, the work depends on how the fish multiply, and many cases never do.
    let first = draw();
    let population = |case: &Case| case.reference().answer;
    (1..MAX_DRAWS)
        .map(|_| draw())
        .fold(first, |best, next| std::cmp::max_by_key(best, next, population))
}

fn draw_sized(
    format: Format,
    profile: Profile,
    fish: &Wanted,
    rounds: &Wanted,
    rng: &mut Rng,
) -> Case {
    let mut case = generate(format, profile, rng);
    let count = fish.as_ref().map_or(case.fish.len(), |range| rng.size(range));
    case.rounds = rounds.as_ref().map_or(case.rounds, |range| rng.size(range) as u32);
    case.fish.extend(random(format, count..=count, 1..=1, rng).fish);
    case.fish.truncate(count);
    if profile == Profile::Beyond {
        return case;
    } else if rounds.is_none() {
        return legal(case);
    }
    // Many rounds stay within the judge's population only for fish of few kinds, so each further
    // try has fewer. With one kind, a legal case of every size exists.
    let mut tries = 0;
    while legal(case.clone()).rounds < case.rounds {
        let kinds = count.saturating_sub(tries / 8).max(rng.within(1..=2)).min(count);
        let drawn = random(format, kinds..=kinds, 1..=1, rng);
        let fish = (0..count)
            .map(|index| drawn.fish.get(index).copied().unwrap_or_else(|| rng.pick(&drawn.fish)));
        (case.fish, case.shark, tries) = (fish.collect(), drawn.shark, tries + 1);
    }
    case
}

fn edge(format: Format, rng: &mut Rng) -> Case {
    let longest = format.judge_rounds() as usize;
    match rng.below(5) {
        0 => with_event(format, rng, |round| round.has_stuck_fish),
        1 => with_event(format, rng, |round| !round.has_eaten),
        2 => with_event(format, rng, |round| round.has_eaten && round.is_tied),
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
fn with_event(format: Format, rng: &mut Rng, is_wanted: fn(Round) -> bool) -> Case {
    search(
        || random(format, 1..=6, 4..=12, rng),
        |case| {
            let mut state = State::new(case);
            (0..case.rounds - 2).any(|_| is_wanted(state.play_round()))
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

#[cfg(test)]
mod tests {
    use super::super::reference::{Event, RightRules};
    use super::*;

    #[test]
    fn a_round_tells_the_events_of_the_reference() {
        for index in 0..200 {
            let case = generate(Format::Shark, Profile::Edge, &mut Rng::new(8, index));
            let (mut state, mut has_stuck_fish) = (State::new(&case), false);
            case.play::<u64>(&RightRules, |_, event| match event {
                Event::FishMoved { stuck } => has_stuck_fish = stuck > 0,
                Event::SharkMoved { eaten, tied, .. } => {
                    let round = state.play_round();
                    let found = (round.has_stuck_fish, round.has_eaten, round.is_tied);
                    assert_eq!(found, (has_stuck_fish, eaten > 0, tied), "{case}");
                }
                Event::CopiesAppeared => {}
            });
        }
    }
}
