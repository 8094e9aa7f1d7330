//! A whole benchmark: of the engine, or of users' solutions.

use anyhow::Result;

use super::disk::{Files, time_from_disk};
use super::memory::{time_in_memory, time_per_case};
use super::race::{milliseconds, race};
use super::results::{Entry, Failure, Race, Results};
use super::statistics::Estimate;
use super::timing::Plan;
use super::workload::{Set, Workload};
use crate::grader::programs::judge::{Rejection, Submission};
use crate::grader::programs::subject::Subject;

/// A busy spell can last for a whole run, so a slowdown must show this many times in a row.
const ATTEMPTS: usize = 3;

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
        is_slower: impl Fn(&Results) -> bool,
        report: impl Fn(Event<'_>),
    ) -> Result<Results> {
        let mut results = self.measure_once(workloads, plan, &report)?;
        for _ in 1..ATTEMPTS {
            if results.disagrees || !is_slower(&results) {
                break;
            }
            report(Event::Again);
            results = self.measure_once(workloads, plan, &report)?;
        }
        Ok(results)
    }

    fn measure_once(
        &self,
        workloads: &[Workload],
        plan: &Plan,
        report: &impl Fn(Event<'_>),
    ) -> Result<Results> {
        let mut results = Results::default();
        match self {
            Self::Engine(files) => {
                for workload in workloads {
                    report(Event::InMemory(&workload.set));
                    time_in_memory(workload, plan, &mut results)?;
                }
                if let Some(files) = files {
                    report(Event::FromDisk);
                    time_from_disk(files, plan, &mut results)?;
                }
            }
            Self::Solutions(solutions) => {
                results.races = races(solutions, workloads, plan, report)?
            }
        }
        Ok(results)
    }
}

fn races(
    solutions: &[(&Submission, Result<Subject<'_>, Rejection>)],
    workloads: &[Workload],
    plan: &Plan,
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
        let timings = race(&subjects, workload, plan.repeats)?;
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
            engine: time_per_case(workload, plan.level)?,
            entries,
            failures,
        })
    };
    workloads.iter().map(one_race).collect()
}
