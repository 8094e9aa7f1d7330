//! Private folders that are removed afterwards, whatever a program has done to them.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::protocol::{MAX_FILE_BYTES, is_short};
use super::system;
use crate::batch::output::interrupt;
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::build::input_names::MAX_STEPS_UP;

const NESTED: &str = "work";
const INPUT: &str = "stdin";

/// With less, an ordinary program could fail.
const LEAST_ROOM_BYTES: u64 = 4 << 20;

/// How much a confined run may keep in files. It is settled before anything is put on the disk, so
/// that it is the same for every program.
pub static ROOM_BYTES: LazyLock<u64> =
    LazyLock::new(|| (free_bytes() / 2).clamp(LEAST_ROOM_BYTES, MAX_FILE_BYTES));

pub fn is_disk_short() -> bool {
    is_short(free_bytes())
}

fn free_bytes() -> u64 {
    system::free_bytes(&std::env::temp_dir())
}

/// An empty folder that only its owner can enter.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        LazyLock::force(&ROOM_BYTES);
        let base = std::path::absolute(std::env::temp_dir())?;
        let _unbroken = interrupt::postpone();
        let folder = tempfile::Builder::new()
            .prefix("sharktail-")
            .permissions(system::private()?)
            .tempdir_in(base)
            .map_err(|cause| ProgramError::NoScratchFolder { cause })?
            .keep();
        interrupt::remove_on_interrupt(&folder);
        Ok(Self(folder.canonicalize()?))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = empty(&self.0).and_then(|()| fs::remove_dir(&self.0));
    }
}

fn empty(folder: &Path) -> io::Result<()> {
    // A program may have made a folder that not even its owner can list.
    let _ = fs::set_permissions(folder, system::private()?);
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            fs::remove_file(entry.path())?;
        } else if fs::remove_dir_all(entry.path()).is_err() {
            empty(&entry.path())?;
            fs::remove_dir(entry.path())?;
        }
    }
    Ok(())
}

/// A file that each run finds in its folder.
pub struct DataFile {
    pub name: PathBuf,
    pub source: PathBuf,
    /// Otherwise it is a link.
    pub is_copied: bool,
}

/// Where programs run, one after another. Each finds it just as the first did.
pub struct WorkFolder {
    scratch: Scratch,
    input: File,
    /// From the outside in. A name like `../input.txt` stays inside them.
    levels: Vec<PathBuf>,
}

impl WorkFolder {
    pub fn new() -> io::Result<Self> {
        let scratch = Scratch::new()?;
        let levels: Vec<PathBuf> = (0..=MAX_STEPS_UP + 1)
            .map(|depth| scratch.0.join([NESTED].repeat(depth).join("/")))
            .collect();
        let input = furnish(&levels)?;
        Ok(Self { scratch, input, levels })
    }

    pub fn root(&self) -> &Path {
        self.scratch.path()
    }

    pub fn current(&self) -> &Path {
        &self.levels[self.levels.len() - 1]
    }

    /// Writes the input, also under each of the names. Gives the file for standard input.
    pub fn supply(
        &self,
        input: &[u8],
        names: &[PathBuf],
        data: &[DataFile],
    ) -> io::Result<PathBuf> {
        for DataFile { name, source, is_copied } in data {
            let path = self.current().join(name);
            // Two of the names can clash, one as a file and one as a folder.
            if fs::create_dir_all(path.parent().unwrap_or(&path)).is_ok()
                && fs::symlink_metadata(&path).is_err()
            {
                if *is_copied {
                    fs::copy(source, path).map(drop)?
                } else {
                    system::link(source, &path)?
                }
            }
        }
        (&self.input).rewind()?;
        (&self.input).write_all(input)?;
        self.input.set_len(input.len() as u64)?;
        for path in names.iter().map(|name| self.current().join(name)) {
            // A name that cannot be a file here could not be one on a judge either.
            let _ = fs::create_dir_all(path.parent().unwrap_or(&path))
                .and_then(|()| fs::write(&path, input));
        }
        Ok(self.root().join(INPUT))
    }

    /// Undoes whatever the program did. Gives the name of a file that it made in its folder.
    pub fn reset(&mut self, is_supplied: impl Fn(&OsStr) -> bool) -> io::Result<Option<OsString>> {
        if self.is_untouched().unwrap_or(false) {
            return Ok(None);
        }
        let entries = fs::read_dir(self.current()).into_iter().flatten().flatten();
        let files = entries
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))
            .map(|entry| entry.file_name());
        let wrote = files.filter(|name| !is_supplied(name)).min();
        empty(self.root())?;
        self.input = furnish(&self.levels)?;
        Ok(wrote)
    }

    fn is_untouched(&self) -> io::Result<bool> {
        let (named, open) =
            (fs::symlink_metadata(self.root().join(INPUT))?, self.input.metadata()?);
        let mut is_untouched =
            system::is_same_file(&named, &open) && system::mode(&named) & 0o600 == 0o600;
        for (depth, level) in self.levels.iter().enumerate() {
            let expected = usize::from(depth == 0) + usize::from(level != self.current());
            let folder = fs::symlink_metadata(level)?;
            is_untouched &= folder.is_dir()
                && system::mode(&folder) & 0o700 == 0o700
                && fs::read_dir(level)?.count() == expected;
        }
        Ok(is_untouched)
    }
}

fn furnish(levels: &[PathBuf]) -> io::Result<File> {
    levels[1..].iter().try_for_each(fs::create_dir)?;
    File::create_new(levels[0].join(INPUT))
}
