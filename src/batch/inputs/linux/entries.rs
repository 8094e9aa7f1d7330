//! The names in one folder, with no allocation for each.
//!
//! ext4 lists a large folder in the order of its names' hashes, and a position in the list is a
//! hash. So threads can share one folder, each with its own range of positions.

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::path::Path;

use rayon::prelude::*;
use rustix::fs::{FileType, Mode, OFlags, RawDir, SeekFrom, fstatfs, open, seek};

use crate::batch::inputs::tree::EntryKind;

const EXT4: u32 = 0xEF53;
/// Smaller positions are byte offsets or 32-bit hashes.
const HASHES: std::ops::Range<u64> = 1 << 32..i64::MAX as u64;
const BUFFER_BYTES: usize = 32 << 10;
const LEAST_ENTRIES_FOR_THREAD: u64 = 512;

/// Shows each entry to `add`, in no order. Up to `threads` threads each fill a `T` of their own.
pub fn read_entries<T: Default + Send>(
    path: &Path,
    threads: usize,
    add: impl Fn(&mut T, &[u8], EntryKind) + Sync,
) -> io::Result<Vec<T>> {
    let open_folder = || {
        let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
        open(path, OFlags::RDONLY | OFlags::DIRECTORY | OFlags::CLOEXEC, Mode::empty())
    };
    let (folder, mut first) = (open_folder()?, T::default());
    let mut count = 0;
    let is_worth_sharing = |position: u64| {
        count += 1;
        count == LEAST_ENTRIES_FOR_THREAD
            && threads > 1
            && HASHES.contains(&position)
            && fstatfs(&folder).is_ok_and(|system| system.f_type as u32 == EXT4)
    };
    let Some(start) =
        read_until(&folder, is_worth_sharing, |name, kind| add(&mut first, name, kind))?
    else {
        return Ok(vec![first]);
    };
    drop(folder);

    // Hashes are spread evenly, so the position that was reached tells how many are left.
    let shares = ((HASHES.end - start) / start).clamp(1, threads as u64);
    let bound = |share: u64| {
        if share == shares { u64::MAX } else { start + (HASHES.end - start) / shares * share }
    };
    let read_share = |share: u64| {
        let (folder, mut found, end) = (open_folder()?, T::default(), bound(share + 1));
        seek(&folder, SeekFrom::Start(bound(share)))?;
        read_until(&folder, |position| position >= end, |name, kind| add(&mut found, name, kind))?;
        Ok(found)
    };
    let mut all = (0..shares).into_par_iter().map(read_share).collect::<io::Result<Vec<T>>>()?;
    all.push(first);
    Ok(all)
}

/// Gives the position of the next entry if `stops_at` said to stop there, or `None` at the end.
fn read_until(
    folder: &OwnedFd,
    mut stops_at: impl FnMut(u64) -> bool,
    mut add: impl FnMut(&[u8], EntryKind),
) -> io::Result<Option<u64>> {
    let mut buffer = [MaybeUninit::uninit(); BUFFER_BYTES];
    let mut entries = RawDir::new(folder, &mut buffer);
    while let Some(entry) = entries.next() {
        let entry = entry?;
        let name = entry.file_name().to_bytes();
        match entry.file_type() {
            _ if name == b"." || name == b".." => {}
            FileType::RegularFile => add(name, EntryKind::File),
            FileType::Directory => add(name, EntryKind::Folder),
            _ => add(name, EntryKind::Unknown),
        }
        if stops_at(entry.next_entry_cookie()) {
            return Ok(Some(entry.next_entry_cookie()));
        }
    }
    Ok(None)
}
