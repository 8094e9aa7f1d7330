//! Asking an installed tool about itself, and about what it needs to read outside the system.
//! The tool and its loader are asked, since the folder above its `bin` may be the home folder.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use crate::batch::inputs::start_of;
use crate::batch::names::identity;
use crate::engine::text::{clipped, decode};
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::limits::COMPILE_LIMITS;
use crate::grader::programs::judge::process::confinement::is_in_the_system;
use crate::grader::programs::judge::process::runner::{Launch, Runner};

pub struct Ask<'a> {
    pub runner: &'a mut Runner,
    /// The interpreter that the user chose with `--python`.
    pub python: &'a Option<OsString>,
}

impl Ask<'_> {
    /// What the command prints, on both streams. An error if it fails.
    pub fn ask(&mut self, program: &Path, arguments: &[&str]) -> io::Result<String> {
        let arguments =
            [program.into()].into_iter().chain(arguments.iter().map(Into::into)).collect();
        let launch = Launch { arguments, is_compiler: true, ..Launch::default() };
        let run = self.runner.run(&launch, b"", COMPILE_LIMITS)?;
        let [stdout, stderr] = [&run.stdout, &run.stderr].map(|bytes| decode(bytes));
        if run.ended.status != 0 {
            let said = stderr.lines().chain(stdout.lines()).next().unwrap_or_default();
            return Err(ProgramError::BrokenTool {
                program: program.to_owned(),
                said: clipped(said, 200),
            }
            .into());
        }
        Ok(format!("{stdout}{stderr}"))
    }

    /// Runs it to see what it loads. The trace is empty for a tool that is part of the system.
    pub fn trace(&mut self, program: &Path, arguments: &[&str]) -> io::Result<Trace> {
        if !Trace::is_needed_for(program) {
            return Ok(Trace::default());
        }
        // A confined compiler gets none of these variables. The loader writes to standard error, of
        // which too little is kept.
        let script = "unset CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH; \
    LD_DEBUG=libs exec \"$0\" \"$@\" 2>&1";
        let shell = ["/bin/sh", "-c", script].map(OsString::from);
        let arguments = shell
            .into_iter()
            .chain([program.into()])
            .chain(arguments.iter().map(Into::into))
            .collect();
        let launch = Launch {
            arguments,
            has_own_temporary_folder: true,
            is_compiler: true,
            ..Launch::default()
        };
        Ok(Trace(decode(&self.runner.run(&launch, b"", COMPILE_LIMITS)?.stdout).into_owned()))
    }
}

/// What a command and its children printed, while the C library's loader told of its work.
#[derive(Default)]
pub struct Trace(pub String);

impl Trace {
    /// A script may start a tool from anywhere.
    fn is_needed_for(program: &Path) -> bool {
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
