//! Which programs are confined, and what they may then read.

use std::path::{Path, PathBuf};

use super::Access;

const SYSTEM: [&str; 14] = [
    "/bin",
    "/etc",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/sbin",
    "/usr",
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

#[derive(Default)]
pub struct Confinement {
    pub scope: Confine,
    /// Real paths that stay closed even if they lie in the system or in a toolchain, as
    /// `/usr/src/tests` does.
    private: Vec<PathBuf>,
}

impl Confinement {
    /// `private` are the tests, the solutions and the like. Scratch folders are added to them.
    pub fn new(scope: Confine, private: impl IntoIterator<Item = PathBuf>) -> Self {
        let paths = private.into_iter().chain([std::env::temp_dir()]);
        Self { scope, private: paths.filter_map(|path| path.canonicalize().ok()).collect() }
    }

    pub fn covers(&self, is_source: bool) -> bool {
        self.scope == Confine::Everything || self.scope == Confine::Sources && is_source
    }

    /// `own` is open whatever it holds.
    pub fn access(&self, tools: &[PathBuf], own: &[PathBuf]) -> Access {
        let mut readable = own.to_vec();
        for path in SYSTEM.iter().map(Path::new).chain(tools.iter().map(PathBuf::as_path)) {
            if let Ok(real) = path.canonicalize() {
                self.add_all_but_private(real, &mut readable);
            }
        }
        readable.sort();
        readable.dedup_by(|later, earlier| later.starts_with(earlier));
        Access {
            readable: readable.into_iter().map(Into::into).collect(),
            writable: DEVICES.map(Into::into).into(),
        }
    }

    /// Landlock can only allow, so a folder with something private in it is allowed piece by piece.
    fn add_all_but_private(&self, real: PathBuf, readable: &mut Vec<PathBuf>) {
        if !self.private.iter().any(|private| private.starts_with(&real)) {
            readable.push(real);
        } else if !self.private.contains(&real) {
            for entry in real
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .filter(|entry| !entry.path().is_symlink())
            {
                self.add_all_but_private(entry.path(), readable);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_private_folder_inside_a_toolchain_stays_closed() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        ["src/tests", "src/lib", "bin"]
            .iter()
            .for_each(|name| std::fs::create_dir_all(root.join(name)).unwrap());
        let access = Confinement::new(Confine::Sources, [root.join("src/tests")])
            .access(std::slice::from_ref(&root), &[]);
        let inside =
            access.readable.iter().filter_map(|path| Path::new(path).strip_prefix(&root).ok());
        assert_eq!(inside.collect::<Vec<_>>(), ["bin", "src/lib"].map(Path::new));
    }
}
