//! A byte buffer that is read into again and again without being zeroed again.

use std::io::{self, ErrorKind, Read};

#[derive(Default)]
pub struct Buffer {
    /// All of it is initialised; only the first `filled` bytes are content.
    storage: Vec<u8>,
    filled: usize,
}

impl Buffer {
    pub fn bytes(&self) -> &[u8] {
        &self.storage[..self.filled]
    }

    pub fn truncate(&mut self, length: usize) {
        self.filled = self.filled.min(length);
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.spare(bytes.len()).copy_from_slice(bytes);
        self.filled += bytes.len();
    }

    /// Appends up to `most` bytes, and tells whether the source has ended.
    pub fn read(&mut self, source: &mut impl Read, most: usize) -> io::Result<bool> {
        self.read_until(source, most, |_| false)
    }

    /// The same, but it stops early if the content so far `is_enough`.
    #[inline]
    pub fn read_until(
        &mut self,
        source: &mut impl Read,
        most: usize,
        mut is_enough: impl FnMut(&[u8]) -> bool,
    ) -> io::Result<bool> {
        let end = self.filled + most;
        while self.filled < end {
            match source.read(self.spare(end - self.filled)) {
                Ok(0) => return Ok(true),
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            }
            if is_enough(self.bytes()) {
                break;
            }
        }
        Ok(false)
    }

    fn spare(&mut self, length: usize) -> &mut [u8] {
        let end = self.filled + length;
        if self.storage.len() < end {
            // A fresh zeroed block costs nothing until it is touched, which `resize` would do.
            let mut larger = vec![0; end.next_power_of_two().max(1 << 18)];
            larger[..self.filled].copy_from_slice(self.bytes());
            self.storage = larger;
        }
        &mut self.storage[self.filled..end]
    }
}
