//! The known wrong ways to play tail. Each overrides one decision of the reference.

mod ball;
mod team;

use crate::grader::games::mistake::Mistake;

pub fn mistakes() -> Vec<Mistake> {
    [
        team::moves(),
        team::line_ups(),
        ball::sides(),
        ball::laps(),
        ball::hits(),
        team::ranks(),
        team::turns(),
    ]
    .concat()
}
