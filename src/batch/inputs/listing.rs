//! The files that were found, in row order.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use foldhash::HashSet;

use super::archive::Archive;
use super::layout::{Role, is_readme};
use super::natural;
use super::package::{KATTIS_GROUPS, is_counted_input};
use crate::batch::names::{identity, readable_name};
use crate::engine::message::Message;

#[derive(Default)]
pub struct Listing {
    pub folders: Vec<Folder>,
    pub inputs: Vec<ListedFile>,
    /// The files that are not inputs, hidden ones aside. They are in no order.
    pub others: Vec<ListedFile>,
    /// Files and folders that are neither inputs nor answers.
    pub passed_over: usize,
    /// Whether standard input is a program that may wait for each answer.
    pub is_live: bool,
}

pub struct Folder {
    /// The path as typed, joined to `below`. For an archive it does not exist on disk.
    pub path: PathBuf,
    /// The path from the argument down to here.
    pub below: PathBuf,
    /// What rows show before a file's name.
    pub label: Vec<u8>,
    /// The real name, even if it was typed as `.`.
    pub name: Vec<u8>,
    pub origin: Origin,
    /// The index of the folder that was given as an argument.
    pub top: u32,
    /// The names of its files, end to end.
    pub names: Vec<u8>,
    /// For a top folder: whether its real path goes through a Kattis group.
    pub is_really_kattis: OnceLock<bool>,
}

impl Folder {
    pub fn at(path: &Path, origin: Origin) -> Self {
        let mut label = label_of(path);
        if label.last().is_some_and(|&last| last != b'/') {
            label.push(b'/');
        }
        let name = match (path.file_name(), &origin) {
            (Some(name), _) => name.as_encoded_bytes().to_owned(),
            (None, Origin::Stdin) => Vec::new(),
            (None, _) => {
                let real = path.join(".").canonicalize().unwrap_or_default();
                real.file_name().unwrap_or_default().as_encoded_bytes().to_owned()
            }
        };
        Self {
            path: path.to_owned(),
            below: PathBuf::new(),
            label,
            name,
            origin,
            top: 0,
            names: Vec::new(),
            is_really_kattis: OnceLock::new(),
        }
    }

    pub fn child(&self, name: &[u8]) -> Self {
        Self {
            path: self.path.join(os_str(name)),
            below: self.below.join(os_str(name)),
            label: [&self.label, name, b"/"].concat(),
            name: name.to_owned(),
            origin: self.origin.clone(),
            top: 0,
            names: Vec::new(),
            is_really_kattis: OnceLock::new(),
        }
    }

    /// Whether its files were found in it, and not named by the user.
    pub fn is_searched(&self) -> bool {
        matches!(self.origin, Origin::Walked | Origin::Archive(_))
    }

    pub fn is_top(&self) -> bool {
        self.below.as_os_str().is_empty()
    }
}

#[derive(Clone)]
pub enum Origin {
    /// Every file in it was listed.
    Walked,
    /// It only holds a file that was named.
    Named,
    Archive(Arc<Archive>),
    Stdin,
    /// It could not be listed, and has one input that says why.
    Failed(Message),
}

/// It takes 16 bytes, since there may be millions.
#[derive(Clone, Copy)]
pub struct ListedFile {
    pub folder: u32,
    /// Where its name is in its folder's `names`.
    pub name_start: u32,
    name_length: u16,
    /// Its index in the archive, if it is in one.
    pub member: u32,
    pub role: Role,
    /// True too for a file that was named, since that was not looked into.
    pub is_link: bool,
}

impl ListedFile {
    /// Appends the name to `names`.
    pub fn new(name: &[u8], names: &mut Vec<u8>, role: Role) -> Self {
        let (name_start, name_length) =
            (names.len() as u32, name.len().min(u16::MAX.into()) as u16);
        names.extend_from_slice(name);
        Self { folder: 0, name_start, name_length, member: 0, role, is_link: false }
    }

    pub fn name<'a>(&self, names: &'a [u8]) -> &'a [u8] {
        &names[self.name_start as usize..][..self.name_length.into()]
    }
}

/// A listed file, with the listing that knows where it is.
#[derive(Clone, Copy)]
pub struct FileRef<'a> {
    pub listing: &'a Listing,
    pub file: &'a ListedFile,
}

impl<'a> FileRef<'a> {
    pub fn folder(self) -> &'a Folder {
        self.listing.folder(self.file)
    }

    pub fn name(self) -> &'a [u8] {
        self.file.name(&self.folder().names)
    }

    pub fn path(self) -> PathBuf {
        self.folder().path.join(os_str(self.name()))
    }

    /// The subfolders that it is in. With none, the folder that was named stands in for them.
    pub fn folders(self) -> Vec<String> {
        let folder = self.folder();
        let mut names: Vec<String> =
            folder.below.iter().map(|step| readable_name(step.as_encoded_bytes())).collect();
        if names.is_empty() && !folder.name.is_empty() {
            names.push(readable_name(&folder.name));
        }
        names
    }

    /// Only a link can be `real` under another name, which spares most files a look at the disk.
    pub fn is(self, real: &Path) -> bool {
        let name = real.file_name().unwrap_or_default().as_encoded_bytes();
        (self.file.is_link || self.name().eq_ignore_ascii_case(name))
            && identity(&self.path()) == real
    }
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
        let file = self.input(input);
        out.extend_from_slice(&file.folder().label);
        out.extend_from_slice(file.name());
    }

    pub fn label(&self, input: usize) -> Vec<u8> {
        let mut label = Vec::new();
        self.push_label(input, &mut label);
        label
    }

    pub fn input(&self, input: usize) -> FileRef<'_> {
        self.refer(&self.inputs[input])
    }

    /// The folders that make up an input's group: without those that a layout adds, such as `in`.
    pub fn group_of(&self, input: usize) -> Vec<String> {
        let file = self.input(input);
        let mut names: Vec<String> =
            file.folder().below.iter().map(|step| readable_name(step.as_encoded_bytes())).collect();
        let is_in_own_folder = is_counted_input(file.name());
        if names.last().is_some_and(|last| {
            is_in_own_folder || ["in", "input", "tests"].contains(&&*last.to_lowercase())
        }) {
            names.pop();
        }
        if matches!(&names[..], [data, group, ..] if data == "data" && KATTIS_GROUPS.contains(&&**group))
        {
            names.remove(0);
        }
        // Folders that were named side by side are groups too.
        let (top, is_walked) =
            (file.folder().top, |folder: &Folder| matches!(folder.origin, Origin::Walked));
        let has_others = self.folders.first().is_some_and(|first| first.top != top)
            || self.folders.last().is_some_and(|last| last.top != top);
        if has_others && is_walked(file.folder()) {
            names.insert(0, readable_name(&self.folders[top as usize].name));
        }
        names
    }

    /// However the folder was reached.
    pub fn is_in_kattis_group(&self, folder: &Folder) -> bool {
        let has_group = |path: &Path| {
            path.iter()
                .any(|step| KATTIS_GROUPS.iter().any(|group| step.eq_ignore_ascii_case(group)))
        };
        let top = &self.folders[folder.top as usize];
        has_group(&folder.below)
            || *top
                .is_really_kattis
                .get_or_init(|| has_group(&top.path) || has_group(&identity(&top.path.join("."))))
    }

    /// The first few READMEs on disk that were passed over.
    pub fn readmes(&self) -> impl Iterator<Item = PathBuf> {
        self.others_with(Role::Other)
            .filter(|file| is_readme(file.name()) && matches!(file.folder().origin, Origin::Walked))
            .map(FileRef::path)
            .take(20)
    }

    /// The first file that was passed over, of those most likely to have been meant as an input.
    pub fn first_passed_over(&self) -> Option<Vec<u8>> {
        let passed = self.others.iter().filter(|file| file.role != Role::Answer);
        let rank = |file: &FileRef<'_>| (file.file.role != Role::Overlooked, file.file.folder);
        let first = passed.map(|file| self.refer(file)).min_by(|a, b| {
            rank(a).cmp(&rank(b)).then_with(|| natural::compare(a.name(), b.name()))
        })?;
        Some([&first.folder().label, first.name()].concat())
    }

    /// The files that are no inputs and have this role.
    pub fn others_with(&self, role: Role) -> impl Iterator<Item = FileRef<'_>> {
        self.others.iter().filter(move |file| file.role == role).map(|file| self.refer(file))
    }

    pub fn has(&self, role: Role) -> bool {
        self.others_with(role).next().is_some()
    }

    /// Gives these inputs other roles.
    pub(super) fn pass_over(&mut self, inputs: &[(usize, Role)]) {
        for &(input, role) in inputs {
            self.inputs[input].role = role;
            self.passed_over += usize::from(role != Role::Answer);
        }
        self.others.extend(self.inputs.extract_if(.., |file| !matches!(file.role, Role::Input(_))));
    }

    /// Why a path that was named could not be listed, if one could not.
    pub fn failure(&self) -> Option<&Message> {
        self.folders.iter().find_map(|folder| match &folder.origin {
            Origin::Failed(cause) if folder.is_top() => Some(cause),
            _ => None,
        })
    }

    pub fn has_archive(&self) -> bool {
        self.folders.iter().any(|folder| matches!(folder.origin, Origin::Archive(_)))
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
                Origin::Archive(_) | Origin::Failed(_) => {
                    _ = paths.insert(identity(&self.folders[folder.top as usize].path))
                }
                Origin::Walked | Origin::Named => paths.extend(run.iter().map(|entry| {
                    if entry.is_link {
                        identity(&self.refer(entry).path())
                    } else {
                        real.join(os_str(entry.name(&folder.names)))
                    }
                })),
            }
        }
        paths
    }

    /// Paths that cover all of its files, wherever links lead.
    pub fn places(&self) -> impl Iterator<Item = PathBuf> {
        let on_disk = self.folders.iter().filter(|folder| matches!(folder.origin, Origin::Walked));
        let links = self.inputs.iter().chain(&self.others).filter(|file| file.is_link);
        let archives = self
            .folders
            .iter()
            .filter(|folder| folder.is_top() && matches!(folder.origin, Origin::Archive(_)));
        on_disk
            .chain(archives)
            .map(|folder| folder.path.clone())
            .chain(links.map(|file| self.refer(file).path()))
    }

    /// Whether the file with this real path was given by name.
    pub fn names(&self, real: &Path) -> bool {
        let is_named = |folder: &Folder| matches!(folder.origin, Origin::Named);
        let mut inputs = self.inputs.iter().map(|file| self.refer(file));
        self.folders.iter().any(is_named)
            && inputs.any(|file| {
                is_named(file.folder())
                    && file.name() == real.file_name().unwrap_or_default().as_encoded_bytes()
                    && file.is(real)
            })
    }

    /// Whether the file with this real path was listed as an answer file.
    pub fn has_answer_file(&self, real: &Path) -> bool {
        self.others_with(Role::Answer).any(|file| file.is(real))
    }

    pub fn folder(&self, entry: &ListedFile) -> &Folder {
        &self.folders[entry.folder as usize]
    }

    pub fn refer<'a>(&'a self, file: &'a ListedFile) -> FileRef<'a> {
        FileRef { listing: self, file }
    }

    pub fn add_folder(&mut self, folder: Folder, top: Option<u32>) -> u32 {
        let index = self.folders.len() as u32;
        self.folders.push(Folder { top: top.unwrap_or(index), ..folder });
        index
    }
}

/// A name as the system takes it.
pub fn os_str(name: &[u8]) -> Cow<'_, OsStr> {
    #[cfg(unix)]
    return Cow::Borrowed(std::os::unix::ffi::OsStrExt::from_bytes(name));
    #[cfg(not(unix))]
    return Cow::Owned(String::from_utf8_lossy(name).into_owned().into());
}

/// The paths in a list, with one on each line or after each NUL.
pub fn paths_in(list: &[u8], has_nuls: bool) -> Vec<PathBuf> {
    let names = list.split(|byte| if has_nuls { *byte == 0 } else { b"\r\n".contains(byte) });
    let path = |name: &[u8]| PathBuf::from(&*os_str(if name == b"-" { b"./-" } else { name }));
    let names = names.map(|name| if has_nuls { name } else { name.trim_ascii_end() });
    names.filter(|name| !name.is_empty()).map(path).collect()
}

/// A path as rows show it: with `/` on every platform.
pub fn label_of(path: &Path) -> Vec<u8> {
    let slashed = |&byte: &u8| if cfg!(windows) && byte == b'\\' { b'/' } else { byte };
    path.as_os_str().as_encoded_bytes().iter().map(slashed).collect()
}
