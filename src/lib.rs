//! Exact answers to two Samsung coding-test simulations: *shark* (Baekjoon 23290, which Codetree
//! calls *pacman*) and *tail* (Codetree tail-catch-play).
//!
//! [`solve`] takes one case and [`Solver`] takes many. Both read the judges' input formats, in any
//! of the untidy forms that the `sharktail` command accepts, and detect the problem case by case.
//! [`generate`] makes a case.
//!
//! | Cargo feature | What it adds |
//! |---|---|
//! | `batch` | `Batch`, which solves files, folders and zips in parallel |
//! | `cli` (default) | `batch`, and the `sharktail` command |

// Each part imports only from those above it. `tests/structure.rs` checks that.
mod engine;

#[cfg(feature = "batch")]
mod batch;

#[cfg(feature = "cli")]
mod grader;

#[cfg(feature = "cli")]
mod bench;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "batch")]
pub use batch::library::{Batch, Row};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use cli::fuzzing;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use engine::simd::Backend;
pub use engine::solver::{Error, Solution, Solver, generate, solve};
pub use engine::{Answer, ParseProblemError, Problem, Profile};
