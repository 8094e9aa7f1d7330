//! Archives: their folders, and entries that many threads can read at once.

mod gzip;
mod member;
mod small;
mod spool;
mod zip;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::ReadError;
use crate::batch::names::{Packing, packing};
use crate::engine::message::Message;
use crate::engine::text::decode_names;
use member::Member;

pub use gzip::gunzip;
pub use member::ArchiveFile;
pub use small::SmallEntries;
pub use spool::{Limits, Spool};

/// Deeper folders are merged into the last name, which bounds recursion.
const MAX_DEPTH: usize = 100;

/// A folder in an archive.
#[derive(Clone, Default)]
pub struct Branch {
    pub folders: BTreeMap<Vec<u8>, Self>,
    pub files: BTreeMap<Vec<u8>, u32>,
}

/// It holds no descriptor of its own, since thousands may be listed at once.
pub struct Archive {
    store: Store,
    members: Vec<Result<Member, Message>>,
}

enum Store {
    Zip(PathBuf),
    Unpacked(Arc<Spool>),
}

impl Archive {
    /// It has a spool of its own, which is removed with it.
    pub fn list(path: &Path, limits: Limits) -> io::Result<(Self, Branch)> {
        Self::list_into(path, limits, &mut None)
    }

    /// A name with no known ending is tried as a zip. A zip is not unpacked to be listed, so the
    /// limits hold only for the other kinds. The archives of one listing share a `spool`, since
    /// there may be more of them than descriptors.
    pub fn list_into(
        path: &Path,
        limits: Limits,
        spool: &mut Option<Arc<Spool>>,
    ) -> io::Result<(Self, Branch)> {
        let (store, entries) =
            match packing(path.file_name().unwrap_or_default().as_encoded_bytes()) {
                None | Some((Packing::Zip, _)) => {
                    (Store::Zip(path.to_owned()), zip::entries(path)?)
                }
                Some((Packing::Other(kind), _)) => {
                    return Err(ReadError::OtherArchive { kind }.into());
                }
                Some((kind, stem)) => {
                    let spool = spool.insert(spool.clone().map_or_else(Spool::new, Ok)?).clone();
                    let lone_name = (kind == Packing::Gzip).then_some(stem);
                    let entries = spool.unpack(path, lone_name, limits)?;
                    (Store::Unpacked(spool), entries)
                }
            };
        let unmarked: Vec<&[u8]> =
            entries.iter().filter_map(|(name, _)| Some(&name.as_ref().err()?[..])).collect();
        let mut decoded = decode_names(&unmarked).into_iter();
        let (mut root, mut members) = (Branch::default(), Vec::new());
        for (name, member) in entries {
            let name = name.unwrap_or_else(|_| decoded.next().unwrap_or_default());
            let is_repeated = root.add(name.as_bytes(), members.len() as u32);
            members.push(if is_repeated { Err(ReadError::EntryRepeated.into()) } else { member });
        }
        Ok((Self { store, members }, root))
    }

    pub fn open(&self) -> io::Result<ArchiveFile> {
        match &self.store {
            Store::Zip(path) => Ok(Arc::new(File::open(path)?.into())),
            Store::Unpacked(spool) => Ok(spool.reader.clone()),
        }
    }

    /// Tells whether the entry is small and sound, and so is now whole in `small`.
    pub fn unpack_small(&self, member: u32, small: &mut SmallEntries) -> bool {
        matches!(&self.members[member as usize], Ok(Member::Zipped(entry)) if small.unpack(entry).is_some())
    }

    pub fn read(&self, file: &ArchiveFile, member: u32) -> io::Result<Box<dyn Read + Send>> {
        self.members[member as usize]
            .as_ref()
            .map_err(|error| io::Error::other(error.clone()))?
            .read(file)
    }
}

impl Branch {
    /// Drops `..`, roots and drives from the name, so that a path made from it stays in its folder.
    /// Tells whether the entry takes the place of an earlier one.
    fn add(&mut self, name: &[u8], member: u32) -> bool {
        let is_separator = |byte: &u8| matches!(byte, b'/' | b'\\');
        let is_folder = name.last().is_none_or(is_separator);
        let undriven = |&byte: &u8| if cfg!(windows) && byte == b':' { b'_' } else { byte };
        let name: Vec<u8> = name.iter().map(undriven).collect();
        let steps: Vec<&[u8]> =
            name.split(is_separator).filter(|step| !matches!(*step, b"" | b"." | b"..")).collect();
        let Some(last) = steps.len().checked_sub(1) else { return false };
        let (folders, file) = steps.split_at((last + usize::from(is_folder)).min(MAX_DEPTH));
        let branch = folders
            .iter()
            .fold(self, |branch, step| branch.folders.entry(step.to_vec()).or_default());
        !is_folder && branch.files.insert(file.join(&b'_'), member).is_some()
    }
}
