//! Judged runs that are kept on disk, so that a regrade runs only what is new.
//!
//! A submission has one file, named after its fingerprint. The file holds how it was built, and
//! the results of its runs under a hash of each run's style, limits, inputs and answers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::error::ProgramError;
use super::judge::process::system;
use super::judge::{InputFile, Judged, Limits, Rejection, Style};
use crate::batch::output::atomic::{Existing, write_file};
use crate::batch::sets::test_case::Question;
use crate::batch::threads::lock;

pub type Key = [u8; 32];

pub struct Cache {
    folder: PathBuf,
}

/// The tool's name and the input files that the source opens, or why the submission does not build.
pub type BuildReport = Result<(String, Vec<InputFile>), Rejection>;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Contents {
    build: Option<BuildReport>,
    probes: BTreeMap<Key, Style>,
    runs: BTreeMap<Key, Vec<Judged>>,
}

/// What is known about one submission. New results are saved when it is dropped.
#[derive(Default)]
pub struct CacheEntry {
    /// `None` keeps nothing.
    path: Option<PathBuf>,
    known: Contents,
    learnt: Mutex<Contents>,
}

impl Cache {
    pub fn open(folder: &Path) -> Result<Self, ProgramError> {
        let make = || {
            if !folder.exists() {
                fs::create_dir_all(folder)?;
                fs::set_permissions(folder, system::private()?)?;
            }
            tempfile::tempfile_in(folder)
        };
        make().map_err(|cause| ProgramError::UnusableCache { folder: folder.to_owned(), cause })?;
        Ok(Self { folder: folder.to_owned() })
    }

    /// Whether the file is named as a cache names its own.
    pub fn holds(file: &Path) -> bool {
        file.extension().is_some_and(|extension| extension == "runs")
    }

    /// A file that is missing or damaged gives an empty entry.
    pub fn entry(&self, fingerprint: Key) -> CacheEntry {
        let path = self.folder.join(format!("{}.runs", blake3::Hash::from(fingerprint)));
        let known = fs::read(&path).ok().and_then(|bytes| decode(&bytes)).unwrap_or_default();
        CacheEntry { path: Some(path), known, learnt: Mutex::default() }
    }
}

fn decode(bytes: &[u8]) -> Option<Contents> {
    let (checksum, body) = bytes.split_first_chunk::<32>()?;
    (blake3::hash(body) == *checksum).then(|| postcard::from_bytes(body).ok())?
}

pub fn run_key(style: Style, limits: Limits, questions: &[Question]) -> Key {
    let bytes =
        postcard::to_stdvec(&(style, limits, questions)).expect("these types always serialise");
    blake3::hash(&bytes).into()
}

impl CacheEntry {
    /// Whether these runs can all be answered with no build.
    pub fn has_all(&self, mut runs: impl Iterator<Item = Key>) -> bool {
        matches!(self.known.build, Some(Err(_)))
            || runs.all(|key| self.known.runs.contains_key(&key))
    }

    pub fn build(
        &self,
        build: impl FnOnce() -> io::Result<BuildReport>,
    ) -> io::Result<BuildReport> {
        if let Some(report) = &self.known.build {
            return Ok(report.clone());
        }
        let report = build()?;
        if report.as_ref().err().is_none_or(Rejection::is_repeatable) {
            lock(&self.learnt).build = Some(report.clone());
        }
        Ok(report)
    }

    pub fn probe(
        &self,
        key: Key,
        probe: impl FnOnce() -> io::Result<(Style, bool)>,
    ) -> io::Result<Style> {
        if let Some(&style) = self.known.probes.get(&key) {
            return Ok(style);
        }
        let (style, is_repeatable) = probe()?;
        lock(&self.learnt).probes.extend(is_repeatable.then_some((key, style)));
        Ok(style)
    }

    /// Only what would come out the same again is kept.
    pub fn run(
        &self,
        key: impl FnOnce() -> Key,
        run: impl FnOnce() -> io::Result<Vec<Judged>>,
    ) -> io::Result<Vec<Judged>> {
        if self.path.is_none() {
            return run();
        }
        let key = key();
        if let Some(results) = self.known.runs.get(&key) {
            return Ok(results.clone());
        }
        let results = run()?;
        if results.iter().all(|judged| judged.is_repeatable) {
            lock(&self.learnt).runs.insert(key, results.clone());
        }
        Ok(results)
    }
}

impl Drop for CacheEntry {
    fn drop(&mut self) {
        let Contents { build, probes, runs } = std::mem::take(&mut *lock(&self.learnt));
        let Some(path) = self
            .path
            .as_ref()
            .filter(|_| build.is_some() || !probes.is_empty() || !runs.is_empty())
        else {
            return;
        };
        self.known.build = build.or(self.known.build.take());
        self.known.probes.extend(probes);
        self.known.runs.extend(runs);
        if let Ok(body) = postcard::to_stdvec(&self.known) {
            // A cache that cannot be written only makes the next run slower.
            let _ = write_file(
                path,
                &[blake3::hash(&body).as_bytes(), &body[..]].concat(),
                Existing::Replace,
            );
        }
    }
}
