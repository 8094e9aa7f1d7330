//! How much a confined run may keep in files, and whether the disk got in its way.

use std::io;
use std::path::Path;

use super::held::Held;
use crate::grader::programs::judge::process::protocol::{MAX_FILE_BYTES, Request};

/// A disk with less is taken to be full.
const LEAST_FREE_BYTES: u64 = 1 << 20;
/// A disk that has run out of file entries is full too, so each stands for this much.
const BYTES_FOR_EACH_ENTRY: u64 = 4 << 10;

pub struct Room<'a> {
    request: &'a Request,
    /// On a small disk it is half of what is free, so that other runs have some too.
    pub bytes: u64,
    pub was_disk_full: bool,
}

impl<'a> Room<'a> {
    pub fn new(request: &'a Request) -> Self {
        let free = request.access.as_ref().and_then(|_| free_bytes(request.folder.as_ref()).ok());
        let bytes =
            free.map_or(MAX_FILE_BYTES, |free| (free / 2).clamp(LEAST_FREE_BYTES, MAX_FILE_BYTES));
        Self { request, bytes, was_disk_full: false }
    }

    /// What is in the run's own folders.
    pub fn measure(&self) -> Held {
        let (mut held, enough) = (Held::default(), self.bytes + self.request.supplied_bytes);
        self.request.own_folders.iter().for_each(|folder| held.add_folder(folder.as_ref(), enough));
        held
    }

    pub fn is_used_up_by(&self, held: &Held) -> bool {
        self.request.access.is_some() && held.disk_bytes >= self.bytes + self.request.supplied_bytes
    }

    pub fn look_at_the_disk(&mut self) {
        self.was_disk_full |=
            free_bytes(self.request.folder.as_ref()).is_ok_and(|free| free < LEAST_FREE_BYTES);
    }
}

pub fn free_bytes(folder: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    // Some file systems do not count entries.
    let entries = if disk.f_files == 0 { u64::MAX } else { disk.f_favail };
    Ok(disk
        .f_bavail
        .saturating_mul(disk.f_frsize)
        .min(entries.saturating_mul(BYTES_FOR_EACH_ENTRY)))
}
