//! The file that keeps a failing input from one hunt to the next.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::batch::output::destination::{Output, is_stream};
use crate::batch::output::earlier::back_up;
use crate::engine::{Case, Problem};
use crate::grader::games::suite;

pub struct SavedCase<'a> {
    pub path: &'a Path,
    /// What it held at the start, until that has been backed up.
    earlier: Option<Vec<u8>>,
}

impl<'a> SavedCase<'a> {
    /// `None` for a stream or a device, which can be neither read back nor written twice.
    pub fn at(path: &'a Path) -> Option<Self> {
        let is_file = !is_stream(path) && (path.is_file() || !path.exists());
        is_file.then(|| Self { path, earlier: fs::read(path).ok() })
    }

    pub fn earlier_cases(&self, problem: Problem) -> Vec<Case> {
        self.earlier.as_ref().map_or(Vec::new(), |text| suite::legal_cases_in(text, problem))
    }

    /// Gives the name of the backup, if this made one.
    pub fn save(&mut self, input: &str) -> Result<Option<PathBuf>> {
        let replaces_earlier =
            self.earlier.take_if(|earlier| earlier != input.as_bytes()).is_some();
        let backup = back_up(self.path, |_| replaces_earlier)?;
        Output::create(Some(self.path))?.finish_with(input.as_bytes())?;
        Ok(backup)
    }
}
