//! Building and running other people's programs, and judging what they print.

pub mod build;
mod crash;
#[cfg(fuzzing)]
pub mod fuzzing;
mod limits;
mod machine;
pub mod process;
mod program;
mod remark;
mod session;
mod style;
mod submission;
mod verdict;

pub use build::project::Project;
pub use build::source::HelperSearch;
pub use limits::{Limits, Overrides};
pub use process::system::{CAN_RUN_PROGRAMS, enforced, supervise};
pub use process::{Enforced, SUPERVISOR_ARGUMENT};
pub use program::Program;
pub use remark::{FaultyLine, InputFile, Rejection, Remark, UNDEFINED_BEHAVIOUR};
pub use session::Judge;
pub use style::{Style, counted_input};
pub use submission::{Submission, is_in_a_known_language, language_names};
pub use verdict::{Judged, Verdict, tools_used};
