//! The one walk over folders and archives of solutions.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;

use crate::batch::inputs::listing::os_str;
use crate::batch::inputs::{Archive, Branch, Limits, is_hidden, natural_order};
use crate::batch::names::{identity, readable_names};
use crate::grader::programs::error::ProgramError;

/// Build products, libraries and the system's own files are nobody's work.
const CLUTTER: [&str; 7] = [
    "__pycache__",
    "cmakefiles",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "thumbs.db",
    "venv",
];
const LITTER: [&str; 4] = [".ds_store", "__macosx", "desktop.ini", "thumbs.db"];
/// Cargo and other build tools put this in the folders that they fill.
const BUILD_FOLDER_TAG: &str = "CACHEDIR.TAG";

/// A file or folder, on disk or in an archive.
#[derive(Clone)]
pub enum Item {
    Disk(PathBuf),
    Packed(Arc<Archive>, u32),
    PackedFolder(Arc<Archive>, Branch),
}

pub struct Entry {
    /// The path from where the walk began.
    pub below: PathBuf,
    pub item: io::Result<Item>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// For the user's own folders.
    Follow,
    /// For other people's, where a link could lead to the answers.
    Keep,
}

impl Item {
    /// The top of a folder or of an archive.
    pub fn open(path: &Path, limits: Limits) -> io::Result<Self> {
        if fs::metadata(path)?.is_dir() {
            return Ok(Self::Disk(path.canonicalize()?));
        }
        let (archive, root) = Archive::list(path, limits)?;
        Ok(Self::PackedFolder(archive.into(), root))
    }

    pub fn is_folder(&self) -> bool {
        match self {
            Self::Disk(path) => fs::symlink_metadata(path).is_ok_and(|found| found.is_dir()),
            Self::Packed(..) => false,
            Self::PackedFolder(..) => true,
        }
    }

    /// What is in a folder, down to `depth`, in natural order and without clutter. A folder comes
    /// before its own entries.
    pub fn walk(self, depth: usize, links: Links) -> impl Iterator<Item = Entry> {
        let top = if let Self::Disk(top) = &self { identity(top) } else { PathBuf::new() };
        let (mut waiting, mut seen) = (vec![(PathBuf::new(), self)], HashSet::default());
        let mut look = move |below: PathBuf, item: Self, waiting: &mut Vec<_>| {
            let steps = below.iter().count();
            let is_linked =
                || links == Links::Follow && matches!(&item, Self::Disk(path) if path.is_dir());
            if steps == depth || steps > 0 && !item.is_folder() && !is_linked() {
                return Some(Entry { below, item: Ok(item) });
            }
            // A link to a folder above the top one would bring in that whole folder.
            if let (Self::Disk(path), 1..) = (&item, steps) {
                Some(identity(path))
                    .filter(|real| !top.starts_with(real) && seen.insert(real.clone()))?;
            }
            let inner = match item.clone().entries() {
                Ok(inner)
                    if steps > 0 && inner.iter().any(|(name, _)| name == BUILD_FOLDER_TAG) =>
                {
                    return None;
                }
                Ok(inner) => {
                    inner.into_iter().filter(|(name, _)| !is_clutter(name.as_encoded_bytes()))
                }
                Err(error) => return Some(Entry { below, item: Err(error) }),
            };
            waiting.extend(inner.rev().map(|(name, item)| (below.join(name), item)));
            (steps > 0).then_some(Entry { below, item: Ok(item) })
        };
        std::iter::from_fn(move || {
            waiting.pop().map(|(below, item)| look(below, item, &mut waiting))
        })
        .flatten()
    }

    /// A folder's own entries, hidden ones too, but without what file managers leave. One short
    /// name says little about its encoding, so those that are not UTF-8 are decoded together.
    pub fn children(self) -> io::Result<Vec<(String, Self)>> {
        let mut entries = self.entries()?;
        entries.retain(|(name, item)| {
            !(LITTER.iter().any(|known| name.eq_ignore_ascii_case(known))
                || name.as_encoded_bytes().starts_with(b"._") && !item.is_folder())
        });
        let (names, items): (Vec<OsString>, Vec<Self>) = entries.into_iter().unzip();
        Ok(readable_names(&names).into_iter().zip(items).collect())
    }

    /// All that is directly in a folder, in natural order.
    fn entries(self) -> io::Result<Vec<(OsString, Self)>> {
        let mut entries: Vec<(OsString, Self)> = match self {
            Self::Disk(folder) => {
                let child = |entry: fs::DirEntry| (entry.file_name(), Self::Disk(entry.path()));
                fs::read_dir(folder)?.map(|entry| entry.map(child)).collect::<io::Result<_>>()?
            }
            Self::PackedFolder(archive, Branch { folders, files }) => {
                let folders = folders
                    .into_iter()
                    .map(|(name, inner)| (name, Self::PackedFolder(archive.clone(), inner)));
                let files =
                    files.into_iter().map(|(name, at)| (name, Self::Packed(archive.clone(), at)));
                folders
                    .chain(files)
                    .map(|(name, item)| (os_str(&name).into_owned(), item))
                    .collect()
            }
            Self::Packed(..) => Vec::new(),
        };
        entries.sort_by(|a, b| natural_order(a.0.as_encoded_bytes(), b.0.as_encoded_bytes()));
        Ok(entries)
    }

    pub fn reader(&self) -> io::Result<Box<dyn Read + Send>> {
        match self {
            Self::Disk(path) if fs::symlink_metadata(path)?.is_file() => {
                Ok(Box::new(File::open(path)?))
            }
            Self::Packed(archive, member) => archive.read(&archive.open()?, *member),
            _ => Err(ProgramError::LinkOrSpecialFile.into()),
        }
    }
}

pub fn is_clutter(name: &[u8]) -> bool {
    is_hidden(name) || CLUTTER.iter().any(|clutter| name.eq_ignore_ascii_case(clutter.as_bytes()))
}
