//! Running every submission on every test, with marks that do not depend on the number of threads.

use std::io;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::gradebook::{Mark, Scorecard, Test, question};
use super::judge::{Judge, Judged, Program, Question, Runner, Style, Submission, Verdict, Warning};
use super::suite;
use crate::batch::threads::Threads;
use crate::batch::{Lead, in_order, interrupt};
use crate::engine::text::io_cause;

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
}

/// They come in order: by submission, then by test.
pub enum Event<'a> {
    Built(&'a Scorecard),
    Marked(&'a Scorecard, usize),
}

enum Task {
    /// Builds a submission, and adds its runs as follow-ups.
    Build(usize),
    Run(Arc<Contestant>, Range<usize>),
}

/// A submission that is being graded. Its build is removed after its last run.
struct Contestant {
    index: usize,
    /// Or the mark that it gets in place of every run.
    program: Result<Program, Mark>,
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
                let (tool, warnings) = contestant
                    .program
                    .as_ref()
                    .map(|program| (program.tool.clone(), program.warnings.clone()))
                    .unwrap_or_default();
                Done::Built { index, tool, warnings, style: contestant.style }
            }
            Task::Run(contestant, tests) => Done::Ran {
                index: contestant.index,
                first_test: tests.start,
                marks: self.mark(runner, &contestant, tests),
            },
        };
        let mut timeouts = 0;
        in_order(threads, Lead::Long, builds, Runner::default, work, |done| match done {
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
                    let is_dropped =
                        has_given_up && self.mark_without_a_run(&self.tests[test]).is_none();
                    scorecards[index].marks[test] = Some(if is_dropped {
                        Mark::GivenUp(self.options.most_timeouts)
                    } else {
                        mark
                    });
                    report(Event::Marked(&scorecards[index], test))?;
                }
                Ok(())
            }
        })
    }

    fn prepare(&self, runner: &mut Runner, index: usize) -> Contestant {
        let program = match self.judge.build(&self.submissions[index], runner) {
            Ok(built) => built.map_err(Mark::CompileError),
            Err(error) => Err(Mark::Error(io_cause(&error))),
        };
        let style = self.options.style.unwrap_or(Style::Boj);
        let mut contestant =
            Contestant { index, program, style, first_run: None, timeouts: Mutex::default() };
        if self.options.style.is_none()
            && let Err(error) = self.find_style(runner, &mut contestant)
        {
            contestant.program = Err(Mark::Error(io_cause(&error)));
        }
        contestant
    }

    /// A program that passes its first test as it is needs no probe.
    fn find_style(&self, runner: &mut Runner, contestant: &mut Contestant) -> io::Result<()> {
        let first = self.tests.iter().position(|test| self.mark_without_a_run(test).is_none());
        let (Ok(program), Some(first)) = (&contestant.program, first) else { return Ok(()) };
        let Some(problem) = self.tests[first].problem else { return Ok(()) };
        let judged = self.judge_tests(runner, contestant, program, &[first])?.remove(0);
        if judged.verdict != Verdict::Accepted {
            let limits = self.judge.limits(&self.submissions[contestant.index], Some(problem));
            contestant.style = self.judge.probe_style(
                runner,
                program,
                suite::probe(problem).as_bytes(),
                limits,
            )?;
        }
        contestant.first_run = (contestant.style == Style::Boj).then_some((first, judged));
        Ok(())
    }

    /// Cuts the tests into runs, each with as many cases of one problem as the style takes.
    fn runs(&self, style: Style) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let mut to_run = (start..self.tests.len())
                .filter(|&test| self.mark_without_a_run(&self.tests[test]).is_none())
                .peekable();
            let problem = to_run.peek().map(|&first| self.tests[first].problem);
            let last = to_run
                .take(style.cases_in_run())
                .take_while(|&test| Some(self.tests[test].problem) == problem)
                .last();
            let tests = start..last.map_or(self.tests.len(), |last| last + 1);
            start = tests.end;
            (!tests.is_empty()).then_some(tests)
        })
    }

    fn mark_without_a_run(&self, test: &Test) -> Option<Mark> {
        match &test.content {
            Err(unusable) => Some(Mark::Unusable(unusable.clone())),
            Ok((_, solved)) => {
                solved.beyond.filter(|_| !self.options.includes_beyond).map(Mark::Beyond)
            }
        }
    }

    fn mark(&self, runner: &mut Runner, contestant: &Contestant, tests: Range<usize>) -> Vec<Mark> {
        let timeouts = || contestant.timeouts.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier_timeouts = timeouts().iter().filter(|&&test| test < tests.start).count();
        let to_run: Vec<usize> = tests
            .clone()
            .filter(|&test| self.mark_without_a_run(&self.tests[test]).is_none())
            .collect();
        let marks = match (&contestant.program, &contestant.first_run) {
            _ if to_run.is_empty() => Vec::new(),
            (_, Some((test, judged))) if to_run == [*test] => vec![Mark::Ran(judged.clone())],
            _ if interrupt::is_requested() => return Vec::new(),
            (Err(mark), _) => vec![mark.clone(); to_run.len()],
            _ if self.is_too_many(earlier_timeouts) => {
                vec![Mark::GivenUp(self.options.most_timeouts); to_run.len()]
            }
            (Ok(program), _) => match self.judge_tests(runner, contestant, program, &to_run) {
                Ok(results) => results.into_iter().map(Mark::Ran).collect(),
                Err(_) if interrupt::is_requested() => return Vec::new(),
                Err(error) => vec![Mark::Error(io_cause(&error)); to_run.len()],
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
        program: &Program,
        tests: &[usize],
    ) -> io::Result<Vec<Judged>> {
        let cases = tests.iter().filter_map(|&test| self.tests[test].content.as_ref().ok());
        let questions: Vec<Question> =
            cases.map(|(case, solved)| question(case, &solved.answer)).collect();
        let limits =
            self.judge.limits(&self.submissions[contestant.index], self.tests[tests[0]].problem);
        self.judge.judge(runner, program, contestant.style, &questions, limits)
    }

    fn is_too_many(&self, timeouts: usize) -> bool {
        (1..=timeouts).contains(&self.options.most_timeouts)
    }
}

fn has_timed_out(marks: &[Mark]) -> bool {
    marks.iter().filter_map(Mark::judged).any(|judged| judged.verdict == Verdict::TimeLimit)
}
