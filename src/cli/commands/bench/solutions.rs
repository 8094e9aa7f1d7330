//! Timings of users' programs.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::state::Bench;
use super::workload::Workload;
use crate::batch::output::interrupt;
use crate::bench::race::{Lost, Timing, milliseconds, race};
use crate::bench::statistics::Estimate;
use crate::cli::commands::programs::Programs;
use crate::cli::view::bench::{Entry, Race, Timed};
use crate::cli::view::marks::notes;
use crate::engine::text::{counted, escape_controls};

impl Bench<'_> {
    /// `private` are the paths that confined programs must not read.
    pub fn time_solutions(
        &mut self,
        programs: &Programs,
        private: &[PathBuf],
        workloads: &[Workload],
    ) -> Result<()> {
        let (context, found) = (self.context, programs.find(self.context)?);
        ensure!(!found.submissions.is_empty(), "no solutions found");
        interrupt::wind_down_first();
        let judge = programs.judge(context, &found.submissions, private);
        let (mut names, mut subjects, mut unbuilt) = (Vec::new(), Vec::new(), Vec::new());
        for submission in &found.submissions {
            let name = escape_controls(&submission.label).into_owned();
            match programs.try_subject(context, &judge, submission, workloads[0].problem)? {
                Ok(subject) => {
                    names.push(name);
                    subjects.push(subject);
                }
                Err(reason) => {
                    unbuilt.push((name, format!("CE: {}", one_line(&notes::rejection(&reason)))))
                }
            }
        }
        let start_ups: Vec<_> = subjects
            .iter()
            .map(|subject| {
                Some(Estimate::of(subject.start_up_times()?.into_iter().map(milliseconds)).median)
            })
            .collect();

        for workload in workloads {
            let title = format!(
                "{} {}",
                counted(workload.cases.len(), &format!("{} case", workload.problem)),
                workload.size
            )
            .trim_end()
            .to_owned();
            context
                .console
                .say(format_args!("timing {} on {title}", counted(subjects.len(), "solution")));
            let (mut entries, mut failures) = (Vec::new(), std::mem::take(&mut unbuilt));
            for (index, result) in
                race(&subjects, &workload.cases, self.settings.repeats)?.into_iter().enumerate()
            {
                let (name, subject) = (names[index].clone(), &subjects[index]);
                match result {
                    Ok(Timing { cpu, wall, peak_kib, slowest: (case, slowest) }) => {
                        let of = Timed { solution: name.clone(), ..workload.timed("", 1) };
                        self.record(
                            &of,
                            [
                                ("cpu_time", &cpu, "ms"),
                                ("wall_time", &wall, "ms"),
                                ("peak_memory", &peak_kib, "KiB"),
                            ],
                        );
                        entries.push(Entry {
                            name,
                            tool: subject.built.tool.clone(),
                            cpu,
                            wall,
                            peak_kib: peak_kib.median,
                            slowest: (workload.name_of(case), slowest),
                            start_up: start_ups[index],
                            limit: milliseconds(subject.limits.cpu),
                        });
                    }
                    Err(Lost { case, judged }) => {
                        let why = format!(
                            "{} on {}; {}",
                            judged.verdict.name(),
                            workload.name_of(case),
                            notes::remarks(&judged.remarks)
                        );
                        failures.push((name, one_line(why.trim_end_matches([';', ' ']))));
                    }
                }
            }
            entries.sort_by(|a, b| a.cpu.median.total_cmp(&b.cpu.median));
            let engine = self.engine_time_per_case(workload)?;
            self.figures.races.push(Race { title, engine, entries, failures });
        }
        Ok(())
    }
}

fn one_line(text: &str) -> String {
    escape_controls(text.lines().next().unwrap_or_default().as_bytes()).into_owned()
}
