//! Which cases students may see.

use foldhash::HashSet;

use crate::batch::answers::compare::tokens;
use crate::batch::sets::test_case::{Content, Test};
use crate::engine::Case;
use crate::grader::programs::hunt::diagnosis::Diagnosis;

/// A case is hidden by what it holds, so a copy of it in a revealed group is hidden too.
pub struct Secrets {
    inputs: HashSet<blake3::Hash>,
    /// Cut to one round, since the number of rounds is the least part of a case.
    boards: HashSet<Case>,
}

impl Secrets {
    /// Every test outside the `revealed` groups.
    pub fn new(tests: &[Test], revealed: &[String]) -> Self {
        let hidden = || tests.iter().filter(|test| revealed.iter().all(|group| !test.is_in(group)));
        let board = |test: &Test| {
            if let Content::Game(case, _) = &test.content { Some(case.cut_to(1)) } else { None }
        };
        Self {
            inputs: hidden().map(digest).collect(),
            boards: hidden().filter_map(board).collect(),
        }
    }

    pub fn hides(&self, test: &Test) -> bool {
        self.inputs.contains(&digest(test))
    }

    pub fn hides_input_of(&self, diagnosis: &Diagnosis) -> bool {
        diagnosis.cases().iter().any(|case| self.boards.contains(&case.cut_to(1)))
    }
}

fn digest(test: &Test) -> blake3::Hash {
    let input = test.question().map(|question| question.input).unwrap_or_default();
    blake3::hash(&tokens(&input).collect::<Vec<_>>().join(&b' '))
}
