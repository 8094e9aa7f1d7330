//! A program as the user names it: source, an executable or a command.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::build::languages;
use super::build::project::Project;
use super::build::source::{HelperSearch, Source};
use super::limits::Allowance;
use super::process::system;
use crate::batch::inputs::start_of;

pub struct Submission {
    /// The path or the command, as typed.
    pub label: Vec<u8>,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Source(Source),
    Executable(PathBuf),
    Command(String),
}

impl Submission {
    pub fn command(text: &str) -> Self {
        Self { label: text.into(), kind: Kind::Command(text.to_owned()) }
    }

    /// `None` if the file is neither source nor executable.
    pub fn file(path: &Path, search: &mut HelperSearch<'_>) -> Option<Self> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        let kind = match languages::of(path) {
            Some(language) => Kind::Source(search.source(path, language)),
            None if system::mode(&metadata) & 0o111 != 0 && starts_like_a_program(path) => {
                Kind::Executable(path.to_owned())
            }
            None => return None,
        };
        Some(Self { label: path.as_os_str().as_encoded_bytes().to_owned(), kind })
    }

    pub fn labelled(self, label: &[u8]) -> Self {
        Self { label: label.to_owned(), ..self }
    }

    pub fn within(mut self, project: &Arc<Project>) -> Self {
        if let Kind::Source(source) = &mut self.kind {
            source.project = Some(project.clone());
        }
        self
    }

    /// False for source that can only be a part of a program.
    pub fn can_start(&self) -> bool {
        if let Kind::Source(source) = &self.kind { source.can_start() } else { true }
    }

    pub fn is_source(&self) -> bool {
        matches!(self.kind, Kind::Source(_))
    }

    /// Its own file comes first. For a command, they are all the words that could be files.
    pub fn files(&self) -> Vec<PathBuf> {
        match &self.kind {
            Kind::Source(source) => {
                [source.entry.clone()].into_iter().chain(source.helper_paths()).collect()
            }
            Kind::Executable(path) => vec![path.clone()],
            Kind::Command(text) => shlex::Shlex::new(text).map(PathBuf::from).collect(),
        }
    }

    pub(super) fn allowance(&self) -> Allowance {
        if let Kind::Source(source) = &self.kind {
            source.language.allowance()
        } else {
            Allowance::NONE
        }
    }

    pub(super) fn has_shared_header(&self) -> bool {
        let Kind::Source(source) = &self.kind else { return false };
        matches!(source.read_all(), Ok(Ok(files)) if source.language.shared_header(&files).is_some())
    }

    pub fn helpers(&self) -> &[PathBuf] {
        if let Kind::Source(source) = &self.kind { &source.helpers } else { &[] }
    }
}

/// Such as `C, C++, Java`.
pub fn language_names() -> String {
    languages::ALL.map(|language| language.name()).join(", ")
}

pub fn is_in_a_known_language(path: &Path) -> bool {
    languages::of(path).is_some()
}

/// Files from a USB stick or a Windows drive are all marked executable, notes included.
fn starts_like_a_program(path: &Path) -> bool {
    // One that may be run but not read gets the benefit of the doubt.
    start_of(path, 4).map_or_else(
        |error| error.kind() == ErrorKind::PermissionDenied,
        |start| {
            // A script, ELF, or Mach-O.
            matches!(
                start[..],
                [b'#', b'!', ..]
                    | [0x7F, b'E', b'L', b'F']
                    | [_, 0xFA, 0xED, 0xFE]
                    | [0xCA, 0xFE, 0xBA, 0xBE]
            )
        },
    )
}
