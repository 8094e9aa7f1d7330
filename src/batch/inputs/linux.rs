//! Shortcuts for listing and reading that only Linux has. `portable.rs` has the same calls.

mod entries;
mod read_ahead;
mod ring;

pub use entries::read_entries;
pub use read_ahead::ReadAhead;
