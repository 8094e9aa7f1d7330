//! How much a confined run may keep in files, and how full the disk got meanwhile.

use std::io;
use std::path::Path;

use super::held::Held;
use crate::grader::programs::judge::process::protocol::{
    AMPLE_FREE_BYTES, LEAST_FREE_BYTES, MAX_FILE_BYTES, Request,
};

/// A disk that has run out of file entries is full too, so each stands for this much.
const BYTES_FOR_EACH_ENTRY: u64 = 4 << 10;

pub struct Room<'a> {
    request: &'a Request,
    /// On a small disk it is half of what is free, so that the disk is not filled.
    pub bytes: u64,
    pub least_free_bytes: u64,
}

impl<'a> Room<'a> {
    pub fn new(request: &'a Request) -> Self {
        let free = free_bytes(request.folder.as_ref()).unwrap_or(u64::MAX);
        let bytes = match request.access {
            Some(_) => (free / 2).clamp(LEAST_FREE_BYTES, MAX_FILE_BYTES),
            None => MAX_FILE_BYTES,
        };
        Self { request, bytes, least_free_bytes: free }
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

    pub fn must_give_way(&self) -> bool {
        self.request.gives_way && self.least_free_bytes < AMPLE_FREE_BYTES
    }

    pub fn look_at_the_disk(&mut self) {
        let free = free_bytes(self.request.folder.as_ref()).unwrap_or(u64::MAX);
        self.least_free_bytes = self.least_free_bytes.min(free);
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
