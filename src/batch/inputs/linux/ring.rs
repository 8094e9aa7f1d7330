//! Opening and reading many files with one system call.

use std::ffi::CStr;
use std::io;
use std::ops::Range;
use std::os::fd::{AsRawFd, BorrowedFd};

use io_uring::squeue::Flags;
use io_uring::types::{DestinationSlot, Fd, Fixed};
use io_uring::{IoUring, opcode};

/// Paths, each with room for the start of its file.
#[derive(Default)]
pub struct Slots {
    /// Each path ends in a NUL.
    paths: Vec<u8>,
    buffer: Vec<u8>,
    slots: Vec<Slot>,
}

struct Slot {
    path_start: usize,
    room: Range<usize>,
    filled: Option<usize>,
}

impl Slots {
    pub fn clear(&mut self) {
        self.paths.clear();
        self.slots.clear();
    }

    pub fn add(&mut self, path: &[&[u8]], room: usize) {
        let start = self.slots.last().map_or(0, |last| last.room.end);
        if self.buffer.len() < start + room {
            // A fresh zeroed block costs nothing until it is touched, which `resize` would do.
            self.buffer = vec![0; 4 * (start + room)];
        }
        self.slots.push(Slot {
            path_start: self.paths.len(),
            room: start..start + room,
            filled: None,
        });
        path.iter().for_each(|part| self.paths.extend_from_slice(part));
        self.paths.push(0);
    }

    pub fn count(&self) -> usize {
        self.slots.len()
    }

    pub fn path(&self, index: usize) -> &CStr {
        CStr::from_bytes_until_nul(&self.paths[self.slots[index].path_start..]).unwrap_or_default()
    }

    pub fn fill(&mut self, index: usize, read: impl FnOnce(&mut [u8]) -> Option<usize>) {
        let slot = &mut self.slots[index];
        slot.filled = read(&mut self.buffer[slot.room.clone()]);
    }

    pub fn content(&self, index: usize) -> Option<&[u8]> {
        let slot = self.slots.get(index)?;
        Some(&self.buffer[slot.room.start..][..slot.filled?])
    }
}

/// An io_uring that opens and reads files. They never become descriptors of the process, and
/// each is closed when the next takes its place.
pub struct FileRing(IoUring);

impl FileRing {
    pub fn new(most_files: u32) -> io::Result<Self> {
        // These flags need Linux 6.1, which also has everything else that is used here.
        let ring = IoUring::builder()
            .setup_single_issuer()
            .setup_defer_taskrun()
            .setup_submit_all()
            .build(2 * most_files)?;
        ring.submitter().register_files_sparse(most_files)?;
        Ok(Self(ring))
    }

    /// Fills the slots of the files that can be read. After an error, drop the ring.
    pub fn read(&mut self, folder: BorrowedFd<'_>, slots: &mut Slots) -> io::Result<()> {
        let ended = self.submit(folder, slots).and_then(|()| self.complete(slots));
        if ended.is_err() {
            // The kernel may still use the memory, so it is never freed or used again.
            std::mem::forget(std::mem::take(slots));
        }
        ended
    }

    #[expect(unsafe_code, reason = "the kernel keeps pointers until a request completes")]
    fn submit(&mut self, folder: BorrowedFd<'_>, slots: &mut Slots) -> io::Result<()> {
        let (paths, buffer) = (slots.paths.as_ptr(), slots.buffer.as_mut_ptr());
        let mut queue = self.0.submission();
        for (index, Slot { path_start, room, .. }) in (0..).zip(&slots.slots) {
            // Each pair completes once: with the read, or with the open if that fails.
            let open =
                opcode::OpenAt::new(Fd(folder.as_raw_fd()), paths.wrapping_add(*path_start).cast())
                    .file_index(DestinationSlot::try_from_slot_target(index).ok())
                    .build()
                    .flags(Flags::IO_LINK | Flags::SKIP_SUCCESS);
            let read =
                opcode::Read::new(Fixed(index), buffer.wrapping_add(room.start), room.len() as u32)
                    .build();
            // SAFETY: `Slots::add` ended the path in a NUL and put `room` inside the buffer.
            // `read` holds `slots` until every request has completed, or else leaks it.
            unsafe {
                queue.push_multiple(&[open.user_data(u64::MAX), read.user_data(index.into())])
            }
            .map_err(io::Error::other)?;
        }
        Ok(())
    }

    fn complete(&mut self, slots: &mut Slots) -> io::Result<()> {
        let mut left = slots.count();
        while left > 0 {
            match self.0.submit_and_wait(left) {
                Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
            for done in self.0.completion() {
                if let Some(slot) = slots.slots.get_mut(done.user_data() as usize) {
                    slot.filled = done.result().try_into().ok();
                }
                left -= 1;
            }
        }
        Ok(())
    }
}
