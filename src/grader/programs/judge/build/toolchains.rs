//! The installed compilers and interpreters. Each language is looked for once.

use std::ffi::OsString;
use std::io;
use std::sync::{Mutex, OnceLock};

use super::language::{Language, Tool};
use super::languages;
use super::needs::Ask;
use crate::batch::threads::lock;
use crate::engine::message::Message;
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::process::runner::Runner;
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
                let tools = language.find_tools(&mut Ask { runner, python: &self.python });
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
