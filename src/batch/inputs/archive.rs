//! Zips: their folders, and entries that many threads can read at once.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use flate2::Crc;
use flate2::bufread::DeflateDecoder;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{CompressionMethod, FileReader, RangeReader, ZipArchive, ZipFileHeaderRecord};

use super::error::{MAX_FILE_BYTES, ReadError};
use crate::engine::message::Message;
use crate::engine::text::decode_names;

/// Deeper folders are merged into the last name, which bounds recursion.
const MAX_DEPTH: usize = 100;
/// A larger entry gives rows before its end is read, so it is unpacked once beforehand. Then a
/// damaged one gives no wrong answers, and one that lies about its size is refused quickly.
const CHECKED_FIRST_BYTES: u64 = 32 << 10;
const READ_BYTES: u64 = 32 << 10;

/// Room for the longest entry that the format allows in a zip's directory.
const DIRECTORY_BUFFER_BYTES: usize = 256 << 10;

/// It holds no descriptor, since thousands of zips may be listed at once.
pub struct Archive {
    path: PathBuf,
    members: Vec<Result<Member, Message>>,
}

/// An archive's open file. Each reader has its own offset, so they share it without a lock.
pub type ArchiveFile = Arc<FileReader>;

struct Member {
    packed: Range<u64>,
    size: u64,
    crc: u32,
    is_deflated: bool,
}

/// A folder in a zip.
#[derive(Clone, Default)]
pub struct Branch {
    pub folders: BTreeMap<Vec<u8>, Self>,
    pub files: BTreeMap<Vec<u8>, u32>,
}

impl Archive {
    pub fn list(path: &Path) -> io::Result<(Self, Branch)> {
        let not_a_zip = |error: rawzip::Error| ReadError::NotAZip { cause: error.to_string() };
        let mut buffer = vec![0; DIRECTORY_BUFFER_BYTES];
        let zip = ZipArchive::from_file(File::open(path)?, &mut buffer).map_err(not_a_zip)?;
        let (mut root, mut members) = (Branch::default(), Vec::new());
        let mut entries = zip.entries(&mut buffer);
        let mut names = Vec::new();
        while let Some(entry) = entries.next_entry().map_err(not_a_zip)? {
            let name = entry.file_path().as_bytes();
            names.push(marked_name(&entry).map(str::to_owned).ok_or_else(|| name.to_owned()));

            members.push(Member::find(&zip, &entry).map_err(Message::from));
        }
        let unmarked: Vec<&[u8]> =
            names.iter().filter_map(|name| Some(&name.as_ref().err()?[..])).collect();
        let mut decoded = decode_names(&unmarked).into_iter();
        for (member, name) in names.into_iter().enumerate() {
            let name = name.unwrap_or_else(|_| decoded.next().unwrap_or_default());
            if root.add(name.as_bytes(), member as u32) {
                members[member] = Err(ReadError::EntryRepeated.into());
            }
        }
        if (members.len() as u64) < zip.entries_hint() {
            return Err(ReadError::ZipCutShort.into());
        }
        Ok((Self { path: path.to_owned(), members }, root))
    }

    pub fn open(&self) -> io::Result<ArchiveFile> {
        Ok(Arc::new(File::open(&self.path)?.into()))
    }

    pub fn read(&self, file: &ArchiveFile, member: u32) -> io::Result<impl Read + Send + use<>> {
        let member = self.members[member as usize]
            .as_ref()
            .map_err(|error| io::Error::other(error.clone()))?;
        if member.size > CHECKED_FIRST_BYTES {
            io::copy(&mut member.unpack(file), &mut io::sink())?;
        }
        Ok(member.unpack(file))
    }
}

/// The name, if the zip says that it is UTF-8 or it is plain ASCII.
///
/// Some programs write a name in the local code page, and its UTF-8 form in an extra field.
fn marked_name<'a>(entry: &'a ZipFileHeaderRecord<'_>) -> Option<&'a str> {
    let name = entry.file_path().as_bytes();
    let unicode = entry.extra_fields().find_map(|(id, field)| {
        let ([1, checksum @ ..], utf8) = field.split_first_chunk::<5>()? else { return None };
        (id == ExtraFieldId::INFO_ZIP_UNICODE_PATH
            && *checksum == rawzip::crc32(name).to_le_bytes())
        .then_some(utf8)
    });
    let is_marked = entry.flags().is_utf8() || name.is_ascii();
    str::from_utf8(unicode.or(is_marked.then_some(name))?).ok()
}

impl Member {
    fn find(
        zip: &ZipArchive<FileReader>,
        entry: &ZipFileHeaderRecord<'_>,
    ) -> Result<Self, ReadError> {
        let (size, method) = (entry.uncompressed_size_hint(), entry.compression_method());
        let is_deflated = method == CompressionMethod::DEFLATE;
        if size > MAX_FILE_BYTES {
            return Err(ReadError::FileTooLarge);
        } else if entry.flags().is_encrypted() {
            return Err(ReadError::EntryEncrypted);
        } else if entry.mode().is_symlink() {
            return Err(ReadError::EntryIsLink);
        } else if !is_deflated && method != CompressionMethod::STORE {
            return Err(ReadError::EntryNotDeflated);
        }
        let data = zip.get_entry(entry.wayfinder()).map_err(damaged)?;
        let (start, end) = data.compressed_data_range();
        Ok(Self { packed: start..end, size, crc: entry.crc32(), is_deflated })
    }

    fn unpack(&self, file: &ArchiveFile) -> Verified {
        let packed = RangeReader::new(Arc::clone(file), self.packed.clone());
        let bytes: Box<dyn Read + Send> = if self.is_deflated {
            let capacity = packed.remaining().clamp(1, READ_BYTES) as usize;
            Box::new(DeflateDecoder::new(BufReader::with_capacity(capacity, packed)))
        } else {
            Box::new(packed)
        };
        Verified { bytes, left: self.size, crc: Crc::new(), expected_crc: self.crc }
    }
}

impl Branch {
    /// Drops `..`, roots and drives from the name, so that a path made from it stays in its folder.
    /// Tells whether the entry takes the place of an earlier one.
    fn add(&mut self, name: &[u8], member: u32) -> bool {
        let is_separator = |byte: &u8| matches!(byte, b'/' | b'\\');
        let is_folder = name.last().is_none_or(is_separator);
        let undriven = |&byte: &u8| if cfg!(windows) && byte == b':' { b'_' } else { byte };
        let name: Vec<u8> = name.iter().map(undriven).collect();
        let steps: Vec<&[u8]> =
            name.split(is_separator).filter(|step| !matches!(*step, b"" | b"." | b"..")).collect();
        let Some(last) = steps.len().checked_sub(1) else { return false };
        let (folders, file) = steps.split_at((last + usize::from(is_folder)).min(MAX_DEPTH));
        let branch = folders
            .iter()
            .fold(self, |branch, step| branch.folders.entry(step.to_vec()).or_default());
        !is_folder && branch.files.insert(file.join(&b'_'), member).is_some()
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
        let count = self.bytes.read(buffer).map_err(damaged)?;
        self.crc.update(&buffer[..count]);
        self.left = self.left.checked_sub(count as u64).ok_or(ReadError::EntryTooLong)?;
        if count == 0
            && !buffer.is_empty()
            && (self.left > 0 || self.crc.sum() != self.expected_crc)
        {
            return Err(ReadError::EntryChecksum.into());
        }
        Ok(count)
    }
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::EntryDamaged { cause: cause.to_string() }
}
