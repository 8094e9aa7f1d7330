//! Running every submission on every test, with marks that do not depend on the number of threads.

use std::io;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::Result;

use super::gradebook::{Mark, Scorecard};
use crate::batch::output::interrupt;
use crate::batch::sets::test::{Content, Question, Test};
use crate::batch::threads::Threads;
use crate::batch::{Lookahead, in_order};
use crate::engine::message::Message;
use crate::grader::games::suite;
use crate::grader::programs::cache::{BuildReport, Cache, CacheEntry, run_key};
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::process::runner::Runner;
use crate::grader::programs::judge::{Judge, Judged, Program, Style, Submission, Verdict, Warning};

#[derive(Clone, Copy)]
pub struct Options {
    pub includes_beyond: bool,
    /// 0 is no limit.
    pub most_timeouts: usize,
    /// `None` finds each program's style by trying it.
    pub style: Option<Style>,
}

pub struct Grading<'a> {
    pub judge: &'a Judge,
    pub tests: &'a [Test],
    pub submissions: &'a [Submission],
    pub options: Options,
    pub cache: Option<&'a Cache>,
}

/// They come in order: by submission, then by test.
pub enum Event<'a> {
    Built(&'a Scorecard),
    Marked(&'a Scorecard, usize, &'a Mark),
}

enum Task {
    /// Builds a submission, and adds its runs as follow-ups.
    Build(usize),
    Run(Arc<Contestant>, Range<usize>),
}

/// A submission that is being graded. Its build is removed after its last run.
struct Contestant {
    index: usize,
    /// The tool and the warnings, or the mark that it gets in place of every run.
    report: Result<(String, Vec<Warning>), Mark>,
    /// If the cache has all its runs, it is never built.
    program: OnceLock<Result<Program, Message>>,
    cached: CacheEntry,
    style: Style,
    /// The run that showed its style, which need not be repeated.
    first_run: Option<(usize, Judged)>,
    /// The first test of each run that has timed out so far.
    timeouts: Mutex<Vec<usize>>,
}

enum Done {
    Built {
        index: usize,
        tool: String,
        warnings: Vec<Warning>,
        style: Style,
    },
    /// No marks if it was interrupted.
    Ran {
        index: usize,
        first_test: usize,
        marks: Vec<Mark>,
    },
}

impl Grading<'_> {
    /// Fills in one scorecard for each submission. After an interrupt, some marks stay empty.
    pub fn run(
        &self,
        threads: &Threads,
        scorecards: &mut [Scorecard],
        mut report: impl FnMut(Event<'_>) -> Result<()> + Send,
    ) -> Result<()> {
        let builds =
            (0..self.submissions.len()).map(Task::Build).take_while(|_| !interrupt::is_requested());
        let work = |runner: &mut Runner, task: Task, add_follow_ups: &dyn Fn(Vec<Task>)| match task
        {
            Task::Build(index) => {
                let contestant = Arc::new(self.prepare(runner, index));
                add_follow_ups(
                    self.runs(contestant.style)
                        .map(|tests| Task::Run(contestant.clone(), tests))
                        .collect(),
                );
                let (tool, warnings) = contestant.report.clone().unwrap_or_default();
                Done::Built { index, tool, warnings, style: contestant.style }
            }
            Task::Run(contestant, tests) => Done::Ran {
                index: contestant.index,
                first_test: tests.start,
                marks: self.mark(runner, &contestant, tests),
            },
        };
        let mut timeouts = 0;
        in_order(threads, Lookahead::Long, builds, Runner::default, work, |done| match done {
            Done::Built { index, tool, warnings, style } => {
                let scorecard = &mut scorecards[index];
                (scorecard.tool, scorecard.warnings, scorecard.style, timeouts) =
                    (tool, warnings, style, 0);
                report(Event::Built(scorecard))
            }
            // The cut-off is decided here, in test order. A run that a thread made too soon is dropped.
            Done::Ran { index, first_test, marks } => {
                let has_given_up = self.is_too_many(timeouts);
                timeouts += usize::from(has_timed_out(&marks));
                for (test, mark) in (first_test..).zip(marks) {
                    let is_dropped = has_given_up && self.is_runnable(test);
                    let mark =
                        if is_dropped { Mark::GivenUp(self.options.most_timeouts) } else { mark };
                    scorecards[index].marks[test] = Some(mark.clone());
                    report(Event::Marked(&scorecards[index], test, &mark))?;
                }
                Ok(())
            }
        })
    }

    fn prepare(&self, runner: &mut Runner, index: usize) -> Contestant {
        let mut contestant = Contestant {
            index,
            report: Ok(Default::default()),
            program: OnceLock::new(),
            cached: CacheEntry::default(),
            style: self.options.style.unwrap_or(Style::Boj),
            first_run: None,
            timeouts: Mutex::default(),
        };
        let prepared = self.build(runner, &mut contestant).and_then(|report| {
            if report.is_ok() && self.options.style.is_none() {
                self.find_style(runner, &mut contestant)?;
            }
            Ok(report)
        });
        contestant.report = match prepared {
            Ok(report) => report.map_err(Mark::CompileError),
            Err(error) => Err(Mark::Error(Message::from(&error))),
        };
        contestant
    }

    fn build(&self, runner: &mut Runner, contestant: &mut Contestant) -> io::Result<BuildReport> {
        let submission = &self.submissions[contestant.index];
        if let Some(cache) = self.cache
            && let Some(fingerprint) = self.judge.fingerprint(submission, runner)?
        {
            contestant.cached = cache.entry(fingerprint);
        }
        if let Some(report) = contestant.cached.build() {
            return Ok(report.clone());
        }
        let mut built = self.judge.build(submission, runner)?;
        if let (Ok(program), Some(test)) =
            (&mut built, self.first_runnable().map(|test| &self.tests[test]))
        {
            let input = test.question().map(|question| question.input).unwrap_or_default();
            self.judge.probe_files(
                runner,
                program,
                &input,
                self.judge.limits(submission, test.problem),
            )?;
        }
        let report = built.map(|program| {
            let report = (program.tool.clone(), program.warnings.clone());
            contestant.program = OnceLock::from(Ok(program));
            report
        });
        contestant.cached.keep_build(&report);
        Ok(report)
    }

    fn program<'c>(
        &self,
        runner: &mut Runner,
        contestant: &'c Contestant,
    ) -> io::Result<&'c Program> {
        let build = || match self.judge.build(&self.submissions[contestant.index], runner) {
            Ok(built) => built.map_err(|_| ProgramError::StaleCache.into()),
            Err(error) => Err(Message::from(&error)),
        };
        contestant
            .program
            .get_or_init(build)
            .as_ref()
            .map_err(|cause| io::Error::other(cause.clone()))
    }

    /// A program that passes its first test as it is needs no probe.
    fn find_style(&self, runner: &mut Runner, contestant: &mut Contestant) -> io::Result<()> {
        let Some((first, problem)) =
            self.first_runnable().and_then(|first| Some((first, self.tests[first].problem?)))
        else {
            return Ok(());
        };
        let judged = self.judge_tests(runner, contestant, &[first])?.remove(0);
        if judged.verdict != Verdict::Accepted {
            let limits = self.judge.limits(&self.submissions[contestant.index], Some(problem));
            let probe = [Question { input: suite::probe(problem).into(), expected: Vec::new() }];
            contestant.style =
                contestant.cached.probe(run_key(Style::Swea, limits, &probe), || {
                    let program = self.program(runner, contestant)?;
                    self.judge.probe_style(runner, program, &probe[0].input, limits)
                })?;
        }
        contestant.first_run = (contestant.style == Style::Boj).then_some((first, judged));
        Ok(())
    }

    /// Cuts the tests into runs, each with as many cases as the style takes. A run keeps to one
    /// problem and one folder, so that the output for a sample can say nothing of a secret case.
    fn runs(&self, style: Style) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let mut to_run =
                (start..self.tests.len()).filter(|&test| self.is_runnable(test)).peekable();
            let kind = |test: usize| (self.tests[test].problem, &self.tests[test].folders);
            let first = to_run.peek().map(|&first| kind(first));
            let last = to_run
                .take(style.cases_in_run())
                .take_while(|&test| Some(kind(test)) == first)
                .last();
            let tests = start..last.map_or(self.tests.len(), |last| last + 1);
            start = tests.end;
            (!tests.is_empty()).then_some(tests)
        })
    }

    fn is_runnable(&self, test: usize) -> bool {
        self.mark_without_a_run(&self.tests[test]).is_none()
    }

    fn first_runnable(&self) -> Option<usize> {
        (0..self.tests.len()).find(|&test| self.is_runnable(test))
    }

    fn mark_without_a_run(&self, test: &Test) -> Option<Mark> {
        match &test.content {
            Content::Unusable(unusable) => Some(Mark::Unusable(unusable.clone())),
            Content::Game(_, solved) => {
                solved.beyond.filter(|_| !self.options.includes_beyond).map(Mark::Beyond)
            }
            Content::Other(_) => None,
        }
    }

    fn mark(&self, runner: &mut Runner, contestant: &Contestant, tests: Range<usize>) -> Vec<Mark> {
        let timeouts = || contestant.timeouts.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier_timeouts = timeouts().iter().filter(|&&test| test < tests.start).count();
        let to_run: Vec<usize> = tests.clone().filter(|&test| self.is_runnable(test)).collect();
        let marks = match (&contestant.report, &contestant.first_run) {
            _ if to_run.is_empty() => Vec::new(),
            (_, Some((test, judged))) if to_run == [*test] => vec![Mark::Ran(judged.clone())],
            _ if interrupt::is_requested() => return Vec::new(),
            (Err(mark), _) => vec![mark.clone(); to_run.len()],
            _ if self.is_too_many(earlier_timeouts) => {
                vec![Mark::GivenUp(self.options.most_timeouts); to_run.len()]
            }
            (Ok(_), _) => match self.judge_tests(runner, contestant, &to_run) {
                Ok(results) => results.into_iter().map(Mark::Ran).collect(),
                Err(_) if interrupt::is_requested() => return Vec::new(),
                Err(error) => vec![Mark::Error(Message::from(&error)); to_run.len()],
            },
        };
        if has_timed_out(&marks) {
            timeouts().push(tests.start);
        }
        let mut marks = marks.into_iter();
        tests
            .filter_map(|test| self.mark_without_a_run(&self.tests[test]).or_else(|| marks.next()))
            .collect()
    }

    fn judge_tests(
        &self,
        runner: &mut Runner,
        contestant: &Contestant,
        tests: &[usize],
    ) -> io::Result<Vec<Judged>> {
        let questions: Vec<Question> =
            tests.iter().filter_map(|&test| self.tests[test].question()).collect();
        let limits =
            self.judge.limits(&self.submissions[contestant.index], self.tests[tests[0]].problem);
        contestant.cached.run(
            || run_key(contestant.style, limits, &questions),
            || {
                let program = self.program(runner, contestant)?;
                self.judge.judge(runner, program, contestant.style, &questions, limits)
            },
        )
    }

    fn is_too_many(&self, timeouts: usize) -> bool {
        (1..=timeouts).contains(&self.options.most_timeouts)
    }
}

fn has_timed_out(marks: &[Mark]) -> bool {
    marks.iter().filter_map(Mark::judged).any(|judged| judged.verdict == Verdict::TimeLimit)
}
