//! Writing a package to a folder or a zip. Everything is checked before anything is written.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use foldhash::HashSet;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::Contents;
use super::config::{GROUP_CONFIG, is_only_scoring};
use super::earlier::Stored;
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::inputs::listing::FileRef;
use crate::batch::inputs::package::is_packed_input;
use crate::batch::inputs::{InputFinder, Package};
use crate::batch::names::{identity, is_archive};
use crate::batch::output::atomic::{Existing, write_file, write_pair};
use crate::batch::output::earlier::back_up;
use crate::batch::output::error::{Protected, WriteError, cannot_write};
use crate::batch::output::interrupt;
use crate::batch::output::replace::Guard;
use crate::batch::sets::error::SetError;
use crate::batch::sets::legal::SetCase;
use crate::batch::sets::overwrite::Overwrite;
use crate::batch::threads::Threads;

/// The date of every entry, so that a zip does not depend on when it is made: 2 January 1980. A
/// zip's dates begin a day earlier, and a reader may take this one to its own time zone.
const ZIP_SECONDS: i64 = 315_619_200;

pub struct PackageWriter<'a> {
    /// All the cases that were given, whether or not they are packed.
    pub set: &'a [SetCase],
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
    /// `old_zip` is what the zip at `place` holds now.
    pub fn write(&self, contents: &Contents, place: &Path, old_zip: &Stored) -> Result<Replaced> {
        interrupt::watch();
        ensure!(!interrupt::is_requested(), WriteError::Interrupted);
        if !is_archive(place) {
            return self.write_folder(contents, place);
        }
        let bytes = zip(contents)?;
        self.check(place, &bytes, None)?;
        let (is_ours, is_lost) =
            (self.is_ours(), |(path, old)| contents.others.get(path) != Some(old));
        let loses_something = old_zip.others.iter().any(is_lost)
            || old_zip.inputs.iter().any(|(path, text)| !is_ours(path.as_ref(), text));
        let backup = back_up(place, |_| loses_something)?;
        write_file(place, &bytes, Existing::Replace).map_err(cannot_write(place))?;
        Ok(Replaced { removed_files: 0, config: (place.to_owned(), backup) })
    }

    fn write_folder(
        &self,
        Contents { cases, others, .. }: &Contents,
        place: &Path,
    ) -> Result<Replaced> {
        let cases: Vec<_> = (cases.iter())
            .map(|pair| pair.each_ref().map(|file| (place.join(&file.path), file.text.as_bytes())))
            .collect();
        let mut replaced = Replaced::default();
        if place.exists() {
            ensure!(place.is_dir(), SetError::PackToFile { file: place.to_owned() });
            let paths = cases.iter().flatten().map(|(path, _)| &**path).collect();
            let left_over = self.left_over(place, &paths)?;
            for [input, answer] in &cases {
                self.check(&input.0, input.1, None)?;
                self.check(&answer.0, answer.1, Some(&input.0))?;
            }
            others
                .iter()
                .try_for_each(|(path, bytes)| self.check(&place.join(path), bytes, None))?;
            replaced.removed_files = self.overwrite.remove_or_refuse(left_over.clone())?;
            // A judge takes an empty folder for a group with no cases. No other can be removed.
            for file in &left_over {
                let folders = file.ancestors().skip(1).take_while(|&folder| folder != place);
                let _ = folders.into_iter().try_for_each(fs::remove_dir);
            }
        }
        for pair in &cases {
            write_pair(pair.each_ref().map(|(path, bytes)| (&**path, *bytes)), Existing::Replace)?;
        }
        for (name, bytes) in others {
            let path = place.join(name);
            if fs::read(&path).is_ok_and(|old| old == *bytes) {
                continue;
            }
            // Kattis refuses a backup's name, and its config changes only where a flag says so.
            if self.package.config_name() == Some(name) && self.package != Package::Kattis {
                replaced.config = (path.clone(), back_up(&path, |_| true)?);
            }
            write_file(&path, bytes, Existing::Replace).map_err(cannot_write(&path))?;
            #[cfg(unix)]
            if is_program(bytes) {
                let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
                fs::set_permissions(&path, mode).map_err(cannot_write(&path))?;
            }
        }
        Ok(replaced)
    }

    /// Whether an earlier input, by its path in the package and its text, can go with no loss: it
    /// is numbered as `pack` numbers them, or it is still in the set.
    fn is_ours(&self) -> impl Fn(&Path, &[u8]) -> bool + use<> {
        let known: HashSet<Vec<u8>> =
            self.set.iter().map(|legal| legal.case.to_string().into()).collect();
        move |path, text| is_packed_input(path) || known.contains(text)
    }

    /// The earlier cases in the folder that none of the `new` files replaces, with their answers.
    fn left_over(&self, folder: &Path, new: &HashSet<&Path>) -> Result<Vec<PathBuf>> {
        let old = InputFinder::default().list(&[folder], self.threads)?;
        let answers = Pairing::new(&old, AnswerPlace::default(), self.threads)?;
        let (real_folder, is_ours) = (identity(folder), self.is_ours());
        let mut files = Vec::new();
        for input in 0..old.input_count() {
            let file = old.input(input).path();
            if new.contains(&*file) {
                continue;
            }
            let text = fs::read(&file).unwrap_or_default();
            let is_ours = file.strip_prefix(folder).is_ok_and(|path| is_ours(path, &text))
                && identity(&file.with_file_name(".")).starts_with(&real_folder)
                && self.guard.protects(&file).is_none();
            ensure!(is_ours, SetError::ForeignCase { file });
            files.push(file);
            files.extend(
                answers
                    .found(input)
                    .map(FileRef::path)
                    .filter(|answer| !new.contains(&**answer) && answer.starts_with(folder)),
            );
        }
        if self.package == Package::Kattis {
            files.extend(rest_of_old_groups(&files, new)?);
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

/// Kattis takes any folder for a group, so one that loses its cases must lose its scoring too.
fn rest_of_old_groups(left_over: &[PathBuf], new: &HashSet<&Path>) -> Result<Vec<PathBuf>> {
    let kept: HashSet<&Path> = new.iter().flat_map(|path| path.ancestors()).collect();
    let emptied = left_over
        .iter()
        .flat_map(|file| file.ancestors().skip(1).take_while(|up| !kept.contains(up)));
    let (mut rest, going) = (Vec::new(), HashSet::from_iter(left_over));
    for entry in HashSet::from_iter(emptied).into_iter().flat_map(fs::read_dir).flatten().flatten()
    {
        let file = entry.path();
        if file.is_file() && !going.contains(&file) {
            let is_ours = file.ends_with(GROUP_CONFIG)
                && fs::read_to_string(&file).is_ok_and(|text| is_only_scoring(&text));
            ensure!(is_ours, SetError::InOldGroup { file });
            rest.push(file);
        }
    }
    Ok(rest)
}

fn is_program(bytes: &[u8]) -> bool {
    bytes.starts_with(b"#!") || bytes.starts_with(b"\x7fELF")
}

fn zip(Contents { cases, others, .. }: &Contents) -> io::Result<Vec<u8>> {
    let cases = cases.iter().flatten().map(|file| (&file.path, file.text.as_bytes()));
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in cases.chain(others.iter().map(|(path, bytes)| (path, &**bytes))) {
        let builder = archive
            .new_file(path.as_str())
            .compression_method(CompressionMethod::DEFLATE)
            .last_modified(UtcDateTime::from_unix(ZIP_SECONDS))
            .unix_permissions(if is_program(bytes) { 0o755 } else { 0o644 });
        let (mut entry, config) = builder.start().map_err(io::Error::other)?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish().map_err(io::Error::other)?;
        encoder.finish()?;
        entry.finish(descriptor).map_err(io::Error::other)?;
    }
    archive.finish().map_err(io::Error::other)
}
