//! Writing a package to a folder or a zip. Everything is checked before anything is written.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, bail, ensure};
use foldhash::HashSet;

use super::{PackedFile, zip};
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::inputs::listing::FileRef;
use crate::batch::inputs::package::is_packed_input;
use crate::batch::inputs::{Archive, InputFinder, Package};
use crate::batch::names::{identity, is_archive};
use crate::batch::output::atomic::{Existing, write_file, write_pair};
use crate::batch::output::earlier::back_up;
use crate::batch::output::error::{Protected, WriteError, cannot_write};
use crate::batch::output::interrupt;
use crate::batch::output::replace::Guard;
use crate::batch::sets::error::SetError;
use crate::batch::sets::overwrite::Overwrite;
use crate::batch::threads::Threads;

pub struct PackageWriter<'a> {
    pub package: Package,
    pub overwrite: Overwrite,
    pub guard: &'a Guard<'a>,
    pub threads: &'a Threads,
}

/// What became of the earlier package.
#[derive(Default)]
pub struct Replaced {
    pub removed_files: usize,
    /// The config, or the zip that held it, and the copy of it if the new config differs.
    pub config: (PathBuf, Option<PathBuf>),
}

impl PackageWriter<'_> {
    pub fn write(&self, files: &[PackedFile], place: &Path) -> Result<Replaced> {
        interrupt::watch();
        ensure!(!interrupt::is_requested(), WriteError::Interrupted);
        let config = files.last().filter(|_| self.package.config_name().is_some());
        if is_archive(place) {
            self.write_zip(files, config, place)
        } else {
            self.write_folder(files, config, place)
        }
    }

    fn write_zip(
        &self,
        files: &[PackedFile],
        config: Option<&PackedFile>,
        place: &Path,
    ) -> Result<Replaced> {
        let bytes = zip(files)?;
        self.check(place, &bytes, None)?;
        let backup = back_up(place, |_| has_another_config(place, config))?;
        write_file(place, &bytes, Existing::Replace).map_err(cannot_write(place))?;
        Ok(Replaced { removed_files: 0, config: (place.to_owned(), backup) })
    }

    fn write_folder(
        &self,
        files: &[PackedFile],
        config: Option<&PackedFile>,
        place: &Path,
    ) -> Result<Replaced> {
        let paths: Vec<PathBuf> = files.iter().map(|file| place.join(&file.path)).collect();
        let contents: Vec<(&Path, &[u8])> =
            paths.iter().zip(files).map(|(path, file)| (&**path, file.text.as_bytes())).collect();
        let mut replaced = Replaced::default();
        if place.exists() {
            ensure!(place.is_dir(), SetError::PackToFile { file: place.to_owned() });
            let left_over = self.left_over(place, &paths)?;
            for [input, answer] in contents.as_chunks::<2>().0 {
                self.check(input.0, input.1, None)?;
                self.check(answer.0, answer.1, Some(input.0))?;
            }
            contents
                .as_chunks::<2>()
                .1
                .iter()
                .try_for_each(|(path, bytes)| self.check(path, bytes, None))?;
            replaced.removed_files = self.overwrite.remove_or_refuse(left_over)?;
        }
        for &pair in contents.as_chunks::<2>().0 {
            write_pair(pair, Existing::Replace)?;
        }
        if let Some(PackedFile { path, text }) = config {
            let path = place.join(path);
            let backup = back_up(&path, |old| old != text.as_bytes())?;
            write_file(&path, text.as_bytes(), Existing::Replace).map_err(cannot_write(&path))?;
            replaced.config = (path, backup);
        }
        Ok(replaced)
    }

    /// The earlier cases in the folder that none of the `new` files replaces, with their answers.
    fn left_over(&self, folder: &Path, new: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let old = InputFinder::default().list(&[folder], self.threads)?;
        let answers = Pairing::new(&old, AnswerPlace::default(), self.threads)?;
        let (real_folder, is_new) = (identity(folder), HashSet::from_iter(new));
        let mut files = Vec::new();
        for input in 0..old.input_count() {
            let file = old.input(input).path();
            if is_new.contains(&file) {
                continue;
            }
            let is_ours = file.strip_prefix(folder).is_ok_and(is_packed_input)
                && identity(&file.with_file_name(".")).starts_with(&real_folder)
                && self.guard.protects(&file).is_none();
            ensure!(is_ours, SetError::ForeignCase { file });
            files.push(file);
            files.extend(
                answers
                    .found(input)
                    .map(FileRef::path)
                    .filter(|answer| !is_new.contains(answer) && answer.starts_with(folder)),
            );
        }
        // A `.ans` file would be read in place of the new `.out`.
        let outputs = new.iter().filter(|path| path.extension() == Some("out".as_ref()));
        for file in outputs.map(|path| path.with_extension("ans")).filter(|path| path.exists()) {
            ensure!(
                self.guard.protects(&file.with_extension("in")).is_none(),
                SetError::ForeignCase { file }
            );
            files.push(file);
        }
        Ok(files)
    }

    /// `input` is the one that it answers, if it is an answer file.
    fn check(&self, path: &Path, bytes: &[u8], input: Option<&Path>) -> Result<()> {
        if !path.exists() || path.is_file() && fs::read(path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        let file = path.to_owned();
        let answers_an_input = || self.guard.protects(input?).and(Some(Protected::IsAnswerFile));
        if let Some(reason) = self.guard.protects(path).or_else(answers_an_input) {
            bail!(WriteError::NeverReplaced { file, reason });
        }
        ensure!(self.overwrite.existing == Existing::Replace, SetError::Differs { file });
        Ok(())
    }
}

/// Whether the zip holds a judge's config that is not the new one.
fn has_another_config(zip: &Path, new: Option<&PackedFile>) -> bool {
    let Ok((archive, top)) = Archive::list(zip) else { return false };
    let text = |member: u32| io::read_to_string(archive.read(&archive.open()?, member)?);
    let mut names = Package::ALL.into_iter().filter_map(Package::config_name);
    names.any(|name| {
        top.files.get(name.as_bytes()).is_some_and(|&member| {
            !new.is_some_and(|new| text(member).is_ok_and(|old| old == new.text))
        })
    })
}
