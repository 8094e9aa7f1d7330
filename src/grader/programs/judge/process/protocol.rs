//! What the main process and a supervisor say to each other.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// As the only argument, it makes the binary a supervisor.
pub const SUPERVISOR_ARGUMENT: &str = "__supervise";

/// For each file, and for all of a confined run's files together.
pub const MAX_FILE_BYTES: u64 = 256 << 20;
/// A disk with less free is short: runs side by side could fill it between two looks.
pub const AMPLE_FREE_BYTES: u64 = 2 * MAX_FILE_BYTES;
/// What a confined program makes in `/dev/shm` is kept in its scratch folder under this prefix.
#[cfg(unix)]
pub const SHARED_MEMORY_PREFIX: &str = ".shm.";

pub fn is_short(free_bytes: u64) -> bool {
    free_bytes < AMPLE_FREE_BYTES
}

/// What this system can stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Enforced {
    pub files: bool,
    pub signals: bool,
    /// Sockets, and the ways to a file or a terminal that Landlock does not see.
    pub calls: bool,
    /// Whether the supervisor can make calls for a program, such as `chmod` in its own folder.
    pub has_proxy: bool,
}

impl Enforced {
    pub fn protects_files_and_terminal(self) -> bool {
        self.files && self.calls
    }
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub arguments: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    pub folder: OsString,
    pub input_file: OsString,
    pub cpu: Duration,
    pub sleep: Duration,
    pub memory_bytes: u64,
    /// How much it may keep in files.
    pub room_bytes: u64,
    /// Its memory is only held to the limit, and it has an ordinary stack.
    pub is_compiler: bool,
    /// Whether it is stopped as soon as the disk is short.
    pub gives_way: bool,
    /// `None` runs it with the user's rights and environment.
    pub access: Option<Access>,
    /// The folders that a confined program may write in, with its scratch folder first.
    pub own_folders: Vec<OsString>,
    /// What the copies of the input take there.
    pub supplied_bytes: u64,
}

/// All that a confined program may touch.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Access {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
}

/// Output is passed on as it comes, which keeps the supervisor small.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Ended {
        ended: Ended,
        forbidden: Option<Forbidden>,
    },
    /// With the system's number for the error.
    CannotStart(i32),
}

/// A path outside its folders that a program wanted to write.
#[derive(Serialize, Deserialize)]
pub struct Forbidden {
    pub path: OsString,
    /// It was written in the scratch folder, so only reading it by that name fails.
    pub was_redirected: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ended {
    /// As `wait` gives it.
    pub status: i32,
    pub stopped_for: Option<Excess>,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
    /// How much it could keep in files.
    pub room_bytes: u64,
    /// Whether the disk had that much free when it started.
    pub had_its_room: bool,
    pub was_disk_short: bool,
}

impl Ended {
    /// Otherwise a write may have failed that would work on another day, and left no sign of it.
    pub fn had_usual_room(self) -> bool {
        !self.was_disk_short && self.room_bytes == MAX_FILE_BYTES
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Excess {
    Cpu,
    Sleep,
    Processes,
    Memory,
    Output,
    Files,
}

pub fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut bytes = postcard::to_extend(message, vec![0; 4]).map_err(io::Error::other)?;
    let length = bytes.len() as u32 - 4;
    bytes[..4].copy_from_slice(&length.to_le_bytes());
    to.write_all(&bytes)
}

pub fn receive<T: DeserializeOwned>(from: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 4];
    from.read_exact(&mut length)?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    from.read_exact(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}
