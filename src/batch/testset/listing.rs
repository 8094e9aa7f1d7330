//! The files that were found, in row order.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;
use smallvec::SmallVec;

use super::archive::Archive;
use super::layout::Role;
use crate::batch::identity::identity;

#[derive(Default)]
pub struct Listing {
    pub(super) folders: Vec<Folder>,
    pub(super) inputs: Vec<ListedFile>,
    /// The files that are not inputs, hidden ones aside.
    pub(super) others: Vec<ListedFile>,
    /// Files and folders that are neither inputs nor answers.
    pub passed_over: usize,
}

pub(super) struct Folder {
    /// The path as typed, joined to `below`. For a zip it does not exist on disk.
    pub path: PathBuf,
    /// The path from the argument down to here.
    pub below: PathBuf,
    /// What rows show before a file's name.
    pub label: Vec<u8>,
    /// The real name, even if it was typed as `.`.
    pub name: Vec<u8>,
    pub origin: Origin,
}

impl Folder {
    pub fn is_top(&self) -> bool {
        self.below.as_os_str().is_empty()
    }
}

#[derive(Clone)]
pub(super) enum Origin {
    /// Every file in it was listed.
    Walked,
    /// It only holds a file that was named.
    Named,
    Zip(Arc<Archive>),
    Stdin,
    /// It could not be listed, and has one input that says why.
    Failed(String),
}

/// Short names lie in the list itself, which saves a cache miss for each file.
pub(super) type Name = SmallVec<[u8; 16]>;

pub(super) struct ListedFile {
    pub name: Name,
    pub folder: u32,
    /// Its index in the zip, if it is in one.
    pub member: u32,
    pub role: Role,
    /// True too for a file that was named, since that was not looked into.
    pub is_link: bool,
}

/// Every `count`-th input, from the one at `index`.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub index: usize,
    pub count: NonZeroUsize,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, count: NonZeroUsize::MIN };

    /// How many of `total` inputs it has.
    pub fn size(self, total: usize) -> usize {
        total.saturating_sub(self.index).div_ceil(self.count.get())
    }

    pub fn input(self, nth: usize) -> usize {
        self.index + nth * self.count.get()
    }
}

impl Listing {
    pub fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// Appends an input's name as rows show it, before any escaping.
    pub fn push_label(&self, input: usize, out: &mut Vec<u8>) {
        let entry = &self.inputs[input];
        out.extend_from_slice(&self.folder(entry).label);
        out.extend_from_slice(&entry.name);
    }

    pub fn label(&self, input: usize) -> Vec<u8> {
        let mut label = Vec::new();
        self.push_label(input, &mut label);
        label
    }

    pub fn input_path(&self, input: usize) -> PathBuf {
        self.path(&self.inputs[input])
    }

    /// The first passed-over file that may well have been meant as an input.
    pub fn first_overlooked(&self) -> Option<Vec<u8>> {
        let entry = self.others.iter().find(|entry| entry.role == Role::Overlooked)?;
        Some([&self.folder(entry).label, &entry.name[..]].concat())
    }

    /// Why a path that was named could not be listed, if one could not.
    pub(super) fn failure(&self) -> Option<&str> {
        self.folders.iter().find_map(|folder| match &folder.origin {
            Origin::Failed(cause) if folder.is_top() => Some(&**cause),
            _ => None,
        })
    }

    pub fn has_zip(&self) -> bool {
        self.folders.iter().any(|folder| matches!(folder.origin, Origin::Zip(_)))
    }

    pub fn has_stdin(&self) -> bool {
        self.folders.iter().any(|folder| matches!(folder.origin, Origin::Stdin))
    }

    /// The real paths of the files that the inputs are read from.
    pub fn real_inputs(&self) -> HashSet<PathBuf> {
        let mut paths = HashSet::default();
        for run in self.inputs.chunk_by(|a, b| a.folder == b.folder) {
            let folder = self.folder(&run[0]);
            let real = identity(&folder.path.join("."));
            match folder.origin {
                Origin::Stdin => _ = paths.insert(identity(Path::new("/dev/stdin"))),
                Origin::Zip(_) | Origin::Failed(_) => {
                    let zip = folder.path.ancestors().nth(folder.below.iter().count());
                    paths.extend(zip.map(identity));
                }
                Origin::Walked | Origin::Named => paths.extend(run.iter().map(|entry| {
                    if entry.is_link {
                        identity(&self.path(entry))
                    } else {
                        real.join(os_str(&entry.name))
                    }
                })),
            }
        }
        paths
    }

    /// Whether the file with this real path was listed as an answer file.
    pub fn has_answer_file(&self, real: &Path) -> bool {
        self.others.iter().any(|entry| entry.role == Role::Answer && self.is_file(entry, real))
    }

    /// Only a link can be `real` under another name, which spares most files a look at the disk.
    pub(super) fn is_file(&self, entry: &ListedFile, real: &Path) -> bool {
        let name = real.file_name().unwrap_or_default().as_encoded_bytes();
        (entry.is_link || entry.name.eq_ignore_ascii_case(name))
            && identity(&self.path(entry)) == real
    }

    pub(super) fn folder(&self, entry: &ListedFile) -> &Folder {
        &self.folders[entry.folder as usize]
    }

    pub(super) fn path(&self, entry: &ListedFile) -> PathBuf {
        self.folder(entry).path.join(os_str(&entry.name))
    }
}

/// A name as the system takes it.
pub(super) fn os_str(name: &[u8]) -> Cow<'_, OsStr> {
    #[cfg(unix)]
    return Cow::Borrowed(std::os::unix::ffi::OsStrExt::from_bytes(name));
    #[cfg(not(unix))]
    return Cow::Owned(String::from_utf8_lossy(name).into_owned().into());
}

/// A path as rows show it: with `/` on every platform.
pub(super) fn label_of(path: &Path) -> Vec<u8> {
    let slashed = |&byte: &u8| if cfg!(windows) && byte == b'\\' { b'/' } else { byte };
    path.as_os_str().as_encoded_bytes().iter().map(slashed).collect()
}
