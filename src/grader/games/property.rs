//! Plain facts about a case.

/// A phrase that completes "fails only when", and whether it is true of a case.
pub type Property = (&'static str, bool);
