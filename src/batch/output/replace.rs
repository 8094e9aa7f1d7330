//! The one rule for replacing a file.
//!
//! A result replaces only an empty file, or an earlier result of its own kind. `--force` lifts
//! that, but never for a file that this run reads. Answer files always need `--force`, and even
//! then replace only what can be answers.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;
use foldhash::HashSet;

use super::destination::{Output, is_stream};
use super::error::{Protected, WriteError};
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::inputs::layout::{self, Role};
use crate::batch::inputs::{InputFinder, Listing, start_of};
use crate::batch::names::identity;
use crate::batch::threads::Threads;
use crate::engine::reader::Chunk;
use crate::engine::simd::SimdLevel;
use crate::engine::text::decode;

/// How much of a file is looked at to see what it holds.
const SEARCHED_BYTES: u64 = 8 << 20;

/// Whether a file with this start is an earlier one of the kind that is about to be written.
pub type IsEarlier<'a> = &'a dyn Fn(&[u8]) -> bool;
/// It holds the header of any table of ours, and the head of any page.
pub const HEAD_BYTES: u64 = 256 << 10;

pub struct Guard<'a> {
    listing: &'a Listing,
    threads: &'a Threads,
    is_forced: bool,
    /// Where this run looks for answers, if that is not the usual place.
    pub pairing: Option<&'a Pairing<'a>>,
    pub solutions: Vec<PathBuf>,
    /// Other files that the command reads, such as a baseline or a roster.
    pub also_read: Vec<PathBuf>,
    /// The real paths of the files and folders that are other people's work.
    pub hand_ins: Vec<PathBuf>,
    /// It is made only when a file is in the way, since it is as long as the listing.
    inputs: OnceLock<HashSet<PathBuf>>,
    claimed: HashSet<PathBuf>,
}

impl<'a> Guard<'a> {
    pub fn new(listing: &'a Listing, threads: &'a Threads, is_forced: bool) -> Self {
        let (solutions, hand_ins, inputs, claimed) = Default::default();
        Self {
            listing,
            threads,
            is_forced,
            pairing: None,
            also_read: Vec::new(),
            solutions,
            hand_ins,
            inputs,
            claimed,
        }
    }

    /// Opens a result's file, so that one that cannot be written stops the work before it starts.
    pub fn create(&mut self, path: Option<&Path>, is_earlier: IsEarlier<'_>) -> Result<Output> {
        path.map_or(Ok(()), |path| self.claim(path, is_earlier))?;
        Output::create(path)
    }

    /// The same, for a file that is written only if a flag names it.
    pub fn create_named(
        &mut self,
        path: Option<&Path>,
        is_earlier: IsEarlier<'_>,
    ) -> Result<Option<Output>> {
        path.map(|path| self.create(Some(path), is_earlier)).transpose()
    }

    /// `Ok` if a result may be written at `path`.
    pub fn claim(&mut self, path: &Path, is_earlier: IsEarlier<'_>) -> Result<(), WriteError> {
        let (file, real) = (path.to_owned(), identity(path));
        if !self.claimed.insert(real.clone()) {
            return Err(WriteError::NamedTwice { file });
        }
        if is_stream(path) || !path.is_file() {
            return Ok(());
        }
        let old = start_of(path, HEAD_BYTES).ok();
        // An earlier result that lies among the inputs is no input, unless it was named as one.
        if old.as_deref().is_some_and(is_earlier)
            && !self.listing.names(&real)
            && !self.is_hand_in(&real)
        {
            return Ok(());
        }
        let answer = || self.is_answer_file(&real).then_some(Protected::IsAnswerFile);
        match self.protects(path).or_else(answer) {
            Some(reason) => Err(WriteError::NeverReplaced { file, reason }),
            None if self.is_forced || old.is_some_and(|old| old.is_empty()) => Ok(()),
            None => Err(WriteError::NotOurs { file }),
        }
    }

    /// Whether it is an input, a solution or a hand-in of this run.
    pub fn protects(&self, path: &Path) -> Option<Protected> {
        let real = identity(path);
        if self.inputs.get_or_init(|| self.listing.real_inputs()).contains(&real)
            || self.also_read.iter().any(|file| identity(file) == real)
        {
            Some(Protected::IsInput)
        } else if self.is_hand_in(&real) {
            Some(Protected::IsHandIn)
        } else {
            self.solutions
                .iter()
                .any(|file| identity(file) == real)
                .then_some(Protected::IsSolution)
        }
    }

    /// Why `answers --force` must keep the file. It replaces text with no case in it, and only
    /// text like the new answer where `--ext` gave a name that other kinds of file have too.
    pub fn protects_from_answers(&self, path: &Path, new: &[u8]) -> Option<Protected> {
        let bytes = start_of(path, SEARCHED_BYTES).unwrap_or_default();
        let (old, new) = (decode(&bytes), decode(new));
        let has_words = new.contains(char::is_alphabetic);
        let is_plain = |letter: char| {
            letter.is_ascii_digit()
                || letter.is_alphabetic() && has_words
                || letter.is_whitespace()
                || "\u{feff}#+-.,".contains(letter)
                || new.contains(letter)
        };
        let is_answers = if is_named_like_answers(path) && is_named_like_answers(&identity(path)) {
            !old.contains('\0') && !old.starts_with("#!")
        } else {
            old.chars().all(is_plain)
        };
        let content = match count_cases(&bytes) {
            0 => (!is_answers).then_some(Protected::HoldsNoAnswers),
            _ => Some(Protected::HoldsACase),
        };
        self.protects(path).or(content)
    }

    fn is_hand_in(&self, real: &Path) -> bool {
        self.hand_ins.iter().any(|place| real.starts_with(place))
    }

    fn is_answer_file(&self, real: &Path) -> bool {
        let beside = || Pairing::new(self.listing, AnswerPlace::default(), self.threads);
        self.listing.has_answer_file(real)
            || self.pairing.is_some_and(|pairing| pairing.has_answer_file(real))
            || beside().is_ok_and(|pairing| pairing.has_answer_file(real))
    }
}

/// Whether it is a file that starts as an earlier result does.
pub fn holds(path: &Path, is_earlier: fn(&[u8]) -> bool) -> bool {
    path.is_file() && start_of(path, HEAD_BYTES).is_ok_and(|start| is_earlier(&start))
}

/// Whether it holds one run's input and nothing else, and is not part of a test set.
pub fn is_lone_case(path: &Path, threads: &Threads) -> bool {
    let bytes = start_of(path, SEARCHED_BYTES).unwrap_or_default();
    let (text, cases) = (decode(&bytes), count_cases(&bytes));
    let text = text.trim_start_matches('\u{feff}');
    let listing = InputFinder::default().list(&[path], threads).unwrap_or_default();
    text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
        && (cases == 1 || cases > 1 && text.lines().next() == Some(&cases.to_string()))
        && Pairing::new(&listing, AnswerPlace::default(), threads)
            .is_ok_and(|pairing| pairing.found(0).is_none())
}

pub fn is_named_like_answers(path: &Path) -> bool {
    let [folder, name] = [path.parent().unwrap_or(path), path]
        .map(|path| path.file_name().unwrap_or_default().as_encoded_bytes());
    let is_plain_text = name.strip_suffix(b".txt").is_some_and(|stem| !stem.contains(&b'.'));
    is_plain_text || layout::role(folder, name) == Role::Answer
}

pub fn holds_a_case(path: &Path) -> bool {
    start_of(path, SEARCHED_BYTES).is_ok_and(|bytes| count_cases(&bytes) > 0)
}

fn count_cases(bytes: &[u8]) -> usize {
    Chunk::new(SimdLevel::fastest(), None).count_cases(bytes)
}
