//! Finding solutions as people keep them.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use foldhash::HashSet;

use super::judge::{Submission, is_named_like_source, language_names};
use crate::batch::identity::identity;
use crate::batch::testset::natural_order;
use crate::engine::text::escape_path;

/// Folders of build products and libraries, whose source files are nobody's solution.
const PRODUCT_FOLDERS: [&str; 6] =
    ["__macosx", "__pycache__", "cmakefiles", "node_modules", "site-packages", "venv"];
const OTHER_LANGUAGES: [&str; 6] = ["cs", "go", "kt", "rb", "swift", "ts"];

#[derive(Default)]
pub struct Discovered {
    pub submissions: Vec<Submission>,
    /// Files that look like solutions but cannot be built.
    pub unknown: Vec<PathBuf>,
}

/// Each path is a source file, an executable, or a folder of them.
pub fn discover(paths: &[PathBuf]) -> Result<Discovered> {
    let named: HashSet<PathBuf> = paths.iter().map(|path| identity(path)).collect();
    let may_help = |real: &Path| !named.contains(real);
    let mut all = Discovered::default();
    for path in paths {
        let shown = escape_path(path);
        if !fs::metadata(path).with_context(|| format!("cannot read {shown}"))?.is_dir() {
            all.submissions.push(Submission::file(path, &may_help).with_context(|| {
                format!(
                    "{shown} is neither executable nor source code in {}; run it with --command",
                    language_names()
                )
            })?);
            continue;
        }
        let found = among(&files_under(path)?, &may_help);
        match (&found.submissions[..], found.unknown.first()) {
            ([], None) => bail!("no solutions found in {shown}"),
            ([], Some(file)) => bail!(
                "no solutions found in {shown}: {} is not in {}; build it yourself and run it with --command",
                escape_path(file),
                language_names()
            ),
            _ => {}
        }
        all.submissions.extend(found.submissions);
        all.unknown.extend(found.unknown);
    }
    Ok(all)
}

/// The solutions among the files of one folder, in the files' order. A helper is not one.
pub fn among(files: &[PathBuf], may_help: &dyn Fn(&Path) -> bool) -> Discovered {
    let entries = files.iter().filter(|file| !file.ends_with("__init__.py"));
    let mut submissions: Vec<Submission> =
        entries.filter_map(|file| Submission::file(file, may_help)).collect();
    // Beside source files, executables are their build products.
    if submissions.iter().any(Submission::is_source) {
        submissions.retain(Submission::is_source);
    }
    // Of files that name each other, the one called main is the entry.
    let mut groups: Vec<Vec<PathBuf>> = submissions.iter().map(Submission::files).collect();
    groups.sort_by_key(|files| {
        (
            Reverse(files.len()),
            !files[0].file_stem().unwrap_or_default().eq_ignore_ascii_case("main"),
        )
    });
    let mut helpers = HashSet::default();
    for files in groups {
        if !helpers.contains(&files[0]) {
            helpers.extend(files.into_iter().skip(1));
        }
    }
    submissions.retain(|submission| !helpers.contains(&submission.files()[0]));
    Discovered {
        submissions,
        unknown: files.iter().filter(|file| looks_like_a_solution(file)).cloned().collect(),
    }
}

/// In natural order, without hidden files and build products.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    walk(folder, &mut Vec::new(), &mut files)?;
    Ok(files)
}

/// Source in another language, or source that Notepad saved as `main.py.txt`.
fn looks_like_a_solution(path: &Path) -> bool {
    let ends_in =
        |wanted: &str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    OTHER_LANGUAGES.into_iter().any(ends_in)
        || ends_in("txt") && is_named_like_source(&path.with_extension(""))
}

/// `seen` holds the real path of each folder so far, so that links cannot loop.
fn walk(folder: &Path, seen: &mut Vec<PathBuf>, found: &mut Vec<PathBuf>) -> Result<()> {
    let cannot_list = || format!("cannot list {}", escape_path(folder));
    let real = folder.canonicalize().with_context(cannot_list)?;
    // A link to a folder above the top one would bring in that whole folder.
    if seen.contains(&real) || seen.first().is_some_and(|top| top.starts_with(&real)) {
        return Ok(());
    }
    seen.push(real);
    let names = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
    let mut names: Vec<_> = names.with_context(cannot_list)?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_by(|a, b| natural_order(a.as_encoded_bytes(), b.as_encoded_bytes()));
    for (name, path) in names.iter().map(|name| (name, folder.join(name))) {
        if !path.is_dir() {
            found.push(path);
        } else if !is_product_folder(name, &path) {
            walk(&path, seen, found)?;
        }
    }
    Ok(())
}

fn is_product_folder(name: &OsStr, path: &Path) -> bool {
    PRODUCT_FOLDERS.iter().any(|product| name.eq_ignore_ascii_case(product))
        || path.join("CACHEDIR.TAG").exists()
}
