//! What the main process and a supervisor say to each other.

use std::io::{self, Read, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// Paths and arguments are bytes, since they need not be UTF-8.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub arguments: Vec<Vec<u8>>,
    pub environment: Vec<(String, String)>,
    pub folder: Vec<u8>,
    pub input_file: Vec<u8>,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
}

/// Output is passed on as it comes, which keeps the supervisor small.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Ended(Ended),
    CannotStart(String),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ended {
    /// As `wait` gives it.
    pub status: i32,
    pub stopped_for: Option<Excess>,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Excess {
    Cpu,
    Wall,
    Memory,
    Output,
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
