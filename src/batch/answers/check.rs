//! Comparing answer files with the engine's answers.

mod strict;

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::compare::{AnswerFile, Comparison};
use super::pair::Pairing;
use crate::batch::Status;
use crate::batch::inputs::Opener;
use crate::engine::Answer;
use crate::engine::reader::{CaseResult, Chunk, FilePart};

pub use strict::{Flaw, Unfit};

/// How one case came out.
pub struct Checked<'a> {
    pub status: Status,
    /// The token in the answer file.
    pub found: &'a [u8],
    /// What is wrong, where the status and the token do not say it all.
    pub objection: Option<Objection<'a>>,
}

pub enum Objection<'a> {
    NoAnswerFile,
    /// Several files could be the answer file, and they differ.
    Ambiguous(Vec<PathBuf>),
    Unreadable(&'a io::Error),
    NotText,
    Empty,
    EndsEarly,
    /// Lines before the case were not read, so its place in the answer file is not known.
    AfterGap,
    Misnumbered(&'a [u8]),
    ExtraTokens(&'a [u8]),
    Unfit(Unfit),
}

/// An input's answers. `None` if it has no answer file.
type Loaded = Option<io::Result<AnswerFile>>;

#[derive(Clone, Copy)]
pub struct CheckOptions {
    pub is_strict: bool,
    pub is_inputs_only: bool,
}

pub struct Checker<'a> {
    pairing: &'a Pairing<'a>,
    options: CheckOptions,
    untidy: Mutex<Vec<usize>>,
    /// The answers of large inputs, whose parts are in several chunks.
    shared: Mutex<HashMap<usize, Arc<Mutex<Loaded>>>>,
}

impl<'a> Checker<'a> {
    pub fn new(pairing: &'a Pairing<'a>, options: CheckOptions) -> Self {
        Self { pairing, options, untidy: Mutex::default(), shared: Mutex::default() }
    }

    /// Shows each case of the chunk to `visit`. Gives the large input that ends in this chunk, if
    /// any. Pass it to `forget` once every earlier chunk is done.
    pub fn check(
        &self,
        chunk: &Chunk,
        opener: &mut Opener<'a>,
        mut visit: impl FnMut(FilePart<'_>, CaseResult<'_>, Checked<'_>),
    ) -> Option<usize> {
        let (mut own, mut ended): (Loaded, _) = (None, None);
        let mut parts = chunk.parts();
        while let Some(part) = parts.next() {
            let mut load = |mut file: AnswerFile| {
                let upcoming = parts.clone().filter_map(|later| self.pairing.found(later.input()));
                let wanted =
                    self.pairing.found(part.input()).filter(|_| !self.options.is_inputs_only)?;
                file.checks_form = self.options.is_strict;
                let loaded = opener.open(wanted, upcoming).and_then(|source| file.load(source));
                if loaded.is_ok() && file.is_untidy {
                    lock(&self.untidy).push(part.input());
                }
                Some(loaded.map(|()| file))
            };
            if part.is_first() && part.is_last() {
                own = load(own.and_then(Result::ok).unwrap_or_default());
                self.check_part(part, &mut own, &mut visit);
            } else {
                let loading = || Arc::new(load(AnswerFile::default()).into());
                let shared =
                    Arc::clone(lock(&self.shared).entry(part.input()).or_insert_with(loading));
                self.check_part(part, &mut lock(&shared), &mut visit);
                ended = part.is_last().then(|| part.input());
            }
        }
        ended
    }

    /// With `is_strict`, the inputs whose answer files are not plain lines with LF.
    pub fn untidy(&self) -> Vec<usize> {
        let mut inputs = lock(&self.untidy).clone();
        inputs.sort_unstable();
        inputs
    }

    pub fn forget(&self, input: usize) {
        lock(&self.shared).remove(&input);
    }

    fn check_part(
        &self,
        part: FilePart<'_>,
        answers: &mut Loaded,
        visit: &mut impl FnMut(FilePart<'_>, CaseResult<'_>, Checked<'_>),
    ) {
        if let (Some(Ok(file)), Some(last)) = (&mut *answers, part.rows().next_back())
            && let Err(error) = file.read_through(last.number())
        {
            *answers = Some(Err(error));
        }
        let last_case = part.rows().rfind(|row| part.is_last() && row.problem().is_some());
        for row in part.rows() {
            let is_last_case = last_case.is_some_and(|last| last.number() == row.number());
            let unfit = if self.options.is_strict {
                let is_counted = row.is_counted() && self.pairing.is_counted_input(part.input());
                strict::unfit(part, row, is_counted)
            } else {
                None
            };
            let checked = match (row.answer(), unfit, &*answers) {
                (None, ..) => Checked { status: Status::of(&row), found: b"", objection: None },
                (_, Some(unfit), _) => objecting(Status::Invalid, b"", Objection::Unfit(unfit)),
                _ if self.options.is_inputs_only => {
                    Checked { status: Status::of(&row), found: b"", objection: None }
                }
                (.., None) => match self.pairing.rivals(part.input()) {
                    rivals if rivals.is_empty() => {
                        objecting(Status::Missing, b"", Objection::NoAnswerFile)
                    }
                    rivals => objecting(Status::Missing, b"", Objection::Ambiguous(rivals)),
                },
                (.., Some(Err(error))) => {
                    objecting(Status::Unreadable, b"", Objection::Unreadable(error))
                }
                (Some(answer), _, Some(Ok(file))) => compare(file, row, answer, is_last_case),
            };
            visit(part, row, checked);
        }
    }
}

fn compare<'a>(
    file: &'a AnswerFile,
    row: CaseResult<'_>,
    answer: &Answer,
    is_last_case: bool,
) -> Checked<'a> {
    if row.is_after_gap() {
        return objecting(Status::Missing, b"", Objection::AfterGap);
    }
    match answer.with_digits(|right| file.compare(row.number(), right, is_last_case)) {
        Comparison::Match(found) => Checked { status: Status::Match, found, objection: None },
        Comparison::Extra(found, extra) => {
            objecting(Status::Differ, found, Objection::ExtraTokens(extra))
        }
        Comparison::Differ(_) if !file.is_text() => {
            objecting(Status::Differ, b"", Objection::NotText)
        }
        Comparison::Differ(found) => Checked { status: Status::Differ, found, objection: None },
        Comparison::Misnumbered(label, found) => {
            objecting(Status::Differ, found, Objection::Misnumbered(label))
        }
        Comparison::Missing if file.answer_count() == 0 => {
            objecting(Status::Missing, b"", Objection::Empty)
        }
        Comparison::Missing => objecting(Status::Missing, b"", Objection::EndsEarly),
    }
}

fn objecting<'a>(status: Status, found: &'a [u8], objection: Objection<'a>) -> Checked<'a> {
    Checked { status, found, objection: Some(objection) }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
