//! What a solution's marks say about its fault. A wrong hint is worse than none.

use std::sync::Arc;

use super::download::Ungradable;
use super::gradebook::{Mark, Scorecard};
use super::overrides::Override;
use super::points::Scheme;
use crate::batch::sets::test_case::{Content, Test};
use crate::engine::Problem;
use crate::grader::programs::hunt::diagnosis::Diagnosis;
use crate::grader::programs::hunt::{Condition, MistakeMatch, Trial};
use crate::grader::programs::judge::{FaultyLine, InputFile, Judged, Remark, Verdict};

/// How many different lines of a crash are named.
const MOST_CRASHES: usize = 3;

pub enum Hint {
    Fixed(Override),
    OffRoster,
    Interrupted,
    Ungradable(Ungradable),
    /// The student handed in this many programs.
    BestOf(usize),
    /// This source was not run, since it is in no language that can be built.
    Unsupported(String),
    /// Nothing was run, for the reason that this mark gives.
    NotRun(Mark),
    /// It reads this file in place of standard input.
    OpensFile(String),
    /// So many runs got this verdict for this cause.
    Failures {
        count: usize,
        verdict: Verdict,
        cause: Cause,
    },
    /// A hunt found a kind of failure that the tests do not show.
    Elsewhere(Arc<Diagnosis>),
    /// So many cases were not run, because of the time-outs.
    GivenUp(usize),
}

pub enum Cause {
    /// The remark on each of those runs says it all.
    Remarked(Remark),
    /// And the right answer is not among it.
    ExtraOutput,
    Crash(FaultyLine),
    Mistake(MistakeMatch),
    Condition(Condition),
    /// From a hunt, which `--explain` asks for.
    Explained(Arc<Diagnosis>),
    Unknown,
}

/// The failed runs that no hint has explained yet, and the hints so far.
struct Sorting<'a> {
    left: Vec<Failure<'a>>,
    /// Each with the points that it cost.
    hints: Vec<(f64, Hint)>,
}

struct Failure<'a> {
    judged: &'a Judged,
    problem: Option<Problem>,
    points: f64,
}

pub fn hints(scorecard: &Scorecard, tests: &[Test], scheme: &Scheme) -> Vec<Hint> {
    let mut hints = Vec::from_iter(scorecard.record.fixed.clone().map(Hint::Fixed));
    hints.extend(scorecard.record.is_off_roster.then_some(Hint::OffRoster));
    hints.extend(needed_file(scorecard).map(Hint::OpensFile));
    let not_run =
        scorecard.made_marks().find(|mark| matches!(mark, Mark::CompileError(_) | Mark::Error(_)));
    match (&scorecard.ungradable, not_run) {
        (Some(reason), _) => hints.push(Hint::Ungradable(reason.clone())),
        _ if scorecard.is_partial() => hints.push(Hint::Interrupted),
        (_, Some(mark)) => hints.push(Hint::NotRun(mark.clone())),
        _ => hints.extend(causes(scorecard, tests, scheme)),
    }
    hints.extend(scorecard.unsupported.clone().map(Hint::Unsupported));
    if scorecard.other_programs > 0 {
        hints.push(Hint::BestOf(1 + scorecard.other_programs));
    }
    hints
}

/// A file that could not be supplied was not tried, but then every case fails.
fn needed_file(scorecard: &Scorecard) -> Option<String> {
    let fails_all = || scorecard.made_marks().all(|mark| mark.passed() != Some(true));
    let is_needed = |file: &&InputFile| file.is_needed || !file.is_supplied && fails_all();
    scorecard.input_files.iter().find(is_needed).map(|file| file.name.clone())
}

/// Each failed run goes to the first cause that fits it. The causes that cost most come first.
fn causes<'a>(scorecard: &'a Scorecard, tests: &[Test], scheme: &Scheme) -> Vec<Hint> {
    let mut sorting = Sorting::new(scorecard, tests, scheme);
    // An answer of the user's own problem may be of any length, so only a right one shows extras.
    let has_debug_prints =
        sorting.left.iter().any(|failure| failure.judged.slip() == Some(&Remark::DebugPrints));
    sorting.take(|failure| failure.judged.slip().cloned().map(Cause::Remarked));
    sorting.take(|Failure { judged, problem, .. }| {
        let is_long = judged
            .remarks
            .iter()
            .any(|remark| matches!(remark, Remark::TokenCount { found, wanted } if found > wanted));
        (is_long && (has_debug_prints || problem.is_some())).then_some(Cause::ExtraOutput)
    });
    let diagnosis = scorecard.diagnosis.as_ref().filter(|found| !found.is_of_a_slip());
    for problem in Problem::ALL {
        let has_wrong_answers = |failure: &Failure<'_>| {
            failure.problem == Some(problem) && failure.judged.verdict == Verdict::WrongAnswer
        };
        if diagnosis.is_none()
            && sorting.left.iter().any(has_wrong_answers)
            && let Some(found) = MistakeMatch::exact(problem, &trials(scorecard, tests, problem))
        {
            sorting.take_as(Cause::Mistake(found), |failure| {
                has_wrong_answers(failure) && failure.judged.number().is_some()
            });
        }
    }
    sorting.take(|failure| {
        let is_forbidden = |remark: &&Remark| matches!(remark, Remark::Forbidden { .. });
        failure.judged.remarks.iter().find(is_forbidden).cloned().map(Cause::Remarked)
    });
    let mut elsewhere = None;
    if let Some(diagnosis) = diagnosis {
        let fits = |verdict: Verdict| diagnosis.verdict().is_none_or(|own| own == verdict);
        let mut verdicts = scorecard.made_marks().filter_map(Mark::judged).map(|run| run.verdict);
        elsewhere = (!verdicts.any(fits)).then(|| Hint::Elsewhere(diagnosis.clone()));
        sorting.take(|failure| {
            fits(failure.judged.verdict).then(|| Cause::Explained(diagnosis.clone()))
        });
    }
    for _ in 0..MOST_CRASHES {
        let crash =
            |failure: &Failure<'a>| Some((failure.judged.verdict, failure.judged.faulty_line()?));
        let Some((verdict, line)) = sorting.left.iter().find_map(crash) else { break };
        let is_there = |(own, other): (Verdict, &FaultyLine)| {
            (own, &other.helper, other.number) == (verdict, &line.helper, line.number)
        };
        sorting.take_as(Cause::Crash(line.clone()), |failure| crash(failure).is_some_and(is_there));
    }
    while let Some(&Failure { judged, problem, .. }) = sorting.left.first() {
        let condition = problem.and_then(|problem| {
            Condition::find_unconfounded(judged.verdict, &trials(scorecard, tests, problem))
        });
        let is_over_a_limit =
            !matches!(judged.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let limit =
            judged.remarks.first().filter(|_| is_over_a_limit).cloned().map(Cause::Remarked);

        let cause = condition.map(Cause::Condition).or(limit).unwrap_or(Cause::Unknown);
        sorting.take_as(cause, |failure| {
            (failure.judged.verdict, failure.problem) == (judged.verdict, problem)
        });
    }
    let given_up = scorecard.made_marks().filter(|mark| matches!(mark, Mark::GivenUp(_))).count();
    sorting.hints.sort_by(|a, b| b.0.total_cmp(&a.0));
    let hints: Vec<Hint> = sorting
        .hints
        .into_iter()
        .map(|(_, hint)| hint)
        .chain((given_up > 0).then_some(Hint::GivenUp(given_up)))
        .chain(elsewhere)
        .collect();
    // That no cause is known is worth saying only beside one that is.
    let is_unknown = |hint: &Hint| matches!(hint, Hint::Failures { cause: Cause::Unknown, .. });
    if hints.iter().all(is_unknown) { Vec::new() } else { hints }
}

impl<'a> Sorting<'a> {
    fn new(scorecard: &'a Scorecard, tests: &[Test], scheme: &Scheme) -> Self {
        let (mut left, mut given_up) = (Vec::new(), 0.0);
        for (group, result) in scheme.groups.iter().zip(scorecard.standing(scheme).groups) {
            let failure = |&test: &usize| {
                let judged = scorecard.marks.get(test)?.as_ref()?.judged()?;
                let (problem, points) = (tests[test].problem, result.worth / result.total as f64);
                (judged.verdict != Verdict::Accepted).then_some(Failure { judged, problem, points })
            };
            left.extend(group.tests.iter().filter_map(failure));
            let is_given_up =
                |&&test: &&usize| matches!(scorecard.marks.get(test), Some(Some(Mark::GivenUp(_))));
            given_up += group
                .tests
                .iter()
                .filter(is_given_up)
                .map(|_| result.worth / result.total as f64)
                .sum::<f64>();
        }
        if let Some(slow) =
            left.iter_mut().find(|failure| failure.judged.verdict == Verdict::TimeLimit)
        {
            slow.points += given_up;
        }
        Self { left, hints: Vec::new() }
    }

    /// A hint for each verdict among the failures that have a cause, in the words of the first.
    fn take(&mut self, cause_of: impl Fn(&Failure<'_>) -> Option<Cause>) {
        while let Some((verdict, cause)) =
            self.left.iter().find_map(|failure| Some((failure.judged.verdict, cause_of(failure)?)))
        {
            self.take_as(cause, |failure| {
                failure.judged.verdict == verdict && cause_of(failure).is_some()
            });
        }
    }

    /// Those that fit must have one verdict.
    fn take_as(&mut self, cause: Cause, fits: impl Fn(&Failure<'a>) -> bool) {
        let taken: Vec<_> = self.left.extract_if(.., |failure| fits(failure)).collect();
        if let Some(first) = taken.first() {
            let hint = Hint::Failures { count: taken.len(), verdict: first.judged.verdict, cause };
            self.hints.push((taken.iter().map(|failure| failure.points).sum(), hint));
        }
    }
}

/// The runs on different cases within the judge's limits. A repeated case is no new evidence.
fn trials(scorecard: &Scorecard, tests: &[Test], problem: Problem) -> Vec<Trial> {
    let mut seen = foldhash::HashSet::default();
    let runs = scorecard.marks.iter().zip(tests).filter(|(_, test)| test.problem == Some(problem));
    runs.filter_map(|(mark, test)| {
        let Content::Game(case, solved) = &test.content else { return None };
        if solved.beyond.is_some() || !seen.insert(case) {
            return None;
        }
        Some(Trial { case: case.clone(), judged: mark.as_ref()?.judged()?.clone() })
    })
    .collect()
}
