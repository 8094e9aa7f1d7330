//! Comparing answer files with the engine's answers.

mod strict;

use std::collections::HashMap;
use std::io;

use std::sync::{Arc, Mutex};

use super::compare::{AnswerFile, Checked};
use super::pair::Pairing;
use crate::batch::Status;
use crate::batch::inputs::Opener;
use crate::batch::threads::lock;
use crate::engine::message::{Message, unworded};
use crate::engine::reader::{CaseResult, Chunk, FilePart};

/// An input's answers. `None` if it has no answer file.
type Loaded = Option<io::Result<AnswerFile>>;

pub struct Checker<'a> {
    pairing: &'a Pairing<'a>,
    is_strict: bool,
    is_inputs_only: bool,
    untidy: Mutex<Vec<usize>>,
    /// The answers of large inputs, whose parts are in several chunks.
    shared: Mutex<HashMap<usize, Arc<Mutex<Loaded>>>>,
}

impl<'a> Checker<'a> {
    pub fn new(pairing: &'a Pairing<'a>, is_strict: bool, is_inputs_only: bool) -> Self {
        Self {
            pairing,
            is_strict,
            is_inputs_only,
            untidy: Mutex::default(),
            shared: Mutex::default(),
        }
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
                let wanted = self.pairing.found(part.input()).filter(|_| !self.is_inputs_only)?;
                file.checks_form = self.is_strict;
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
            let (input, plain) =
                (part.input(), Checked { status: Status::of(&row), found: b"", objection: None });
            let is_counted = || row.is_counted() && self.pairing.is_counted_input(input);
            let unfit = self.is_strict.then(|| strict::unfit(part, row, is_counted())).flatten();
            let file = || self.pairing.label(input);
            let checked = match (row.answer(), unfit, &*answers) {
                (None, ..) => plain,
                (_, Some(unfit), _) => Checked::objecting(Status::Invalid, unfit),
                _ if self.is_inputs_only => plain,
                (.., None) => {
                    let why = self.pairing.ambiguity(input);
                    Checked::objecting(
                        Status::Missing,
                        why.unwrap_or_else(|| unworded!("no-answer-file", file = file())),
                    )
                }
                (.., Some(Err(error))) => Checked::objecting(
                    Status::Unreadable,
                    unworded!("about-file", file = file(), cause = Message::from(error)),
                ),
                (Some(answer), _, Some(Ok(answers))) => {
                    let case = (!row.is_after_gap()).then(|| row.number());
                    answer.with_digits(|right| answers.compare(case, right, is_last_case))
                }
            };
            visit(part, row, checked);
        }
    }
}
