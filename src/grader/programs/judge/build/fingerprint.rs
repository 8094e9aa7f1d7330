//! A hash of everything about a submission, and the means of running it, that can change a verdict.

use std::io;
use std::path::PathBuf;

use walkdir::WalkDir;

use crate::grader::programs::judge::process::runner::Runner;
use crate::grader::programs::judge::process::system::{enforced, largest_stack};
use crate::grader::programs::judge::session::Judge;
use crate::grader::programs::judge::submission::{Kind, Submission};

impl Judge {
    /// Only of confined source is it known what it can read.
    pub fn can_fingerprint(&self, submission: &Submission) -> bool {
        submission.is_source() && self.confinement.covers(true) && enforced().files
    }

    pub fn fingerprint(
        &self,
        submission: &Submission,
        runner: &mut Runner,
    ) -> io::Result<Option<[u8; 32]>> {
        let (Kind::Source(source), true) = (&submission.kind, self.can_fingerprint(submission))
        else {
            return Ok(None);
        };
        let Ok(files) = source.read_all()? else { return Ok(None) };
        let tools =
            self.machine.shared(runner, |runner| self.toolchains.of(source.language, runner))?;
        let installed = self.toolchains.state(source.language).get_or_init(|| {
            let needed = tools.iter().flat_map(|tool| tool.readable.iter().cloned());
            let versions: Vec<_> = tools.iter().map(|tool| &tool.version).collect();
            // The system is too large to walk. Installing a package changes its top folders.
            let system = state_of(self.confinement.system(), 0);
            let own = state_of(&self.confinement.all_but_private(needed), usize::MAX);
            let machine = (enforced(), largest_stack());
            format!("{} {machine:?} {versions:?} {system} {own}", env!("CARGO_PKG_VERSION"))
        });
        let mut hasher = blake3::Hasher::new();
        let parts = files
            .iter()
            .flat_map(|file| [file.name.as_os_str().as_encoded_bytes(), file.code.as_bytes()]);
        let mut add =
            |part: &[u8]| _ = hasher.update(&(part.len() as u64).to_le_bytes()).update(part);
        parts
            .chain([installed.as_bytes(), source.place_in_project().as_os_str().as_encoded_bytes()])
            .for_each(&mut add);
        if let Some(project) = &source.project {
            for name in &project.files {
                add(name.as_os_str().as_encoded_bytes());
                add(&std::fs::read(project.top.join(name))?);
            }
        }
        Ok(Some(hasher.finalize().into()))
    }
}

/// The names, sizes and times of the files, and of the folders that are too deep to enter.
fn state_of(paths: &[PathBuf], depth: usize) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new();
    for path in paths {
        let walk = WalkDir::new(path).max_depth(depth).sort_by_file_name().into_iter();
        // Python writes these whenever it runs, from the files beside them.
        let entries = walk.filter_entry(|entry| entry.file_name() != "__pycache__").flatten();
        for entry in entries.filter(|entry| !entry.file_type().is_dir() || entry.depth() == depth) {
            let state = entry.metadata().ok().map(|file| (file.len(), file.modified().ok()));
            hasher.update(format!("{:?} {state:?}", entry.path()).as_bytes());
        }
    }
    hasher.finalize()
}
