//! Opening listed files at the least cost.

use std::fs::File;
use std::io::{self, Read};

use super::archive::{Archive, ArchiveFile};
use super::listing::{Folder, ListedFile, Listing, Origin, os_str};
use super::size_limit::{MAX_FILE_BYTES, too_large};

pub enum OpenFile {
    File(File),
    /// A regular file on a file system that is known to fill every read that it can.
    #[cfg(unix)]
    Local {
        file: File,
        offset: usize,
        has_ended: bool,
    },
    Other(Box<dyn Read + Send>),
}

impl OpenFile {
    /// It costs a system call, so it is for files that have proved not to be small.
    pub fn check_size(&self) -> io::Result<()> {
        let size = match self {
            Self::File(file) => file.metadata()?.len(),
            #[cfg(unix)]
            Self::Local { file, .. } => file.metadata()?.len(),
            Self::Other(_) => 0,
        };
        if size > MAX_FILE_BYTES { Err(too_large()) } else { Ok(()) }
    }
}

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(buffer),
            #[cfg(unix)]
            Self::Local { has_ended: true, .. } => Ok(0),
            #[cfg(unix)]
            Self::Local { file, offset, has_ended } => {
                let count = rustix::io::read(&*file, &mut *buffer)?;
                // Saves the read that would give 0. A disk error also cuts a read short, but
                // only at the end of a block.
                *offset += count;
                *has_ended = count < buffer.len() && *offset % 512 != 0;
                Ok(count)
            }
            Self::Other(other) => other.read(buffer),
        }
    }
}

/// Keeps the last folder open, so that the system does not walk its path again for each file.
pub struct Opener<'a> {
    listing: &'a Listing,
    last_zip: Option<(&'a Archive, ArchiveFile)>,
    #[cfg(unix)]
    last_folder: Option<(u32, Option<Directory>)>,
}

impl<'a> Opener<'a> {
    pub fn new(listing: &'a Listing) -> Self {
        Self {
            listing,
            last_zip: None,
            #[cfg(unix)]
            last_folder: None,
        }
    }

    pub fn input(&mut self, input: usize) -> io::Result<OpenFile> {
        self.open(&self.listing.inputs[input])
    }

    pub(super) fn open(&mut self, entry: &ListedFile) -> io::Result<OpenFile> {
        let folder = self.listing.folder(entry);
        Ok(match &folder.origin {
            Origin::Walked => self.open_in(folder, entry)?,
            Origin::Named => OpenFile::File(File::open(self.listing.path(entry))?),
            Origin::Zip(archive) => {
                let file = match &mut self.last_zip {
                    Some((last, file)) if std::ptr::eq(*last, &**archive) => file,
                    other => &other.insert((archive, archive.open()?)).1,
                };
                OpenFile::Other(Box::new(archive.read(file, entry.member)?))
            }
            Origin::Stdin => OpenFile::Other(Box::new(io::stdin())),
            Origin::Failed(cause) => return Err(io::Error::other(cause.clone())),
        })
    }

    #[cfg(unix)]
    fn open_in(&mut self, folder: &Folder, entry: &ListedFile) -> io::Result<OpenFile> {
        use rustix::fs::{Mode, OFlags, openat};

        let name = os_str(&entry.name);
        // Opening the folder pays only from its second file on.
        let Some((_, opened)) = self.last_folder.as_mut().filter(|(last, _)| *last == entry.folder)
        else {
            self.last_folder = Some((entry.folder, None));
            return File::open(folder.path.join(name)).map(OpenFile::File);
        };
        let directory = match opened {
            Some(directory) => directory,
            None => opened.insert(Directory::new(File::open(folder.path.join("."))?)),
        };
        let file =
            openat(&directory.file, &*name, OFlags::RDONLY | OFlags::CLOEXEC, Mode::empty())?
                .into();
        Ok(if directory.is_local && !entry.is_link {
            OpenFile::Local { file, offset: 0, has_ended: false }
        } else {
            OpenFile::File(file)
        })
    }

    #[cfg(not(unix))]
    fn open_in(&mut self, folder: &Folder, entry: &ListedFile) -> io::Result<OpenFile> {
        File::open(folder.path.join(os_str(&entry.name))).map(OpenFile::File)
    }
}

#[cfg(unix)]
struct Directory {
    file: File,
    is_local: bool,
}

#[cfg(unix)]
impl Directory {
    fn new(file: File) -> Self {
        /// ext4, XFS, Btrfs, F2FS, tmpfs and overlayfs. FUSE and network mounts may read short.
        const LOCAL_TYPES: [u32; 6] =
            [0xEF53, 0x5846_5342, 0x9123_683E, 0xF2F5_2010, 0x0102_1994, 0x794C_7630];
        let is_local = cfg!(target_os = "linux")
            && rustix::fs::fstatfs(&file)
                .is_ok_and(|system| LOCAL_TYPES.contains(&(system.f_type as u32)));
        Self { file, is_local }
    }
}
