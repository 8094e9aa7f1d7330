//! What became of a case, or of its answer file.

use crate::engine::reader::{CaseResult, Outcome};
use crate::engine::{Solved, enum_with_all};

enum_with_all! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Status {
        Ok,
        Beyond,
        Match,
        Written,
        Unchanged,
        Differ,
        Missing,
        Kept,
        Invalid,
        Unreadable,
        Unwritable,
    }
}

impl Status {
    #[inline]
    pub fn of(row: &CaseResult<'_>) -> Self {
        match row.outcome {
            Outcome::Solved(Solved { beyond: None, .. }) => Self::Ok,
            Outcome::Solved(_) => Self::Beyond,
            Outcome::Invalid(_) => Self::Invalid,
            Outcome::Unreadable(_) => Self::Unreadable,
        }
    }

    #[inline]
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Beyond => "beyond",
            Self::Match => "match",
            Self::Written => "written",
            Self::Unchanged => "unchanged",
            Self::Differ => "differ",
            Self::Missing => "missing",
            Self::Kept => "kept",
            Self::Invalid => "invalid",
            Self::Unreadable => "unreadable",
            Self::Unwritable => "unwritable",
        }
    }

    #[inline]
    pub fn passes(self) -> bool {
        matches!(self, Self::Ok | Self::Beyond | Self::Match | Self::Written | Self::Unchanged)
    }
}
