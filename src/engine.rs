//! The engine: text in, exact answers out. It knows nothing of files, threads, clocks or terminals.
//!
//! | Noun | Meaning |
//! |---|---|
//! | game | A set of rules: [`shark`] or [`tail`] |
//! | [`Problem`] | A game in one judge's input format: shark, pacman or tail |
//! | [`Case`] | One input of a problem. If a `Case` exists, it is valid |
//! | [`Chunk`](reader::Chunk) | The text of several small files, or one window of a large file |
//! | span | The lines of a chunk that become one row: a case, or an error |
//! | clean text | Text that the fast parser accepts: one-digit values with one separator between them |
//! | [`CaseBatch`] | Cases packed for the kernels. A [`CaseId`] finds a case's answer in it |
//! | kernel | A simulator that plays one game in each lane of a SIMD vector |
//! | reference | A plain simulator that reads like the statement. Tests compare kernels with it |
//! | [`Limit`] | A limit of the judge. A case *beyond* one is still solved |
//!
//! The text `"1 1\n1 1 5\n4 4\n"` goes through them like this:
//!
//! 1. `reader` puts it in a chunk. The splitter sees the shape of a shark case, and makes a span.
//! 2. The fast parser checks its values and packs it into the case batch. If the fast parser
//!    rejects a case, the general parser reads it again. Only the general parser reports errors.
//! 3. The batch sorts its cases by length, and `shark::kernel` plays eight of them at once (on AVX2).
//! 4. The chunk's row for that span now has the [`Answer`] 2.

#![cfg_attr(
    not(feature = "cli"),
    expect(dead_code, unused_imports, reason = "only the command uses all of it")
)]

mod answer;
mod case;
mod case_batch;
mod english;
pub mod input_error;
mod limit;
mod line_format;
mod listed;
pub mod message;
mod notes;
pub mod problem;
pub mod reader;
mod record;
pub mod rng;
pub mod shark;
pub mod simd;
mod size;
mod sized;
pub mod solver;
pub mod tail;
#[cfg(test)]
mod tests;
pub mod text;

pub use answer::{Answer, Solved};
pub use case::Case;
pub use case_batch::{CaseBatch, CaseId};
pub use limit::Limit;
pub(crate) use listed::enum_with_all;
pub use problem::{ParseProblemError, Problem};
pub use rng::Profile;
pub use sized::SizedProfile;
