//! Reading many small files at once, on Linux.
//!
//! With io_uring, one system call opens and reads up to 128 files. Where the system refuses it,
//! as Docker does by default, plain calls do the work. Either way the disk is asked for all the
//! files before any is waited for. A file that is large or has any trouble is left to the caller,
//! so errors and rows never depend on the way of reading.

use std::ffi::CStr;
use std::io::IoSliceMut;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rustix::fs::{Mode, OFlags, fstatfs, open, openat};
use rustix::io::{Errno, ReadWriteFlags, pread, preadv2};
use rustix::process::{Resource, getrlimit};

use super::ring::{FileRing, Slots};
use crate::batch::inputs::listing::{FileRef, Folder, ListedFile};

const MOST_FILES: usize = 128;
/// For fewer files, setting up a ring costs more than it saves.
const LEAST_FILES_FOR_RING: usize = 32;
/// Room for each file: at first for one legal case, so that files share pages, and then for more.
/// Not powers of two, or the starts of all the files would compete for one set of the cache.
const SLOT_BYTES: [usize; 2] = [(1 << 10) + 64, (16 << 10) + 64];
/// A disk error also cuts a read short, but only at the end of a block.
const BLOCK_BYTES: usize = 512;
/// ext4, XFS, Btrfs, F2FS, tmpfs and overlayfs: there, a short read means the end of the file,
/// which saves a second read. FUSE and network mounts may read short at any time.
const LOCAL_TYPES: [u32; 6] =
    [0xEF53, 0x5846_5342, 0x9123_683E, 0xF2F5_2010, 0x0102_1994, 0x794C_7630];

/// The descriptors that reading ahead may still take, over all threads. It leaves half of the
/// process's limit to the files that are read the usual way.
static SPARE_DESCRIPTORS: LazyLock<AtomicU64> = LazyLock::new(|| {
    let limit = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    (limit.saturating_sub(RESERVED_DESCRIPTORS) / 2).into()
});
const RESERVED_DESCRIPTORS: u64 = 32;

/// One of the spare descriptors, given back when it is dropped.
struct Permit;

impl Permit {
    fn take() -> Option<Self> {
        SPARE_DESCRIPTORS
            .fetch_update(Relaxed, Relaxed, |spare| spare.checked_sub(1))
            .ok()
            .map(|_| Self)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        SPARE_DESCRIPTORS.fetch_add(1, Relaxed);
    }
}

#[derive(Default)]
pub struct ReadAhead<'a> {
    /// Paths start from here, so the system does not walk the path to it for each file.
    top: Option<(&'a Folder, Option<(OwnedFd, Permit)>)>,
    /// `None` until one is tried.
    ring: Option<Option<(FileRing, Permit)>>,
    files: Vec<&'a ListedFile>,
    slots: Slots,
    next: usize,
    served: usize,
    has_large_slots: bool,
}

impl<'a> ReadAhead<'a> {
    /// All of `wanted`, or `None` if it must be read the usual way.
    #[inline]
    pub fn read(
        &mut self,
        wanted: FileRef<'a>,
        upcoming: impl Iterator<Item = FileRef<'a>>,
    ) -> Option<&[u8]> {
        if wanted.file.is_link {
            return None;
        }
        if !self.files.get(self.next).is_some_and(|&next| std::ptr::eq(next, wanted.file)) {
            self.refill(wanted, upcoming)?;
        }
        self.next += 1;
        let bytes = self.slots.content(self.next - 1)?;
        let is_full = bytes.len() == SLOT_BYTES[usize::from(self.has_large_slots)];
        if is_full && !self.has_large_slots {
            // The batch is dropped, or a full small slot would later pass for a whole file.
            self.has_large_slots = true;
            self.files.clear();
        }
        if is_full || bytes.len() % BLOCK_BYTES == 0 {
            return None;
        }
        self.served += 1;
        Some(bytes)
    }

    fn refill(
        &mut self,
        wanted: FileRef<'a>,
        upcoming: impl Iterator<Item = FileRef<'a>>,
    ) -> Option<()> {
        // Among large files, little is read ahead, since it would only be read again.
        let most = if 2 * self.served >= self.files.len() { MOST_FILES } else { self.served + 1 };
        (self.next, self.served) = (0, 0);
        self.files.clear();
        let top_of = |file: FileRef<'a>| &file.listing.folders[file.folder().top as usize];
        let top = top_of(wanted);
        let folder = match &mut self.top {
            Some((last, folder)) if std::ptr::eq(*last, top) => folder,
            other => &other.insert((top, open_local_folder(top))).1,
        };
        let folder = folder.as_ref()?.0.as_fd();

        self.slots.clear();
        let room = SLOT_BYTES[usize::from(self.has_large_slots)];
        let alike = upcoming.take(most - 1).take_while(|&file| std::ptr::eq(top_of(file), top));
        for file in [wanted].into_iter().chain(alike.filter(|file| !file.file.is_link)) {
            self.slots.add(&[&file.folder().label[top.label.len()..], file.name()], room);
            self.files.push(file.file);
        }
        if self.ring.is_none() && self.files.len() >= LEAST_FILES_FOR_RING {
            self.ring = Some(
                Permit::take()
                    .and_then(|permit| Some((FileRing::new(MOST_FILES as u32).ok()?, permit))),
            );
        }
        let ring = self.ring.as_mut().and_then(Option::as_mut);
        match ring.map(|(ring, _)| ring.read(folder, &mut self.slots)) {
            Some(Ok(())) => {}
            Some(Err(_)) => self.ring = Some(None),
            None => read_with_plain_calls(folder, &mut self.slots),
        }
        Some(())
    }
}

fn open_local_folder(folder: &Folder) -> Option<(OwnedFd, Permit)> {
    let permit = Permit::take()?;
    let folder = open(folder.path.join("."), OFlags::PATH | OFlags::CLOEXEC, Mode::empty()).ok()?;
    LOCAL_TYPES.contains(&(fstatfs(&folder).ok()?.f_type as u32)).then_some((folder, permit))
}

/// A read that may not wait still starts the disk on the file. Such files are finished later.
fn read_with_plain_calls(folder: BorrowedFd<'_>, slots: &mut Slots) {
    let open = |path: &CStr| openat(folder, path, OFlags::RDONLY | OFlags::CLOEXEC, Mode::empty());
    let (mut waiting, mut can_ask) = (Vec::new(), true);
    for index in 0..slots.count() {
        let Ok(file) = open(slots.path(index)) else { continue };
        let mut permit = None;
        slots.fill(index, |buffer| {
            if can_ask {
                match preadv2(&file, &mut [IoSliceMut::new(buffer)], 0, ReadWriteFlags::NOWAIT) {
                    Ok(length) => return Some(length),
                    Err(Errno::AGAIN) => permit = Permit::take(),
                    Err(_) => can_ask = false,
                }
            }
            if permit.is_some() { None } else { pread(&file, buffer, 0).ok() }
        });
        if let Some(permit) = permit {
            waiting.push((index, file, permit));
        }
    }
    for (index, file, _permit) in waiting {
        slots.fill(index, |buffer| pread(&file, buffer, 0).ok());
    }
}
