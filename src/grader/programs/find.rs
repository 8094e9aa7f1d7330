//! Finding solutions as people keep them.

pub mod unpack;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use foldhash::HashSet;

use super::judge::process::scratch::Scratch;
use super::judge::{Submission, is_in_a_known_language, language_names};
use crate::batch::inputs::natural_order;
use crate::batch::names::{identity, is_zip};
use crate::engine::text::{escape_controls, escape_path};
use unpack::{Item, Unpacked, is_clutter};

const OTHER_LANGUAGES: [&str; 6] = ["cs", "go", "kt", "rb", "swift", "ts"];

#[derive(Default)]
pub struct Discovered {
    pub submissions: Vec<Submission>,
    /// Files that look like solutions but cannot be built.
    pub unknown: Vec<String>,
    /// Any other files that are not judged, each perhaps with the reason that it could not be read.
    pub passed_over: Vec<(String, Option<String>)>,
    /// Holds what was unpacked from zips.
    scratch: Option<Scratch>,
    zips: usize,
}

/// Each path is a source file, an executable, or a folder or zip of them.
pub fn discover(paths: &[PathBuf]) -> Result<Discovered> {
    let named: HashSet<PathBuf> = paths.iter().map(|path| identity(path)).collect();
    let may_help = |real: &Path| !named.contains(real);
    let mut all = Discovered::default();
    for path in paths {
        let shown = escape_path(path);
        let is_folder =
            fs::metadata(path).with_context(|| format!("cannot read {shown}"))?.is_dir();
        if !is_folder && !is_zip(path) {
            all.submissions.push(Submission::file(path, &may_help).with_context(|| {
                format!(
                    "{shown} is neither executable nor source code in {}; run it with --command",
                    language_names()
                )
            })?);
            continue;
        }
        let mut files = Vec::new();
        for file in if is_folder { files_under(path)? } else { vec![path.clone()] } {
            if is_zip(&file) {
                files.extend(all.unzip(&file)?);
            } else {
                files.push((file.clone(), file.into_os_string().into_encoded_bytes()));
            }
        }
        let (solutions, unknown) = (all.submissions.len(), all.unknown.len());
        all.add(&files, &may_help);
        match (all.submissions.len() > solutions, all.unknown.get(unknown), all.passed_over.last())
        {
            (true, ..) => {}
            (_, Some(file), _) => bail!(
                "no solutions found in {shown}: {file} is not in {}; build it yourself and run it with --command",
                language_names()
            ),
            (_, _, Some((file, Some(cause)))) => {
                bail!("no solutions found in {shown}: cannot read {file}: {cause}")
            }
            _ => bail!("no solutions found in {shown}"),
        }
    }
    Ok(all)
}

/// The programs in one student's hand-in.
pub fn programs_in(unpacked: &Unpacked) -> Discovered {
    let mut found = Discovered::default();
    if !unpacked.is_too_large {
        let files: Vec<_> = unpacked
            .files
            .iter()
            .map(|(path, label)| (path.clone(), label.clone().into_bytes()))
            .collect();
        found.add(&files, &|_| true);
    }
    found
}

impl Discovered {
    fn unzip(&mut self, zip: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let scratch = match &mut self.scratch {
            Some(scratch) => scratch,
            none => none.insert(Scratch::new()?),
        };
        self.zips += 1;
        let (mut unpacked, label) = (Unpacked::default(), escape_path(zip).into_owned());
        unpacked.add(
            Item::Disk(identity(zip)),
            &scratch.path().join(format!("{}.zip", self.zips)),
            &label,
        )?;
        if unpacked.is_too_large {
            self.passed_over
                .push((label, Some("it unpacks to more than 256 MiB or 20,000 files".to_owned())));
            return Ok(Vec::new());
        }
        self.passed_over
            .extend(unpacked.left_out.into_iter().map(|(label, cause)| (label, Some(cause))));
        Ok(unpacked.files.into_iter().map(|(path, label)| (path, label.into_bytes())).collect())
    }

    /// Adds the solutions among files, each with its label. A helper is not a solution.
    fn add(&mut self, files: &[(PathBuf, Vec<u8>)], may_help: &dyn Fn(&Path) -> bool) {
        let entries = files.iter().filter(|(file, _)| !file.ends_with("__init__.py"));
        let mut submissions: Vec<Submission> = entries
            .filter_map(|(file, label)| Some(Submission::file(file, may_help)?.labelled(label)))
            .collect();
        let mut used: HashSet<PathBuf> = submissions.iter().flat_map(Submission::files).collect();
        // Beside source files, executables are their build products.
        let source_folders: HashSet<PathBuf> = submissions
            .iter()
            .filter(|found| found.is_source())
            .map(|found| found.files()[0].with_file_name(""))
            .collect();
        let has_sources = !source_folders.is_empty();
        for executable in submissions.extract_if(.., |found| has_sources && !found.is_source()) {
            if !source_folders.contains(&executable.files()[0].with_file_name("")) {
                used.remove(&executable.files()[0]);
            }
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
        self.submissions.extend(
            submissions.into_iter().filter(|submission| !helpers.contains(&submission.files()[0])),
        );
        for (file, label) in files.iter().filter(|(file, _)| !used.contains(file)) {
            let label = escape_controls(label).into_owned();
            if looks_like_a_solution(file) {
                self.unknown.push(label)
            } else {
                self.passed_over.push((label, None))
            }
        }
    }
}

/// In natural order, without hidden files and build products.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    walk(folder, &mut Vec::new(), &mut files)?;
    Ok(files)
}

/// Source in another language, or source that Notepad saved as `main.py.txt`.
fn looks_like_a_solution(path: &Path) -> bool {
    let ends_in =
        |wanted: &str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    OTHER_LANGUAGES.into_iter().any(ends_in)
        || ends_in("txt") && is_in_a_known_language(&path.with_extension(""))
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
    names.retain(|name| !is_clutter(name.as_encoded_bytes()));
    names.sort_by(|a, b| natural_order(a.as_encoded_bytes(), b.as_encoded_bytes()));
    for path in names.iter().map(|name| folder.join(name)) {
        if !path.is_dir() {
            found.push(path);
        } else if !path.join("CACHEDIR.TAG").exists() {
            walk(&path, seen, found)?;
        }
    }
    Ok(())
}
