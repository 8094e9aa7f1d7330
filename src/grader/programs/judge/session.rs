//! The judge: it builds submissions and runs them on cases, for any number of threads.

use std::ffi::{OsStr, OsString};
use std::io;
use std::time::Duration;

use super::build::Build;
use super::build::compiler::Builder;
use super::build::precompiled::Precompiled;
use super::build::toolchains::Toolchains;
use super::crash;
use super::limits::{Limits, Overrides};
use super::machine::Machine;
use super::process::confinement::Confinement;
use super::process::runner::{Launch, Run, Runner};
use super::process::system::enforced;
use super::process::{Ended, Excess};
use super::program::Program;
use super::remark::{FaultyLine, Remark};
use super::style::{Style, counted_input, numbered_outputs};
use super::submission::Submission;
use super::verdict::{Judged, Verdict, failure, forbidden, is_repeatable, of_output, silence};
use crate::batch::sets::test_case::Question;
use crate::engine::Problem;
use crate::grader::programs::error::ProgramError;

const INSTRUMENTED_LIMITS: Limits = Limits::generous(5);
/// What a newer Python's code raises under an older one.
const VERSION_ERRORS: [&str; 4] =
    ["AttributeError", "ImportError", "ModuleNotFoundError", "TypeError"];

pub struct Judge {
    pub overrides: Overrides,
    pub confinement: Confinement,
    pub(super) toolchains: Toolchains,
    precompiled: Precompiled,
    pub(super) machine: Machine,
}

impl Judge {
    pub fn new(overrides: Overrides, confinement: Confinement, python: Option<OsString>) -> Self {
        Self {
            overrides,
            confinement,
            toolchains: Toolchains::new(python),
            precompiled: Precompiled::default(),
            machine: Machine::default(),
        }
    }

    /// Gets ready to build many submissions, leaving out any for which `needs_build` says no.
    pub fn expect(
        &self,
        submissions: &[Submission],
        threads: usize,
        needs_build: impl FnMut(&&Submission) -> bool,
    ) {
        // Only confinement keeps one student's program from changing what the next is built with.
        let is_confined = |own: &Submission| self.confinement.covers(own.is_source());
        let mut sharing =
            submissions.iter().filter(|own| own.has_shared_header()).filter(needs_build);
        if submissions.iter().all(is_confined)
            && sharing.nth(Precompiled::least_programs(threads) - 1).is_some()
            && enforced().protects_files_and_terminal()
        {
            self.precompiled.want();
        }
    }

    pub fn build(&self, submission: &Submission, runner: &mut Runner) -> Build {
        self.machine.shared(runner, |runner| self.builder(runner).build(submission))
    }

    /// For one case.
    pub fn limits(&self, submission: &Submission, problem: Option<Problem>) -> Limits {
        self.overrides.limits(problem, submission.allowance())
    }

    /// One result for each question, of which there are at most `style.cases_in_run()`. An error is
    /// the grader's own failure, or an interrupt.
    pub fn judge(
        &self,
        runner: &mut Runner,
        program: &Program,
        style: Style,
        questions: &[Question],
        limits: Limits,
    ) -> io::Result<Vec<Judged>> {
        let first = self.judge_once(runner, program, style, questions, limits)?;
        let has_crashed = first.iter().any(Judged::may_have_crashed);
        let Some(other) = program.second.as_deref().filter(|_| has_crashed) else {
            return Ok(first);
        };
        let mut second = self.judge_once(runner, other, style, questions, limits)?;
        let remark = Remark::SecondTool { first: program.tool.clone(), second: other.tool.clone() };
        let is_repeatable = first.iter().chain(&second).all(|judged| judged.is_repeatable);
        second.iter_mut().for_each(|judged| judged.remarks.push(remark.clone()));
        let better = if is_better(&second, &first) { second } else { first };
        Ok(better.into_iter().map(|judged| Judged { is_repeatable, ..judged }).collect())
    }

    fn judge_once(
        &self,
        runner: &mut Runner,
        program: &Program,
        style: Style,
        questions: &[Question],
        limits: Limits,
    ) -> io::Result<Vec<Judged>> {
        let count = questions.len();
        let limits = Limits { cpu: limits.cpu * count as u32, ..limits };
        let (run, borderline) = match style {
            Style::Boj => self.run_fairly(runner, program, &questions[0].input, limits)?,
            Style::Swea => self.run_fairly(
                runner,
                program,
                &counted_input(questions.iter().map(|question| &*question.input)),
                limits,
            )?,
        };
        let outputs = match style {
            Style::Boj => vec![Some(run.stdout.clone())],
            Style::Swea => numbered_outputs(&run.stdout, count),
        };
        let failure = failure(&run, limits).map(|(verdict, remark)| {
            let crash = (verdict == Verdict::RuntimeError)
                .then(|| crash::remark(program, &run.stderr))
                .flatten();
            let group = (count > 1).then_some(Remark::InGroupOf(count));
            (verdict, [Some(remark), crash, group].into_iter().flatten().collect::<Vec<_>>())
        });
        let answered = outputs.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        // Time is shared out evenly. A run that is over its limit fails every case that it held.
        let ended = Ended {
            cpu: run.ended.cpu / count as u32,
            wall: run.ended.wall / count as u32,
            ..run.ended
        };
        // A crash costs the cases from there on. An exit code after the last answer is the whole run's.
        let first_failed = match &failure {
            Some((Verdict::RuntimeError, remarks))
                if answered < count
                    || remarks.iter().any(|remark| {
                        matches!(remark, Remark::FaultyLine(_) | Remark::KilledBy { .. })
                    }) =>
            {
                answered.min(count - 1)
            }
            _ => 0,
        };
        let judge_one = |(index, (question, output)): (usize, (&Question, &Option<Vec<u8>>))| {
            let wrote = run.wrote.as_deref().map(OsStr::as_encoded_bytes);
            let printed = output.as_ref().map_or(
                (Verdict::WrongAnswer, vec![Remark::NoNumberedLine(index + 1)]),
                |output| of_output(output, question, wrote),
            );
            let is_right = printed.0 == Verdict::Accepted;
            let mut result = failure.clone().filter(|_| index >= first_failed).unwrap_or(printed);
            if let Some(first) = result.1.first_mut().filter(|_| is_right)
                && let Remark::ExitCode(code) = *first
            {
                *first = Remark::RightButExitCode(code);
            }
            // A thread can die while the program ends well, or waits for it.
            if matches!(result.0, Verdict::WrongAnswer | Verdict::TimeLimit) {
                result.1.extend(crash::faulty_line(program, &run.stderr).map(Remark::FaultyLine));
            }
            if program.launch.access.is_some()
                && matches!(result.0, Verdict::WrongAnswer | Verdict::RuntimeError)
            {
                result.1.extend(forbidden(&run));
            }
            result.1.extend(borderline.map(|cpu| Remark::Borderline { cpu }));
            Judged::new(result, ended, output.as_deref().unwrap_or_default())
        };
        let results: Vec<Judged> =
            questions.iter().zip(&outputs).enumerate().map(judge_one).collect();
        if results.iter().any(|judged| judged.verdict != Verdict::Accepted) {
            blame_the_disk_first(run.ended)?;
        }
        Ok(results)
    }

    /// All that the program prints, if it ends well and prints anything. Otherwise its verdict.
    pub fn output(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<Result<Vec<u8>, Judged>> {
        let (run, program) = self.run_either(runner, program, input, limits)?;
        let wrote = run.wrote.as_deref().map(OsStr::as_encoded_bytes);
        let silent = || silence(&run.stdout, wrote).map(|remark| (Verdict::WrongAnswer, remark));
        Ok(match failure(&run, limits).or_else(silent) {
            None => Ok(run.stdout),
            Some((verdict, remark)) => {
                blame_the_disk_first(run.ended)?;
                let remarks =
                    [remark].into_iter().chain(crash::remark(program, &run.stderr)).collect();
                Err(Judged::new((verdict, remarks), run.ended, &run.stdout))
            }
        })
    }

    /// Whether the program answers a counted input with `#1`, rightly or not, and whether that
    /// is sure to be the same next time.
    pub fn probe_style(
        &self,
        runner: &mut Runner,
        program: &Program,
        tiny_case: &[u8],
        limits: Limits,
    ) -> io::Result<(Style, bool)> {
        let (run, _) =
            self.run_either(runner, program, &counted_input([tiny_case].into_iter()), limits)?;
        let is_counted = run.stdout.trim_ascii_start().starts_with(b"#1");
        let is_sure = is_repeatable(run.ended) && run.ended.had_usual_room();
        Ok((if is_counted { Style::Swea } else { Style::Boj }, is_sure))
    }

    /// If the source names input files, runs the program as a judge would, without them. Should
    /// that change its output, its warnings say so.
    pub fn probe_files(
        &self,
        runner: &mut Runner,
        program: &mut Program,
        case: &[u8],
        limits: Limits,
    ) -> io::Result<()> {
        if program.launch.input_names.is_empty() {
            return Ok(());
        }
        for input in [case, &counted_input([case].into_iter())] {
            let (usual, ran) = self.run_either(runner, program, input, limits)?;
            let without_files = Launch { input_names: Vec::new(), ..ran.launch_within(limits) };
            if failure(&usual, limits).is_none()
                && self.launch(runner, &without_files, input, limits)?.stdout != usual.stdout
            {
                program.input_files.iter_mut().for_each(|file| file.is_needed = true);
                break;
            }
        }
        Ok(())
    }

    /// Builds the program again to find where a run with this verdict goes wrong: with sanitizers,
    /// or for a time-out with a timer. `None` if its language cannot, or nothing is seen.
    pub fn instrumented_line(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &[u8],
        verdict: Verdict,
    ) -> Option<FaultyLine> {
        let build = |runner: &mut Runner| Ok(self.builder(runner).instrumented(program, verdict));
        let launch = self.machine.shared(runner, build).ok()??;
        let run = self.launch(runner, &launch, input, INSTRUMENTED_LIMITS).ok()?;
        crash::faulty_line(program, &run.stderr)
    }

    /// An empty program, built with the same tool. `None` for an executable or a command.
    pub fn empty_like(&self, runner: &mut Runner, program: &Program) -> Option<Program> {
        self.machine.shared(runner, |runner| Ok(self.builder(runner).empty_like(program))).ok()?
    }

    pub fn run(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<Run> {
        self.launch(runner, &program.launch_within(limits), input, limits)
    }

    fn launch(
        &self,
        runner: &mut Runner,
        launch: &Launch,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<Run> {
        self.machine.shared(runner, |runner| runner.run(launch, input, limits))
    }

    /// For a run that has no answer to be judged by. Also gives the program that ran.
    fn run_either<'a>(
        &self,
        runner: &mut Runner,
        program: &'a Program,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<(Run, &'a Program)> {
        let run = self.run(runner, program, input, limits)?;
        let has_crashed = run.ended.status != 0 && run.ended.stopped_for != Some(Excess::Cpu)
            || run.stdout.is_empty() && run.ended.status == 0;
        if let Some(second) = program.second.as_deref().filter(|_| has_crashed) {
            let again = self.run(runner, second, input, limits)?;
            if failure(&again, limits).is_none() || again.stdout.len() > run.stdout.len() {
                return Ok((again, second));
            }
        }
        Ok((run, program))
    }

    /// A time near the limit is measured again. That first time is given too.
    fn run_fairly(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<(Run, Option<Duration>)> {
        let run = self.run(runner, program, input, limits)?;
        if !limits.is_close(run.ended.cpu) || run.ended.stopped_for == Some(Excess::Memory) {
            return Ok((run, None));
        }
        let again =
            self.machine.alone(|| runner.run(&program.launch_within(limits), input, limits))?;
        Ok((again, Some(run.ended.cpu)))
    }

    fn builder<'a>(&'a self, runner: &'a mut Runner) -> Builder<'a> {
        let Self { toolchains, precompiled, confinement, .. } = self;
        Builder { toolchains, precompiled, confinement, runner }
    }
}

/// A program that was not given its room cannot be said to have failed.
fn blame_the_disk_first(ended: Ended) -> io::Result<()> {
    if ended.had_its_room { Ok(()) } else { Err(ProgramError::ScratchDiskFull.into()) }
}

/// With as many passes, it is better only if it gets past an error that was the first tool's own,
/// and so shows the real fault.
fn is_better(second: &[Judged], first: &[Judged]) -> bool {
    let passes =
        |run: &[Judged]| run.iter().filter(|judged| judged.verdict == Verdict::Accepted).count();
    let gets_past = |(second, first): (&Judged, &Judged)| {
        let place =
            |judged: &Judged| judged.faulty_line().map(|line| (line.helper.clone(), line.number));
        let is_the_tools =
            first.faulty_line().is_some_and(|line| VERSION_ERRORS.contains(&&*line.kind));
        first.may_have_crashed()
            && second.verdict == Verdict::WrongAnswer
            && !second.may_have_crashed()
            || is_the_tools && place(second) != place(first)
    };
    (passes(second), second.iter().zip(first).any(gets_past)) > (passes(first), false)
}
