//! The one way that a submission is built, and tried once to learn how it takes its cases.

use std::io;
use std::sync::OnceLock;

use super::cache::{Cache, CacheEntry, run_key};
use super::error::ProgramError;
use super::judge::process::runner::Runner;
use super::judge::{
    InputFile, Judge, Judged, Limits, Program, Rejection, Style, Submission, Verdict,
};
use crate::batch::sets::test_case::Question;
use crate::engine::Problem;
use crate::engine::message::Message;
use crate::grader::games::suite;

/// A submission that builds. Its files are removed when it is dropped.
pub struct Prepared<'a> {
    pub judge: &'a Judge,
    pub submission: &'a Submission,
    /// What built or runs it, such as `g++ C++17`.
    pub tool: String,
    pub input_files: Vec<InputFile>,
    pub style: Style,
    /// The run that showed its style, which need not be repeated.
    pub first_run: Option<Judged>,
    /// If the cache has all its runs, it is never built.
    program: OnceLock<Result<Program, Message>>,
    cached: CacheEntry,
}

#[derive(Default)]
pub struct Preparation<'a> {
    /// The case to try it on, and that case's problem if it is one of ours.
    pub first: Option<(Question, Option<Problem>)>,
    /// `None` finds the style by trying.
    pub style: Option<Style>,
    pub cache: Option<&'a Cache>,
}

impl<'a> Prepared<'a> {
    /// An error is the grader's own failure, and a rejection is the submission's.
    pub fn new(
        judge: &'a Judge,
        submission: &'a Submission,
        runner: &mut Runner,
        how: &Preparation<'_>,
    ) -> io::Result<Result<Self, Rejection>> {
        let mut cached = CacheEntry::default();
        if let Some(cache) = how.cache
            && let Some(fingerprint) = judge.fingerprint(submission, runner)?
        {
            cached = cache.entry(fingerprint);
        }
        let program = OnceLock::new();
        let report = cached.build(|| {
            let mut built = judge.build(submission, runner)?;
            if let (Ok(built), Some((question, problem))) = (&mut built, &how.first) {
                judge.probe_files(
                    runner,
                    built,
                    &question.input,
                    judge.limits(submission, *problem),
                )?;
            }
            Ok(built.map(|built| {
                let report = (built.tool.clone(), built.input_files.clone());
                program.get_or_init(|| Ok(built));
                report
            }))
        })?;
        let (tool, input_files) = match report {
            Ok(report) => report,
            Err(rejection) => return Ok(Err(rejection)),
        };
        let style = how.style.unwrap_or(Style::Boj);
        let mut prepared =
            Self { judge, submission, tool, input_files, style, first_run: None, program, cached };
        if let (None, Some((question, Some(problem)))) = (how.style, &how.first) {
            prepared.find_style(runner, question, *problem)?;
        }
        Ok(Ok(prepared))
    }

    /// For one case.
    pub fn limits(&self, problem: Option<Problem>) -> Limits {
        self.judge.limits(self.submission, problem)
    }

    /// One run, and a result for each question.
    pub fn ask(
        &self,
        runner: &mut Runner,
        questions: &[Question],
        limits: Limits,
    ) -> io::Result<Vec<Judged>> {
        self.cached.run(
            || run_key(self.style, limits, questions),
            || {
                let program = self.program(runner)?;
                self.judge.judge(runner, program, self.style, questions, limits)
            },
        )
    }

    pub fn program(&self, runner: &mut Runner) -> io::Result<&Program> {
        let build = || match self.judge.build(self.submission, runner) {
            Ok(built) => built.map_err(|_| ProgramError::StaleCache.into()),
            Err(error) => Err(Message::from(&error)),
        };
        self.program.get_or_init(build).as_ref().map_err(|cause| io::Error::other(cause.clone()))
    }

    /// A program that passes its first case as it is needs no probe.
    fn find_style(
        &mut self,
        runner: &mut Runner,
        first: &Question,
        problem: Problem,
    ) -> io::Result<()> {
        let limits = self.limits(Some(problem));
        let judged = self.ask(runner, std::slice::from_ref(first), limits)?.remove(0);
        if judged.verdict != Verdict::Accepted {
            let probe = [suite::probe(problem)];
            self.style = self.cached.probe(run_key(Style::Swea, limits, &probe), || {
                let program = self.program(runner)?;
                self.judge.probe_style(runner, program, &probe[0].input, limits)
            })?;
        }
        self.first_run = (self.style == Style::Boj).then_some(judged);
        Ok(())
    }
}
