//! A case of a test set, as it is held in memory.

use serde::Serialize;

use super::groups::depth_in;
use crate::batch::status::Status;
use crate::engine::input_error::InputError;
use crate::engine::reader::{Note, Outcome, Skipped};
use crate::engine::text::escape_controls;
use crate::engine::{Answer, Case, Problem, Solved};

/// One case of a test set, or a row of the set that is no valid case.
pub struct Test {
    /// Its index in the listing.
    pub input: usize,
    pub file: Vec<u8>,
    /// The subfolders that the file is in, from the outside in.
    pub folders: Vec<String>,
    /// The same, less those that a layout adds.
    pub group: Vec<String>,
    pub number: u64,
    /// Whether lines before it were not read, so that its place in an answer file is not known.
    pub is_after_gap: bool,
    pub is_alone_in_file: bool,
    pub problem: Option<Problem>,
    pub content: Content,
}

pub enum Content {
    Game(Case, Solved),
    /// A problem of the user's own: an input file and its answer file.
    Other(Question),
    Unusable(Unusable),
}

/// An input, and what a right program prints for it.
#[derive(Clone, Serialize)]
pub struct Question {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    /// How far a number may be from the expected one.
    pub tolerance: Option<f64>,
}

#[derive(Clone)]
pub struct Unusable {
    pub error: InputError,
    pub skipped: Option<Skipped>,
}

impl Test {
    /// `1.in`, or `many.in#2` for a case that is not alone in its file.
    pub fn name(&self) -> String {
        let file = escape_controls(&self.file);
        if self.is_alone_in_file { file.into_owned() } else { format!("{file}#{}", self.number) }
    }

    pub fn status(&self) -> Status {
        match &self.content {
            Content::Game(_, Solved { beyond: Some(_), .. }) => Status::Beyond,
            Content::Game(..) | Content::Other(_) => Status::Ok,
            Content::Unusable(unusable) => Status::of_error(&unusable.error),
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        if let Content::Game(_, solved) = &self.content { Some(&solved.answer) } else { None }
    }

    pub fn question(&self) -> Option<Question> {
        match &self.content {
            Content::Game(case, solved) => Some(question(case, &solved.answer)),
            Content::Other(question) => Some(question.clone()),
            Content::Unusable(_) => None,
        }
    }

    pub fn is_in(&self, group: &str) -> bool {
        depth_in(&self.folders, group).is_some()
    }
}

/// The case in clean form, whatever form it was saved in.
pub fn question(case: &Case, answer: &Answer) -> Question {
    Question {
        input: case.to_string().into(),
        expected: answer.to_string().into(),
        tolerance: None,
    }
}

impl Unusable {
    pub fn note(&self) -> Note<'_> {
        Note { outcome: Outcome::Failed(&self.error), skipped: self.skipped.as_ref() }
    }
}
