//! The one check that stands between a new file and an old one of the user's.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use foldhash::HashSet;

use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::inputs::{InputFinder, Listing};
use crate::batch::names::identity;
use crate::batch::threads::Threads;
use crate::engine::reader::Chunk;
use crate::engine::simd::SimdLevel;
use crate::engine::text::decode;

/// Enough of a file to recognise one of our own.
const START_BYTES: u64 = 1 << 10;
/// How much of any other file is searched for a case.
const SEARCHED_BYTES: u64 = 8 << 20;
const SOURCE_EXTENSIONS: [&str; 25] = [
    "c", "c++", "cc", "cpp", "cs", "cxx", "go", "h", "hh", "hpp", "ipynb", "java", "js", "kt",
    "lua", "mjs", "php", "pl", "py", "r", "rb", "rs", "sh", "swift", "ts",
];

/// What is about to be written.
#[derive(Clone, Copy)]
pub enum NewContent {
    /// A table or a page. The function recognises an earlier one by its first bytes.
    Report(fn(&[u8]) -> bool),
    /// A case that `hunt` found. It may replace an earlier one.
    Case,
    Answers,
}

/// Why a file must not be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protected {
    Input,
    AnswerFile,
    Submission,
    SourceCode,
    HoldsCases,
    NotText,
}

pub struct Guard<'a> {
    listing: &'a Listing,
    threads: &'a Threads,
    /// Where this run looks for answers, if that is not the usual place.
    pairing: Option<&'a Pairing<'a>>,
    submissions: Vec<PathBuf>,
    /// It is made only when a file is in the way, since it is as long as the listing.
    inputs: OnceLock<HashSet<PathBuf>>,
}

impl<'a> Guard<'a> {
    pub fn new(listing: &'a Listing, threads: &'a Threads) -> Self {
        Self { listing, threads, pairing: None, submissions: Vec::new(), inputs: OnceLock::new() }
    }

    pub fn with_pairing(self, pairing: &'a Pairing<'a>) -> Self {
        Self { pairing: Some(pairing), ..self }
    }

    pub fn with_submissions(self, submissions: Vec<PathBuf>) -> Self {
        Self { submissions, ..self }
    }

    /// `Ok` if there is no file at `path`, or one that `new` may replace.
    pub fn check(&self, path: &Path, new: NewContent) -> Result<(), Protected> {
        if !path.is_file() {
            return Ok(());
        }
        if let NewContent::Report(is_earlier_report) = new
            && is_earlier_report(&start_of(path, START_BYTES))
        {
            return Ok(());
        }
        let real = identity(path);
        if self.is_input(path) {
            return Err(Protected::Input);
        }
        if self.submissions.iter().any(|file| identity(file) == real) {
            return Err(Protected::Submission);
        }
        if !matches!(new, NewContent::Answers) && self.is_answer_file(path, &real) {
            return Err(Protected::AnswerFile);
        }
        let bytes = start_of(path, SEARCHED_BYTES);
        if is_named_like_source(path) || is_named_like_source(&real) || bytes.starts_with(b"#!") {
            return Err(Protected::SourceCode);
        }
        if decode(&bytes).contains('\0') {
            return Err(Protected::NotText);
        }
        match (new, Chunk::new(SimdLevel::fastest(), None).count_cases(&bytes)) {
            (_, 0) => Ok(()),
            // It is one case, or a counted pair. With an answer file, it is part of a test set.
            (NewContent::Case, cases)
                if (cases == 1
                    || bytes.starts_with(format!("{cases}\n").as_bytes()) && cases == 2)
                    && !self.has_answer_file(&real) =>
            {
                Ok(())
            }
            _ => Err(Protected::HoldsCases),
        }
    }

    pub fn is_input(&self, path: &Path) -> bool {
        self.inputs.get_or_init(|| self.listing.real_inputs()).contains(&identity(path))
    }

    /// Whether it answers an input of this run, or any input near it.
    fn is_answer_file(&self, path: &Path, real: &Path) -> bool {
        let answers_one_of = |inputs: &Listing| {
            self.pair(inputs).is_some_and(|pairing| pairing.has_answer_file(real))
        };
        self.listing.has_answer_file(real)
            || self.pairing.is_some_and(|pairing| pairing.has_answer_file(real))
            || answers_one_of(self.listing)
            || answers_one_of(&Listing::near(path))
            || answers_one_of(&Listing::near(real))
    }

    fn has_answer_file(&self, input: &Path) -> bool {
        let listing = InputFinder::default().list(&[input], self.threads).unwrap_or_default();
        self.pair(&listing).is_some_and(|pairing| pairing.path(0).exists())
    }

    fn pair<'b>(&self, inputs: &'b Listing) -> Option<Pairing<'b>> {
        let beside = AnswerPlace::default();
        Pairing::new(inputs, beside, self.threads).ok().filter(|_| inputs.input_count() > 0)
    }
}

pub fn holds_a_case(path: &Path) -> bool {
    Chunk::new(SimdLevel::fastest(), None).count_cases(&start_of(path, SEARCHED_BYTES)) > 0
}

/// A file that cannot be read counts as empty.
fn start_of(path: &Path, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    bytes
}

/// Notepad saves `main.py` as `main.py.txt`.
pub fn is_named_like_source(path: &Path) -> bool {
    let Some(extension) = path.extension() else { return false };
    SOURCE_EXTENSIONS.iter().any(|source| extension.eq_ignore_ascii_case(source))
        || extension.eq_ignore_ascii_case("txt") && is_named_like_source(&path.with_extension(""))
}
