//! Running every submission on every test, with marks that do not depend on the number of threads.

use std::io;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::gradebook::{Mark, Scorecard};
use crate::batch::output::interrupt;
use crate::batch::sets::test_case::{Content, Question, Test};
use crate::batch::threads::{Threads, lock};
use crate::batch::{Lookahead, in_order};
use crate::engine::message::Message;
use crate::grader::programs::cache::{Cache, run_key};
use crate::grader::programs::judge::process::runner::Runner;
use crate::grader::programs::judge::{InputFile, Judge, Judged, Style, Submission, Verdict};
use crate::grader::programs::prepare::{Preparation, Prepared};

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

enum Task<'a> {
    /// Builds a submission, and adds its runs as follow-ups.
    Build(usize),
    Run(Arc<Contestant<'a>>, Range<usize>),
}

/// A submission that is being graded. Its build is removed after its last run.
struct Contestant<'a> {
    index: usize,
    /// Or the mark that it gets in place of every run.
    prepared: Result<Prepared<'a>, Mark>,
    /// The first test of each run that has timed out so far.
    timeouts: Mutex<Vec<usize>>,
}

enum Done {
    Built {
        index: usize,
        tool: String,
        input_files: Vec<InputFile>,
        style: Style,
    },
    /// No marks if it was interrupted.
    Ran {
        index: usize,
        first_test: usize,
        marks: Vec<Mark>,
    },
}

impl<'a> Grading<'a> {
    /// Fills in one scorecard for each submission. After an interrupt, some marks stay empty.
    pub fn run(
        &self,
        threads: &Threads,
        scorecards: &mut [Scorecard],
        mut report: impl FnMut(Event<'_>) -> Result<()> + Send,
    ) -> Result<()> {
        self.expect_builds(threads);
        let builds =
            (0..self.submissions.len()).map(Task::Build).take_while(|_| !interrupt::is_requested());
        let work = |runner: &mut Runner, task: Task<'a>, add_follow_ups: &dyn Fn(Vec<Task<'a>>)| {
            match task {
                Task::Build(index) => {
                    let contestant = Arc::new(self.prepare(runner, index));
                    let (tool, input_files, style) = match &contestant.prepared {
                        Ok(built) => (built.tool.clone(), built.input_files.clone(), built.style),
                        Err(_) => {
                            (String::new(), Vec::new(), self.options.style.unwrap_or(Style::Boj))
                        }
                    };
                    add_follow_ups(
                        self.runs(style)
                            .map(|tests| Task::Run(contestant.clone(), tests))
                            .collect(),
                    );
                    Done::Built { index, tool, input_files, style }
                }
                Task::Run(contestant, tests) => Done::Ran {
                    index: contestant.index,
                    first_test: tests.start,
                    marks: self.mark(runner, &contestant, tests),
                },
            }
        };
        let mut timeouts = 0;
        in_order(threads, Lookahead::Long, builds, Runner::default, work, |done| match done {
            Done::Built { index, tool, input_files, style } => {
                let scorecard = &mut scorecards[index];
                (scorecard.tool, scorecard.input_files, scorecard.style, timeouts) =
                    (tool, input_files, style, 0);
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

    /// A program is built unless the cache has all its runs. They are looked for in the usual style,
    /// since a wrong guess costs only time.
    fn expect_builds(&self, threads: &Threads) {
        let runner = &mut Runner::default();
        self.judge.expect(self.submissions, threads.count(), |submission| {
            let key = |test: &Test| {
                Some(run_key(
                    Style::Boj,
                    self.judge.limits(submission, test.problem),
                    &[test.question()?],
                ))
            };
            let to_run = self.tests.iter().filter(|test| self.mark_without_a_run(test).is_none());
            let entry = |cache: &Cache| {
                Some(cache.entry(self.judge.fingerprint(submission, runner).ok()??))
            };
            !self.cache.and_then(entry).is_some_and(|entry| entry.has_all(to_run.filter_map(key)))
        });
    }

    fn prepare(&self, runner: &mut Runner, index: usize) -> Contestant<'a> {
        let first = self.first_runnable().map(|test| &self.tests[test]);
        let first = first.and_then(|test| Some((test.question()?, test.problem)));
        let how = Preparation { first, style: self.options.style, cache: self.cache };
        let prepared = match Prepared::new(self.judge, &self.submissions[index], runner, &how) {
            Ok(built) => built.map_err(Mark::CompileError),
            Err(error) => Err(Mark::Error(Message::from(&error))),
        };
        Contestant { index, prepared, timeouts: Mutex::default() }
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

    fn mark(
        &self,
        runner: &mut Runner,
        contestant: &Contestant<'_>,
        tests: Range<usize>,
    ) -> Vec<Mark> {
        let timeouts = || lock(&contestant.timeouts);
        let earlier_timeouts = timeouts().iter().filter(|&&test| test < tests.start).count();
        let to_run: Vec<usize> = tests.clone().filter(|&test| self.is_runnable(test)).collect();
        let marks = match &contestant.prepared {
            _ if to_run.is_empty() => Vec::new(),
            Ok(Prepared { first_run: Some(judged), .. })
                if to_run.first().copied() == self.first_runnable() =>
            {
                vec![Mark::Ran(judged.clone())]
            }
            _ if interrupt::is_requested() => return Vec::new(),
            Err(mark) => vec![mark.clone(); to_run.len()],
            _ if self.is_too_many(earlier_timeouts) => {
                vec![Mark::GivenUp(self.options.most_timeouts); to_run.len()]
            }
            Ok(prepared) => match self.judge_tests(runner, prepared, &to_run) {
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
        prepared: &Prepared<'_>,
        tests: &[usize],
    ) -> io::Result<Vec<Judged>> {
        let questions: Vec<Question> =
            tests.iter().filter_map(|&test| self.tests[test].question()).collect();
        prepared.ask(runner, &questions, prepared.limits(self.tests[tests[0]].problem))
    }

    fn is_too_many(&self, timeouts: usize) -> bool {
        (1..=timeouts).contains(&self.options.most_timeouts)
    }
}

fn has_timed_out(marks: &[Mark]) -> bool {
    marks.iter().filter_map(Mark::judged).any(|judged| judged.verdict == Verdict::TimeLimit)
}
