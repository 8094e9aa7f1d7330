//! A replay, or two side by side, as text and as a page.

pub mod captions;
mod page;
mod text;

use super::mistakes;
use super::words::message;
use crate::engine::Problem;
use crate::grader::games::Mistake;

use crate::grader::games::replay::Step;

pub use page::Introduction;

/// What a replay says of its mistake, before the game. `answer` is the one that it gives.
pub fn explanation(
    problem: Problem,
    mistake: &Mistake,
    answer: String,
    parting: Option<Step>,
) -> [String; 3] {
    [
        message!("replay-mistake", symptom = mistakes::symptom(problem, mistake)),
        match parting.map(Step::round) {
            None => message!("replay-no-parting"),
            Some(0) => message!("replay-parting-at-start", answer = answer),
            Some(round) => message!("replay-parting", answer = answer, round = round.to_string()),
        },
        mistakes::rule_line(problem, mistake.right_rule),
    ]
}
