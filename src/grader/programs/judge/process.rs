//! Running a program under a supervisor: a small copy of this binary that starts it and watches it.
//!
//! On Linux a child's peak memory starts at that of its parent, so solutions cannot be children of
//! the large main process. Each worker thread has a supervisor instead. It also adopts whatever a
//! solution leaves behind, and stops the solution if the main process dies.

pub mod confinement;
mod protocol;
pub mod runner;
pub mod scratch;
#[cfg_attr(not(unix), path = "process/unsupported.rs")]
pub mod system;

pub use protocol::{AMPLE_FREE_BYTES, Access, Ended, Enforced, Excess, SUPERVISOR_ARGUMENT};
