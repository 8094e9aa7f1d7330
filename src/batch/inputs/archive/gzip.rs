//! Gzip streams.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::GzDecoder;

use crate::batch::inputs::error::{MAX_FILE_BYTES, ReadError};

const SIGNATURE: [u8; 2] = [0x1F, 0x8B];

/// Browsers unpack some downloads and keep their names, so what is not gzip passes through.
pub fn unpacked(source: impl Read + Send + 'static) -> io::Result<Box<dyn Read + Send>> {
    let mut source = BufReader::new(source);
    let is_packed = SIGNATURE.starts_with(source.fill_buf()?.chunks(2).next().unwrap_or_default());
    Ok(if is_packed { Box::new(Members(Some(GzDecoder::new(source)))) } else { Box::new(source) })
}

/// One compressed file. It is unpacked once beforehand, so that a damaged one gives no wrong answers.
pub fn gunzip<R: Read + Send + 'static>(
    open: impl Fn() -> io::Result<R>,
) -> io::Result<Box<dyn Read + Send>> {
    let size = io::copy(&mut unpacked(open()?)?.take(MAX_FILE_BYTES + 1), &mut io::sink())
        .map_err(damaged_archive)?;
    if size > MAX_FILE_BYTES { Err(ReadError::FileTooLarge.into()) } else { unpacked(open()?) }
}

/// The library's own words are English, and say nothing that a user can act on.
pub fn damaged_archive(_: io::Error) -> ReadError {
    ReadError::ArchiveDamaged
}

/// Like flate2's `MultiGzDecoder`, which refuses the zeros that some tars pad the stream with.
struct Members<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for Members<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let rest = member.get_mut();
            while let zeros @ 1.. = rest.fill_buf()?.iter().take_while(|&&byte| byte == 0).count() {
                rest.consume(zeros);
            }
            let has_more = !rest.fill_buf()?.is_empty();
            self.0 =
                self.0.take().filter(|_| has_more).map(|ended| GzDecoder::new(ended.into_inner()));
        }
        Ok(0)
    }
}
