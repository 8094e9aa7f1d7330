//! Opening listed files, wherever they are.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::archive::{Archive, SmallEntries, gunzip};
use super::error::{MAX_FILE_BYTES, ReadError};
use super::linux::ReadAhead;
use super::listing::{FileRef, Origin};
use crate::batch::names::without_gzip;

pub enum OpenFile<'a> {
    /// All of a small file, which has been read already.
    Whole(&'a [u8]),
    File(File),
    Other(Box<dyn Read + Send>),
}

impl OpenFile<'_> {
    /// For a file that has proved not to be small. Fails if it is too large.
    pub fn into_stream(self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Whole(bytes) => Box::new(io::Cursor::new(bytes.to_vec())),
            Self::File(file) if file.metadata()?.len() > MAX_FILE_BYTES => {
                return Err(ReadError::FileTooLarge.into());
            }
            Self::File(file) => Box::new(file),
            Self::Other(other) => other,
        })
    }
}

impl Read for OpenFile<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Whole(bytes) => bytes.read(buffer),
            Self::File(file) => file.read(buffer),
            Self::Other(other) => other.read(buffer),
        }
    }
}

/// One thread's means of opening files.
#[derive(Default)]
pub struct Opener<'a> {
    read_ahead: ReadAhead<'a>,
    last_archive: Option<(&'a Archive, SmallEntries)>,
}

impl<'a> Opener<'a> {
    pub fn read_all(&mut self, file: FileRef<'a>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(file, [].into_iter())?
            .into_stream()?
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            Err(ReadError::FileTooLarge.into())
        } else {
            Ok(bytes)
        }
    }

    /// `upcoming` are the files that will be asked for next. They may be read now, all at once.
    pub fn open(
        &mut self,
        wanted: FileRef<'a>,
        upcoming: impl Iterator<Item = FileRef<'a>>,
    ) -> io::Result<OpenFile<'_>> {
        let is_packed = without_gzip(wanted.name()).is_some();
        Ok(match &wanted.folder().origin {
            Origin::Walked | Origin::Named if is_packed => {
                OpenFile::Other(gunzip(|| File::open(wanted.path()))?)
            }
            Origin::Walked | Origin::Named => {
                if let Some(bytes) = self.read_ahead.read(wanted, upcoming) {
                    return Ok(OpenFile::Whole(bytes));
                }
                OpenFile::File(File::open(wanted.path())?)
            }
            Origin::Archive(archive) => {
                let last =
                    self.last_archive.take().filter(|(last, _)| std::ptr::eq(*last, &**archive));
                let (_, small) = self.last_archive.insert(match last {
                    Some(last) => last,
                    None => (archive, SmallEntries::new(archive.open()?)),
                });
                if !is_packed && archive.unpack_small(wanted.file.member, small) {
                    return Ok(OpenFile::Whole(small.unpacked()));
                }
                let open = || archive.read(&small.file, wanted.file.member);
                OpenFile::Other(if is_packed { gunzip(open)? } else { open()? })
            }
            Origin::Stdin => OpenFile::Other(Box::new(io::stdin())),
            Origin::Failed(cause) => return Err(io::Error::other(cause.clone())),
        })
    }
}

/// At most `bytes` from the start of a file.
pub fn start_of(path: &Path, bytes: u64) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(bytes).read_to_end(&mut start)?;
    Ok(start)
}

/// Whether standard input has more to read, after a millisecond if it `may_wait`.
#[cfg(unix)]
pub fn stdin_has_more(may_wait: bool) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let (stdin, time) =
        (io::stdin(), Timespec { tv_sec: 0, tv_nsec: if may_wait { 1_000_000 } else { 0 } });
    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&time)).is_ok_and(|ready| ready > 0)
}

/// Saying no is always safe, and only makes the windows smaller.
#[cfg(not(unix))]
pub fn stdin_has_more(_: bool) -> bool {
    false
}
