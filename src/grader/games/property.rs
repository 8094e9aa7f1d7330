//! Plain facts about a case.

/// A name such as `full-rail`, by which the views find its words, and whether it is true of a case.
pub type Property = (&'static str, bool);
