//! Building and running other people's programs, and judging what they print.

mod build;
mod command;
mod confinement;
mod crash;
mod fingerprint;
#[cfg(fuzzing)]
pub mod fuzzing;
mod input_names;
mod language;
mod languages;
mod lexer;
mod limits;
mod process;
mod program;
mod remark;
mod runner;
mod scratch;
mod session;
mod source;
mod style;
mod submission;
mod toolchains;
mod verdict;

pub use confinement::{Confine, Confinement};
pub use limits::{Limits, Overrides};
pub use process::{Enforced, SUPERVISOR_ARGUMENT, enforced, supervise};
pub use program::Program;
pub use remark::{FaultyLine, Rejection, Remark, UNDEFINED_BEHAVIOUR, Warning};
pub use runner::Runner;
pub use scratch::Scratch;
pub use session::{Judge, Question};
pub use style::{Style, counted_input};
pub use submission::{Submission, is_in_a_known_language, language_names};
pub use verdict::{Judged, Verdict, tokens};
