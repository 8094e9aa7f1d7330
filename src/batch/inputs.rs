//! Test sets as people keep them: finding the inputs, and the answer file of each.

mod answer_file;
mod archive;
mod entries;
mod layout;
mod listing;
mod natural;
mod open;
mod package;
mod pairing;
#[cfg(target_os = "linux")]
mod read_ahead;
mod size_limit;
mod tree;
mod walk;

pub use answer_file::{AnswerFile, Comparison};
pub use archive::{Archive, Branch};
pub use layout::is_hidden;
pub use listing::{Listing, Shard};
pub use natural::compare as natural_order;
pub use open::{OpenFile, Opener};
pub use package::Package;
pub use pairing::{AnswerPlace, Pairing};
pub use walk::InputFinder;
