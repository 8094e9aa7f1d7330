//! Writing an input's answer file, with care for whatever is there already.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::rc::Rc;

use foldhash::{HashMap, HashMapExt};

use super::compare::{AnswerFile, is_right_output};
use super::pair::Pairing;
use crate::batch::Status;
use crate::batch::inputs::{Listing, OpenFile, Opener};
use crate::batch::names::identity;
use crate::batch::output::atomic::{Existing, write_file};
use crate::batch::output::error::WriteError;
use crate::batch::output::replace::Guard;
use crate::engine::message::{Message, unworded};
use crate::engine::text::decode;

/// How writing went, and why if it failed.
pub type Delivery = (Status, Option<Message>);

pub struct AnswerWriter<'a> {
    pub pairing: &'a Pairing<'a>,
    pub guard: &'a Guard<'a>,
    pub existing: Existing,
    /// For an unknown problem, `#1 5` and `5` are different answers.
    pub compares_every_token: bool,
}

impl<'a> AnswerWriter<'a> {
    /// `later` are the inputs that come next.
    pub fn write(
        &self,
        input: usize,
        text: &[u8],
        opener: &mut Opener<'a>,
        later: impl Iterator<Item = usize>,
    ) -> Delivery {
        let path = self.pairing.path(input);
        let unwritable = |error: io::Error| (Status::Unwritable, Some(Message::from(&error)));
        let old = match self.pairing.found(input) {
            Some(old) => opener.open(old, later.filter_map(|input| self.pairing.found(input))),
            None => match write_file(&path, text, Existing::Keep) {
                Ok(()) => return (Status::Written, None),
                // It was not listed as an answer file, or another run has just written it.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => open_regular(&path),
                Err(error) => return unwritable(error),
            },
        };
        let is_right = if self.compares_every_token { accepts_output } else { agrees };
        let why_kept = match old.and_then(|old| is_right(old, text)) {
            Ok(true) => return (Status::Unchanged, None),
            Err(cause) => unworded!("answer-unreadable", cause = cause),
            Ok(false) => match (self.guard.protects_from_answers(&path, text), self.existing) {
                (Some(reason), _) => unworded!("never-replaced", reason = reason),
                (None, Existing::Keep) => unworded!("answer-differs"),
                (None, Existing::Replace) => {
                    return write_file(&path, text, Existing::Replace)
                        .map_or_else(unwritable, |()| (Status::Written, None));
                }
            },
        };
        (Status::Kept, Some(why_kept))
    }
}

/// Opening a pipe could wait for ever.
fn open_regular(path: &Path) -> io::Result<OpenFile<'static>> {
    if !path.is_file() {
        return Err(WriteError::NotRegularFile.into());
    }
    File::open(path).map(OpenFile::File)
}

/// Whether `grade` would accept the reference solution against the file as it is.
fn accepts_output(old: OpenFile<'_>, printed: &[u8]) -> io::Result<bool> {
    let mut right = Vec::new();
    old.into_stream()?.read_to_end(&mut right)?;
    Ok(is_right_output(printed, decode(&right).as_bytes(), None))
}

fn agrees(old: OpenFile<'_>, text: &[u8]) -> io::Result<bool> {
    let (mut file, right) = (AnswerFile::default(), AnswerFile::new(text));
    file.load(old)?;
    file.read_through(right.answer_count())?;
    Ok(file.agrees_with(&right))
}

/// Fails if the answers of two inputs would go to the same file.
pub fn ensure_distinct(pairing: &Pairing<'_>, inputs: &Listing) -> Result<(), WriteError> {
    let (mut folders, mut owners) = (HashMap::new(), HashMap::with_capacity(inputs.input_count()));
    for input in 0..inputs.input_count() {
        let file = pairing.path(input);
        let (folder, mut name) =
            (file.with_file_name("."), file.file_name().unwrap_or_default().to_owned());
        if cfg!(any(windows, target_os = "macos")) {
            name.make_ascii_lowercase();
        }
        // The disk is asked once for each folder, and not for each file.
        let real = folders.entry(folder).or_insert_with_key(|folder| Rc::new(identity(folder)));
        if let Some(earlier) = owners.insert((real.clone(), name), input) {
            let [first, second] = [earlier, input].map(|input| inputs.label(input));
            return Err(WriteError::SharedAnswerFile { first, second, file });
        }
    }
    Ok(())
}
