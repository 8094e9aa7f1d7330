//! Which programs are confined, and what they may then read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Access;
use crate::batch::names::identity;
use crate::batch::output::atomic::TEMPORARY_PREFIX;

/// Where the system keeps its programs, libraries and settings.
const SYSTEM: [&str; 8] =
    ["/bin", "/etc", "/lib", "/lib32", "/lib64", "/nix/store", "/sbin", "/usr"];
/// No program needs it, and containers often keep their work there.
const SOURCES: &str = "/usr/src";
/// Runtimes size themselves by these. They hold no user's files.
const KERNEL: [&str; 6] = [
    "/proc",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/dev/random",
    "/dev/urandom",
];
const DEVICES: [&str; 2] = ["/dev/null", "/dev/zero"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Confine {
    /// Source files and their compilers, but not executables and commands.
    #[default]
    Sources,
    Everything,
    Nothing,
}

pub struct Confinement {
    pub scope: Confine,
    /// Real paths that stay closed even if they lie in the system or in a toolchain.
    private: BTreeSet<PathBuf>,
    /// The folders that those lie in. They stay closed too, unless they are the very folder that
    /// a program needs, as `/usr/bin` is.
    around: BTreeSet<PathBuf>,
    /// The private paths without their extensions, which their answer files and backups share.
    stems: BTreeSet<PathBuf>,
    system: Vec<PathBuf>,
}

/// Whether the file is one that every confined program may read.
pub fn is_in_the_system(path: &Path) -> bool {
    let real = identity(path);
    SYSTEM.iter().any(|folder| real.starts_with(folder)) && !real.starts_with(SOURCES)
}

impl Confinement {
    /// `private` is all that the command reads or writes. Scratch folders are added to it.
    pub fn new(scope: Confine, private: impl IntoIterator<Item = PathBuf>) -> Self {
        let paths = private.into_iter().chain([std::env::temp_dir(), SOURCES.into()]);
        let private: BTreeSet<PathBuf> = paths.map(|path| identity(&path)).collect();
        let folders = private.iter().filter_map(|path| path.parent().map(Path::to_owned));
        let around = folders.chain([identity(Path::new("."))]).collect();
        let stems = private.iter().map(|path| stem(path)).collect();
        let mut made = Self { scope, private, around, stems, system: Vec::new() };
        // A system folder is needed even where it lies inside another.
        let folders = SYSTEM.iter().map(PathBuf::from);
        let libraries = format!("lib/{}-linux-gnu", std::env::consts::ARCH);
        let names = ["bin", "include", "lib", "lib64", "libexec", "share", &libraries];
        let inner = ["/usr", "/usr/local"]
            .iter()
            .flat_map(|top| names.map(|name| Path::new(top).join(name)));
        made.system = made.all_but_private(folders.chain(inner));
        made
    }

    pub fn covers(&self, is_source: bool) -> bool {
        self.scope == Confine::Everything || self.scope == Confine::Sources && is_source
    }

    /// The parts of the system that programs may read.
    pub fn system(&self) -> &[PathBuf] {
        &self.system
    }

    /// `own` is open whatever it holds.
    pub fn access(&self, tools: &[PathBuf], own: &[PathBuf]) -> Access {
        let tools = self.all_but_private(tools.iter().cloned());
        let readable = outermost([own, &tools, &self.system, &KERNEL.map(PathBuf::from)].concat());
        Access {
            readable: readable.into_iter().map(Into::into).collect(),
            writable: DEVICES.map(Into::into).into(),
        }
    }

    /// Landlock can only allow, so a folder with something private in it is allowed piece by piece.
    pub fn all_but_private(&self, needed: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
        let mut waiting: Vec<PathBuf> =
            needed.filter_map(|path| path.canonicalize().ok()).collect();
        waiting.retain(|path| path.is_file() || !self.private.contains(path));
        let mut readable = Vec::new();
        while let Some(path) = waiting.pop() {
            let holds_one = |paths: &BTreeSet<PathBuf>| {
                paths
                    .range(path.clone()..)
                    .find(|&next| *next != path)
                    .is_some_and(|next| next.starts_with(&path))
            };
            if holds_one(&self.private) || holds_one(&self.around) {
                let entries = path.read_dir().into_iter().flatten().flatten();
                waiting.extend(entries.map(|entry| entry.path()).filter(|path| self.is_open(path)));
            } else {
                readable.push(path);
            }
        }
        outermost(readable)
    }

    fn is_open(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        let goes_with_one =
            || name.starts_with(TEMPORARY_PREFIX.as_bytes()) || self.stems.contains(&stem(path));
        !(path.is_symlink()
            || self.private.contains(path)
            || self.around.contains(path)
            || path.is_file() && goes_with_one())
    }
}

/// `marks` for `marks.csv` and for `marks.csv.~1~`.
fn stem(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(name.split('.').next().unwrap_or_default())
}

fn outermost(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort();
    paths.dedup_by(|later, earlier| later.starts_with(earlier));
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_private_stays_closed_inside_a_toolchain() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let closed = [
            "course/a/tests/1.in",
            "course/a/old.csv",
            "1.in",
            "1.out",
            "m.csv.~1~",
            ".sharktail-1.tmp",
        ];
        for name in closed.iter().chain(&["course/b/notes", "bin/tool"]) {
            std::fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
            std::fs::write(root.join(name), "").unwrap();
        }
        let private = ["course/a/tests", "1.in", "m.csv"].map(|name| root.join(name));
        let access =
            Confinement::new(Confine::Sources, private).access(std::slice::from_ref(&root), &[]);
        let inside =
            access.readable.iter().filter_map(|path| Path::new(path).strip_prefix(&root).ok());
        assert_eq!(inside.collect::<Vec<_>>(), ["bin", "course/b"].map(Path::new));
    }
}
