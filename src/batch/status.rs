//! What became of a case, or of its answer file.

use crate::engine::input_error::InputError;
use crate::engine::reader::{CaseResult, Outcome};
use crate::engine::{Solved, enum_with_all};

enum_with_all! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Status {
        Ok = "ok",
        Beyond = "beyond",
        Match = "match",
        Written = "written",
        Unchanged = "unchanged",
        Differ = "differ",
        Missing = "missing",
        Kept = "kept",
        Invalid = "invalid",
        Unreadable = "unreadable",
        Unwritable = "unwritable",
    }
}

impl Status {
    #[inline]
    pub fn of(row: &CaseResult<'_>) -> Self {
        match row.outcome {
            Outcome::Solved(Solved { beyond: None, .. }) => Self::Ok,
            Outcome::Solved(_) => Self::Beyond,
            Outcome::Failed(error) => Self::of_error(error),
        }
    }

    pub fn of_error(error: &InputError) -> Self {
        if error.is_unreadable { Self::Unreadable } else { Self::Invalid }
    }

    #[inline]
    pub fn passes(self) -> bool {
        matches!(self, Self::Ok | Self::Beyond | Self::Match | Self::Written | Self::Unchanged)
    }
}
