//! Finding solutions as people keep them.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::batch::testset::natural_order;
use crate::engine::text::escape_path;

/// Folders of build products and libraries, whose source files are nobody's solution.
const PRODUCT_FOLDERS: [&str; 6] =
    ["__macosx", "__pycache__", "cmakefiles", "node_modules", "site-packages", "venv"];

const OTHER_LANGUAGES: [&str; 8] = ["cs", "go", "ipynb", "js", "kt", "rb", "swift", "ts"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

pub struct Submission {
    /// The path or the command, as typed.
    pub label: Vec<u8>,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Source(PathBuf, Language),
    Executable(PathBuf),
    Command(String),
}

impl Submission {
    pub fn command(text: &str) -> Self {
        Self { label: text.into(), kind: Kind::Command(text.to_owned()) }
    }

    /// A source file, an executable, or all the solutions in a folder. `unknown` gets the files
    /// there that look like solutions but cannot be built.
    pub fn find(path: &Path, unknown: &mut Vec<PathBuf>) -> Result<Vec<Self>> {
        let shown = escape_path(path);
        if !fs::metadata(path).with_context(|| format!("cannot read {shown}"))?.is_dir() {
            let solution = Self::file(path).with_context(|| {
                format!("{shown} is neither executable nor C, C++, Rust, Java or Python source; run it with --command")
            })?;
            return Ok(vec![solution]);
        }
        let mut files = Vec::new();
        walk(path, &mut Vec::new(), &mut files)?;
        let mut found: Vec<Self> = files.iter().filter_map(|file| Self::file(file)).collect();
        unknown.extend(files.into_iter().filter(|file| looks_like_a_solution(file)));
        // Beside source files, executables are their build products.
        let is_source = |solution: &Self| matches!(solution.kind, Kind::Source(..));
        if found.iter().any(is_source) {
            found.retain(is_source);
        }
        if found.is_empty() {
            bail!("no solutions found in {shown}");
        }
        Ok(found)
    }

    /// For a command, every word that could be a file.
    pub fn files(&self) -> Vec<PathBuf> {
        match &self.kind {
            Kind::Source(path, _) | Kind::Executable(path) => vec![path.clone()],
            Kind::Command(text) => shlex::Shlex::new(text).map(PathBuf::from).collect(),
        }
    }

    fn file(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        let kind = match language(path) {
            Some(language) => Kind::Source(path.to_owned(), language),
            None if metadata.permissions().mode() & 0o111 != 0 && starts_like_a_program(path) => {
                Kind::Executable(path.to_owned())
            }
            None => return None,
        };
        Some(Self { label: path.as_os_str().as_encoded_bytes().to_owned(), kind })
    }
}

fn language(path: &Path) -> Option<Language> {
    Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "c" if path.extension()? == "C" => Language::Cpp,
        "c" => Language::C,
        "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
        "rs" => Language::Rust,
        "java" => Language::Java,
        "py" => Language::Python,
        _ => return None,
    })
}

/// Source in another language, or source that Notepad saved as `main.py.txt`.
fn looks_like_a_solution(path: &Path) -> bool {
    let ends_in =
        |wanted: &str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    OTHER_LANGUAGES.into_iter().any(ends_in)
        || ends_in("txt") && language(&path.with_extension("")).is_some()
}

/// Files from a USB stick or a Windows drive are all marked executable, notes included.
fn starts_like_a_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let read =
        fs::File::open(path).and_then(|mut file| std::io::Read::read_exact(&mut file, &mut start));
    // A script, ELF, or Mach-O. One that may be run but not read gets the benefit of the doubt.
    matches!(
        start,
        [b'#', b'!', ..]
            | [0x7F, b'E', b'L', b'F']
            | [_, 0xFA, 0xED, 0xFE]
            | [0xCA, 0xFE, 0xBA, 0xBE]
    ) || read.is_err_and(|error| error.kind() == std::io::ErrorKind::PermissionDenied)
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
    names.retain(|name| !name.as_encoded_bytes().starts_with(b".") && name != "__init__.py");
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
