//! Reading a zip's small entries one after another, with one inflater and few system calls.
//!
//! An entry that is large or has any trouble is left to `Member::read`, which alone words errors.

use std::ops::Range;

use flate2::{Crc, Decompress, FlushDecompress, Status};
use rawzip::ReaderAt;

use super::member::{ArchiveFile, HEADER_BYTES, SMALL_ENTRY_BYTES, Zipped};

/// Room for a usual name and its extra fields, so that one read brings the whole entry.
const NAME_BYTES: usize = 256;
const MOST_AHEAD_BYTES: usize = 64 << 10;

/// One thread's view of one archive.
pub struct SmallEntries {
    pub file: ArchiveFile,
    /// The archive's bytes from `window_start` on.
    window: Vec<u8>,
    window_start: u64,
    /// It is made on first use, since that costs more than unpacking an entry.
    inflater: Option<Decompress>,
    unpacked: Vec<u8>,
}

impl SmallEntries {
    pub fn new(file: ArchiveFile) -> Self {
        Self { file, window: Vec::new(), window_start: 0, inflater: None, unpacked: Vec::new() }
    }

    pub fn unpacked(&self) -> &[u8] {
        &self.unpacked
    }

    /// If it succeeds, `unpacked` gives the whole entry, with its size and checksum checked.
    pub fn unpack(&mut self, entry: &Zipped) -> Option<()> {
        if entry.size.max(entry.packed_size) > SMALL_ENTRY_BYTES {
            return None;
        }
        let (size, packed_size) = (entry.size as usize, entry.packed_size as usize);
        let header = self.fetch(entry.header, HEADER_BYTES, NAME_BYTES + packed_size)?;
        let start = entry.packed(self.window[header].first_chunk()?)?.start;
        let packed = self.fetch(start, packed_size, 0)?;
        let packed = &self.window[packed];
        if entry.is_deflated {
            let inflater = self.inflater.get_or_insert_with(|| Decompress::new(false));
            inflater.reset(false);
            // The inflater's fast loop runs only while it has room for the longest match.
            self.unpacked.resize(size + 512, 0);
            let status = inflater.decompress(packed, &mut self.unpacked, FlushDecompress::Finish);
            self.unpacked.truncate(inflater.total_out() as usize);
            status.ok().filter(|&status| status == Status::StreamEnd)?;
        } else {
            packed.clone_into(&mut self.unpacked);
        }
        let mut crc = Crc::new();
        crc.update(&self.unpacked);
        (self.unpacked.len() == size && crc.sum() == entry.crc).then_some(())
    }

    /// Where these bytes are in the window. If they must be read, at least `more` are read after them.
    fn fetch(&mut self, start: u64, length: usize, more: usize) -> Option<Range<usize>> {
        let known = self.window.len();
        let offset = usize::try_from(start.wrapping_sub(self.window_start)).unwrap_or(usize::MAX);
        if offset.saturating_add(length) <= known {
            return Some(offset..offset + length);
        }
        // Entries may lie in any order, so the window grows only while they follow each other.
        let ahead = if offset <= 2 * known { (2 * known).min(MOST_AHEAD_BYTES) } else { 0 };
        self.window.resize(length + more.max(ahead), 0);
        let count = self.file.read_at(&mut self.window, start).unwrap_or(0);
        self.window.truncate(count);
        self.window_start = start;
        (count >= length).then_some(0..length)
    }
}
