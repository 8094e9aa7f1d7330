//! All that running programs needs from a Unix. `unsupported.rs` stands in for it elsewhere, so
//! that nothing else in the grader or the commands has to know the platform.

mod held;
mod inherited;
mod room;
#[cfg_attr(not(target_os = "linux"), path = "system/no_sandbox.rs")]
mod sandbox;
mod tree;
mod watch;

use std::fs::{File, Metadata, Permissions};
use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitCode, ExitStatus};
use std::time::Duration;

use super::protocol::receive;

pub use inherited::largest_stack;
pub use room::free_bytes;
pub use sandbox::enforced;

pub const CAN_RUN_PROGRAMS: bool = true;
pub const FAULT_SIGNALS: &[i32] =
    &[libc::SIGABRT, libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGSEGV, libc::SIGTRAP];

pub type Socket = std::os::unix::net::UnixStream;

/// A read from the socket gives up after `patience`.
pub fn start_supervisor(command: &mut Command, patience: Duration) -> io::Result<(Child, Socket)> {
    let (ours, theirs) = Socket::pair()?;
    ours.set_read_timeout(Some(patience))?;
    // In a group of its own, it outlives Ctrl-C for long enough to end the program.
    Ok((command.stdin(OwnedFd::from(theirs)).process_group(0).spawn()?, ours))
}

pub fn hang_up(socket: &Socket) {
    let _ = socket.shutdown(Shutdown::Both);
}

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

/// The signal that ended a program, if one did, and its exit code.
pub fn signal_and_code(status: i32) -> (Option<i32>, i32) {
    let status = ExitStatus::from_raw(status);
    (status.signal(), status.code().unwrap_or(0))
}

/// Its owner may read, write and run it, and nobody else.
pub fn private() -> io::Result<Permissions> {
    Ok(Permissions::from_mode(0o700))
}

pub fn mode(file: &Metadata) -> u32 {
    file.mode()
}

pub fn is_same_file(a: &Metadata, b: &Metadata) -> bool {
    a.ino() == b.ino()
}

pub fn link(to: &Path, path: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(to, path)
}
