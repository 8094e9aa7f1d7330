//! Zips: their folders, and entries that many threads can read at once.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use flate2::Crc;
use flate2::bufread::DeflateDecoder;
use zip::{CompressionMethod, ZipArchive};

use super::size_limit::{MAX_FILE_BYTES, too_large};
use crate::engine::text::to_utf8;

/// Deeper folders are merged into the last name, which bounds recursion.
const MAX_DEPTH: usize = 100;
/// A larger entry gives rows before its end is read, so it is unpacked once beforehand. Then a
/// damaged one gives no wrong answers, and one that lies about its size is refused quickly.
const CHECKED_FIRST_BYTES: u64 = 32 << 10;
const READ_BYTES: u64 = 32 << 10;

pub struct Archive {
    file: File,
    members: Vec<io::Result<Member>>,
}

struct Member {
    start: u64,
    packed_size: u64,
    size: u64,
    crc: u32,
    is_deflated: bool,
}

/// A folder in a zip.
#[derive(Default)]
pub struct Branch {
    pub folders: BTreeMap<Vec<u8>, Self>,
    pub files: Vec<(Vec<u8>, u32)>,
}

impl Archive {
    pub fn open(path: &Path) -> io::Result<(Arc<Self>, Branch)> {
        let file = File::open(path)?;
        let mut zip = ZipArchive::new(BufReader::with_capacity(512, &file))?;
        let mut root = Branch::default();
        for (index, name) in (0..).zip(zip.file_names_raw()) {
            root.add(&to_utf8(name), index);
        }
        let members = (0..zip.len()).map(|index| Member::find(&mut zip, index)).collect();
        Ok((Arc::new(Self { file, members }), root))
    }

    pub fn read(self: &Arc<Self>, member: u32) -> io::Result<impl Read + Send + use<>> {
        let member = self.members[member as usize]
            .as_ref()
            .map_err(|error| io::Error::other(error.to_string()))?;
        if member.size > CHECKED_FIRST_BYTES {
            io::copy(&mut self.unpack(member), &mut io::sink())?;
        }
        Ok(self.unpack(member))
    }

    fn unpack(self: &Arc<Self>, member: &Member) -> Verified {
        let packed =
            Slice { archive: Arc::clone(self), offset: member.start }.take(member.packed_size);
        let bytes: Box<dyn Read + Send> = if member.is_deflated {
            let capacity = member.packed_size.clamp(1, READ_BYTES) as usize;
            Box::new(DeflateDecoder::new(BufReader::with_capacity(capacity, packed)))
        } else {
            Box::new(packed)
        };
        Verified { bytes, left: member.size, crc: Crc::new(), expected_crc: member.crc }
    }
}

impl Member {
    fn find(zip: &mut ZipArchive<BufReader<&File>>, index: usize) -> io::Result<Self> {
        let entry = zip.by_index_raw(index)?;
        let is_deflated = entry.compression() == CompressionMethod::DEFLATE;
        if entry.size() > MAX_FILE_BYTES {
            return Err(too_large());
        } else if entry.encrypted() {
            return Err(io::Error::other("the zip entry has a password; unpack the zip first"));
        } else if entry.is_symlink() {
            return Err(io::Error::other("the zip entry is a link; unpack the zip first"));
        } else if !is_deflated && entry.compression() != CompressionMethod::STORE {
            return Err(io::Error::other(
                "the zip entry is not packed with deflate; unpack the zip first",
            ));
        }
        let start = entry.data_start().ok_or_else(|| damaged("it has no data"))?;
        let (packed_size, size, crc) = (entry.compressed_size(), entry.size(), entry.crc32());
        Ok(Self { start, packed_size, size, crc, is_deflated })
    }
}

impl Branch {
    /// Drops `..`, roots and drives from the name, so that a path made from it stays in its folder.
    fn add(&mut self, name: &[u8], member: u32) {
        let is_separator = |byte: &u8| matches!(byte, b'/' | b'\\');
        if name.last().is_none_or(is_separator) {
            return;
        }
        let undriven = |&byte: &u8| if cfg!(windows) && byte == b':' { b'_' } else { byte };
        let name: Vec<u8> = name.iter().map(undriven).collect();
        let steps: Vec<&[u8]> =
            name.split(is_separator).filter(|step| !matches!(*step, b"" | b"." | b"..")).collect();
        let Some(last) = steps.len().checked_sub(1) else { return };
        let (folders, file) = steps.split_at(last.min(MAX_DEPTH));
        let branch = folders
            .iter()
            .fold(self, |branch, step| branch.folders.entry(step.to_vec()).or_default());
        branch.files.push((file.join(&b'_'), member));
    }
}

/// Reads at its own offset, so threads share the file without a lock.
struct Slice {
    archive: Arc<Archive>,
    offset: u64,
}

impl Read for Slice {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let count = std::os::unix::fs::FileExt::read_at(&self.archive.file, buffer, self.offset)?;
        #[cfg(windows)]
        let count =
            std::os::windows::fs::FileExt::seek_read(&self.archive.file, buffer, self.offset)?;
        self.offset += count as u64;
        Ok(count)
    }
}

/// Holds an entry to the size and checksum that it claims.
struct Verified {
    bytes: Box<dyn Read + Send>,
    left: u64,
    crc: Crc,
    expected_crc: u32,
}

impl Read for Verified {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer).map_err(|error| damaged(&error.to_string()))?;
        self.crc.update(&buffer[..count]);
        self.left = self
            .left
            .checked_sub(count as u64)
            .ok_or_else(|| damaged("it unpacks to more than it claims"))?;
        if count == 0
            && !buffer.is_empty()
            && (self.left > 0 || self.crc.sum() != self.expected_crc)
        {
            return Err(damaged("its checksum or size is wrong"));
        }
        Ok(count)
    }
}

fn damaged(sign: &str) -> io::Error {
    io::Error::other(format!("the zip entry is damaged: {sign}"))
}
