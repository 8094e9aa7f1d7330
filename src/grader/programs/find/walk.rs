//! The one walk over folders and archives of solutions.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;
use walkdir::WalkDir;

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
    pub fn walk(self, depth: usize, links: Links) -> Box<dyn Iterator<Item = Entry>> {
        match self {
            Self::Disk(folder) => Box::new(walk_disk(folder, depth, links)),
            Self::PackedFolder(archive, branch) if depth > 0 => {
                Box::new(walk_archive(archive, branch, depth))
            }
            _ => Box::new(std::iter::empty()),
        }
    }

    /// A folder's own entries, hidden ones too, but without what file managers leave. One short
    /// name says little about its encoding, so those that are not UTF-8 are decoded together.
    pub fn children(self) -> io::Result<Vec<(String, Self)>> {
        let mut entries: Vec<(PathBuf, Self)> = match self {
            Self::Disk(folder) => {
                let child =
                    |entry: fs::DirEntry| (entry.file_name().into(), Self::Disk(entry.path()));
                fs::read_dir(folder)?.map(|entry| entry.map(child)).collect::<io::Result<_>>()?
            }
            Self::PackedFolder(archive, branch) => members(&archive, branch)
                .map(|(name, item)| (PathBuf::from(&*os_str(&name)), item))
                .collect(),
            Self::Packed(..) => Vec::new(),
        };
        entries.retain(|(name, item)| {
            let name = name.as_os_str().as_encoded_bytes();
            !(LITTER.iter().any(|known| name.eq_ignore_ascii_case(known.as_bytes()))
                || name.starts_with(b"._") && !item.is_folder())
        });
        entries.sort_by(|a, b| {
            natural_order(a.0.as_os_str().as_encoded_bytes(), b.0.as_os_str().as_encoded_bytes())
        });
        let (names, items): (Vec<PathBuf>, Vec<Self>) = entries.into_iter().unzip();
        Ok(readable_names(&names).into_iter().zip(items).collect())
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

fn walk_disk(top: PathBuf, depth: usize, links: Links) -> impl Iterator<Item = Entry> {
    let (real_top, mut seen) = (identity(&top), HashSet::default());
    // A link to a folder above the top one would bring in that whole folder.
    let mut is_new = move |real: PathBuf| !real_top.starts_with(&real) && seen.insert(real);
    let is_wanted = move |entry: &walkdir::DirEntry| {
        let is_walked = entry.file_type().is_dir() && entry.depth() < depth;
        !is_clutter(entry.file_name().as_encoded_bytes())
            && (!is_walked
                || !entry.path().join(BUILD_FOLDER_TAG).exists() && is_new(identity(entry.path())))
    };
    let walk =
        WalkDir::new(&top).min_depth(1).max_depth(depth).follow_links(links == Links::Follow);
    let walk = walk.sort_by(|a, b| {
        natural_order(a.file_name().as_encoded_bytes(), b.file_name().as_encoded_bytes())
    });
    walk.into_iter().filter_entry(is_wanted).filter_map(move |found| {
        let (path, item) = match found {
            Ok(entry) => (entry.path().to_owned(), Ok(Item::Disk(entry.into_path()))),
            // A loop of links has no I/O error, and holds nothing new.
            Err(error) => (error.path().unwrap_or(&top).to_owned(), Err(error.into_io_error()?)),
        };
        let below = path.strip_prefix(&top).ok()?.to_owned();
        (!is_clutter(below.file_name().unwrap_or_default().as_encoded_bytes()))
            .then_some(Entry { below, item })
    })
}

fn members(archive: &Arc<Archive>, branch: Branch) -> impl Iterator<Item = (Vec<u8>, Item)> {
    let folders = branch
        .folders
        .into_iter()
        .map(|(name, inner)| (name, Item::PackedFolder(archive.clone(), inner)));
    folders.chain(
        branch
            .files
            .into_iter()
            .map(|(name, member)| (name, Item::Packed(archive.clone(), member))),
    )
}

fn walk_archive(
    archive: Arc<Archive>,
    branch: Branch,
    depth: usize,
) -> impl Iterator<Item = Entry> {
    let is_built = |item: &Item| matches!(item, Item::PackedFolder(_, inner) if depth > 1 && inner.files.contains_key(BUILD_FOLDER_TAG.as_bytes()));
    let mut children: Vec<_> = members(&archive, branch)
        .filter(|(name, item)| !is_clutter(name) && !is_built(item))
        .collect();
    children.sort_by(|a, b| natural_order(&a.0, &b.0));
    children.into_iter().flat_map(move |(name, item)| {
        let name = PathBuf::from(&*os_str(&name));
        let own = Entry { below: name.clone(), item: Ok(item.clone()) };
        let inner = item.walk(depth - 1, Links::Keep);
        [own]
            .into_iter()
            .chain(inner.map(move |entry| Entry { below: name.join(entry.below), ..entry }))
    })
}
