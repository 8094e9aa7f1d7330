//! One entry of an archive, which any thread can read.

use std::io::{self, BufReader, Read};
use std::ops::Range;
use std::sync::Arc;

use flate2::Crc;
use flate2::bufread::DeflateDecoder;
use rawzip::{FileReader, RangeReader, ReaderAt};

use crate::batch::inputs::error::ReadError;
use crate::engine::message::Message;

/// A larger entry gives rows before its end is read, so it is unpacked once beforehand. Then a
/// damaged one gives no wrong answers, and one that lies about its size is refused quickly.
pub const SMALL_ENTRY_BYTES: u64 = 32 << 10;
const READ_BYTES: u64 = 32 << 10;
/// In a zip, each entry starts with this much, and then its name and its extra fields.
pub const HEADER_BYTES: usize = 30;

/// An archive's open file. Each reader has its own offset, so they share it without a lock.
pub type ArchiveFile = Arc<FileReader>;

/// An entry's name, as text or else as bytes to be decoded, and where it is or why it cannot be read.
pub type Entry = (Result<String, Vec<u8>>, Result<Member, Message>);

#[derive(Clone)]
pub enum Member {
    /// It was checked when it was unpacked.
    Unpacked(Range<u64>),
    Zipped(Zipped),
}

#[derive(Clone)]
pub struct Zipped {
    /// Where its header is. That is read only with the entry, so listing a zip reads only its directory.
    pub header: u64,
    pub packed_size: u64,
    pub size: u64,
    pub crc: u32,
    pub is_deflated: bool,
}

impl Member {
    pub fn read(&self, file: &ArchiveFile) -> io::Result<Box<dyn Read + Send>> {
        let zipped = match self {
            Self::Unpacked(bytes) => {
                return Ok(Box::new(RangeReader::new(file.clone(), bytes.clone())));
            }
            Self::Zipped(zipped) => zipped,
        };
        let mut header = [0; HEADER_BYTES];
        file.read_exact_at(&mut header, zipped.header).map_err(|_| ReadError::EntryDamaged)?;
        let packed = zipped.packed(&header).ok_or(ReadError::EntryHeader)?;
        let unpack = || zipped.unpack(RangeReader::new(file.clone(), packed.clone()));
        if zipped.size > SMALL_ENTRY_BYTES {
            io::copy(&mut unpack(), &mut io::sink())?;
        }
        Ok(Box::new(unpack()))
    }
}

impl Zipped {
    /// Where its packed bytes are, unless the header is damaged.
    pub fn packed(&self, header: &[u8; HEADER_BYTES]) -> Option<Range<u64>> {
        let [b'P', b'K', 3, 4, .., a, b, c, d] = *header else { return None };
        let [name, extra] = [[a, b], [c, d]].map(|length| u64::from(u16::from_le_bytes(length)));
        let start = self.header.checked_add(HEADER_BYTES as u64 + name + extra)?;
        Some(start..start.checked_add(self.packed_size)?)
    }

    fn unpack(&self, packed: RangeReader<ArchiveFile>) -> Verified {
        let bytes: Box<dyn Read + Send> = if self.is_deflated {
            let capacity = packed.remaining().clamp(1, READ_BYTES) as usize;
            Box::new(DeflateDecoder::new(BufReader::with_capacity(capacity, packed)))
        } else {
            Box::new(packed)
        };
        Verified { bytes, left: self.size, crc: Crc::new(), expected_crc: self.crc }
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
        let count = self.bytes.read(buffer).map_err(|_| ReadError::EntryDamaged)?;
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
