//! The cases that submissions are marked on.

use crate::engine::input_error::InputError;
use crate::engine::reader::{FilePart, Note, Outcome, Skipped};
use crate::engine::{Answer, Case, Problem, Solved};
use crate::grader::programs::judge::Question;

/// One case of a test set, or a row of the set that is no valid case.
pub struct Test {
    pub file: Vec<u8>,
    /// The subfolders that the file is in, from the outside in.
    pub folders: Vec<String>,
    pub number: u64,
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

#[derive(Clone)]
pub struct Unusable {
    pub is_unreadable: bool,
    pub error: InputError,
    pub skipped: Option<Skipped>,
}

impl Test {
    pub fn all_in(
        part: FilePart<'_>,
        file: Vec<u8>,
        folders: Vec<String>,
    ) -> impl Iterator<Item = Self> {
        part.rows().map(move |row| {
            let content = match row.outcome {
                Outcome::Solved(solved) => {
                    Content::Game(part.case(row).expect("a solved case is valid"), solved.clone())
                }
                Outcome::Invalid(error) | Outcome::Unreadable(error) => {
                    Content::Unusable(Unusable {
                        is_unreadable: matches!(row.outcome, Outcome::Unreadable(_)),
                        error: error.clone(),
                        skipped: row.note().skipped.cloned(),
                    })
                }
            };
            Self {
                file: file.clone(),
                folders: folders.clone(),
                number: row.number(),
                is_alone_in_file: part.is_single_case(),
                problem: row.problem(),
                content,
            }
        })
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

    /// Where the group's name ends among the folders, if the test is in it. A name may have
    /// several steps, such as `secret/large`.
    pub fn depth_in(&self, group: &str) -> Option<usize> {
        let steps: Vec<&str> = group.trim_matches('/').split('/').collect();
        self.folders
            .windows(steps.len())
            .rposition(|folders| folders == steps)
            .map(|start| start + steps.len())
    }
}

/// The case in clean form, whatever form it was saved in.
pub fn question(case: &Case, answer: &Answer) -> Question {
    Question { input: case.to_string().into(), expected: answer.to_string().into() }
}

impl Unusable {
    pub fn note(&self) -> Note<'_> {
        Note { outcome: Outcome::Invalid(&self.error), skipped: self.skipped.as_ref() }
    }
}
