//! Test sets as people keep them: finding the inputs, and the answer file of each.

mod answer_file;
mod archive;
mod layout;
mod listing;
mod natural;
mod open;
mod pairing;
mod size_limit;
mod walk;

pub use answer_file::{AnswerFile, Comparison};
pub use listing::{Listing, Shard};
#[cfg(unix)]
pub use natural::compare as natural_order;
pub use open::{OpenFile, Opener};
pub use pairing::{AnswerOpener, AnswerPlace, Pairing};
pub use walk::InputFinder;
