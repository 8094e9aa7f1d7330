//! From a class's hand-ins to its scorecards: one for each student, whatever they handed in.

use anyhow::Result;

use super::answer_files::mark_answer_files;
use super::download::{Class, HandIn};
use super::gradebook::Scorecard;
use crate::batch::inputs::Listing;
use crate::batch::sets::test_case::Test;
use crate::batch::threads::Threads;
use crate::grader::programs::find::project::{programs_in, unsupported_in};
use crate::grader::programs::judge::Submission;

impl Class {
    /// Every program of every student, with an empty scorecard for each.
    pub fn programs(&self, tests: usize) -> (Vec<Submission>, Vec<Scorecard>) {
        let of_student = |hand_in: &HandIn| {
            let student = hand_in.student.clone();
            let unsupported = unsupported_in(&hand_in.unpacked);
            programs_in(&hand_in.folder, &hand_in.unpacked).into_iter().map(move |submission| {
                let mut scorecard = Scorecard::of(&submission, Some(student.clone()), tests);
                scorecard.unsupported.clone_from(&unsupported);
                (submission, scorecard)
            })
        };
        self.hand_ins.iter().flat_map(of_student).unzip()
    }

    /// Adds a scorecard for each student who has none among `graded`, which are in the class's order.
    pub fn with_ungraded(&self, graded: Vec<Scorecard>) -> Vec<Scorecard> {
        let mut graded = graded.into_iter().peekable();
        let scorecard = |hand_in: &HandIn| {
            let own = graded.next_if(|next| next.student.as_ref() == Some(&hand_in.student));
            own.unwrap_or_else(|| Scorecard::ungraded(hand_in))
        };
        self.hand_ins.iter().map(scorecard).collect()
    }

    /// For a class that hands in answer files.
    pub fn mark_answers(
        &self,
        tests: &[Test],
        inputs: &Listing,
        threads: &Threads,
    ) -> Result<Vec<Scorecard>> {
        let scorecard = |hand_in: &HandIn| {
            let (label, student) = (hand_in.label.clone().into(), Some(hand_in.student.clone()));
            let marks = mark_answer_files(hand_in, tests, inputs, threads)?;
            Ok(marks.map_or_else(
                || Scorecard::ungraded(hand_in),
                |marks| Scorecard::new(label, student, marks),
            ))
        };
        self.hand_ins.iter().map(scorecard).collect()
    }
}
