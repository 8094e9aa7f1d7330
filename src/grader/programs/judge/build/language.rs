//! What the judge needs to know about a language. Each file in `languages/` is one description.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::lexer::{C_COMMENTS, Comments};
use super::needs::Ask;
use crate::engine::message::{Value, unworded};
use crate::engine::text::decode;
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::limits::Allowance;
use crate::grader::programs::judge::remark::Rejection;

const MAX_SOURCE_BYTES: u64 = 16 << 20;

pub trait Language: Sync {
    fn name(&self) -> &'static str;
    /// In lower case. The first is used for the copy that is built.
    fn extensions(&self) -> &'static [&'static str];
    /// Of files that can only be helpers, such as headers.
    fn helper_extensions(&self) -> &'static [&'static str] {
        &[]
    }
    fn comments(&self) -> Comments {
        C_COMMENTS
    }
    fn allowance(&self) -> Allowance {
        Allowance::NONE
    }
    /// A program that must build. If it does not, the fault is the toolchain's.
    fn empty_program(&self) -> &'static str;

    /// The code in a file's text. Line numbers must stay meaningful to its author.
    fn code(&self, _path: &Path, text: String) -> Result<String, Rejection> {
        Ok(text)
    }
    /// The names that the entry file's copy may have. Each is tried in turn.
    fn entry_names(&self, _entry: &SourceFile) -> Vec<String> {
        vec![format!("solution.{}", self.extensions()[0])]
    }
    /// Whether the file is a program of its own.
    fn is_program(&self, code: &str) -> bool;
    /// Whether a program can start in the file.
    fn can_start(&self, code: &str) -> bool {
        !code.trim().is_empty()
    }
    /// Whether such a file must be named to the compiler, to be part of a program.
    fn is_built_with(&self, _file: &Path) -> bool {
        false
    }
    /// Whether the file is source code or a header of this language.
    fn has_file(&self, file: &Path) -> bool {
        has_extension(file, self.extensions()) || has_extension(file, self.helper_extensions())
    }
    /// Whether `entry` may have this file as a helper.
    fn can_help(&self, file: &SourceFile, _entry: &SourceFile) -> bool {
        !self.is_program(&file.code)
    }
    /// The files that `known` name, relative to the entry's folder. Those that do not exist are
    /// dropped. The entry comes first in `known`.
    fn helpers(&self, known: &[SourceFile]) -> Vec<PathBuf>;
    /// The functions that `known` expect from a file beside them that they do not name.
    fn missing_functions<'a>(&self, _known: &'a [SourceFile]) -> Vec<&'a str> {
        Vec::new()
    }
    /// The functions that a file can supply in that way.
    fn supplied_functions<'a>(&self, _code: &'a str) -> Vec<&'a str> {
        Vec::new()
    }

    /// The installed tools, best first. Never empty. The next one is tried where one fails.
    fn find_tools(&self, ask: &mut Ask<'_>) -> io::Result<Vec<Tool>>;
    /// The ways to build the sources. The first that works is used.
    fn recipes(&self, tools: &[Tool], sources: &Sources) -> Result<Vec<Recipe>, Rejection>;
    /// A header that the first recipe starts these files with, if it can be compiled once for all
    /// such programs.
    fn shared_header(&self, _files: &[SourceFile]) -> Option<SharedHeader> {
        None
    }
    /// The recipe that worked, changed to check memory accesses, if the language needs that.
    fn sanitized(&self, _recipe: &Recipe) -> Option<Recipe> {
        None
    }
    /// The recipe that worked, changed to stop a run that takes long, as a crash that names its line.
    fn stopping(&self, _recipe: &Recipe, _sources: &Sources) -> Option<Recipe> {
        None
    }
    /// The flags that hold the runtime's heap and stack to a limit, if it has any.
    fn memory_flags(&self, _mebibytes: u64) -> Vec<OsString> {
        Vec::new()
    }
    /// Reads a crash from standard error, if it is in this language's form.
    fn crash(&self, stderr: &str) -> Option<Crash>;
}

#[derive(Clone)]
pub struct SourceFile {
    /// Relative to the entry's folder.
    pub name: PathBuf,
    pub code: String,
}

pub struct SharedHeader {
    pub name: &'static str,
    /// A compiled header is used only with the flags that it was made with.
    pub flags: Vec<&'static str>,
}

/// The copies that are built.
#[derive(Default)]
pub struct Sources {
    /// It holds everything.
    pub top: PathBuf,
    /// The entry's folder, which in a project may be further in.
    pub folder: PathBuf,
    /// The folders of the project's headers, the nearest first.
    pub header_folders: Vec<PathBuf>,
    /// Then the helpers are only a guess at what the program uses.
    pub is_project: bool,
    /// The room that a project's copies take.
    pub copied_bytes: u64,
    /// The entry comes first, under the user's own name for it.
    pub files: Vec<SourceFile>,
    pub entry_copy: PathBuf,
    /// Where the entry really is, if the compiler may look there.
    pub original_folder: Option<PathBuf>,
}

impl Sources {
    /// Each file with the path of its copy.
    pub fn copies(&self) -> impl Iterator<Item = (&SourceFile, PathBuf)> {
        let helpers = self.files[1..].iter().map(|file| (file, self.folder.join(&file.name)));
        [(&self.files[0], self.entry_copy.clone())].into_iter().chain(helpers)
    }

    /// Where a compiler should put the program.
    pub fn binary(&self) -> PathBuf {
        self.top.join(".solution.bin")
    }

    /// A search path of the entry's folder and those above it, any of which may be a project's root.
    pub fn roots(&self) -> OsString {
        let roots = self.folder.ancestors().take_while(|folder| folder.starts_with(&self.top));
        std::env::join_paths(roots).unwrap_or(self.top.clone().into())
    }
}

/// A compiler or an interpreter.
#[derive(Clone, Debug)]
pub struct Tool {
    /// For reports, such as `g++` or `PyPy 3.9.16`.
    pub name: String,
    /// Changes whenever the tool does.
    pub version: String,
    pub program: PathBuf,
    /// What it needs to read, besides the system.
    pub readable: Vec<PathBuf>,
    pub environment: Vec<(String, OsString)>,
}

#[derive(Clone)]
pub struct Recipe {
    pub tool: Tool,
    /// Added to the tool's name in reports.
    pub variant: Option<&'static str>,
    /// Written into the build folder first.
    pub extra_files: Vec<(&'static str, String)>,
    pub compile: Vec<OsString>,
    pub run: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Whether its errors may be shown when no recipe works.
    pub shows_errors: bool,
}

impl Recipe {
    pub fn new(tool: &Tool, compile: Vec<OsString>, run: Vec<OsString>) -> Self {
        Self {
            tool: tool.clone(),
            variant: None,
            extra_files: Vec::new(),
            compile,
            run,
            environment: Vec::new(),
            shows_errors: true,
        }
    }
}

pub struct Crash {
    /// Files and lines, innermost first.
    pub places: Vec<(String, usize)>,
    /// Such as `IndexError`. It never quotes the input.
    pub kind: String,
    pub message: String,
}

/// Some compilers refuse a byte-order mark, so it is dropped.
pub fn read_code(path: &Path, language: &dyn Language) -> io::Result<Result<String, Rejection>> {
    if fs::metadata(path)?.len() > MAX_SOURCE_BYTES {
        return Ok(Err(Rejection::SourceTooLarge));
    }
    let bytes = fs::read(path)?;
    Ok(language.code(path, decode(&bytes).trim_start_matches('\u{feff}').to_owned()))
}

pub fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension()
        .is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// The first of the names that is on PATH.
pub fn on_path(names: &[&str]) -> io::Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    std::path::absolute(found.ok_or_else(|| {
        let either = |first: Value, second: Value| {
            unworded!("either", first = first, second = second).into()
        };
        let names = names.iter().map(|&name| Value::from(name)).reduce(either);
        ProgramError::NoTool { names: names.unwrap_or("".into()) }
    })?)
}

/// Splits `main.cpp:12` or `main.cpp:12:5`, with anything after it, into the file and the line.
pub fn place(text: &str) -> Option<(String, usize)> {
    let is_line =
        |(at, _): &(usize, &str)| text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
    let (at, _) = text.match_indices(':').find(is_line)?;
    let line = text[at + 1..].split(|character: char| !character.is_ascii_digit()).next()?;
    Some((text[..at].to_owned(), line.parse().ok()?))
}

/// Java and Python read file names by the locale, so Korean ones need one that is UTF-8.
pub const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

macro_rules! arguments {
    ($($argument:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($argument)),*] };
}
pub(crate) use arguments;
