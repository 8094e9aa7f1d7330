//! Why a path, a file or a zip entry cannot be read.

use std::io;
use std::path::PathBuf;

use crate::batch::error::typed_messages;
use crate::engine::message::Message;

/// The most that one file may hold.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

typed_messages! {
    pub enum ReadError {
        CannotRead { file: PathBuf, cause: io::Error },
        CannotList { cause: io::Error },
        BadGlob { pattern: String },
        StdinTwice,
        FileTooLarge,
        NotAZip,
        ZipCutShort,
        EntryRepeated,
        EntryEncrypted,
        EntryIsLink,
        EntryNotDeflated,
        EntryDamaged,
        EntryHeader,
        EntryTooLong,
        EntryChecksum,
        OtherArchive { kind: &'static str },
        ArchiveDamaged,
        ArchiveCutShort,
        ArchiveTooLarge { mebibytes: u64, entries: usize },
        CannotSpool { cause: io::Error },
    }
}

impl ReadError {
    /// Users of the library tell errors apart by their kind.
    pub fn of_kind(self, kind: io::ErrorKind) -> io::Error {
        io::Error::new(kind, Message::from(self))
    }
}
