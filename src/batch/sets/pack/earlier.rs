//! What a setter has added to a package, which packing it again keeps.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use super::config::{TIME_LIMIT_FILE, remembered_points};
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::inputs::error::ReadError;
use crate::batch::inputs::layout::{is_backup, is_hidden};
use crate::batch::inputs::package::KATTIS_GROUPS;
use crate::batch::inputs::{Archive, Branch, InputFinder, Limits, Package};
use crate::batch::names::{holds_files, identity, is_archive};
use crate::batch::sets::error::SetError;
use crate::batch::threads::Threads;

/// By their paths in the package.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A package as it is on disk.
#[derive(Default)]
pub struct Stored {
    pub inputs: Files,
    /// All but the inputs and their answers.
    pub others: Files,
}

#[derive(Default)]
pub struct Earlier {
    /// The path to pack, if it is itself a package of this layout.
    source: Stored,
    /// The zip that is to be replaced.
    pub zip: Stored,
    /// Whether that zip is of this layout, so that its other files belong in the new one.
    does_zip_fit: bool,
    /// The folder that is to be written. Its files stay where they are.
    folder: Option<PathBuf>,
}

impl Earlier {
    pub fn read(
        package: Package,
        paths: &[PathBuf],
        place: &Path,
        threads: &Threads,
    ) -> Result<Self> {
        let (config, mut earlier) = (package.config_name(), Self::default());
        let is_package = |path: &&PathBuf| config.is_some() && config_in(path) == Some(config);
        if let Some(file) = paths.iter().find(|path| holds_one_below(path, config, place)) {
            return Err(SetError::PackageNotAlone { file: file.clone() }.into());
        }
        if let Some(source) = paths.iter().find(is_package) {
            ensure!(paths.len() == 1, SetError::PackageNotAlone { file: source.clone() });
            earlier.source = Stored::read(source, place, threads)?;
        }
        if !is_archive(place) {
            earlier.folder = Some(place.to_owned());
        } else if let Some(found) = config_in(place) {
            earlier.zip = Stored::read(place, place, threads)?;
            earlier.does_zip_fit = found == config;
        }
        Ok(earlier)
    }

    /// The files to put in the new package. Each of `moves` is a group of Kattis's `data`, and its
    /// folders in the new package. A file there goes with its group, and is dropped with it.
    pub fn added(&self, moves: &[[&[String]; 2]]) -> Files {
        let moved = |path: &str, from: usize| {
            let steps: Vec<&str> = path.split('/').collect();
            let (["data", group @ .., name], false) = (&steps[..], moves.is_empty()) else {
                return Some(path.to_owned());
            };
            if group.first().is_some_and(|top| !KATTIS_GROUPS.contains(top)) {
                return Some(path.to_owned());
            }
            let depth = group.len();
            let is_it = |both: &&[&[String]; 2]| {
                both[from].get(..depth).is_some_and(|start| start == group)
                    && both[1].len() >= depth
            };
            let folders = moves.iter().find(is_it)?[1][..depth].iter().map(String::as_str);
            Some(["data"].into_iter().chain(folders).chain([*name]).collect::<Vec<_>>().join("/"))
        };
        let from_zip = self.zip.others.iter().filter(|_| self.does_zip_fit).map(|file| (file, 1));
        let all = from_zip.chain(self.source.others.iter().map(|file| (file, 0)));
        all.filter_map(|((path, bytes), from)| Some((moved(path, from)?, bytes.clone()))).collect()
    }

    pub fn has_source(&self) -> bool {
        !self.source.inputs.is_empty()
    }

    /// Those of the config that the new one starts from. A package that is packed from keeps its
    /// scoring as it is, except for DMOJ, whose groups can be made again from its folders.
    pub fn points(&self, package: Package) -> Vec<(String, f64)> {
        let Some(name) = package.config_name() else { return Vec::new() };
        let config = match self.source.others.get(name) {
            Some(own) => (package == Package::Dmoj).then(|| own.clone()),
            None => self.zip.others.get(name).cloned().or_else(|| self.in_place(name)),
        };
        remembered_points(&config.unwrap_or_default())
    }

    pub fn has_groups_without_folders(&self) -> bool {
        [("task.yaml", "score_type_parameters"), ("problem.xml", " group=")].iter().any(
            |(name, sign)| {
                self.source
                    .others
                    .get(*name)
                    .is_some_and(|text| String::from_utf8_lossy(text).contains(sign))
            },
        )
    }

    pub fn in_place(&self, path: &str) -> Option<Vec<u8>> {
        fs::read(self.folder.as_ref()?.join(path)).ok()
    }

    /// Whether the new inputs have just the paths of those in the package that they came from.
    pub fn is_source_of<'a>(&self, mut paths: impl ExactSizeIterator<Item = &'a str>) -> bool {
        let old = &self.source.inputs;
        old.len() == paths.len() && paths.all(|path| old.contains_key(path))
    }
}

/// The judge's config at the top of a folder or an archive. `None` if the path is neither.
fn config_in(path: &Path) -> Option<Option<&'static str>> {
    let mut names = Package::ALL.into_iter().filter_map(Package::config_name);
    if path.is_dir() {
        return Some(names.find(|name| path.join(name).is_file()));
    }
    let (_, top) = holds_files(path).then(|| Archive::list(path, Limits::DEFAULT))?.ok()?;
    Some(names.find(|name| top.files.contains_key(name.as_bytes())))
}

/// Whether a package lies in a folder of this folder or archive, other than the one at `place`.
fn holds_one_below(path: &Path, config: Option<&str>, place: &Path) -> bool {
    let Some(config) = config.filter(|_| config_in(path) == Some(None)) else { return false };
    if let Ok(entries) = fs::read_dir(path) {
        let mut folders = entries.flatten().map(|entry| entry.path());
        return folders.any(|own| own.join(config).is_file() && identity(&own) != identity(place));
    }
    let has_it = |folder: &Branch| folder.files.contains_key(config.as_bytes());
    Archive::list(path, Limits::DEFAULT).is_ok_and(|(_, top)| top.folders.values().any(has_it))
}

impl Stored {
    /// `place` is where the new package goes, which may be inside this one.
    fn read(path: &Path, place: &Path, threads: &Threads) -> Result<Self> {
        let files = if path.is_dir() { in_folder(path, place) } else { in_archive(path) };
        let mut others =
            files.map_err(|cause| ReadError::CannotRead { file: path.to_owned(), cause })?;
        let listing = InputFinder::default().list(&[path], threads)?;
        let (answers, mut inputs) =
            (Pairing::new(&listing, AnswerPlace::default(), threads)?, Files::new());
        for input in 0..listing.input_count() {
            inputs.extend(others.remove_entry(&name_in(path, &listing.input(input).path())));
            answers.found(input).and_then(|answer| others.remove(&name_in(path, &answer.path())));
        }
        Ok(Self { inputs, others })
    }
}

fn name_in(package: &Path, file: &Path) -> String {
    let steps = file.strip_prefix(package).unwrap_or(file).iter();
    steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Such as `.git` and an editor's copies, which judges refuse.
fn is_clutter(name: &[u8]) -> bool {
    is_hidden(name) && name != TIME_LIMIT_FILE.as_bytes() || is_backup(name)
}

fn in_folder(folder: &Path, place: &Path) -> io::Result<Files> {
    let (place, mut files) = (identity(place), Files::new());
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| {
        !is_clutter(entry.file_name().as_encoded_bytes()) && identity(entry.path()) != place
    }) {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.insert(name_in(folder, entry.path()), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn in_archive(path: &Path) -> io::Result<Files> {
    let ((archive, top), mut files) = (Archive::list(path, Limits::DEFAULT)?, Files::new());
    let (open, mut left): (_, Vec<(String, &Branch)>) =
        (archive.open()?, vec![(String::new(), &top)]);
    while let Some((folder, branch)) = left.pop() {
        let path = |name: &[u8]| format!("{folder}{}", String::from_utf8_lossy(name));
        for (name, &member) in branch.files.iter().filter(|(name, _)| !is_clutter(name)) {
            io::copy(&mut archive.read(&open, member)?, files.entry(path(name)).or_default())?;
        }
        let below = branch.folders.iter().filter(|(name, _)| !is_clutter(name));
        left.extend(below.map(|(name, branch)| (path(name) + "/", branch)));
    }
    Ok(files)
}
