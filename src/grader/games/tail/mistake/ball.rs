//! Mistakes in where the ball is thrown, and in whom it hits.

use crate::engine::tail::case::Cell;
use crate::engine::tail::reference::{Hit, Reach, RightRules, Rules, Throw};
use crate::grader::games::mistake::{Mistake, Parameter, Sides, Variant, mistake};

pub fn sides() -> Vec<Mistake> {
    const LATER_SIDES: &[&str] = &["2", "3", "4", "34", "23", "24", "234"];
    /// A loop's bound is wrong for one side, for all, or for the two that count the same way.
    const LOOP_SIDES: &[&str] = &["1", "2", "3", "4", "14", "23", "1234"];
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
        on(LOOP_SIDES, |sides| {
            mistake!(Tail, "ball-stops-short", "flight", sides as Sides, {
                fn ball(&self, throw: Throw, distance: usize, n: usize) -> Option<Cell> {
                    (distance + 1 < n || !self.0.has(throw.side)).then(|| throw.cell(distance, n))
                }
            })
        }),
        on(LOOP_SIDES, |sides| {
            mistake!(Tail, "ball-starts-late", "flight", sides as Sides, {
                fn ball(&self, throw: Throw, distance: usize, n: usize) -> Option<Cell> {
                    (distance > 0 || !self.0.has(throw.side)).then(|| throw.cell(distance, n))
                }
            })
        }),
        vec![
            mistake!(Tail, "second-cell-only", "flight", {
                fn ball(&self, throw: Throw, distance: usize, n: usize) -> Option<Cell> {
                    (distance == 1).then(|| throw.cell(distance, n))
                }
            }),
            mistake!(Tail, "sides-2-and-4-swapped", "sides", {
                fn aim(&self, throw: Throw, _: usize) -> Throw {
                    Throw { side: [0, 3, 2, 1][throw.side], ..throw }
                }
            }),
        ],
    ]
    .concat()
}

pub fn laps() -> Vec<Mistake> {
    let mut mistakes = vec![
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
        mistake!(Tail, "stays-on-side-4", "laps", {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                Some(Throw { side: (round / n).min(3), line: round % n })
            }
        }),
        mistake!(Tail, "second-lap-from-2", "laps", {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                Some(Throw::nth(round.checked_sub(1).map_or(0, |later| 1 + later % (4 * n - 1)), n))
            }
        }),
        mistake!(Tail, "throws-start-at-2", "laps", {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                RightRules.throw(round + 1, n)
            }
        }),
        mistake!(Tail, "round-4n-skipped", "laps", {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                RightRules.throw(round, n).filter(|_| !(round + 1).is_multiple_of(4 * n))
            }
        }),
        mistake!(Tail, "later-laps-skip-first", "laps", {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                RightRules.throw(round, n).filter(|_| round == 0 || !round.is_multiple_of(4 * n))
            }
        }),
    ];
    // Counted from 1, round 4n is 0 modulo 4n, and falls into an earlier branch.
    mistakes.extend(on(&["1", "2"], |sides| {
        mistake!(Tail, "round-4n-on-side", "laps", sides as Sides, {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                let throw = RightRules.throw(round, n)?;
                let is_last = (round + 1).is_multiple_of(4 * n);
                Some(if is_last {
                    Throw { side: usize::from(self.0.has(1)), ..throw }
                } else {
                    throw
                })
            }
        })
    }));
    type Length = fn(usize) -> usize;
    let lengths: [(&str, Length); 5] = [
        ("4n-1", |n| 4 * n - 1),
        ("4n+1", |n| 4 * n + 1),
        ("3n", |n| 3 * n),
        ("n-squared", |n| n * n),
        ("28", |_| 28),
    ];
    for (name, length) in lengths {
        let mistake = mistake!(Tail, "wrong-lap", "laps", length as Length, {
            fn throw(&self, round: usize, n: usize) -> Option<Throw> {
                Some(Throw::nth(round % self.0(n), n)).filter(|throw| throw.side < 4)
            }
        });
        mistakes.push(mistake.with(Parameter::Value(name)));
    }
    mistakes
}

pub fn hits() -> Vec<Mistake> {
    vec![
        mistake!(Tail, "everyone-scores", "flight", {
            fn reach(&self) -> Reach {
                Reach::Everyone
            }
        }),
        mistake!(Tail, "each-team-scores", "flight", {
            fn reach(&self) -> Reach {
                Reach::FirstOfEachTeam
            }
            fn turns(&self, team: usize, hits: &[Hit], _: Option<usize>) -> bool {
                hits.iter().any(|hit| hit.team == team)
            }
        }),
    ]
}

fn on(choices: &[&'static str], mistake: fn(Sides) -> Mistake) -> Vec<Mistake> {
    choices
        .iter()
        .map(|&sides| mistake(Sides(sides)).with(Parameter::Sides(Sides(sides))))
        .collect()
}
