//! One entry of an archive, which any thread can read.

use std::io::{self, BufReader, Read};
use std::ops::Range;
use std::sync::Arc;

use flate2::Crc;
use flate2::bufread::DeflateDecoder;
use rawzip::{FileReader, RangeReader};

use crate::batch::inputs::error::ReadError;
use crate::engine::message::Message;

/// A larger entry gives rows before its end is read, so it is unpacked once beforehand. Then a
/// damaged one gives no wrong answers, and one that lies about its size is refused quickly.
const CHECKED_FIRST_BYTES: u64 = 32 << 10;
const READ_BYTES: u64 = 32 << 10;

/// An archive's open file. Each reader has its own offset, so they share it without a lock.
pub type ArchiveFile = Arc<FileReader>;

/// An entry's name, as text or else as bytes to be decoded, and where it is or why it cannot be read.
pub type Entry = (Result<String, Vec<u8>>, Result<Member, Message>);

#[derive(Clone)]
pub struct Member {
    pub packed: Range<u64>,
    pub size: u64,
    /// `None` if it has been checked already.
    pub crc: Option<u32>,
    pub is_deflated: bool,
}

impl Member {
    pub fn read(&self, file: &ArchiveFile) -> io::Result<Box<dyn Read + Send>> {
        let Some(crc) = self.crc else {
            return Ok(Box::new(RangeReader::new(file.clone(), self.packed.clone())));
        };
        if self.size > CHECKED_FIRST_BYTES {
            io::copy(&mut self.unpack(file, crc), &mut io::sink())?;
        }
        Ok(Box::new(self.unpack(file, crc)))
    }

    fn unpack(&self, file: &ArchiveFile, expected_crc: u32) -> Verified {
        let packed = RangeReader::new(Arc::clone(file), self.packed.clone());
        let bytes: Box<dyn Read + Send> = if self.is_deflated {
            let capacity = packed.remaining().clamp(1, READ_BYTES) as usize;
            Box::new(DeflateDecoder::new(BufReader::with_capacity(capacity, packed)))
        } else {
            Box::new(packed)
        };
        Verified { bytes, left: self.size, crc: Crc::new(), expected_crc }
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

pub fn damaged(cause: impl ToString) -> ReadError {
    ReadError::EntryDamaged { cause: cause.to_string() }
}
