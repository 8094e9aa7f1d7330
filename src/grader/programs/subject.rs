//! One built program, which any thread can try on cases.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;

use super::error::ProgramError;
use super::hunt::{Allowed, Trial};
use super::judge::process::runner::Runner;
use super::judge::{
    FaultyLine, Judge, Judged, Limits, Rejection, Style, Submission, Verdict, counted_input,
    tools_used,
};
use super::prepare::{Preparation, Prepared};
use crate::batch::sets::legal::SetCase;
use crate::batch::sets::test_case::{Question, question};
use crate::batch::threads::{Threads, lock};
use crate::engine::{Case, Problem};
use crate::grader::games::coverage::{Target, TargetKind};
use crate::grader::games::suite;

/// A quick run gets this long, beyond a few times what the program takes to start.
const QUICK_TIME: Duration = Duration::from_millis(100);

/// A game with a smaller answer is over before PyPy has started.
const SMALL_ANSWER: u128 = 20_000;

const START_UP_RUNS: usize = 9;

pub struct Subject<'a> {
    pub built: Prepared<'a>,
    pub limits: Limits,
    idle_runners: Mutex<Vec<Runner>>,
    fastest_micros: AtomicU64,
    one_run_of_each_tool: [OnceLock<Judged>; 2],
}

impl<'a> Subject<'a> {
    /// With no `style`, a probe finds it.
    pub fn new(
        judge: &'a Judge,
        submission: &'a Submission,
        problem: Problem,
        style: Option<Style>,
    ) -> Result<Result<Self, Rejection>> {
        let mut runner = Runner::default();
        let how =
            Preparation { first: Some((suite::probe(problem), Some(problem))), style, cache: None };
        let built = Prepared::new(judge, submission, &mut runner, &how)
            .map_err(|cause| ProgramError::CannotRun { name: submission.label.clone(), cause })?;
        Ok(built.map(|built| Self {
            limits: built.limits(Some(problem)),
            built,
            idle_runners: Mutex::new(vec![runner]),
            fastest_micros: u64::MAX.into(),
            one_run_of_each_tool: Default::default(),
        }))
    }

    /// What has run it so far, such as `g++ C++17`.
    pub fn tool(&self) -> String {
        let runs = self.one_run_of_each_tool.iter().filter_map(OnceLock::get);
        tools_used(&self.built.tool, runs.chain(&self.built.first_run))
    }

    pub fn run_case(&self, case: &Case, allowed: Allowed) -> Result<Judged> {
        let mut limits = self.limits;
        if allowed == Allowed::ShortTime {
            let start_up =
                Duration::from_micros(self.fastest_micros.load(Relaxed)).min(limits.cpu / 12);
            limits.cpu = limits.cpu.min(QUICK_TIME + 4 * start_up);
        }
        if allowed == Allowed::ShortTime
            && let Some(judged) = self.run_with_second_tool(case, limits)
        {
            return Ok(judged);
        }
        let judged = self.judge_together(std::slice::from_ref(case), limits)?.remove(0);
        self.fastest_micros.fetch_min(judged.cpu.as_micros() as u64, Relaxed);
        Ok(judged)
    }

    /// CPython starts several times as fast as PyPy. Only a run that ends with a number stands.
    fn run_with_second_tool(&self, case: &Case, limits: Limits) -> Option<Judged> {
        let judged = self.with_runner(|runner| {
            let second = self.built.program(runner).ok()?.second.as_deref()?;
            let answer = Some(case.reference().answer)
                .filter(|answer| answer.to_u128().is_some_and(|count| count < SMALL_ANSWER))?;
            let questions = [question(case, &answer)];
            self.built.judge.judge(runner, second, self.built.style, &questions, limits).ok()?.pop()
        })?;
        judged.number().map(|_| judged)
    }

    /// Which of the cases it fails.
    pub fn target(&self, problem: Problem, cases: &[SetCase], threads: &Threads) -> Result<Target> {
        let run = |legal: &SetCase| Ok(self.run_case(&legal.case, Allowed::FullTime)?.verdict);
        let verdicts =
            threads.pool().install(|| cases.par_iter().map(run).collect::<Result<Vec<_>>>())?;
        let exposed_by =
            (0..cases.len()).filter(|&case| verdicts[case] != Verdict::Accepted).collect();
        Ok(Target {
            problem,
            kind: TargetKind::Program,
            name: self.built.submission.label.clone(),
            exposed_by,
        })
    }

    /// In one run, so more than one case needs SWEA style.
    pub fn judge_together(&self, cases: &[Case], limits: Limits) -> Result<Vec<Judged>> {
        let questions: Vec<_> =
            cases.iter().map(|case| question(case, &case.reference().answer)).collect();
        self.ask(&questions, limits)
    }

    pub fn ask(&self, questions: &[Question], limits: Limits) -> Result<Vec<Judged>> {
        let results = self
            .with_runner(|runner| self.built.ask(runner, questions, limits))
            .map_err(|cause| ProgramError::CannotRun {
                name: self.built.submission.label.clone(),
                cause,
            })?;
        self.one_run_of_each_tool[usize::from(results[0].second_tool().is_some())]
            .get_or_init(|| results[0].clone());
        Ok(results)
    }

    /// The CPU time of each of a few runs of an empty program, if the language is known.
    pub fn start_up_times(&self) -> Option<Vec<Duration>> {
        self.with_runner(|runner| {
            let (judge, program) = (self.built.judge, self.built.program(runner).ok()?);
            let program =
                self.built.first_run.as_ref().map_or(program, |run| program.that_ran(run));
            let empty = judge.empty_like(runner, program)?;
            (0..START_UP_RUNS)
                .map(|_| Some(judge.run(runner, &empty, b"", self.limits).ok()?.ended.cpu))
                .collect()
        })
    }

    /// The text that the program reads for these cases.
    pub fn input(&self, cases: &[Case]) -> String {
        let texts: Vec<String> = cases.iter().map(Case::to_string).collect();
        match self.built.style {
            Style::Boj => texts.concat(),
            Style::Swea => {
                String::from_utf8_lossy(&counted_input(texts.iter().map(String::as_bytes)))
                    .into_owned()
            }
        }
    }

    /// Where the run went wrong, as its own error says, or else as a special build does.
    pub fn faulty_line(&self, trial: &Trial) -> Option<FaultyLine> {
        trial.judged.faulty_line().cloned().or_else(|| {
            let input = self.input(std::slice::from_ref(&trial.case));
            self.with_runner(|runner| {
                let program = self.built.program(runner).ok()?.that_ran(&trial.judged);
                self.built.judge.instrumented_line(
                    runner,
                    program,
                    input.as_bytes(),
                    trial.judged.verdict,
                )
            })
        })
    }

    fn with_runner<T>(&self, work: impl FnOnce(&mut Runner) -> T) -> T {
        let idle = || lock(&self.idle_runners);
        let mut runner = idle().pop().unwrap_or_default();
        let result = work(&mut runner);
        idle().push(runner);
        result
    }
}
