//! What a tool outside the system needs to read. The tool and its loader are asked, since the
//! folder above its `bin` may be the home folder.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::batch::inputs::start_of;
use crate::batch::names::identity;
use crate::grader::programs::judge::process::confinement::is_in_the_system;

/// What a command and its children printed, while the C library's loader told of its work.
#[derive(Default)]
pub struct Trace(pub String);

impl Trace {
    /// A script may start a tool from anywhere.
    pub fn is_needed_for(program: &Path) -> bool {
        let is_script = start_of(program, 2).is_ok_and(|start| start == b"#!");
        cfg!(target_os = "linux") && (is_script || !is_in_the_system(program))
    }

    /// The programs that ran, and the libraries that they loaded.
    pub fn loaded(&self) -> impl Iterator<Item = PathBuf> {
        let programs =
            self.after("\tinitialize program: ").filter_map(|name| which::which(name).ok());
        programs.chain(self.after("\tcalling init: ").map(PathBuf::from))
    }

    /// Where the programs themselves say that their libraries are.
    pub fn library_folders(&self) -> impl Iterator<Item = PathBuf> {
        let lists = self.after("\t search path=").filter_map(|line| line.split_once("\t\t("));
        let own = lists.filter(|(_, origin)| origin.contains("PATH from file"));
        own.flat_map(|(list, _)| std::env::split_paths(list))
    }

    /// The rest of each line that has the label.
    pub fn after<'a>(&'a self, label: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.lines().filter_map(move |line| Some(line.split_once(label)?.1))
    }
}

/// For the program of a `--command`, which cannot be asked: the libraries beside its `bin`, unless
/// that is the user's own.
pub fn beside_bin(program: &Path) -> Vec<PathBuf> {
    let home = std::env::home_dir().map(|home| identity(&home)).unwrap_or_default();
    let top_of = |program: &Path| {
        let top = identity(program.parent().filter(|folder| folder.ends_with("bin"))?.parent()?);
        (!home.starts_with(&top) && top != home.join(".local")).then_some(top)
    };
    let tops = [top_of(program), top_of(&identity(program))].into_iter().flatten();
    let parts = ["conf", "lib", "lib64", "libexec", "pyvenv.cfg"];
    tops.flat_map(|top| parts.map(|part| top.join(part))).chain([program.to_owned()]).collect()
}
