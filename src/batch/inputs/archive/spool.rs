//! Tars and gzip streams can only be read from their start. So each is unpacked once, into a
//! temporary file in which any thread can find any entry.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;

use super::gzip::{damaged_archive, unpacked};
use super::member::{ArchiveFile, Entry, Member};
use crate::batch::inputs::error::{MAX_FILE_BYTES, ReadError};
use crate::batch::threads::lock;

const BLOCK_BYTES: u64 = 512;
const TAR_SIGNATURE_AT: usize = 257;
/// For headers, long names and padding, which the `tar` crate would read without end.
const MOST_BYTES_BETWEEN_ENTRIES: u64 = 4 << 20;
/// All the names are held in memory.
const MOST_NAME_BYTES: usize = 128 << 20;
const BUFFER_BYTES: usize = 256 << 10;

/// What one archive may unpack to.
#[derive(Clone, Copy)]
pub struct Limits {
    pub bytes: u64,
    /// Files and folders.
    pub entries: usize,
}

impl Limits {
    pub const DEFAULT: Self = Self { bytes: 8 << 30, entries: 1_000_000 };

    fn exceeded(self) -> io::Error {
        ReadError::ArchiveTooLarge { mebibytes: self.bytes >> 20, entries: self.entries }
            .of_kind(ErrorKind::FileTooLarge)
    }
}

/// A file with no name.
pub struct Spool {
    writer: Mutex<File>,
    pub reader: ArchiveFile,
}

impl Spool {
    pub fn new() -> io::Result<Arc<Self>> {
        let file = tempfile::tempfile().map_err(cannot_spool)?;
        let reader = Arc::new(file.try_clone().map_err(cannot_spool)?.into());
        Ok(Arc::new(Self { writer: Mutex::new(file), reader }))
    }

    /// The entries of a tar, or with `lone_name` the one file of a `.gz`.
    pub fn unpack(
        &self,
        path: &Path,
        lone_name: Option<&[u8]>,
        limits: Limits,
    ) -> io::Result<Vec<Entry>> {
        let mut source = BufReader::with_capacity(BUFFER_BYTES, unpacked(File::open(path)?)?);
        // Browsers name a second download `work.tar (1).gz`.
        let is_tar = source
            .fill_buf()
            .map_err(damaged_archive)?
            .get(TAR_SIGNATURE_AT..)
            .is_some_and(|rest| rest.starts_with(b"ustar"));
        let mut file = lock(&self.writer);
        let start = file.seek(SeekFrom::End(0)).map_err(cannot_spool)?;
        let mut sink = Sink { file: BufWriter::with_capacity(BUFFER_BYTES, &file), end: start };
        let entries = match lone_name.filter(|_| !is_tar) {
            Some(name) => sink.add_lone(source, name),
            None => sink.add_tar(source, limits),
        };
        let flushed = sink.file.flush().map_err(cannot_spool);
        drop(sink);
        entries
            .and_then(|entries| flushed.map(|()| entries))
            .inspect_err(|_| _ = file.set_len(start))
    }
}

struct Sink<'a> {
    file: BufWriter<&'a File>,
    end: u64,
}

impl Sink<'_> {
    fn add(&mut self, mut source: impl Read) -> io::Result<Range<u64>> {
        let (start, mut buffer) = (self.end, [0; 16 << 10]);
        while let count @ 1.. = source.read(&mut buffer).map_err(damaged_archive)? {
            self.file.write_all(&buffer[..count]).map_err(cannot_spool)?;
            self.end += count as u64;
        }
        Ok(start..self.end)
    }

    fn add_lone(&mut self, source: impl Read, name: &[u8]) -> io::Result<Vec<Entry>> {
        let place = self.add(source.take(MAX_FILE_BYTES + 1))?;
        if place.end - place.start > MAX_FILE_BYTES {
            return Err(ReadError::FileTooLarge.into());
        }
        Ok(vec![(Err(name.to_owned()), Ok(Member::Unpacked(place)))])
    }

    fn add_tar(&mut self, source: impl Read, limits: Limits) -> io::Result<Vec<Entry>> {
        let allowed = Cell::new(MOST_BYTES_BETWEEN_ENTRIES);
        let mut tar = tar::Archive::new(Limited { source, allowed: &allowed });
        // Tars that were joined with `cat` have an end mark in the middle.
        tar.set_ignore_zeros(true);
        let (mut entries, mut by_name): (Vec<Entry>, HashMap<Vec<u8>, usize>) = Default::default();
        let (mut bytes, mut count, mut name_bytes, mut padding, mut previous) =
            (0u64, 0, 0, 0, Vec::new());
        for entry in tar.entries().map_err(damaged_archive)? {
            let mut entry = entry.map_err(damaged_archive)?;
            let (mut name, kind, size) =
                (entry.path_bytes().into_owned(), entry.header().entry_type(), entry.size());
            let between = MOST_BYTES_BETWEEN_ENTRIES - allowed.get();
            (bytes, name_bytes) =
                (bytes.saturating_add(size).saturating_add(between), name_bytes + name.len());
            count += new_steps(&previous, &name);
            if bytes > limits.bytes || count > limits.entries || name_bytes > MOST_NAME_BYTES {
                return Err(limits.exceeded());
            }
            allowed.set(size);
            let is_file = kind.is_file() || kind.is_contiguous() || kind.is_gnu_sparse();
            let member = if is_file && size <= MAX_FILE_BYTES {
                let place = self.add(&mut entry)?;
                if place.end - place.start < size {
                    return Err(ReadError::ArchiveCutShort.into());
                }
                Ok(Member::Unpacked(place))
            } else {
                io::copy(&mut entry, &mut io::sink()).map_err(damaged_archive)?;
                // A tar stores a file once, and its other names as hard links.
                match entry
                    .link_name_bytes()
                    .filter(|_| kind.is_hard_link())
                    .and_then(|target| by_name.get(&*target))
                {
                    Some(&original) => entries[original].1.clone(),
                    None if is_file => Err(ReadError::FileTooLarge.into()),
                    None => Err(ReadError::EntryIsLink.into()),
                }
            };
            allowed.set(MOST_BYTES_BETWEEN_ENTRIES);
            padding = size.wrapping_neg() % BLOCK_BYTES;
            previous.clone_from(&name);
            name.extend(kind.is_dir().then_some(b'/'));
            if !kind.is_pax_global_extensions() {
                by_name.insert(name.clone(), entries.len());
                entries.push((Err(name), member));
            }
        }
        // A tar that is cut between two entries lacks only its end mark.
        if MOST_BYTES_BETWEEN_ENTRIES - allowed.get() < padding + BLOCK_BYTES {
            return Err(ReadError::ArchiveCutShort.into());
        }
        Ok(entries)
    }
}

/// How many folders and files a name can add after the one before it.
fn new_steps(previous: &[u8], name: &[u8]) -> usize {
    let shared = previous.iter().zip(name).take_while(|(a, b)| a == b).count();
    name[shared..]
        .split(|byte| b"/\\".contains(byte))
        .filter(|step| !step.is_empty())
        .count()
        .max(1)
}

/// Fails once it has given as many bytes as are allowed.
struct Limited<'a, R> {
    source: R,
    allowed: &'a Cell<u64>,
}

impl<R: Read> Read for Limited<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.allowed
            .set(self.allowed.get().checked_sub(count as u64).ok_or(ErrorKind::InvalidData)?);
        Ok(count)
    }
}

/// It keeps its kind, so that a full disk is not taken for a fault of the archive.
fn cannot_spool(cause: io::Error) -> io::Error {
    let kind = cause.kind();
    ReadError::CannotSpool { cause }.of_kind(kind)
}
