//! From a class's hand-ins to its scorecards: one for each student, whatever they handed in.

use std::path::PathBuf;

use anyhow::{Result, bail};
use foldhash::HashSet;

use super::answer_files::mark_answer_files;
use super::download::{Class, HandIn, Record};
use super::gradebook::Scorecard;
use super::roster::{Enrolled, Index, Roster, System};
use crate::batch::inputs::Listing;
use crate::batch::sets::test_case::Test;
use crate::batch::sheet::folded;
use crate::batch::threads::Threads;
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::find::project::{programs_in, unsupported_in};
use crate::grader::programs::judge::Submission;

impl Class {
    /// Students take the roster's names and ids, and those who handed in nothing are added. Gives
    /// the hand-ins that match by their id or their name while the other differs, each with its match.
    pub fn enrol(&mut self, roster: &Roster) -> Result<Vec<String>> {
        let mut doubtful = Vec::new();
        let shares_ids = roster.system != System::Plain && self.layout.naming.is_a_systems();
        let mut labels: Vec<Option<String>> = vec![None; roster.students.len()];
        let mut found = self
            .hand_ins
            .iter()
            .map(|own| roster.find(&own.student))
            .collect::<Result<Vec<_>, _>>()?;
        // A namesake who is not on the roster takes nothing from the student with that id.
        let has_the_id = |(own, place): &(&HandIn, &Option<usize>)| {
            place.is_some_and(|place| roster.has_id(place, &own.student.id))
        };
        let certain: HashSet<usize> = self
            .hand_ins
            .iter()
            .zip(&found)
            .filter(has_the_id)
            .filter_map(|(_, place)| *place)
            .collect();
        for (hand_in, place) in self.hand_ins.iter_mut().zip(&mut found) {
            let id = &hand_in.student.id;
            place.take_if(|place| {
                certain.contains(place) && !id.is_empty() && !roster.has_id(*place, id)
            });
            (hand_in.record.place_on_roster, hand_in.record.is_off_roster) =
                (*place, place.is_none());
            let Some(place) = *place else { continue };
            let Enrolled { student, is_late, .. } = &roster.students[place];
            if let Some(other) = labels[place].replace(hand_in.label.clone()) {
                bail!(ProgramError::TwoHandIns {
                    name: student.name.clone(),
                    file: hand_in.label.clone(),
                    other
                });
            }
            let own = &hand_in.student;
            let has_both = !own.id.is_empty() && own.id != own.name && !student.name.is_empty();
            if has_both
                && (letters(&own.name) != letters(&student.name)
                    || shares_ids && !roster.has_id(place, &own.id))
            {
                doubtful.push(format!("{} → {} ({})", hand_in.label, student.name, student.id));
            }
            hand_in.record.is_late |= is_late;
            for (own, known) in
                [(&mut hand_in.student.name, &student.name), (&mut hand_in.student.id, &student.id)]
            {
                if !known.is_empty() {
                    own.clone_from(known);
                }
            }
        }
        for place in (0..labels.len()).filter(|&place| labels[place].is_none()) {
            self.hand_ins.push(HandIn {
                student: roster.students[place].student.clone(),
                record: Record { place_on_roster: Some(place), ..Record::default() },
                label: String::new(),
                folder: PathBuf::new(),
                unpacked: Default::default(),
            });
        }
        self.sort();
        Ok(doubtful)
    }

    /// Of its hand-ins.
    pub fn index(&self, roster: Option<&Roster>) -> Index {
        let mut index = Index::default();
        for (at, hand_in) in self.hand_ins.iter().enumerate() {
            let enrolled = roster.zip(hand_in.record.place_on_roster);
            let other_ids =
                enrolled.map_or(&[][..], |(roster, place)| &roster.students[place].other_ids);
            index.add(at, &hand_in.student, other_ids);
        }
        index
    }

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
            Scorecard {
                record: hand_in.record.clone(),
                ..own.unwrap_or_else(|| Scorecard::ungraded(hand_in))
            }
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
        let mut marked = Vec::new();
        for hand_in in self.hand_ins.iter().filter(|hand_in| !hand_in.label.is_empty()) {
            let (label, student) = (hand_in.label.clone().into(), Some(hand_in.student.clone()));
            let marks = mark_answer_files(hand_in, tests, inputs, threads)?;
            marked.extend(marks.map(|marks| Scorecard::new(label, student, marks)));
        }
        Ok(self.with_ungraded(marked))
    }
}

/// The same for a name in any order.
fn letters(name: &str) -> Vec<char> {
    let mut letters: Vec<char> = folded(name).chars().collect();
    letters.sort_unstable();
    letters
}
