//! The installed compilers and interpreters. Each language is looked for once.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::{Mutex, OnceLock};

use super::language::{Ask, Language, Tool};
use super::languages;
use super::needs::Trace;
use crate::batch::threads::lock;
use crate::engine::message::Message;
use crate::engine::text::{clipped, decode};
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::limits::COMPILE_LIMITS;
use crate::grader::programs::judge::process::runner::{Launch, Runner};
use crate::grader::programs::judge::process::scratch::is_disk_short;

#[derive(Default)]
pub struct Toolchains {
    /// The interpreter that the user chose.
    python: Option<OsString>,
    looking: [Mutex<()>; languages::ALL.len()],
    found: [OnceLock<Result<Vec<Tool>, Message>>; languages::ALL.len()],
    states: [OnceLock<String>; languages::ALL.len()],
}

impl Toolchains {
    pub fn new(python: Option<OsString>) -> Self {
        Self { python, ..Self::default() }
    }

    pub fn of(&self, language: &dyn Language, runner: &mut Runner) -> io::Result<&[Tool]> {
        let place = place_of(language);
        let _looking = lock(&self.looking[place]);
        let found = match self.found[place].get() {
            Some(found) => found,
            None => {
                let tools = language.find_tools(&mut Asking { runner, python: &self.python });
                // A tool may only seem broken, because another program filled the disk.
                if runner.is_beside_others && (runner.saw_a_short_disk || is_disk_short()) {
                    return Err(ProgramError::ScratchDiskFull.into());
                }
                self.found[place].get_or_init(|| tools.map_err(|error| Message::from(&error)))
            }
        };
        found.as_deref().map_err(|cause| io::Error::other(cause.clone()))
    }

    /// Where a description of the language's installed files is kept, once it is made.
    pub fn state(&self, language: &dyn Language) -> &OnceLock<String> {
        &self.states[place_of(language)]
    }
}

fn place_of(language: &dyn Language) -> usize {
    languages::ALL
        .iter()
        .position(|other| other.name() == language.name())
        .expect("every language is listed")
}

struct Asking<'a> {
    runner: &'a mut Runner,
    python: &'a Option<OsString>,
}

impl Ask for Asking<'_> {
    fn ask(&mut self, program: &Path, arguments: &[&str]) -> io::Result<String> {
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

    fn trace(&mut self, program: &Path, arguments: &[&str]) -> io::Result<Trace> {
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

    fn python(&self) -> Option<OsString> {
        self.python.clone()
    }
}
