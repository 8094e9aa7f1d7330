//! Building and running other people's programs, and judging what they print.

mod build;
mod crash;
mod limits;
mod process;
mod remark;
mod runner;
mod source;
mod submission;
mod verdict;

pub use build::{Build, BuildDir, Program};
pub use crash::faulty_line;
pub use limits::Overrides;
pub use process::{SUPERVISOR_ARGUMENT, supervise};
pub use remark::{FaultyLine, Rejection, Remark, Warning};
pub use runner::Runner;
pub use submission::Submission;
pub use verdict::{Judge, Judged, Verdict};
