//! A zip's directory.

use std::fs::File;
use std::io;
use std::path::Path;

use rawzip::extra_fields::ExtraFieldId;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord};

use super::member::{Entry, Member, Zipped};
use crate::batch::inputs::error::{MAX_FILE_BYTES, ReadError};
use crate::engine::message::Message;

/// Room for the longest entry that the format allows in a zip's directory.
const DIRECTORY_BUFFER_BYTES: usize = 256 << 10;

pub fn entries(path: &Path) -> io::Result<Vec<Entry>> {
    let not_a_zip = |_: rawzip::Error| ReadError::NotAZip;
    let mut buffer = vec![0; DIRECTORY_BUFFER_BYTES];
    let zip = ZipArchive::from_file(File::open(path)?, &mut buffer).map_err(not_a_zip)?;
    let (mut directory, mut entries) = (zip.entries(&mut buffer), Vec::new());
    while let Some(entry) = directory.next_entry().map_err(not_a_zip)? {
        let name = marked_name(&entry)
            .map(str::to_owned)
            .ok_or_else(|| entry.file_path().as_bytes().to_owned());
        entries.push((name, member(&entry).map_err(Message::from)));
    }
    if (entries.len() as u64) < zip.entries_hint() {
        return Err(ReadError::ZipCutShort.into());
    }
    Ok(entries)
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

fn member(entry: &ZipFileHeaderRecord<'_>) -> Result<Member, ReadError> {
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
    let (header, packed_size) = (entry.local_header_offset(), entry.compressed_size_hint());
    Ok(Member::Zipped(Zipped { header, packed_size, size, crc: entry.crc32(), is_deflated }))
}
