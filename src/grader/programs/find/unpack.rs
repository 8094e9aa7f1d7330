//! Copying hand-ins into scratch folders, out of folders, zips and zips within zips.
//!
//! Only plain names are joined to the target, and links are never followed or made. So nothing is
//! written outside the target, and nothing comes in from outside the hand-in.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::batch::inputs::{Archive, Branch, is_hidden, natural_order};
use crate::batch::names::{is_zip, readable_name};
use crate::engine::text::io_cause;
use crate::grader::programs::judge::process::system;

const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 20_000;
const MOST_FOLDER_DEPTH: usize = 32;
const MOST_ZIP_DEPTH: usize = 3;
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

pub fn is_clutter(name: &[u8]) -> bool {
    is_hidden(name) || CLUTTER.iter().any(|clutter| name.eq_ignore_ascii_case(clutter.as_bytes()))
}

/// A file or folder, on disk or in a zip.
#[derive(Clone)]
pub enum Item {
    Disk(PathBuf),
    Zipped(Arc<Archive>, u32),
    ZippedFolder(Arc<Archive>, Branch),
}

impl Item {
    /// The top of a folder or of a zip.
    pub fn open(path: &Path) -> io::Result<Self> {
        if fs::metadata(path)?.is_dir() {
            return Ok(Self::Disk(path.canonicalize()?));
        }
        let (archive, root) = Archive::list(path)?;
        Ok(Self::ZippedFolder(archive.into(), root))
    }

    pub fn is_folder(&self) -> bool {
        match self {
            Self::Disk(path) => fs::symlink_metadata(path).is_ok_and(|found| found.is_dir()),
            Self::Zipped(..) => false,
            Self::ZippedFolder(..) => true,
        }
    }

    /// A folder's entries in natural order, without clutter.
    pub fn children(self) -> io::Result<Vec<(String, Self)>> {
        let mut children: Vec<(Vec<u8>, Self)> = match self {
            Self::Disk(path) => {
                let entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
                entries
                    .into_iter()
                    .map(|entry| (entry.file_name().into_encoded_bytes(), Self::Disk(entry.path())))
                    .collect()
            }
            Self::Zipped(..) => Vec::new(),
            Self::ZippedFolder(archive, Branch { folders, files }) => {
                let folders = folders
                    .into_iter()
                    .map(|(name, branch)| (name, Self::ZippedFolder(archive.clone(), branch)));
                folders
                    .chain(
                        files
                            .into_iter()
                            .map(|(name, member)| (name, Self::Zipped(archive.clone(), member))),
                    )
                    .collect()
            }
        };
        children.retain(|(name, _)| !is_clutter(name));
        let mut named: Vec<_> =
            children.into_iter().map(|(name, item)| (readable_name(&name), item)).collect();
        named.sort_by(|a, b| natural_order(a.0.as_bytes(), b.0.as_bytes()));
        Ok(named)
    }

    fn reader(&self) -> io::Result<Box<dyn Read>> {
        match self {
            Self::Disk(path) if fs::symlink_metadata(path)?.is_file() => {
                Ok(Box::new(File::open(path)?))
            }
            Self::Zipped(archive, member) => Ok(Box::new(archive.read(&archive.open()?, *member)?)),
            _ => Err(io::Error::other("it is a link or a special file")),
        }
    }
}

/// The copies of one hand-in.
#[derive(Default)]
pub struct Unpacked {
    /// Each copy, with the path by which the user knows it.
    pub files: Vec<(PathBuf, String)>,
    /// What was not copied, with the cause.
    pub left_out: Vec<(String, String)>,
    /// Whether it has too many files or bytes. Then the copies are not all there.
    pub is_too_large: bool,
    pub bytes: u64,
    entries: usize,
}

impl Unpacked {
    /// Copies the item to `target`. A zip becomes a folder.
    pub fn add(&mut self, item: Item, target: &Path, label: &str) -> io::Result<()> {
        self.copy(item, target, label, (0, 0))
    }

    /// An error is the scratch disk's. A fault of the hand-in is noted, and the rest goes on.
    fn copy(
        &mut self,
        item: Item,
        target: &Path,
        label: &str,
        (folders, zips): (usize, usize),
    ) -> io::Result<()> {
        self.entries += 1;
        self.is_too_large |= self.entries > MOST_FILES || self.bytes > MOST_BYTES;
        if self.is_too_large {
            return Ok(());
        }
        let copied = if folders > MOST_FOLDER_DEPTH || zips > MOST_ZIP_DEPTH {
            Err(io::Error::other("it is nested too deeply"))
        } else if item.is_folder() {
            self.copy_folder(item, target, label, (folders + 1, zips))
        } else if is_zip(target) {
            let packed = target.with_extension("zip.packed");
            let opened = self.copy_file(&item, &packed).and_then(|()| Item::open(&packed));
            let unpacked =
                opened.and_then(|top| self.copy_folder(top, target, label, (folders, zips + 1)));
            let _ = fs::remove_file(packed);
            unpacked
        } else {
            self.copy_file(&item, target)
                .map(|()| self.files.push((target.to_owned(), label.to_owned())))
        };
        match copied {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded
                ) =>
            {
                return Err(error);
            }
            Err(error) => self.left_out.push((label.to_owned(), io_cause(&error))),
            Ok(()) => {}
        }
        Ok(())
    }

    fn copy_folder(
        &mut self,
        folder: Item,
        target: &Path,
        label: &str,
        depth: (usize, usize),
    ) -> io::Result<()> {
        let children = folder.children()?;
        // Cargo and other build tools mark the folders that they fill.
        if children.iter().any(|(name, _)| name == "CACHEDIR.TAG") {
            return Ok(());
        }
        fs::create_dir_all(target)?;
        children.into_iter().try_for_each(|(name, child)| {
            self.copy(child, &target.join(&name), &format!("{label}/{name}"), depth)
        })
    }

    fn copy_file(&mut self, item: &Item, target: &Path) -> io::Result<()> {
        let mut source = item.reader()?.take(MOST_BYTES + 1 - self.bytes);
        // Zips lose the mode, so a file's first bytes must tell whether it is a program.
        let mut copy = File::create_new(target)?;
        copy.set_permissions(system::private()?)?;
        let copied = io::copy(&mut source, &mut copy);
        self.bytes = MOST_BYTES + 1 - source.limit();
        self.is_too_large |= self.bytes > MOST_BYTES;
        copied.map(drop).inspect_err(|_| _ = fs::remove_file(target))
    }
}
