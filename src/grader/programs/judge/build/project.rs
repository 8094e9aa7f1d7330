//! A whole hand-in, which is there when any of its programs is built and run.

use std::path::{Path, PathBuf};
use std::{fs, io};

use foldhash::HashSet;

use super::input_names::suppliable;
use super::language::{Language, read_code};
use super::languages;
use crate::grader::programs::judge::process::scratch::DataFile;

/// Uploads that a later one has replaced are kept in folders whose names start so.
pub const EARLIER: &str = "earlier-";
/// Each run gets its own copy of a few small files, so that it can write to them. The rest are links.
const MOST_COPIES: usize = 50;
const MOST_COPY_BYTES: u64 = 64 << 10;
const MOST_DATA_FILES: usize = 1000;
/// Eclipse adds it, and with it javac would want the project laid out as a module.
const LEFT_OUT: &str = "module-info.java";

/// All paths but the top are relative to it.
pub struct Project {
    pub top: PathBuf,
    pub files: Vec<PathBuf>,
    /// The files that a program can start in.
    pub entries: HashSet<PathBuf>,
    /// The student's own trial inputs, which a run does not get.
    pub inputs: HashSet<PathBuf>,
}

impl Project {
    /// Source code becomes UTF-8, as the entry's copy does. Gives the room that the copies take.
    pub fn copy_to(&self, top: &Path, language: &dyn Language) -> io::Result<u64> {
        let mut bytes = 0;
        for name in self.files.iter().filter(|name| !name.ends_with(LEFT_OUT)) {
            let (from, to) = (self.top.join(name), top.join(name));
            fs::create_dir_all(to.parent().unwrap_or(top))?;
            bytes += fs::copy(&from, &to)? + (8 << 10);
            if language.has_file(name)
                && let Ok(code) = read_code(&from, language)?
            {
                fs::write(&to, code)?;
            }
        }
        Ok(bytes)
    }

    /// The nearest to the entry come first. Those of another attempt are left out.
    pub fn files_for(&self, entry: &Path) -> Vec<&PathBuf> {
        let is_its_own =
            |name: &&PathBuf| !is_earlier(name) || name.iter().next() == entry.iter().next();
        let mut files: Vec<_> = self.files.iter().filter(is_its_own).collect();
        files.sort_by_cached_key(|name| {
            seen_from(entry, name).iter().filter(|&step| step == "..").count()
        });
        files
    }

    /// Sets of files to build with an entry, by their paths from its folder, the likeliest first.
    pub fn units(&self, entry: &Path, language: &dyn Language) -> Vec<Vec<PathBuf>> {
        let mut all = self.files_for(entry);
        all.retain(|&name| {
            name != entry && !name.ends_with(LEFT_OUT) && language.is_built_with(name)
        });
        let is_part = |name: &Path| !self.entries.contains(name);
        let choices: [&dyn Fn(&Path) -> bool; 4] = [
            &|name| is_part(name) && name.parent() == entry.parent(),
            &|name| is_part(name) && !is_a_test(name),
            &is_part,
            // A part may have a `main` that is switched off, to try itself out.
            &|name| !is_a_test(name),
        ];
        let mut sets = Vec::new();
        for is_in in choices {
            let set = all.iter().filter(|name| is_in(name)).map(|name| seen_from(entry, name));
            sets.extend(Some(set.collect()).filter(|set| !sets.contains(set)));
        }
        sets
    }

    /// The files that are not source, under the names that they have when the program is started in
    /// the entry's folder, or in any folder above it.
    pub fn data(&self, entry: &Path, copies: &Path) -> Vec<DataFile> {
        let is_data = |name: &&PathBuf| {
            !self.inputs.contains(*name)
                && !languages::ALL.iter().any(|language| language.has_file(name))
        };
        let data = || self.files.iter().filter(is_data);
        let from_its_folder =
            data().filter_map(|name| Some((suppliable(seen_from(entry, name).to_str()?)?, name)));
        let from_above = entry.ancestors().skip(2).flat_map(|folder| {
            data().filter_map(move |name| Some((name.strip_prefix(folder).ok()?.to_owned(), name)))
        });
        let mut taken = HashSet::default();
        let names =
            from_its_folder.chain(from_above).filter(|(name, _)| taken.insert(name.clone()));
        let file = |(index, (name, own)): (usize, (PathBuf, &PathBuf))| {
            let source = copies.join(own);
            let is_small = source.metadata().is_ok_and(|file| file.len() <= MOST_COPY_BYTES);
            DataFile { name, source, is_copied: is_small && index < MOST_COPIES }
        };
        names.take(MOST_DATA_FILES).enumerate().map(file).collect()
    }
}

pub fn is_earlier(name: &Path) -> bool {
    name.to_string_lossy().starts_with(EARLIER)
}

pub fn is_a_test(name: &Path) -> bool {
    name.file_name().unwrap_or_default().to_string_lossy().to_lowercase().contains("test")
}

/// The path from the entry's folder to another file.
fn seen_from(entry: &Path, file: &Path) -> PathBuf {
    let mut folders = entry.ancestors().skip(1).enumerate();
    let (steps, rest) = folders
        .find_map(|(steps, folder)| Some((steps, file.strip_prefix(folder).ok()?)))
        .unwrap_or((0, file));
    std::iter::repeat_n(Path::new(".."), steps).chain([rest]).collect()
}
