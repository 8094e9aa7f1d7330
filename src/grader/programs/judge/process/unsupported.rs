//! The calls of `system.rs`, where there is no Unix. Commands refuse before they come to any.

use std::fs::{File, Metadata, Permissions};
use std::io::{self, ErrorKind::Unsupported};
use std::path::Path;
use std::process::{Child, Command, ExitCode};
use std::time::Duration;

use super::protocol::Enforced;

pub const CAN_RUN_PROGRAMS: bool = false;
pub const FAULT_SIGNALS: &[i32] = &[];

pub type Socket = File;

pub fn enforced() -> Enforced {
    Enforced::default()
}

pub fn start_supervisor(_: &mut Command, _: Duration) -> io::Result<(Child, Socket)> {
    Err(Unsupported.into())
}

pub fn hang_up(_: &Socket) {}

pub fn supervise() -> ExitCode {
    ExitCode::FAILURE
}

pub fn signal_and_code(status: i32) -> (Option<i32>, i32) {
    (None, status)
}

pub fn private() -> io::Result<Permissions> {
    Err(Unsupported.into())
}

pub fn mode(_: &Metadata) -> u32 {
    0
}

pub fn is_same_file(_: &Metadata, _: &Metadata) -> bool {
    false
}

pub fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(Unsupported.into())
}

pub fn free_bytes(_: &Path) -> u64 {
    u64::MAX
}

pub fn largest_stack() -> u64 {
    0
}
