//! The one way that files are written: to a temporary file, which is then renamed into place.
//!
//! A reader sees the old content or the new, never a part. There is no fsync.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use super::error::{WriteError, cannot_write};
use super::interrupt;

pub const TEMPORARY_PREFIX: &str = ".sharktail-";

/// Whether a new file may take the place of one that exists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// A file that is being written. Dropping it leaves nothing behind.
pub struct AtomicFile {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl AtomicFile {
    /// The caller holds `interrupt::postpone` until `commit`, or else calls `remove_on_interrupt`.
    pub fn create(path: &Path) -> io::Result<Self> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        // The name is hidden, so one that a kill leaves behind is never taken for an input.
        // Opened by us, the file gets the usual permissions and errors do not name it.
        let temporary = Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .suffix(".tmp")
            .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
        Ok(Self { temporary, path: path.to_owned() })
    }

    /// Makes the file's folder if it is missing.
    pub fn with_content(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let mut file = match (Self::create(path), path.parent()) {
            (Err(error), Some(folder)) if error.kind() == ErrorKind::NotFound => {
                fs::create_dir_all(folder)?;
                Self::create(path)?
            }
            (other, _) => other?,
        };
        file.write_all(bytes)?;
        Ok(file)
    }

    pub fn remove_on_interrupt(&self) {
        interrupt::remove_on_interrupt(self.temporary.path());
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.temporary.as_file_mut().write_all(bytes)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Gives the file the permissions of another, if that exists.
    pub fn inherit_permissions(&self, from: &Path) {
        if let Ok(old) = fs::metadata(from) {
            // Some file systems have no permissions, and that is no reason to stop.
            let _ = self.temporary.as_file().set_permissions(old.permissions());
        }
    }

    /// With `Existing::Keep`, a file in the way gives `ErrorKind::AlreadyExists`.
    pub fn commit(self, existing: Existing) -> io::Result<()> {
        if existing == Existing::Replace {
            self.inherit_permissions(&self.path);
            return Ok(self.temporary.persist(&self.path).map(drop)?);
        }
        match self.temporary.persist_noclobber(&self.path) {
            Ok(_) => Ok(()),
            // Some file systems, such as exFAT through FUSE, have neither a no-replace rename nor
            // hard links. There the look and the rename must be two steps.
            Err(refused) if refused.error.kind() != ErrorKind::AlreadyExists => {
                if fs::symlink_metadata(&self.path).is_ok() {
                    return Err(ErrorKind::AlreadyExists.into());
                }
                Ok(refused.file.persist(&self.path).map(drop)?)
            }
            Err(refused) => Err(refused.error),
        }
    }

    /// Changes where the file will appear. The folder must stay the same.
    pub fn redirect(&mut self, path: PathBuf) {
        self.path = path;
    }
}

pub fn write_file(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let _unbroken = interrupt::postpone();
    AtomicFile::with_content(path, bytes)?.commit(existing)
}

/// Writes an input and its answer. However it is cut short, an answer file that exists afterwards
/// belongs to the input beside it. An error comes with the path that it is about.
pub fn write_pair(files: [(&Path, &[u8]); 2], existing: Existing) -> Result<(), WriteError> {
    let [(input_path, input), (answer_path, answer)] = files;
    let (about_input, about_answer) = (cannot_write(input_path), cannot_write(answer_path));
    let _unbroken = interrupt::postpone();
    let input = AtomicFile::with_content(input_path, input).map_err(&about_input)?;
    let answer = AtomicFile::with_content(answer_path, answer).map_err(&about_answer)?;
    if existing == Existing::Replace {
        answer.inherit_permissions(answer_path);
        match fs::remove_file(answer_path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            removed => removed.map_err(&about_answer)?,
        }
    }
    input.commit(existing).map_err(&about_input)?;
    answer.commit(existing).map_err(&about_answer)
}

pub fn make_folder(path: &Path) -> Result<(), WriteError> {
    fs::create_dir_all(path).map_err(cannot_write(path))
}
