//! Exact answers to two Samsung coding-test simulations: *shark* (Baekjoon 23290, which Codetree
//! calls *pacman*) and *tail* (Codetree tail-catch-play).
//!
//! [`solve`] takes one case and [`Solver`] takes many. Both read the judges' input formats, in any
//! of the untidy forms that the `sharktail` command accepts, and detect the problem case by case.

// Much of the games and reports serves only `grade` and `hunt`, which need a Unix.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))]

// Each module imports only from those below it.
mod cli;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use batch::fuzzing;

mod grader;

mod batch;

mod engine;

#[doc(hidden)]
pub use cli::main;
pub use engine::simd::Backend;
pub use engine::solver::{Error, Solution, Solver, solve};
pub use engine::{Answer, Problem};
