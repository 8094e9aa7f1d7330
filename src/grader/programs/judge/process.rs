//! The supervisor: a small copy of this program that starts solutions and watches them.
//!
//! On Linux a child's peak memory starts at that of its parent, so solutions cannot be children of
//! the large main process. Each worker thread has a supervisor instead. It also adopts whatever a
//! solution leaves behind, and stops the solution if the main process dies.

#[cfg(target_os = "linux")]
mod confined_start;
pub mod confinement;
mod protocol;
pub mod runner;
mod sandbox;
pub mod scratch;
mod tree;
mod watch;

use std::fs::File;
use std::io::{self, BufReader};
use std::os::fd::AsFd;
use std::process::ExitCode;

pub use protocol::{Access, Ended, Excess, Reply, Request, receive, send};

pub use sandbox::{Enforced, enforced};

/// As the only argument, it makes the binary a supervisor.
pub const SUPERVISOR_ARGUMENT: &str = "__supervise";

/// Serves requests on the socket that is standard input, until it closes.
pub fn supervise() -> ExitCode {
    let serve = || -> io::Result<()> {
        let socket = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        let mut requests = BufReader::new(&socket);
        let mut watcher = watch::Watcher::new(&socket)?;
        loop {
            watcher.run(&receive(&mut requests)?)?;
        }
    };
    match serve() {
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}
