//! Every submission's mark on every test, and the scores that follow from them.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::download::{HandIn, Record, Ungradable};
use super::names::Student;
use super::points::{GroupResult, Scheme, permille, share};
use crate::batch::Status;
use crate::batch::answers::compare::Checked;
use crate::batch::sets::test_case::{Test, Unusable};
use crate::engine::Limit;
use crate::engine::message::Message;
use crate::grader::programs::find::project::is_named_like_a_program;
use crate::grader::programs::hunt::diagnosis::Diagnosis;
use crate::grader::programs::judge::{InputFile, Judged, Rejection, Style, Submission, Verdict};

/// What one submission gets for one test.
#[derive(Clone)]
pub enum Mark {
    Ran(Judged),
    /// The student handed in an answer file, not a program.
    Answered(Answered),
    CompileError(Rejection),
    /// It was not run, after this many time-outs. It counts as a failure.
    GivenUp(usize),
    Beyond(Limit),
    Unusable(Unusable),
    /// The grader's own failure.
    Error(Message),
}

/// A [`Checked`] that outlives its file.
#[derive(Clone)]
pub struct Answered {
    pub status: Status,
    pub found: Vec<u8>,
    pub objection: Option<Message>,
}

impl From<Checked<'_>> for Answered {
    fn from(Checked { status, found, objection }: Checked<'_>) -> Self {
        Self { status, found: found.to_owned(), objection }
    }
}

#[derive(Default)]
pub struct Scorecard {
    pub solution: Vec<u8>,
    pub student: Option<Student>,
    pub record: Record,
    pub tool: String,
    pub input_files: Vec<InputFile>,
    pub helpers: Vec<PathBuf>,
    pub style: Style,
    /// One for each test. `None` if the run was interrupted first.
    pub marks: Vec<Option<Mark>>,
    /// How many more programs the student handed in.
    pub other_programs: usize,
    /// Source of the student's that is in no language that can be built.
    pub unsupported: Option<String>,
    /// If this is set, there are no marks.
    pub ungradable: Option<Ungradable>,
    pub diagnosis: Option<Arc<Diagnosis>>,
}

/// A scorecard's figures.
pub struct Standing {
    pub passed: u64,
    pub total: u64,
    /// The score, from 0 to 1. `None` if any case could not be judged, unless it is set by hand.
    pub share: Option<f64>,
    /// The same in tenths of a percent.
    pub permille: Option<u64>,
    pub groups: Vec<GroupResult>,
    pub most_cpu: Option<Duration>,
    pub most_memory_bytes: Option<u64>,
}

pub struct Gradebook<'a> {
    pub tests: &'a [Test],
    pub scheme: &'a Scheme,
    pub scorecards: Vec<Scorecard>,
}

impl Mark {
    pub fn judged(&self) -> Option<&Judged> {
        if let Self::Ran(judged) = self { Some(judged) } else { None }
    }

    /// Whether the submission passed, or `None` if the case does not score.
    pub fn passed(&self) -> Option<bool> {
        match self {
            Self::Ran(judged) => Some(judged.verdict == Verdict::Accepted),
            Self::Answered(answered) => Some(answered.status == Status::Match),
            Self::CompileError(_) | Self::GivenUp(_) => Some(false),
            Self::Beyond(_) | Self::Unusable(_) | Self::Error(_) => None,
        }
    }

    /// What the program printed, or the answer file holds.
    pub fn found(&self) -> &[u8] {
        match self {
            Self::Ran(Judged { output, .. }) | Self::Answered(Answered { found: output, .. }) => {
                output
            }
            _ => b"",
        }
    }
}

impl Scorecard {
    pub fn new(solution: Vec<u8>, student: Option<Student>, marks: Vec<Option<Mark>>) -> Self {
        Self { solution, student, marks, ..Self::default() }
    }

    /// For a student who handed in nothing that can be marked.
    pub fn ungraded(hand_in: &HandIn) -> Self {
        let student = Some(hand_in.student.clone());
        Self {
            ungradable: Some(hand_in.ungradable()),
            ..Self::new(hand_in.label.clone().into(), student, Vec::new())
        }
    }

    pub fn of(submission: &Submission, student: Option<Student>, tests: usize) -> Self {
        Self {
            helpers: submission.helpers().to_vec(),
            ..Self::new(submission.label.clone(), student, vec![None; tests])
        }
    }

    pub fn is_partial(&self) -> bool {
        self.marks.iter().any(Option::is_none)
    }

    pub fn made_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().flatten()
    }

    pub fn standing(&self, scheme: &Scheme) -> Standing {
        let groups = scheme.results(|test| self.marks.get(test)?.as_ref()?.passed());
        let fixed = self.record.fixed.as_ref().map(|fixed| fixed.percent / 100.0);
        let share = fixed.or(share(&groups).filter(|_| self.is_whole()));
        let runs = || self.made_marks().filter_map(Mark::judged);
        Standing {
            passed: groups.iter().map(|group| group.passed as u64).sum(),
            total: groups.iter().map(|group| group.total as u64).sum(),
            share,
            permille: share.map(permille),
            groups,
            most_cpu: runs().map(|run| run.cpu).max(),
            most_memory_bytes: runs().map(|run| run.memory_bytes).max(),
        }
    }

    /// Whether the tests give it one, whatever is set by hand.
    pub fn has_own_score(&self) -> bool {
        self.is_whole() && self.made_marks().any(|mark| mark.passed().is_some())
    }

    fn is_whole(&self) -> bool {
        self.marks.iter().all(|mark| !matches!(mark, None | Some(Mark::Error(_))))
    }

    pub fn first_failure<'a>(&'a self, tests: &'a [Test]) -> Option<(&'a Mark, &'a Test)> {
        let mut marks =
            self.marks.iter().zip(tests).filter_map(|(mark, test)| Some((mark.as_ref()?, test)));
        marks.find(|(mark, _)| mark.passed() == Some(false))
    }
}

impl Gradebook<'_> {
    /// Leaves one scorecard for each student, whose scorecards must be next to each other. Among
    /// equals the first stays.
    pub fn keep_the_best(&mut self) {
        // A program that could not be judged might be the best, unless another has full marks.
        let rank = |scorecard: &Scorecard| {
            let Standing { permille, passed, .. } = scorecard.standing(self.scheme);
            (permille == Some(1000), !scorecard.is_whole(), permille, passed)
        };
        self.scorecards.dedup_by(|next, best| {
            let is_same = best.student.is_some() && next.student == best.student;
            if is_same {
                let others = best.other_programs + 1;
                if rank(next) > rank(best) {
                    std::mem::swap(next, best);
                }
                best.other_programs = others;
            }
            is_same
        });
        // The program that ran may be only a script beside the real one.
        for scorecard in self.scorecards.iter_mut().filter(|scorecard| scorecard.is_whole()) {
            let Standing { passed, total, .. } = scorecard.standing(self.scheme);
            let Some(file) = scorecard.unsupported.take().filter(|_| passed < total) else {
                continue;
            };
            let [theirs, ours] = [&file, &*String::from_utf8_lossy(&scorecard.solution)]
                .map(|name| is_named_like_a_program(Path::new(name)));
            if passed == 0 && (theirs || !ours) {
                let student = scorecard.student.take();
                *scorecard = Scorecard::new(file.clone().into(), student, Vec::new());
                scorecard.ungradable = Some(Ungradable::Unsupported(file));
            } else {
                scorecard.unsupported = Some(file);
            }
        }
    }

    pub fn is_class(&self) -> bool {
        self.scorecards.iter().any(|scorecard| scorecard.student.is_some())
    }

    pub fn is_partial(&self) -> bool {
        self.scorecards.iter().any(Scorecard::is_partial)
    }

    /// The first failure of the grader's own.
    pub fn error(&self) -> Option<&Mark> {
        self.marks().find(|mark| matches!(mark, Mark::Error(_)))
    }

    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.scorecards.iter().flat_map(Scorecard::made_marks)
    }

    /// A case that was left out for being beyond the limits fails nobody, nor does absence.
    pub fn all_passed(&self) -> bool {
        self.scorecards.iter().all(|own| {
            matches!(own.ungradable, None | Some(Ungradable::Absent)) && !own.record.is_off_roster
        }) && self.marks().all(|mark| mark.passed().unwrap_or(matches!(mark, Mark::Beyond(_))))
    }
}
