//! Turning the paths that a user gives into a listing.

use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use globset::{GlobBuilder, GlobMatcher};
use rayon::prelude::*;

use super::archive::{Archive, Branch};
use super::layout::{self, Layout, Role};
use super::listing::{Folder, ListedFile, Listing, Name, Origin, label_of, os_str};
use super::natural;
use crate::batch::threads::Threads;
use crate::engine::text::{escape_path, io_cause};

/// How inputs are told from other files.
#[derive(Default)]
pub struct InputFinder {
    glob: Option<GlobMatcher>,
}

/// A folder with its children in natural order.
struct Tree {
    folder: Folder,
    children: Vec<Child>,
    passed_over: usize,
}

struct Child {
    name: Name,
    sort_prefix: [u64; 2],
    is_link: bool,
    kind: Kind,
}

enum Kind {
    File { member: u32, role: Role },
    Folder,
    LinkedFolder,
    Branch(Box<Branch>),
    Listed(Box<Tree>),
    PassedOver,
}

const PLAIN_FILE: Kind = Kind::File { member: 0, role: Role::Other };

impl InputFinder {
    pub fn new(glob: Option<&str>) -> Result<Self> {
        let build = |pattern: &str| {
            GlobBuilder::new(pattern).case_insensitive(true).literal_separator(true).build()
        };
        let glob = glob.map(build).transpose().context("--glob is not a valid pattern")?;
        Ok(Self { glob: glob.map(|glob| glob.compile_matcher()) })
    }

    /// Fails only if a path does not exist. Whatever cannot be read becomes an input that says why.
    pub fn list(&self, paths: &[impl AsRef<Path>], threads: &Threads) -> Result<Listing> {
        let mut listing = Listing::default();
        for path in paths.iter().map(AsRef::as_ref) {
            if path == Path::new("-") {
                ensure!(
                    !listing.has_stdin(),
                    "standard input can be read only once, but - is given twice"
                );
                listing.add_single(Folder::at(Path::new(""), Origin::Stdin), b"<stdin>");
                continue;
            }
            let is_folder = match fs::metadata(path) {
                Ok(metadata) => metadata.is_dir(),
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => false,
                Err(error) => {
                    return Err(error)
                        .with_context(|| format!("cannot read {}", escape_path(path)));
                }
            };
            if is_folder {
                let above = Vec::from_iter(path.canonicalize());
                let root = Folder::at(path, Origin::Walked);
                listing.add_tree(threads.pool().install(|| self.walk(root, &above)));
            } else if path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
            {
                listing.add_tree(threads.pool().install(|| self.unzip(path)));
            } else {
                listing.add_named(path);
            }
        }
        Ok(listing)
    }

    /// `above` holds the real paths of the argument and of the links that led here.
    fn walk(&self, folder: Folder, above: &[PathBuf]) -> Tree {
        match read_folder(&folder.path) {
            Ok(children) => self.arrange(folder, children, above),
            Err(error) => Tree::failed(folder, &error),
        }
    }

    fn unzip(&self, path: &Path) -> Tree {
        let mut folder = Folder { name: Vec::new(), ..Folder::at(path, Origin::Walked) };
        match Archive::list(path) {
            Ok((archive, root)) => {
                folder.origin = Origin::Zip(archive.into());
                self.arrange(folder, children_of(root), &[])
            }
            Err(error) => Tree::failed(folder, &error),
        }
    }

    fn arrange(&self, folder: Folder, mut children: Vec<Child>, above: &[PathBuf]) -> Tree {
        children.par_iter_mut().for_each(|child| {
            let prefix = natural::sort_prefix(&child.name);
            child.sort_prefix = [(prefix >> 64) as u64, prefix as u64];
            let kind = std::mem::replace(&mut child.kind, Kind::PassedOver);
            child.kind = self.settle(&folder, &child.name, kind, above);
        });
        let is_plain = |role: Role| role == Role::Input(Layout::Plain);
        let has_layout = |child: &Child| matches!(child.kind, Kind::File { role: role @ Role::Input(_), .. } if !is_plain(role));
        let plain_is_input = self.glob.is_some() || !children.iter().any(has_layout);
        let found = children.len();
        children.retain_mut(|child| {
            if let Kind::File { role, .. } = &mut child.kind
                && is_plain(*role)
                && !plain_is_input
            {
                *role = Role::Overlooked;
            }
            !matches!(child.kind, Kind::PassedOver)
        });
        children.par_sort_unstable_by(|a, b| {
            a.sort_prefix.cmp(&b.sort_prefix).then_with(|| natural::compare(&a.name, &b.name))
        });
        Tree { folder, passed_over: found - children.len(), children }
    }

    /// Gives a file its role, and lists a folder.
    fn settle(&self, parent: &Folder, name: &[u8], kind: Kind, above: &[PathBuf]) -> Kind {
        let tree = match kind {
            _ if layout::is_hidden(name) => return Kind::PassedOver,
            Kind::File { member, .. } => {
                return Kind::File { member, role: self.role(parent, name) };
            }
            Kind::Branch(branch) => self.arrange(parent.child(name), children_of(*branch), above),
            Kind::Folder => self.walk(parent.child(name), above),
            Kind::LinkedFolder => {
                let folder = parent.child(name);
                // A link into or above what is being listed would repeat it, perhaps for ever.
                let is_new = |real: &PathBuf| {
                    !above.iter().any(|seen| real.starts_with(seen) || seen.starts_with(real))
                };
                let Some(real) = folder.path.canonicalize().ok().filter(is_new) else {
                    return Kind::PassedOver;
                };
                self.walk(folder, &[above, &[real]].concat())
            }
            Kind::Listed(_) | Kind::PassedOver => return kind,
        };
        Kind::Listed(Box::new(tree))
    }

    fn role(&self, folder: &Folder, name: &[u8]) -> Role {
        let role = layout::role(&folder.name, name);
        let Some(glob) = self.glob.as_ref().filter(|_| role != Role::Answer) else { return role };
        let matches = glob.is_match(os_str(name)) || glob.is_match(folder.below.join(os_str(name)));
        if matches && !layout::is_backup(name) {
            Role::Input(Layout::of(role))
        } else {
            Role::Other
        }
    }
}

fn read_folder(path: &Path) -> io::Result<Vec<Child>> {
    let child = |entry: DirEntry| {
        let kind = match entry.file_type() {
            Ok(kind) if kind.is_file() => PLAIN_FILE,
            Ok(kind) if kind.is_dir() => Kind::Folder,
            _ => match fs::metadata(entry.path()) {
                Ok(target) if target.is_dir() => Kind::LinkedFolder,
                // Reading a pipe or a device could wait for ever.
                Ok(target) if !target.is_file() => Kind::PassedOver,
                // A broken link is kept, so that it gets a row if it is named like an input.
                _ => PLAIN_FILE,
            },
        };
        let is_link = !entry.file_type().is_ok_and(|kind| kind.is_file() || kind.is_dir());
        Child { is_link, ..Child::new(entry.file_name().into_encoded_bytes(), kind) }
    };
    fs::read_dir(path.join("."))?.map(|entry| entry.map(child)).collect()
}

fn children_of(Branch { folders, files }: Branch) -> Vec<Child> {
    let folders =
        folders.into_iter().map(|(name, branch)| Child::new(name, Kind::Branch(Box::new(branch))));
    let files = files
        .into_iter()
        .map(|(name, member)| Child::new(name, Kind::File { member, role: Role::Other }));
    folders.chain(files).collect()
}

impl Child {
    fn new(name: Vec<u8>, kind: Kind) -> Self {
        Self { name: Name::from_slice(&name), sort_prefix: [0; 2], is_link: false, kind }
    }
}

impl Tree {
    fn failed(mut folder: Folder, error: &io::Error) -> Self {
        folder.origin = Origin::Failed(format!("cannot list it: {}", io_cause(error)));
        folder.label.pop();
        let row =
            Child::new(Vec::new(), Kind::File { member: 0, role: Role::Input(Layout::Plain) });
        Self { folder, children: vec![row], passed_over: 0 }
    }
}

impl Folder {
    fn at(path: &Path, origin: Origin) -> Self {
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
        Self { path: path.to_owned(), below: PathBuf::new(), label, name, origin }
    }

    fn child(&self, name: &[u8]) -> Self {
        Self {
            path: self.path.join(os_str(name)),
            below: self.below.join(os_str(name)),
            label: [&self.label, name, b"/"].concat(),
            name: name.to_owned(),
            origin: self.origin.clone(),
        }
    }
}

impl Listing {
    /// The inputs whose answer file could be at `path`: those beside it, and in an input folder
    /// beside its folder.
    pub fn near(path: &Path) -> Self {
        let folder = path.parent().unwrap_or(path);
        let above = folder.join("..");
        let is_input_folder = |child: &Child| {
            [&b"in"[..], b"input"].iter().any(|name| child.name.eq_ignore_ascii_case(name))
        };
        let siblings = read_folder(&above).unwrap_or_default().into_iter().filter(is_input_folder);
        let mut listing = Self::default();
        for path in siblings.map(|child| above.join(os_str(&child.name))).chain([folder.to_owned()])
        {
            let folder = listing.add_folder(Folder::at(&path, Origin::Named));
            for Child { name, is_link, .. } in read_folder(&path).unwrap_or_default() {
                let role = layout::role(&listing.folders[folder as usize].name, &name);
                if matches!(role, Role::Input(_)) {
                    listing.inputs.push(ListedFile { name, folder, member: 0, role, is_link });
                }
            }
        }
        listing
    }

    /// Adds the files directly in a folder, none of them as an input. They count as answers, to be
    /// named if left ungraded, only if all the folder's inputs were asked for.
    pub(super) fn add_answer_folder(&mut self, path: &Path, is_all_wanted: bool) {
        let folder = self.add_folder(Folder::at(path, Origin::Named));
        for Child { name, kind, is_link, .. } in read_folder(path).unwrap_or_default() {
            if let Kind::File { member, .. } = kind {
                let is_answer = is_all_wanted
                    && !layout::is_hidden(&name)
                    && layout::role(&self.folders[folder as usize].name, &name) == Role::Answer;
                let role = if is_answer { Role::Answer } else { Role::Other };
                self.others.push(ListedFile { name, folder, member, role, is_link });
            }
        }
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

    fn add_single(&mut self, folder: Folder, name: &[u8]) {
        let role = Role::Input(Layout::of(layout::role(&folder.name, name)));
        let folder = self.add_folder(folder);
        self.inputs.push(ListedFile { name: name.into(), folder, member: 0, role, is_link: true });
    }

    fn add_tree(&mut self, tree: Tree) {
        let folder = self.add_folder(tree.folder);
        self.passed_over += tree.passed_over;
        for Child { name, kind, is_link, .. } in tree.children {
            match kind {
                Kind::File { member, role } => {
                    self.passed_over += usize::from(matches!(role, Role::Other | Role::Overlooked));
                    let files = if matches!(role, Role::Input(_)) {
                        &mut self.inputs
                    } else {
                        &mut self.others
                    };
                    files.push(ListedFile { name, folder, member, role, is_link });
                }
                Kind::Listed(tree) => self.add_tree(*tree),
                _ => unreachable!("`arrange` settles every child"),
            }
        }
    }

    fn add_folder(&mut self, folder: Folder) -> u32 {
        self.folders.push(folder);
        self.folders.len() as u32 - 1
    }
}
