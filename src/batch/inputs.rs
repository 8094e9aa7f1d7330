//! Finding inputs as people keep them, in folders and archives, and opening them.

mod archive;
pub mod choose;
pub mod error;
pub mod layout;
#[cfg_attr(not(target_os = "linux"), path = "inputs/portable.rs")]
mod linux;
pub mod listing;
pub mod natural;
pub mod open;
pub mod package;
mod tree;
pub mod walk;

pub use archive::{Archive, Branch, Limits};
pub use choose::InputFinder;
pub use layout::is_hidden;
pub use listing::{Listing, Shard};
pub use natural::compare as natural_order;
pub use open::{OpenFile, Opener, start_of};
pub use package::Package;
