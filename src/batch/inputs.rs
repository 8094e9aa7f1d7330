//! Test sets as people keep them: finding the inputs, and the answer file of each.

mod archive;
mod entries;
pub mod layout;
pub mod listing;
pub mod natural;
pub mod open;
pub mod package;
#[cfg(target_os = "linux")]
mod read_ahead;
pub mod size_limit;
mod tree;
pub mod walk;

pub use archive::{Archive, Branch};
pub use layout::is_hidden;
pub use listing::{Listing, Shard};
pub use natural::compare as natural_order;
pub use open::{OpenFile, Opener};
pub use package::Package;
pub use walk::InputFinder;
