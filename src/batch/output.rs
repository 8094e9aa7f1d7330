//! Writing files so that a reader sees the old content or the new, never a part.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::{Builder, NamedTempFile};

use crate::batch::interrupt;
use crate::engine::text::escape_path;

/// Names for streams that are already open, whose files are somebody else's to replace.
const OPEN_STREAMS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

/// Where a command's data goes: standard output, or a file that appears on `finish`.
pub struct Output {
    sink: Sink,
    name: String,
}

enum Sink {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
    Replacing {
        temporary: NamedTempFile,
        path: PathBuf,
    },
}

impl Output {
    /// Fails at once if the file cannot be written. `None` and `-` are standard output.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self { sink: Sink::Stdout, name: "standard output".to_owned() });
        };
        let name = escape_path(path).into_owned();
        let sink = Sink::create(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { sink, name })
    }

    pub fn is_screen(&self) -> bool {
        matches!(self.sink, Sink::Stdout) && io::stdout().is_terminal()
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match &mut self.sink {
            Sink::Stdout => io::stdout().write_all(bytes),
            Sink::Direct(file) => file.write_all(bytes),
            Sink::Replacing { temporary, .. } => temporary.as_file_mut().write_all(bytes),
        }
        .with_context(|| format!("cannot write {}", self.name))
    }

    pub fn finish(self) -> Result<()> {
        match self.sink {
            Sink::Stdout => io::stdout().flush(),
            Sink::Direct(_) => Ok(()),
            Sink::Replacing { temporary, path } => {
                temporary.persist(path).map(drop).map_err(io::Error::from)
            }
        }
        .with_context(|| format!("cannot write {}", self.name))
    }

    pub fn finish_with(mut self, bytes: &[u8]) -> Result<()> {
        self.write(bytes)?;
        self.finish()
    }
}

impl Sink {
    fn create(path: &Path) -> io::Result<Self> {
        let names_a_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound && !names_a_folder => None,
            other => Some(other?),
        };
        let mut path = path.to_owned();
        if let Some(existing) = &existing {
            // Opening it tells whether it may be written, which a rename would not ask.
            let file = File::options().append(true).open(&path)?;
            if !existing.is_file() || OPEN_STREAMS.iter().any(|stream| path.starts_with(stream)) {
                return Ok(Self::Direct(file));
            }
            // The file behind a link is replaced, not the link.
            path = fs::canonicalize(path)?;
        }
        interrupt::watch();
        let _unbroken = interrupt::postpone();
        let temporary = temporary_beside(&path)?;
        interrupt::remove_on_interrupt(temporary.path());
        if let Some(existing) = existing {
            // Some file systems have no permissions, and that is no reason to stop.
            let _ = temporary.as_file().set_permissions(existing.permissions());
        }
        Ok(Self::Replacing { temporary, path })
    }
}

/// Writes all of a command's data to standard output.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    Output::create(None)?.finish_with(text.as_ref())
}

/// Whether writing a file may take the place of one that exists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// Writes a whole file by rename, making its folder if need be. There is no fsync.
pub fn write_file(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let _unbroken = interrupt::postpone();
    let mut temporary = match (temporary_beside(path), path.parent()) {
        (Err(error), Some(folder)) if error.kind() == ErrorKind::NotFound => {
            fs::create_dir_all(folder)?;
            temporary_beside(path)?
        }
        (other, _) => other?,
    };
    temporary.as_file_mut().write_all(bytes)?;
    match existing {
        Existing::Keep => temporary.persist_noclobber(path)?,
        Existing::Replace => temporary.persist(path)?,
    };
    Ok(())
}

/// Its name is hidden, so one that a kill leaves behind is never taken for an input or an answer.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Made by hand, the file gets the usual permissions and errors do not name it.
    Builder::new()
        .prefix(".sharktail-")
        .suffix(".tmp")
        .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))
}
