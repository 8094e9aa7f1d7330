//! Timing programs against each other.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::gauge::Gauge;
use super::statistics::Estimate;
use super::workload::Workload;
use crate::batch::sets::test_case::question;
use crate::engine::message::Value;
use crate::grader::programs::judge::{Judged, Verdict};
use crate::grader::programs::subject::Subject;

/// Unless the user says how many, rounds go on for this long, and there are at least this many.
const USUAL_TIME: Duration = Duration::from_secs(3);
const LEAST_ROUNDS: usize = 9;
/// On an unsteady machine they go on for up to this long.
const LONGEST_TIME: Duration = Duration::from_secs(15);

/// Times are milliseconds. Each sample is one round's mean for a case.
pub struct Timing {
    pub cpu: Estimate,
    pub wall: Estimate,
    pub peak_kib: Estimate,
    /// The case with the highest median CPU time, and that time.
    pub slowest: (Value, f64),
}

/// The first case that a program failed.
pub struct Lost {
    pub case: Value,
    pub judged: Box<Judged>,
    /// The time that it was allowed.
    pub limit: f64,
}

struct Cost {
    cpu: f64,
    wall: f64,
    kib: f64,
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// After a round to warm up, each case goes to each program in turn, so that drift hits all alike.
/// Every answer is checked, and a program that fails is run no more. It also gives the
/// gauge's pace in the calmest round.
pub fn race(
    subjects: &[&Subject<'_>],
    workload: &Workload,
    repeats: Option<NonZeroUsize>,
    gauge: &mut Gauge,
) -> Result<(Vec<Result<Timing, Lost>>, f64)> {
    let questions: Vec<_> =
        workload.cases.iter().map(|case| question(case, &case.reference().answer)).collect();
    let mut all: Vec<Result<Vec<Cost>, Lost>> = subjects.iter().map(|_| Ok(Vec::new())).collect();
    let (started, mut marks) = (Instant::now(), Vec::new());
    for round in 0.. {
        gauge.check();
        let start = gauge.mark();
        for (case, question) in questions.iter().enumerate() {
            gauge.check();
            for index in (0..subjects.len()).map(|turn| (turn + round) % subjects.len()) {
                let Ok(costs) = &mut all[index] else { continue };
                let judged = subjects[index]
                    .ask(std::slice::from_ref(question), subjects[index].limits)?
                    .remove(0);
                if judged.verdict != Verdict::Accepted {
                    let (case, limit) =
                        (workload.name_of(case), milliseconds(subjects[index].limits.cpu));
                    all[index] = Err(Lost { case, judged: judged.into(), limit });
                } else if round > 0 {
                    costs.push(Cost {
                        cpu: milliseconds(judged.cpu),
                        wall: milliseconds(judged.wall),
                        kib: (judged.memory_bytes >> 10) as f64,
                    });
                }
            }
        }
        marks.extend((round > 0).then(|| start..gauge.mark()));
        let wanted = if gauge.has_seen_calm() { USUAL_TIME } else { LONGEST_TIME };
        let is_enough = repeats
            .map_or(round >= LEAST_ROUNDS && started.elapsed() >= wanted, |repeats| {
                round == repeats.get()
            });
        if is_enough || all.iter().all(Result::is_err) {
            break;
        }
    }
    let timing = |costs: Vec<Cost>| timing(&costs, questions.len(), |case| workload.name_of(case));
    Ok((all.into_iter().map(|costs| costs.map(timing)).collect(), gauge.calmest(&marks)))
}

fn timing(costs: &[Cost], cases: usize, name: impl Fn(usize) -> Value) -> Timing {
    let rounds = || costs.chunks(cases);
    let mean = |part: fn(&Cost) -> f64| {
        Estimate::of(rounds().map(|round| round.iter().map(part).sum::<f64>() / cases as f64))
    };
    let each =
        (0..cases).map(|case| (case, Estimate::of(rounds().map(|round| round[case].cpu)).median));
    let (slowest, time) = each.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    Timing {
        cpu: mean(|cost| cost.cpu),
        wall: mean(|cost| cost.wall),
        peak_kib: Estimate::of(
            rounds().map(|round| round.iter().map(|cost| cost.kib).fold(0.0, f64::max)),
        ),
        slowest: (name(slowest), time),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_are_samples_and_one_stall_does_not_make_a_case_the_slowest() {
        let costs =
            [1.0, 3.0, 9.0, 3.0, 1.0, 5.0].map(|cpu| Cost { cpu, wall: 2.0 * cpu, kib: cpu });
        let Timing { cpu, wall, peak_kib, slowest } = timing(&costs, 2, Value::from);
        assert_eq!(
            (cpu.median, cpu.range, wall.median, peak_kib.median, slowest),
            (3.0, [2.0, 6.0], 6.0, 5.0, (Value::Number(1), 3.0))
        );
    }
}
