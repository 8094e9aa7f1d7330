//! What a walk finds, before it becomes one flat listing.

use super::archive::Branch;
use super::layout::{self, Layout, Role};
use super::listing::{Folder, ListedFile, Listing};
use super::natural;
use super::package::Package;

pub struct Tree {
    pub folder: Folder,
    pub found: Found,
    /// In natural order.
    pub subtrees: Vec<Self>,
}

/// The entries of one folder.
#[derive(Default)]
pub struct Found {
    names: Vec<u8>,
    pub inputs: Vec<ListedFile>,
    pub others: Vec<ListedFile>,
    pub subfolders: Vec<(Vec<u8>, Subfolder)>,
    /// Entries that are in none of the lists.
    pub passed_over: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
    /// A link, a pipe or a device, or a file system that does not say.
    Unknown,
}

pub enum Subfolder {
    OnDisk,
    Linked,
    InArchive(Branch),
}

impl Found {
    /// `None` for a hidden file.
    pub fn add_file(&mut self, name: &[u8], role: Role) -> Option<&mut ListedFile> {
        if layout::is_hidden(name) {
            self.passed_over += 1;
            return None;
        }
        let files =
            if matches!(role, Role::Input(_)) { &mut self.inputs } else { &mut self.others };
        files.push(ListedFile::new(name, &mut self.names, role));
        files.last_mut()
    }

    pub fn add_folder(&mut self, name: &[u8], kind: Subfolder) {
        if layout::is_hidden(name) {
            self.passed_over += 1;
        } else {
            self.subfolders.push((name.to_owned(), kind));
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        let shift = self.names.len() as u32;
        for (files, more) in [(&mut self.inputs, other.inputs), (&mut self.others, other.others)] {
            files.extend(more.into_iter().map(|mut file| {
                file.name_start += shift;
                file
            }));
        }
        self.names.extend(other.names);
        self.subfolders.extend(other.subfolders);
        self.passed_over += other.passed_over;
        self
    }

    /// Under `in/`, a number's answer is in `out/`, unless answers such as `01.a` lie beside it.
    pub fn keep_answers_beside(&mut self) {
        if self
            .others
            .iter()
            .any(|file| file.role == Role::Answer && file.name(&self.names).ends_with(b".a"))
        {
            for file in self
                .inputs
                .iter_mut()
                .filter(|file| file.name(&self.names).iter().all(u8::is_ascii_digit))
            {
                file.role = Role::Input(Layout::Digits);
            }
        }
    }

    /// Leaves out the parts of a judge's package that are not its tests.
    pub fn keep_to_tests(&mut self, folder: &[u8]) {
        if self.subfolders.is_empty() {
            return;
        }
        let has_file =
            |name: &str| self.others.iter().any(|file| file.name(&self.names) == name.as_bytes());
        let has_folder =
            |name: &str| self.subfolders.iter().any(|(folder, _)| folder == name.as_bytes());
        let not_tests = Package::not_tests(folder, has_file, has_folder);
        let is_no_test = |name: &[u8]| not_tests.iter().any(|folder| folder.as_bytes() == name);
        for (name, _) in
            Vec::from_iter(self.subfolders.extract_if(.., |(name, _)| is_no_test(name)))
        {
            self.add_file(&[&name[..], b"/"].concat(), Role::Other);
        }
    }

    pub fn sort(&mut self) {
        if self.inputs.len() > 1 {
            let order =
                natural::order(self.inputs.len(), |index| self.inputs[index].name(&self.names));
            self.inputs = order.map(|index| self.inputs[index]).collect();
        }
        self.subfolders.sort_unstable_by(|a, b| natural::compare(&a.0, &b.0));
    }
}

impl Tree {
    /// Files and subfolders come in one natural order.
    pub fn add_to(self, listing: &mut Listing, top: Option<u32>) {
        let Found { names, mut inputs, mut others, passed_over, .. } = self.found;
        let index = listing.add_folder(Folder { names, ..self.folder }, top);
        inputs.iter_mut().chain(&mut others).for_each(|file| file.folder = index);
        listing.passed_over +=
            passed_over + others.iter().filter(|file| file.role != Role::Answer).count();
        append(&mut listing.others, others);

        let mut added = 0;
        for subtree in self.subtrees {
            let names = &listing.folders[index as usize].names;
            let is_earlier = |file: &ListedFile| {
                natural::compare(file.name(names), &subtree.folder.name).is_lt()
            };
            let earlier = inputs[added..].partition_point(is_earlier);
            listing.inputs.extend(&inputs[added..][..earlier]);
            added += earlier;
            subtree.add_to(listing, top.or(Some(index)));
        }
        inputs.drain(..added);
        append(&mut listing.inputs, inputs);
    }
}

/// One huge folder is common, and is not copied.
fn append(all: &mut Vec<ListedFile>, more: Vec<ListedFile>) {
    if all.is_empty() { *all = more } else { all.extend(more) }
}
