//! Copying hand-ins into scratch folders, out of folders, archives and archives within archives.
//!
//! Only plain names are joined to the target, and links are never followed or made. So nothing is
//! written outside the target, and nothing comes in from outside the hand-in.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::walk::{Entry, Item, Links};
use crate::batch::inputs::Limits;
use crate::batch::names::{is_archive, readable_name};
use crate::engine::message::Message;
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::process::scratch::Scratch;
use crate::grader::programs::judge::process::system;

const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 20_000;
/// A tar cannot be listed without unpacking its `.git` and `venv` too.
const WITH_CLUTTER: Limits = Limits { bytes: 4 * MOST_BYTES, entries: 10 * MOST_FILES };
const MOST_FOLDER_DEPTH: usize = 32;
const MOST_ARCHIVE_DEPTH: usize = 3;

/// The copies of one hand-in.
#[derive(Default)]
pub struct Unpacked {
    /// Each copy, with the path by which the user knows it.
    pub files: Vec<(PathBuf, String)>,
    /// What was not copied, with the cause.
    pub left_out: Vec<(String, Message)>,
    /// Whether it has too many files or bytes. Then the copies are not all there.
    pub is_too_large: bool,
    pub bytes: u64,
    entries: usize,
}

impl Unpacked {
    /// Copies the item to `target`. An archive becomes a folder.
    pub fn add(&mut self, item: Item, target: &Path, label: &str) -> io::Result<()> {
        self.copy_all(item, target, label, (0, 0))
    }

    /// An error is the scratch disk's. A fault of the hand-in is noted, and the rest goes on.
    fn copy_all(
        &mut self,
        top: Item,
        target: &Path,
        label: &str,
        (folders, archives): (usize, usize),
    ) -> io::Result<()> {
        let own = Entry { below: PathBuf::new(), item: Ok(top.clone()) };
        let inner = top.is_folder().then(|| top.walk(MOST_FOLDER_DEPTH + 1 - folders, Links::Keep));
        for Entry { below, item } in [own].into_iter().chain(inner.into_iter().flatten()) {
            self.entries += 1;
            self.is_too_large |= self.entries > MOST_FILES || self.bytes > MOST_BYTES;
            if self.is_too_large {
                break;
            }
            let (mut target, mut label) = (target.to_owned(), label.to_owned());
            for name in below.iter().map(|name| readable_name(name.as_encoded_bytes())) {
                target.push(&name);
                label = format!("{label}/{name}");
            }
            let depth = (folders + below.iter().count(), archives);
            match item.and_then(|item| self.copy_one(&item, &target, &label, depth)) {
                Err(error)
                    if matches!(
                        error.kind(),
                        ErrorKind::StorageFull | ErrorKind::QuotaExceeded
                    ) =>
                {
                    return Err(error);
                }
                Err(error) => self.left_out.push((label, Message::from(&error))),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    fn copy_one(
        &mut self,
        item: &Item,
        target: &Path,
        label: &str,
        (folders, archives): (usize, usize),
    ) -> io::Result<()> {
        if folders > MOST_FOLDER_DEPTH || archives > MOST_ARCHIVE_DEPTH {
            Err(ProgramError::NestedTooDeeply.into())
        } else if item.is_folder() {
            fs::create_dir_all(target)
        } else if is_archive(target) {
            // The copy keeps its name, which says what kind it is.
            let scratch = Scratch::new()?;
            let packed = scratch.path().join(target.file_name().unwrap_or_default());
            self.copy_file(item, &packed)?;
            match Item::open(&packed, WITH_CLUTTER) {
                Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                    self.is_too_large = true;
                    Ok(())
                }
                top => self.copy_all(top?, target, label, (folders, archives + 1)),
            }
        } else {
            self.copy_file(item, target)
                .map(|()| self.files.push((target.to_owned(), label.to_owned())))
        }
    }

    fn copy_file(&mut self, item: &Item, target: &Path) -> io::Result<()> {
        let mut source = item.reader()?.take(MOST_BYTES + 1 - self.bytes);
        // Zips lose the mode, so a file's first bytes must tell whether it is a program.
        let mut copy = File::create_new(target)?;
        copy.set_permissions(system::private()?)?;
        let copied = io::copy(&mut source, &mut copy);
        self.bytes = MOST_BYTES + 1 - source.limit();
        self.is_too_large |= self.bytes > MOST_BYTES;
        copied.map(drop).inspect_err(|_| _ = fs::remove_file(target))
    }
}
