//! Mistakes in where the ball is thrown, and in whom it hits.

use crate::engine::tail::case::Cell;
use crate::engine::tail::reference::{Reach, RightRules, Rules, Throw};
use crate::grader::games::mistake::{Mistake, Parameter, Sides, Variant, mistake};

pub fn sides() -> Vec<Mistake> {
    const LATER_SIDES: &[&str] = &["2", "3", "4", "34"];
    const ANY_SIDES: &[&str] = &[
        "1", "2", "12", "3", "13", "23", "123", "4", "14", "24", "124", "34", "134", "234", "1234",
    ];
    [
        on(LATER_SIDES, |sides| {
            mistake!(Tail, "lines-reversed", "sides", sides as Sides, {
                fn aim(&self, throw: Throw, n: usize) -> Throw {
                    if self.0.has(throw.side) {
                        Throw { line: n - 1 - throw.line, ..throw }
                    } else {
                        throw
                    }
                }
            })
        }),
        on(LATER_SIDES, |sides| {
            mistake!(Tail, "ball-reversed", "sides", sides as Sides, {
                fn ball(&self, throw: Throw, distance: usize, n: usize) -> Option<Cell> {
                    Some(
                        throw.cell(
                            if self.0.has(throw.side) { n - 1 - distance } else { distance },
                            n,
                        ),
                    )
                }
            })
        }),
        on(ANY_SIDES, |sides| {
            mistake!(Tail, "first-cell-only", "flight", sides as Sides, {
                fn ball(&self, throw: Throw, distance: usize, n: usize) -> Option<Cell> {
                    (distance == 0 || !self.0.has(throw.side)).then(|| throw.cell(distance, n))
                }
            })
        }),
    ]
    .concat()
}

pub fn laps() -> Vec<Mistake> {
    let mistakes = vec![
        mistake!(Tail, "short-sides", "laps", {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                RightRules.throw(round, (n - 1).max(1))
            }
        }),
        mistake!(Tail, "one-lap-only", "laps", {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                (round < 4 * n).then(|| Throw::nth(round, n))
            }
        }),
        mistake!(Tail, "second-lap-from-2", "laps", {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                Some(Throw::nth(round.checked_sub(1).map_or(0, |later| 1 + later % (4 * n - 1)), n))
            }
        }),
        mistake!(Tail, "round-4n-skipped", "laps", {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                RightRules.throw(round, n).filter(|_| !(round + 1).is_multiple_of(4 * n))
            }
        }),
    ];
    mistakes
}

pub fn hits() -> Vec<Mistake> {
    vec![mistake!(Tail, "everyone-scores", "flight", {
        fn reach(&self) -> Reach {
            Reach::Everyone
        }
    })]
}

fn on(choices: &[&'static str], mistake: fn(Sides) -> Mistake) -> Vec<Mistake> {
    choices
        .iter()
        .map(|&sides| mistake(Sides(sides)).with(Parameter::Sides(Sides(sides))))
        .collect()
}
