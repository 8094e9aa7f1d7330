//! Turning the paths that a user gives into a listing.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::archive::{Archive, Branch, Limits, Spool};
use super::choose::InputFinder;
use super::error::ReadError;
use super::layout::{self, Layout, Role};
use super::linux::read_entries;
use super::listing::{Folder, ListedFile, Listing, Origin, label_of, os_str};
use super::tree::{EntryKind, Found, Subfolder, Tree};
use crate::batch::names::{holds_files, without_gzip};
use crate::batch::threads::Threads;

impl InputFinder {
    /// Fails only if a path does not exist. Whatever cannot be read becomes an input that says why.
    pub fn list(&self, paths: &[impl AsRef<Path>], threads: &Threads) -> io::Result<Listing> {
        let mut listing = self.list_by_name(paths, threads)?;
        self.narrow(&mut listing, threads);
        Ok(listing)
    }

    /// The same, with no file looked into.
    pub fn list_by_name(
        &self,
        paths: &[impl AsRef<Path>],
        threads: &Threads,
    ) -> io::Result<Listing> {
        let (mut listing, mut spool) = (Listing::default(), None);
        for path in paths.iter().map(AsRef::as_ref) {
            if path == Path::new("-") {
                if listing.has_stdin() {
                    return Err(ReadError::StdinTwice.of_kind(ErrorKind::InvalidInput));
                }
                listing.add_single(Folder::at(Path::new(""), Origin::Stdin), b"<stdin>");
                continue;
            }
            let is_folder = match fs::metadata(path) {
                Ok(metadata) => metadata.is_dir(),
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => false,
                Err(cause) => {
                    let kind = cause.kind();
                    return Err(
                        ReadError::CannotRead { file: path.to_owned(), cause }.of_kind(kind)
                    );
                }
            };
            if is_folder {
                let above = Vec::from_iter(path.canonicalize());
                let root = Folder::at(path, Origin::Walked);
                threads.pool().install(|| self.walk(root, &above)).add_to(&mut listing, None);
            } else if holds_files(path) {
                threads
                    .pool()
                    .install(|| self.walk_archive(path, &mut spool))
                    .add_to(&mut listing, None);
            } else {
                listing.add_named(path);
            }
        }
        Ok(listing)
    }

    /// `above` holds the real paths of the argument and of the links that led here.
    fn walk(&self, folder: Folder, above: &[PathBuf]) -> Tree {
        match self.read_folder(&folder, rayon::current_num_threads()) {
            Ok(found) => self.descend(folder, found, above),
            Err(error) => failed(folder, error),
        }
    }

    fn walk_archive(&self, path: &Path, spool: &mut Option<Arc<Spool>>) -> Tree {
        let mut folder = Folder { name: Vec::new(), ..Folder::at(path, Origin::Walked) };
        match Archive::list_into(path, Limits::DEFAULT, spool) {
            Ok((archive, root)) => {
                folder.origin = Origin::Archive(archive.into());
                self.walk_branch(folder, root)
            }
            Err(error) => failed(folder, error),
        }
    }

    fn walk_branch(&self, folder: Folder, Branch { folders, files }: Branch) -> Tree {
        let mut found = Found::default();
        for (name, member) in files {
            if let Some(file) = found.add_file(&name, self.role(&folder, &name)) {
                file.member = member;
            }
        }
        folders
            .into_iter()
            .for_each(|(name, branch)| found.add_folder(&name, Subfolder::InArchive(branch)));
        self.descend(folder, found, &[])
    }

    fn read_folder(&self, folder: &Folder, threads: usize) -> io::Result<Found> {
        let add = |found: &mut Found, name: &[u8], kind: EntryKind| {
            let (kind, is_link) = match kind {
                EntryKind::Unknown => look_into(&folder.path.join(os_str(name))),
                known => (known, false),
            };
            match kind {
                EntryKind::File => {
                    if let Some(file) = found.add_file(name, self.role(folder, name)) {
                        file.is_link = is_link;
                    }
                }
                EntryKind::Folder => found
                    .add_folder(name, if is_link { Subfolder::Linked } else { Subfolder::OnDisk }),
                // Reading a pipe or a device could wait for ever.
                EntryKind::Unknown => found.passed_over += 1,
            }
        };
        Ok(read_entries(&folder.path, threads, add)?
            .into_iter()
            .reduce(Found::merge)
            .unwrap_or_default())
    }

    /// Sorts what was found in a folder, and lists its subfolders.
    fn descend(&self, folder: Folder, mut found: Found, above: &[PathBuf]) -> Tree {
        if !self.names_inputs() {
            found.keep_to_tests(&folder.name);
        }
        found.keep_answers_beside();
        found.sort();
        let list = |(name, kind): (Vec<u8>, Subfolder)| {
            let child = folder.child(&name);
            match kind {
                Subfolder::OnDisk => Some(self.walk(child, above)),
                Subfolder::InArchive(branch) => Some(self.walk_branch(child, branch)),
                Subfolder::Linked => {
                    // A link into or above what is being listed would repeat it, perhaps for ever.
                    let is_new = |real: &PathBuf| {
                        !above.iter().any(|seen| real.starts_with(seen) || seen.starts_with(real))
                    };
                    let real = child.path.canonicalize().ok().filter(is_new)?;
                    Some(self.walk(child, &[above, &[real]].concat()))
                }
            }
        };
        let count = found.subfolders.len();
        let subtrees: Vec<Tree> =
            std::mem::take(&mut found.subfolders).into_par_iter().filter_map(list).collect();
        found.passed_over += count - subtrees.len();
        Tree { folder, found, subtrees }
    }
}

/// What is at the end of any links, and whether there is a link.
fn look_into(path: &Path) -> (EntryKind, bool) {
    let kind = match fs::metadata(path) {
        Ok(target) if target.is_dir() => EntryKind::Folder,
        Ok(target) if !target.is_file() => EntryKind::Unknown,
        // A broken link is kept, so that it gets a row if it is named like an input.
        _ => EntryKind::File,
    };
    (kind, path.is_symlink())
}

/// A folder that cannot be listed has one input, which says why.
fn failed(mut folder: Folder, cause: io::Error) -> Tree {
    folder.origin = Origin::Failed(ReadError::CannotList { cause }.into());
    folder.label.pop();
    let mut found = Found::default();
    found.add_file(b"", Role::Input(Layout::Plain));
    Tree { folder, found, subtrees: Vec::new() }
}

impl Listing {
    /// Adds the files directly in a folder, none of them as an input. They count as answers, to be
    /// named if left ungraded, only if all the folder's inputs were asked for.
    pub fn add_answer_folder(&mut self, path: &Path, is_all_wanted: bool) {
        let mut tree = files_in(path);
        let Found { inputs, others, .. } = &mut tree.found;
        others.append(inputs);
        for file in others.iter_mut().filter(|file| !is_all_wanted || file.role != Role::Answer) {
            file.role = Role::Other;
        }
        tree.add_to(self, None);
    }

    fn add_named(&mut self, path: &Path) {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        let mut folder = Folder::at(path.parent().unwrap_or(path), Origin::Named);
        let typed = label_of(path);
        if let Some(start) = typed.strip_suffix(name) {
            folder.label = start.to_owned();
        }
        self.add_single(folder, name);
    }

    fn add_single(&mut self, mut folder: Folder, name: &[u8]) {
        let has_answer_beside = || folder.path.join(os_str(name)).with_extension("a").exists();
        let role = Role::Input(
            match Layout::of(layout::role(&folder.name, without_gzip(name).unwrap_or(name))) {
                Layout::InFolder | Layout::InputFolder
                    if name.iter().all(u8::is_ascii_digit) && has_answer_beside() =>
                {
                    Layout::Digits
                }
                layout => layout,
            },
        );
        let mut file = ListedFile::new(name, &mut folder.names, role);
        (file.folder, file.is_link) = (self.add_folder(folder, None), true);
        self.inputs.push(file);
    }
}

/// One folder, unsorted and without going into its subfolders. It is empty if it cannot be read.
fn files_in(path: &Path) -> Tree {
    let folder = Folder::at(path, Origin::Named);
    let found = InputFinder::default().read_folder(&folder, 1).unwrap_or_default();
    Tree { folder, found, subtrees: Vec::new() }
}
