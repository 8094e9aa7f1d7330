//! Opening listed files at the least cost.

use std::fs::File;
use std::io::{self, Read};

use super::listing::{Entry, Folder, Listing, Origin, os_str};

pub const MAX_FILE_BYTES: u64 = 1 << 30;

pub fn too_large() -> io::Error {
    io::Error::other("the file is larger than the limit of 1 GiB")
}

pub enum Source {
    File(File),
    Other(Box<dyn Read + Send>),
}

impl Source {
    /// It costs a system call, so it is for files that have proved not to be small.
    pub fn check_size(&self) -> io::Result<()> {
        match self {
            Self::File(file) if file.metadata()?.len() > MAX_FILE_BYTES => Err(too_large()),
            _ => Ok(()),
        }
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(buffer),
            Self::Other(other) => other.read(buffer),
        }
    }
}

/// Keeps the last folder open, so that the system does not walk its path again for each file.
pub struct Opener<'a> {
    listing: &'a Listing,
    #[cfg(unix)]
    last_folder: Option<(u32, Option<File>)>,
}

impl<'a> Opener<'a> {
    pub fn new(listing: &'a Listing) -> Self {
        Self {
            listing,
            #[cfg(unix)]
            last_folder: None,
        }
    }

    pub fn input(&mut self, input: usize) -> io::Result<Source> {
        self.open(&self.listing.inputs[input])
    }

    pub(super) fn open(&mut self, entry: &Entry) -> io::Result<Source> {
        let folder = self.listing.folder(entry);
        Ok(match &folder.origin {
            Origin::Walked => Source::File(self.open_in(folder, entry)?),
            Origin::Named => Source::File(File::open(self.listing.path(entry))?),
            Origin::Zip(archive) => Source::Other(Box::new(archive.read(entry.member)?)),
            Origin::Stdin => Source::Other(Box::new(io::stdin())),
            Origin::Failed(cause) => return Err(io::Error::other(cause.clone())),
        })
    }

    #[cfg(unix)]
    fn open_in(&mut self, folder: &Folder, entry: &Entry) -> io::Result<File> {
        use rustix::fs::{Mode, OFlags, openat};

        let name = os_str(&entry.name);
        // Opening the folder pays only from its second file on.
        let Some((_, opened)) = self.last_folder.as_mut().filter(|(last, _)| *last == entry.folder)
        else {
            self.last_folder = Some((entry.folder, None));
            return File::open(folder.path.join(name));
        };
        let directory = match opened {
            Some(directory) => directory,
            None => opened.insert(File::open(folder.path.join("."))?),
        };
        Ok(openat(&*directory, &*name, OFlags::RDONLY | OFlags::CLOEXEC, Mode::empty())?.into())
    }

    #[cfg(not(unix))]
    fn open_in(&mut self, folder: &Folder, entry: &Entry) -> io::Result<File> {
        File::open(folder.path.join(os_str(&entry.name)))
    }
}
