//! A whole hunt on a built program, for `hunt` and for `grade --explain`.

use std::time::Duration;

use anyhow::Result;

use super::{Allowed, Finding, Hunt, Leftover, Search, Tester, Trial, find_leftover};
use crate::batch::threads::Threads;
use crate::engine::{Answer, Case, Problem};
use crate::grader::games::playthrough::Replay;
use crate::grader::games::replay::Step;
use crate::grader::games::suite;
use crate::grader::programs::judge::{FaultyLine, Style, Verdict};
use crate::grader::programs::subject::Subject;

/// A program that passes this many cases of another problem is taken to be for that problem.
pub const OTHER_PROBLEM_CASES: usize = 8;

pub struct Diagnosis {
    /// The failing input, as the program reads it.
    pub input: String,
    /// The last case in it, and that case's right answer.
    pub case: Case,
    pub answer: Answer,
    pub explanation: Explanation,
}

impl Diagnosis {
    /// Those in its input.
    pub fn cases(&self) -> &[Case] {
        if let Explanation::Leftover(leftover) = &self.explanation {
            &leftover.cases
        } else {
            std::slice::from_ref(&self.case)
        }
    }

    /// Whether it says only that a right answer came with something wrong around it.
    pub fn is_of_a_slip(&self) -> bool {
        matches!(&self.explanation, Explanation::Found(finding, _) if finding.example.judged.slip().is_some())
    }

    /// The kind of failure that it explains. `None` is every kind.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.explanation {
            Explanation::Leftover(leftover) => Some(leftover.judged.verdict),
            Explanation::OtherProblem(_) => None,
            Explanation::Found(finding, _) => Some(finding.example.judged.verdict),
        }
    }

    /// The game, beside the named mistake's if there is one, and the step at which it goes wrong.
    pub fn replay(&self) -> (Replay<'_>, Step) {
        let (mistake, round) = match &self.explanation {
            Explanation::Found(finding, _) => (finding.named(), finding.first_wrong_round.as_ref()),
            _ => (None, None),
        };
        let opening = round.map_or(Step(0), |wrong| Step::first_of(wrong.trial.case.rounds()));
        let replay = Replay::new(&self.case, mistake, &(1..=self.case.rounds()));
        let parting = replay.first_difference.map(|step| Step::first_of(step.round()).min(step));
        (replay, parting.unwrap_or(opening))
    }
}

pub enum Explanation {
    Leftover(Leftover),
    /// It is a right solution to this other problem.
    OtherProblem(Problem),
    /// With the line where the example goes wrong, if that is known.
    Found(Box<Finding>, Option<FaultyLine>),
}

pub enum HuntOutcome {
    Passed { cases: u64 },
    Failed(Box<Diagnosis>),
}

pub enum Event<'a> {
    /// This many cases have passed so far.
    Passed(u64),
    /// The search has ended in this failure, which is now to be explained.
    Failed { tried: u64, failure: &'a Trial },
}

pub struct Plan<'a> {
    pub threads: &'a Threads,
    pub problem: Problem,
    pub seed: u64,
    pub time: Duration,
    /// They are tried first.
    pub earlier: Vec<Case>,
}

pub fn diagnose(
    subject: &Subject<'_>,
    plan: Plan<'_>,
    mut report: impl FnMut(Event<'_>) -> Result<()> + Send,
) -> Result<HuntOutcome> {
    let Plan { threads, problem, seed, time, earlier } = plan;
    let failed = |cases: Vec<Case>, explanation| {
        let (input, case) = (subject.input(&cases), cases[cases.len() - 1].clone());
        Ok(HuntOutcome::Failed(Box::new(Diagnosis {
            input,
            answer: case.reference().answer,
            case,
            explanation,
        })))
    };
    if subject.built.style == Style::Swea {
        let pool = [earlier.clone(), suite::cases(problem)].concat();
        if let Some(leftover) =
            find_leftover(&pool, |cases| subject.judge_together(cases, subject.limits))?
        {
            return failed(leftover.cases.clone(), Explanation::Leftover(leftover));
        }
    }

    let tester = Tester { threads, judge: &|case, allowed| subject.run_case(case, allowed) };
    let hunt = Hunt { tester, problem, seed, time };
    let Search { tried, failure } =
        hunt.search(earlier, |passed| drop(report(Event::Passed(passed))))?;
    let Some(failure) = failure else { return Ok(HuntOutcome::Passed { cases: tried }) };
    report(Event::Failed { tried, failure: &failure })?;

    if let Some(other) = problem_it_solves(subject, problem)? {
        return failed(vec![failure.case], Explanation::OtherProblem(other));
    }
    let finding = hunt.explain(failure)?;
    let example = &finding.example;
    // A wrong answer that no rule explains is often an index out of range that did not crash.
    let has_a_line = example.judged.slip().is_none()
        && match example.judged.verdict {
            Verdict::WrongAnswer => finding.mistake_match.is_none(),
            verdict => verdict != Verdict::OutputLimit,
        };
    let line = has_a_line.then(|| subject.faulty_line(example)).flatten();
    failed(vec![example.case.clone()], Explanation::Found(Box::new(finding), line))
}

/// People practise shark and pacman together, and mix up their solutions.
fn problem_it_solves(subject: &Subject<'_>, asked: Problem) -> Result<Option<Problem>> {
    let fails_at_least = |count: usize, problem: Problem| -> Result<bool> {
        let mut failures = 0;
        for case in suite::cases(problem).iter().take(OTHER_PROBLEM_CASES) {
            failures += usize::from(
                subject.run_case(case, Allowed::ShortTime)?.verdict != Verdict::Accepted,
            );
            if failures == count {
                return Ok(true);
            }
        }
        Ok(false)
    };
    for other in Problem::ALL.into_iter().filter(|&problem| problem != asked) {
        // A program that reads both forms has only a bug, and gets most of these cases right.
        if !fails_at_least(1, other)? && fails_at_least(OTHER_PROBLEM_CASES / 2, asked)? {
            return Ok(Some(other));
        }
    }
    Ok(None)
}
