//! How much a confined run may keep in files, and how full the disk got meanwhile.

use std::path::Path;

use super::held::Held;
use crate::grader::programs::judge::process::protocol::{Request, is_short};

/// A run must be able to pass its limit before it meets the end of the disk.
const SLACK_BYTES: u64 = 1 << 20;
/// A disk that has run out of file entries is full too, so each stands for this much.
const BYTES_FOR_EACH_ENTRY: u64 = 4 << 10;

pub struct Room<'a> {
    request: &'a Request,
    pub is_all_there: bool,
    pub was_disk_short: bool,
}

impl<'a> Room<'a> {
    pub fn new(request: &'a Request) -> Self {
        let free = free_bytes(request.folder.as_ref());
        let is_all_there = free >= request.room_bytes + SLACK_BYTES;
        Self { request, is_all_there, was_disk_short: is_short(free) }
    }

    fn enough(&self) -> u64 {
        self.request.room_bytes + self.request.supplied_bytes
    }

    /// What is in the run's own folders.
    pub fn measure(&self) -> Held {
        let (mut held, enough) = (Held::default(), self.enough());
        self.request.own_folders.iter().for_each(|folder| held.add_folder(folder.as_ref(), enough));
        held
    }

    pub fn is_used_up_by(&self, held: &Held) -> bool {
        self.request.access.is_some() && held.disk_bytes >= self.enough()
    }

    pub fn must_give_way(&self) -> bool {
        self.request.gives_way && self.was_disk_short
    }

    pub fn look_at_the_disk(&mut self) {
        self.was_disk_short |= is_short(free_bytes(self.request.folder.as_ref()));
    }
}

/// A disk that cannot be asked is taken to have room.
pub fn free_bytes(folder: &Path) -> u64 {
    let Ok(disk) = rustix::fs::statvfs(folder) else { return u64::MAX };
    // Some file systems do not count entries.
    let entries = if disk.f_files == 0 { u64::MAX } else { disk.f_favail };
    disk.f_bavail.saturating_mul(disk.f_frsize).min(entries.saturating_mul(BYTES_FOR_EACH_ENTRY))
}
