//! Many files at once: finding them, solving them on every core, and writing results safely.
//!
//! | Noun | Meaning |
//! |---|---|
//! | [`Listing`](inputs::Listing) | The files that were found, in row order. An *input* is an index into it |
//! | layout | A way of naming inputs and answer files, such as `1.in` and `1.out` |
//! | pairing | Which answer file belongs to which input |
//! | [`Pipeline`] | The parallel loop: read, parse, solve, emit |
//! | task | A run of small files, or the next window of a large one. It fills one chunk |
//! | [`Status`] | What became of a case or of its answer file |
//! | test | A case of a set that is held in memory, with its answer |
//! | guard | Decides whether a result may replace a file |
//!
//! `sharktail run tests -o rows.csv` takes `tests/7.in` through them like this:
//!
//! 1. `inputs` walks `tests`, sees from the name that `7.in` is an input, and sorts the listing.
//! 2. `output` checks `rows.csv` with the guard, and opens a temporary file beside it.
//! 3. `pipeline` cuts the listing into tasks. A rayon thread takes the task from the `queue`,
//!    reads `7.in` and its neighbours into a chunk, and has the engine parse and solve them.
//! 4. The same thread formats the chunk's rows with `output::table`.
//! 5. The `queue` emits those bytes after the earlier tasks' bytes, and at the end `output::atomic`
//!    renames the temporary file to `rows.csv`.

#![cfg_attr(
    not(feature = "cli"),
    expect(dead_code, unused_imports, reason = "only the command uses all of it")
)]

#[cfg(feature = "cli")]
pub mod answers;
pub mod counts;
pub mod error;
#[cfg(fuzzing)]
pub mod fuzzing;
pub mod inputs;
pub mod library;
pub mod names;
#[cfg(feature = "cli")]
pub mod output;
mod pipeline;
mod queue;
#[cfg(feature = "cli")]
pub mod sets;
#[cfg(feature = "cli")]
pub mod sheet;
mod stage_times;
mod status;
pub mod threads;

pub use pipeline::Pipeline;
pub use queue::{Lookahead, in_order};
pub use stage_times::Stage;
pub use status::Status;
