//! Finding solutions as people keep them.

pub mod project;
pub mod unpack;
pub mod walk;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use foldhash::HashSet;

use super::error::ProgramError;
use super::judge::process::scratch::Scratch;
use super::judge::{HelperSearch, Submission, language_names};
use crate::batch::inputs::error::ReadError;
use crate::batch::names::{identity, is_archive};
use crate::engine::message::Message;
use crate::engine::text::{escape_controls, escape_path};
use project::looks_like_a_solution;
use unpack::Unpacked;
use walk::{Entry, Item, Links};

#[derive(Default)]
pub struct Discovered {
    pub submissions: Vec<Submission>,
    /// Files that look like solutions but cannot be built.
    pub unsupported: Vec<String>,
    /// Any other files that are not judged, each perhaps with the reason that it could not be read.
    pub passed_over: Vec<(String, Option<Message>)>,
    /// Holds what was unpacked from archives.
    scratch: Option<Scratch>,
    archives: usize,
}

/// Each path is a source file, an executable, or a folder or archive of them.
pub fn discover(paths: &[PathBuf]) -> Result<Discovered> {
    let named: HashSet<PathBuf> = paths.iter().map(|path| identity(path)).collect();
    let may_help = |real: &Path| !named.contains(real);
    let (mut all, search) = (Discovered::default(), &mut HelperSearch::new(&may_help));
    for path in paths {
        let cannot_read = |cause| ReadError::CannotRead { file: path.clone(), cause };
        let is_folder = fs::metadata(path).map_err(cannot_read)?.is_dir();
        if !is_folder && !is_archive(path) {
            let refusal =
                || ProgramError::NotAProgram { file: path.clone(), languages: language_names() };
            all.submissions.push(Submission::file(path, search).ok_or_else(refusal)?);
            continue;
        }
        let (mut files, passed_over) = (Vec::new(), all.passed_over.len());
        for file in if is_folder { files_under(path)? } else { vec![path.clone()] } {
            if is_archive(&file) {
                files.extend(all.unpack(&file)?);
            } else {
                files.push((file.clone(), file.into_os_string().into_encoded_bytes()));
            }
        }
        let (solutions, unsupported) = (all.submissions.len(), all.unsupported.len());
        all.add(&files, search);
        if all.submissions.len() == solutions {
            let place = path.clone();
            bail!(match (
                all.unsupported.get(unsupported).cloned(),
                all.passed_over.drain(passed_over..).next_back()
            ) {
                (Some(file), _) =>
                    ProgramError::OnlyOtherLanguages { place, file, languages: language_names() },
                (_, Some((file, Some(cause)))) =>
                    ProgramError::OnlyUnreadable { place, file, cause },
                _ => ProgramError::NoSolutions { place },
            });
        }
    }
    Ok(all)
}

impl Discovered {
    fn unpack(&mut self, archive: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let scratch = match &mut self.scratch {
            Some(scratch) => scratch,
            none => none.insert(Scratch::new()?),
        };
        self.archives += 1;
        let folder = scratch.path().join(self.archives.to_string());
        let (mut unpacked, label) = (Unpacked::default(), escape_path(archive).into_owned());
        unpacked.add(
            Item::Disk(identity(archive)),
            &folder.join(archive.file_name().unwrap_or_default()),
            &label,
        )?;
        if unpacked.is_too_large {
            self.passed_over.push((label, Some(ProgramError::UnpacksTooLarge.into())));
            return Ok(Vec::new());
        }
        self.passed_over
            .extend(unpacked.left_out.into_iter().map(|(label, cause)| (label, Some(cause))));
        Ok(unpacked.files.into_iter().map(|(path, label)| (path, label.into_bytes())).collect())
    }

    /// Adds the solutions among files, each with its label. A helper is not a solution.
    fn add(&mut self, files: &[(PathBuf, Vec<u8>)], search: &mut HelperSearch<'_>) {
        let entries = files.iter().filter(|(file, _)| !file.ends_with("__init__.py"));
        let mut submissions: Vec<Submission> = entries
            .filter_map(|(file, label)| Some(Submission::file(file, search)?.labelled(label)))
            .collect();
        let mut used: HashSet<PathBuf> = submissions.iter().flat_map(Submission::files).collect();
        // Beside source files, executables are their build products.
        let source_folders: HashSet<PathBuf> = submissions
            .iter()
            .filter(|found| found.is_source())
            .map(|found| found.files()[0].with_file_name(""))
            .collect();
        let has_sources = !source_folders.is_empty();
        for executable in submissions.extract_if(.., |found| has_sources && !found.is_source()) {
            if !source_folders.contains(&executable.files()[0].with_file_name("")) {
                used.remove(&executable.files()[0]);
            }
        }
        // Of files that name each other, the one called main is the entry.
        let is_main =
            |file: &Path| file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"));
        let mut groups: Vec<Vec<PathBuf>> = submissions.iter().map(Submission::files).collect();
        groups.sort_by_key(|files| (Reverse(files.len()), !is_main(&files[0])));
        let mut helpers = HashSet::default();
        for files in groups {
            if !helpers.contains(&files[0]) {
                // A unit test names the program, but that makes no helper of it.
                helpers.extend(files.into_iter().skip(1).filter(|file| !is_main(file)));
            }
        }
        self.submissions.extend(
            submissions.into_iter().filter(|submission| !helpers.contains(&submission.files()[0])),
        );
        for (file, label) in files.iter().filter(|(file, _)| !used.contains(file)) {
            let label = escape_controls(label).into_owned();
            if looks_like_a_solution(file) {
                self.unsupported.push(label)
            } else {
                self.passed_over.push((label, None))
            }
        }
    }
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for Entry { below, item } in Item::Disk(folder.to_owned()).walk(usize::MAX, Links::Follow) {
        let file = folder.join(below);
        match item {
            Err(cause) if file.is_dir() => bail!(ReadError::CannotRead { file, cause }),
            _ if file.is_dir() => {}
            _ => files.push(file),
        }
    }
    Ok(files)
}
