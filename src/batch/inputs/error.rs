//! Why a path, a file or a zip entry cannot be read.

use std::io;
use std::path::PathBuf;

use crate::batch::error::typed_messages;

/// The most that one file may hold.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

typed_messages! {
    pub enum ReadError {
        CannotRead { file: PathBuf, cause: io::Error },
        CannotList { cause: io::Error },
        BadGlob { cause: String },
        StdinTwice,
        FileTooLarge,
        NotAZip,
        ZipCutShort,
        EntryRepeated,
        EntryEncrypted,
        EntryIsLink,
        EntryNotDeflated,
        EntryDamaged { cause: String },
        EntryHeader,
        EntryTooLong,
        EntryChecksum,
        OtherArchive { kind: &'static str },
        ArchiveDamaged { cause: String },
        ArchiveCutShort,
        ArchiveTooLarge { mebibytes: u64, entries: usize },
        CannotSpool { cause: io::Error },
    }
}
