//! What happened in the first wrong round, in the game's terms.

use crate::cli::view::replay::captions;
use crate::cli::view::words::message;
use crate::engine::text::grouped;
use crate::grader::games::replay::{Picture, SharkPhase, TailPhase};
use crate::grader::programs::hunt::WrongRound;
use crate::grader::programs::judge::Verdict;

/// With `reads_output`, it also says what play would give the program's number.
pub fn story(wrong: &WrongRound, reads_output: bool) -> String {
    let WrongRound { trial, answers: [before, after], .. } = wrong;
    let (case, round, before, found) =
        (&trial.case, trial.case.rounds(), *before, trial.number().filter(|_| reads_output));
    let mut sentences = vec![match trial.judged.verdict {
        Verdict::WrongAnswer if wrong.parted_earlier.is_some() => {
            message!("first-total", round = round.to_string())
        }
        Verdict::WrongAnswer => message!("first-round", round = round.to_string()),
        _ => message!("first-round-fails", round = round.to_string()),
    }];
    for scene in &wrong.scenes {
        match &scene.picture {
            Picture::Tail(_, TailPhase::BallFlies(Some(flight))) => {
                let way = captions::way(flight);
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
                let steps = moved
                    .path
                    .as_ref()
                    .map(|(_, path)| captions::steps(&path.steps))
                    .unwrap_or_default();
                sentences.push(message!(
                    "round-shark",
                    problem = problem,
                    before = before,
                    steps = steps,
                    eaten = i128::try_from(captions::count(&moved.eaten)).unwrap_or_default(),
                    after = *after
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
    sentences.extend(
        wrong.parted_earlier.map(|parted| message!("parts-earlier", round = parted.to_string())),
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
