//! The programs in one student's hand-in. Each is built with all of the hand-in's files.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;

use super::unpack::Unpacked;
use crate::batch::output::replace::holds_a_case;
use crate::grader::programs::judge::build::language::has_extension;
use crate::grader::programs::judge::build::project::{is_a_test, is_earlier};
use crate::grader::programs::judge::{HelperSearch, Project, Submission, is_in_a_known_language};

/// The likeliest are run.
const MOST_PROGRAMS: usize = 20;
const OTHER_LANGUAGES: &[&str] = &[
    "cs", "dart", "fs", "go", "hs", "jl", "kt", "lua", "ml", "nim", "pas", "php", "pl", "r", "rb",
    "scala", "swift", "ts", "vb", "zig",
];

/// The likeliest source file that cannot be built.
pub fn unsupported_in(unpacked: &Unpacked) -> Option<String> {
    let all = unpacked.files.iter().filter(|(copy, _)| looks_like_a_solution(copy));
    all.min_by_key(|(copy, _)| !is_named_like_a_program(copy)).map(|(_, label)| label.clone())
}

/// The likeliest comes first.
pub fn programs_in(top: &Path, unpacked: &Unpacked) -> Vec<Submission> {
    let files = if unpacked.is_too_large { &[][..] } else { &unpacked.files };
    let search = &mut HelperSearch::new(&|_| false);
    let found = |(copy, label): &'_ (PathBuf, String)| {
        Some((Submission::file(copy, search)?, copy.clone(), label.clone()))
    };
    let mut all: Vec<_> = files.iter().filter_map(found).collect();
    // Beside source files, executables are their build products or scripts.
    if all.iter().any(|(own, ..)| own.is_source()) {
        all.retain(|(own, ..)| own.is_source());
    }
    // If no file can start, the compiler is left to say why.
    let starts =
        |(own, copy, _): &(Submission, PathBuf, String)| own.can_start() || stem(copy) == "main";
    if all.iter().any(starts) {
        all.retain(starts);
    }
    let below = |copy: &Path| copy.strip_prefix(top).unwrap_or(copy).to_owned();
    let project = Arc::new(Project {
        top: top.to_owned(),
        files: files.iter().map(|(copy, _)| below(copy)).collect(),
        entries: all.iter().map(|(_, copy, _)| below(copy)).collect(),
        inputs: files
            .iter()
            .filter(|(copy, _)| is_an_input(copy))
            .map(|(copy, _)| below(copy))
            .collect(),
    });
    all.sort_by_cached_key(|(_, copy, _)| unlikeliness(&below(copy), copy));
    all.truncate(MOST_PROGRAMS);

    let search = &mut HelperSearch::new(&|_| true);
    let whole = |(_, copy, label): (_, PathBuf, String)| {
        let own = Submission::file(&copy, search)?.labelled(label.as_bytes()).within(&project);
        Some((own, copy))
    };
    let mut all: Vec<_> = all.into_iter().filter_map(whole).collect();
    let users = all.iter().filter(|(_, copy)| !is_a_test(&below(copy)));
    let used: HashSet<PathBuf> = users.flat_map(|(own, _)| own.files().split_off(1)).collect();
    all.sort_by_key(|(_, copy)| used.contains(copy) && stem(copy) != "main");
    all.into_iter().map(|(own, _)| own).collect()
}

fn unlikeliness(name: &Path, copy: &Path) -> impl Ord + use<> {
    let bytes = copy.metadata().map_or(0, |file| file.len());
    (
        is_earlier(name),
        is_a_test(name),
        stem(name) != "main",
        !is_named_like_a_program(name),
        Reverse(bytes),
    )
}

fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.split('.').next().unwrap_or_default().to_owned()
}

pub fn is_named_like_a_program(path: &Path) -> bool {
    ["main", "solution"].contains(&&*stem(path))
}

/// A trial input of the student's. A program that opens it must get the case in its place.
fn is_an_input(copy: &Path) -> bool {
    let is_text = copy.extension().is_none() || has_extension(copy, &["", "dat", "txt"]);
    let is_named_so = || {
        stem(copy) == "in"
            || ["input", "sample", "test"].iter().any(|word| stem(copy).contains(word))
    };
    has_extension(copy, &["in", "inp"]) || is_text && (is_named_so() || holds_a_case(copy))
}

/// Source in another language, or source that Notepad saved as `main.py.txt`.
pub fn looks_like_a_solution(path: &Path) -> bool {
    has_extension(path, OTHER_LANGUAGES)
        || has_extension(path, &["txt"]) && is_in_a_known_language(&path.with_extension(""))
}
