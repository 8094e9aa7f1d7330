//! What a program holds outside its own address space: files, shared memory, pipes and sockets.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use foldhash::HashSet;
use rustix::process::Pid;

use crate::grader::programs::judge::process::protocol::SHARED_MEMORY_PREFIX;

/// An empty file costs this much, so that a flood of them meets the limit too.
const LEAST_FILE_BYTES: u64 = 4 << 10;
/// The kernel does not say how full they are, so each counts as full.
const PIPE_BYTES: u64 = 64 << 10;
const SOCKET_BYTES: u64 = 256 << 10;

#[derive(Default)]
pub struct Held {
    pub disk_bytes: u64,
    pub memory_bytes: u64,
    counted: HashSet<(u64, u64)>,
}

impl Held {
    /// It stops counting past `enough`. A folder that cannot be measured counts as too much.
    pub fn add_folder(&mut self, folder: &Path, enough: u64) {
        let mut folders = vec![folder.to_owned()];
        while let Some(folder) = folders.pop().filter(|_| self.disk_bytes <= enough) {
            let mut listed = self.add_entries(&folder, &mut folders);
            // Without the proxy, chmod is refused. That error would hide that a folder has gone.
            if listed.as_ref().is_err_and(|error| error.kind() == ErrorKind::PermissionDenied) {
                let opened_up = fs::set_permissions(&folder, PermissionsExt::from_mode(0o700));
                listed = opened_up.and_then(|()| self.add_entries(&folder, &mut folders));
            }
            if listed.is_err_and(|error| !is_gone(&error)) {
                self.disk_bytes = enough + 1;
            }
        }
    }

    fn add_entries(&mut self, folder: &Path, folders: &mut Vec<PathBuf>) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            match entry.metadata() {
                Err(error) if is_gone(&error) => {}
                Err(error) => return Err(error),
                Ok(file) => {
                    folders.extend(file.is_dir().then(|| entry.path()));
                    self.disk_bytes += LEAST_FILE_BYTES;
                    self.add_file(&file, &entry.path());
                }
            }
        }
        Ok(())
    }

    /// What has no name, and so is in no folder. Only Linux lists a process's descriptors.
    pub fn add_descriptors(&mut self, process: Pid) {
        let entries = fs::read_dir(format!("/proc/{process}/fd")).into_iter().flatten().flatten();
        for link in entries.map(|entry| entry.path()) {
            let Ok(file) = fs::metadata(&link) else { continue };
            if file.is_file() && file.nlink() == 0 {
                self.add_file(&file, &fs::read_link(link).unwrap_or_default());
            } else if file.file_type().is_fifo() && self.is_new(&file) {
                self.memory_bytes += PIPE_BYTES;
            } else if file.file_type().is_socket() && self.is_new(&file) {
                self.memory_bytes += SOCKET_BYTES;
            }
        }
    }

    fn add_file(&mut self, file: &Metadata, path: &Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_memory = name.starts_with(SHARED_MEMORY_PREFIX)
            || path.to_string_lossy().starts_with("/memfd:")
            || path.parent() == Some(Path::new("/dev/shm"));
        let bytes = if self.is_new(file) { file.blocks() * 512 } else { 0 };
        *(if is_memory { &mut self.memory_bytes } else { &mut self.disk_bytes }) += bytes;
    }

    fn is_new(&mut self, file: &Metadata) -> bool {
        self.counted.insert((file.dev(), file.ino()))
    }
}

/// The program goes on while it is measured.
fn is_gone(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
