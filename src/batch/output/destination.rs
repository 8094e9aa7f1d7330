//! Where a command's table or page goes.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::atomic::{AtomicFile, Existing};
use super::error::{WriteError, cannot_write};
use super::interrupt;

/// Names for streams that are already open, whose files are somebody else's to replace.
const OPEN_STREAMS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

/// Where a command's data goes: standard output, or a file that appears on `finish`.
pub struct Output {
    sink: Sink,
    /// As it was typed. `None` is standard output.
    path: Option<PathBuf>,
}

enum Sink {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
    Replacing(AtomicFile),
}

impl Output {
    /// Fails at once if the file cannot be written. `None` and `-` are standard output.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self { sink: Sink::Stdout, path: None });
        };
        Ok(Self {
            sink: Sink::create(path).map_err(cannot_write(path))?,
            path: Some(path.to_owned()),
        })
    }

    pub fn is_screen(&self) -> bool {
        matches!(self.sink, Sink::Stdout) && io::stdout().is_terminal()
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match &mut self.sink {
            Sink::Stdout => io::stdout().write_all(bytes),
            Sink::Direct(file) => file.write_all(bytes),
            Sink::Replacing(file) => file.write_all(bytes),
        }
        .map_err(|cause| failure(self.path.as_deref(), cause))
    }

    pub fn finish(self) -> Result<()> {
        ensure!(
            !interrupt::is_requested() || !matches!(self.sink, Sink::Replacing(_)),
            WriteError::Interrupted
        );
        self.commit()
    }

    fn commit(self) -> Result<()> {
        match self.sink {
            Sink::Stdout => io::stdout().flush(),
            Sink::Direct(_) => Ok(()),
            Sink::Replacing(file) => file.commit(Existing::Replace),
        }
        .map_err(|cause| failure(self.path.as_deref(), cause))
    }

    /// Finishes data that is not complete. A file that exists is kept, and the data goes beside it
    /// under a name that says so, which is returned.
    pub fn finish_partial(mut self) -> Result<Option<PathBuf>> {
        let Sink::Replacing(file) = &mut self.sink else { return self.commit().map(|()| None) };
        let path = file.path().to_owned();
        let names = (1..).map(|number| partial_name(&path, number));
        let free =
            names.take_while(|_| path.exists()).find(|name| fs::symlink_metadata(name).is_err());
        if let Some(free) = &free {
            file.redirect(free.clone());
        }
        self.commit().map(|()| free)
    }

    /// Writes all of the data. A command's result stands whether or not anybody reads it.
    pub fn finish_with(mut self, bytes: &[u8]) -> Result<()> {
        let written = self.write(bytes).and_then(|()| self.finish());
        written.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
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
            if !existing.is_file() || is_stream(&path) {
                return Ok(Self::Direct(file));
            }
            // The file behind a link is replaced, not the link.
            path = fs::canonicalize(path)?;
        }
        interrupt::watch();
        let _unbroken = interrupt::postpone();
        let file = AtomicFile::create(&path)?;
        file.remove_on_interrupt();
        file.inherit_permissions(&path);
        Ok(Self::Replacing(file))
    }
}

/// A closed pipe stays as it is, for [`is_closed_pipe`] to see.
fn failure(path: Option<&Path>, cause: io::Error) -> anyhow::Error {
    match path {
        _ if cause.kind() == ErrorKind::BrokenPipe => cause.into(),
        Some(path) => cannot_write(path)(cause).into(),
        None => WriteError::CannotPrint { cause }.into(),
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Whether writing to `path` adds to an open stream, and so replaces nothing.
pub fn is_stream(path: &Path) -> bool {
    path == Path::new("-") || OPEN_STREAMS.iter().any(|stream| path.starts_with(stream))
}

pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    Output::create(None)?.finish_with(text.as_ref())
}

/// `marks.partial.csv`, then `marks.partial-2.csv`.
fn partial_name(path: &Path, number: u64) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(if number == 1 { ".partial".to_owned() } else { format!(".partial-{number}") });
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
