//! A whole benchmark: of the engine, or of users' solutions.

use anyhow::Result;

use super::disk::{Files, time_from_disk};
use super::gate::Gate;
use super::gauge::Gauge;
use super::memory::{time_in_memory, time_per_case};
use super::race::{milliseconds, race};
use super::results::{Entry, Failure, Race, Results};
use super::statistics::Estimate;
use super::timing::Plan;
use super::workload::{Set, Workload};
use crate::grader::programs::judge::{Rejection, Submission};
use crate::grader::programs::subject::Subject;

pub enum Contest<'a> {
    /// With the files to time from disk, if any.
    Engine(Option<Files<'a>>),
    Solutions(Vec<(&'a Submission, Result<Subject<'a>, Rejection>)>),
}

/// What is about to be done.
pub enum Event<'a> {
    InMemory(&'a Set),
    FromDisk,
    Race { set: &'a Set, solutions: usize },
    Again,
}

impl Contest<'_> {
    pub fn measure(
        &self,
        workloads: &[Workload],
        plan: &Plan,
        mut gate: Option<&mut Gate>,
        report: impl Fn(Event<'_>),
    ) -> Result<Results> {
        let mut is_first = true;
        loop {
            let mut gauge = Gauge::default();
            let report_once = |event: Event<'_>| {
                if is_first {
                    report(event)
                }
            };
            let mut results = self.measure_once(workloads, plan, &mut gauge, &report_once)?;
            let steadiness = gauge.finish();
            results.pace = Some(steadiness.pace);
            let is_open = gate.as_mut().is_some_and(|gate| gate.weigh(&results, &steadiness));
            if !is_open || results.disagrees || results.has_failures() {
                return Ok(results);
            } else if std::mem::take(&mut is_first) {
                report(Event::Again);
            }
        }
    }

    fn measure_once(
        &self,
        workloads: &[Workload],
        plan: &Plan,
        gauge: &mut Gauge,
        report: &impl Fn(Event<'_>),
    ) -> Result<Results> {
        let mut results = Results { machine: plan.machine.clone(), ..Results::default() };
        match self {
            Self::Engine(files) => {
                for workload in workloads {
                    report(Event::InMemory(&workload.set));
                    time_in_memory(workload, plan, gauge, &mut results)?;
                }
                if let Some(files) = files {
                    report(Event::FromDisk);
                    time_from_disk(files, plan, gauge, &mut results)?;
                }
            }
            Self::Solutions(solutions) => {
                results.races = races(solutions, workloads, plan, gauge, report)?
            }
        }
        Ok(results)
    }
}

fn races(
    solutions: &[(&Submission, Result<Subject<'_>, Rejection>)],
    workloads: &[Workload],
    plan: &Plan,
    gauge: &mut Gauge,
    report: &impl Fn(Event<'_>),
) -> Result<Vec<Race>> {
    let (mut subjects, mut unbuilt) = (Vec::new(), Vec::new());
    for (submission, built) in solutions {
        match built {
            Ok(subject) => subjects.push(subject),
            Err(reason) => {
                unbuilt.push((submission.label.clone(), Failure::DoesNotBuild(reason.clone())))
            }
        }
    }
    let start_up = |subject: &&Subject<'_>| {
        Some(Estimate::of(subject.start_up_times()?.into_iter().map(milliseconds)).median)
    };
    let start_ups: Vec<_> = subjects.iter().map(start_up).collect();
    let one_race = |workload: &Workload| {
        report(Event::Race { set: &workload.set, solutions: subjects.len() });
        let (mut entries, mut failures) = (Vec::new(), std::mem::take(&mut unbuilt));
        let (timings, calmest_pace) = race(&subjects, workload, plan.repeats, gauge)?;
        for ((timing, subject), &start_up) in timings.into_iter().zip(&subjects).zip(&start_ups) {
            let (name, tool) = (subject.built.submission.label.clone(), subject.tool());
            match timing {
                Ok(timing) => entries.push(Entry {
                    name,
                    tool,
                    timing,
                    start_up,
                    limit: milliseconds(subject.limits.cpu),
                }),
                Err(lost) => failures.push((name, Failure::Lost(lost))),
            }
        }
        Ok(Race {
            set: workload.set.clone(),
            engine: time_per_case(workload, plan.level, gauge)?,
            entries,
            failures,
            calmest_pace,
        })
    };
    workloads.iter().map(one_race).collect()
}
