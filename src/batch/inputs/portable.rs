//! Listing and reading with the standard library alone, where `linux` cannot be used.

use std::io;
use std::marker::PhantomData;
use std::path::Path;

use super::listing::FileRef;
use super::tree::EntryKind;

/// Shows each entry to `add`, in no order. Up to `threads` threads each fill a `T` of their own.
pub fn read_entries<T: Default + Send>(
    path: &Path,
    _threads: usize,
    add: impl Fn(&mut T, &[u8], EntryKind) + Sync,
) -> io::Result<Vec<T>> {
    let mut found = T::default();
    for entry in std::fs::read_dir(path.join("."))? {
        let entry = entry?;
        let kind = match entry.file_type() {
            Ok(kind) if kind.is_file() => EntryKind::File,
            Ok(kind) if kind.is_dir() => EntryKind::Folder,
            _ => EntryKind::Unknown,
        };
        add(&mut found, entry.file_name().as_encoded_bytes(), kind);
    }
    Ok(vec![found])
}

#[derive(Default)]
pub struct ReadAhead<'a>(PhantomData<FileRef<'a>>);

impl<'a> ReadAhead<'a> {
    /// Every file is read the usual way.
    pub fn read(&mut self, _: FileRef<'a>, _: impl Iterator<Item = FileRef<'a>>) -> Option<&[u8]> {
        None
    }
}
