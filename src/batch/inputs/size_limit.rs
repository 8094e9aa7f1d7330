//! The most that one file may hold.

use std::io;

pub const MAX_FILE_BYTES: u64 = 1 << 30;

pub fn too_large() -> io::Error {
    io::Error::other("the file is larger than the limit of 1 GiB")
}
