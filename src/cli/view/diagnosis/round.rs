//! What happened in the first wrong round, in the game's terms.

use crate::cli::view::replay::captions;
use crate::cli::view::words::message;
use crate::engine::text::grouped;
use crate::grader::games::Mistake;
use crate::grader::games::replay::{Picture, SharkPhase, TailPhase};
use crate::grader::programs::hunt::Trial;
use crate::grader::programs::judge::Verdict;

/// The trial ends in that round, and the program is right until then.
pub fn story(trial: &Trial, named: Option<&Mistake>) -> String {
    let (case, round) = (&trial.case, trial.case.rounds());
    let answer =
        |rounds: u32| case.cut_to(rounds).reference().answer.to_u128().unwrap_or(0) as i128;
    let (before, found) = (answer(round - 1), trial.number());
    let mut sentences = vec![match trial.judged.verdict {
        Verdict::WrongAnswer => message!("first-round", round = round.to_string()),
        _ => message!("first-round-fails", round = round.to_string()),
    }];
    for scene in case.scenes(None, &(round..=round)) {
        match scene.picture {
            Picture::Tail(_, TailPhase::BallFlies(Some(flight))) => {
                let way = captions::way(&flight);
                sentences.push(match flight.hits.first() {
                    Some(hit) => {
                        message!("round-ball-hits", way = way, rank = hit.rank, points = hit.points)
                    }
                    None => message!("round-ball-misses", way = way),
                });
                sentences.extend(found.map(|found| points_added(found.saturating_sub(before))));
            }
            Picture::Shark(_, SharkPhase::SharkMoves(moved)) => {
                let problem = case.problem().name();
                let steps =
                    moved.path.map(|(_, path)| captions::steps(&path.steps)).unwrap_or_default();
                sentences.push(message!(
                    "round-shark",
                    problem = problem,
                    before = before,
                    steps = steps,
                    eaten = i128::try_from(captions::count(&moved.eaten)).unwrap_or_default(),
                    after = answer(round)
                ));
                // Each fish leaves a copy, so a round ends with twice the fish, less those eaten.
                sentences.extend(found.map(|found| match (2 * before).saturating_sub(found) {
                    eaten if (0..=before).contains(&eaten) => {
                        message!("round-as-if-ate", problem = problem, found = found, eaten = eaten)
                    }
                    _ => message!("round-has", problem = problem, found = grouped(found)),
                }));
            }
            _ => {}
        }
    }
    let parted =
        named.and_then(|mistake| case.first_difference(mistake)).map(|step| step.round().max(1));
    sentences.extend(
        parted
            .filter(|&parted| parted < round)
            .map(|parted| message!("parts-earlier", round = parted.to_string())),
    );
    sentences.join(" ")
}

fn points_added(added: i128) -> String {
    match added.checked_isqrt().filter(|rank| rank * rank == added) {
        Some(0) => message!("round-added-nothing"),
        Some(rank) => message!("round-added-square", added = grouped(added), rank = grouped(rank)),
        None => message!("round-added", added = grouped(added)),
    }
}
