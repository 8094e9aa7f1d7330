//! The commands that build and run each language, with the tools on PATH.

use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use super::SourceFile;
use crate::grader::judge::limits::COMPILE_LIMITS;
use crate::grader::judge::runner::{Launch, Runner};
use crate::grader::judge::source::java_names;
use crate::grader::judge::submission::Language;

/// Java reads file names by the locale, so Korean ones need one that is UTF-8.
const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
const PYTHON_SYNTAX_CHECK: &str = "\
import sys
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as fault:
    sys.exit('%s:%s: error: %s\\n%s' % (sys.argv[1], getattr(fault, 'lineno', 1), getattr(fault, 'msg', fault), getattr(fault, 'text', '') or ''))";

pub struct Recipe {
    pub compile: Launch,
    pub launch: Launch,
    pub tool: String,
}

macro_rules! arguments {
    ($($argument:expr),* $(,)?) => { vec![$(OsString::from($argument)),*] };
}

pub fn file_name(language: Language, text: &str) -> String {
    match language {
        Language::C => "solution.c".to_owned(),
        Language::Cpp => "solution.cpp".to_owned(),
        Language::Rust => "solution.rs".to_owned(),
        Language::Python => "solution.py".to_owned(),
        Language::Java => format!("{}.java", java_names(text).public.as_deref().unwrap_or("Main")),
    }
}

impl Recipe {
    /// Fails if a tool is missing.
    pub fn new(source: &SourceFile, runner: &mut Runner) -> io::Result<Self> {
        let SourceFile { copy, .. } = source;
        let (folder, binary) = (copy.parent().unwrap_or(copy), copy.with_extension("bin"));
        match source.language {
            Language::C | Language::Cpp => Self::native(source, binary, &["-O2"], &[]),
            Language::Rust => {
                let compile = arguments![
                    tool(&["rustc"])?,
                    "-O",
                    "--edition=2021",
                    "-Awarnings",
                    "--color=never",
                    copy,
                    "-o",
                    &binary
                ];
                Ok(Self::of(compile, arguments![binary], &[("RUST_BACKTRACE", "0")], "rustc"))
            }
            Language::Java => {
                let compile = arguments![
                    tool(&["javac"])?,
                    "-J-XX:+UseSerialGC",
                    "-J-XX:TieredStopAtLevel=1",
                    "-encoding",
                    "UTF-8",
                    "-nowarn",
                    "-d",
                    folder,
                    copy
                ];
                let class = java_names(&source.text).main.unwrap_or_default();
                let flags = [
                    "-Xss64m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Dfile.encoding=UTF-8",
                    "-DONLINE_JUDGE=1",
                ];
                let launch = [
                    arguments![tool(&["java"])?],
                    flags.map(OsString::from).into(),
                    arguments!["-cp", folder, class],
                ]
                .concat();
                Ok(Self::of(compile, launch, &[("LC_ALL", UTF8_LOCALE)], "Java"))
            }
            Language::Python => {
                let (python, name) = python(runner)?;
                let compile = arguments![&python, "-Wignore", "-c", PYTHON_SYNTAX_CHECK, copy];
                // PyPy sizes its nursery by the CPU's cache, which would make memory differ by machine.
                let environment =
                    [("LC_ALL", UTF8_LOCALE), ("PYTHONUTF8", "1"), ("PYPY_GC_NURSERY", "4M")];
                Ok(Self::of(compile, arguments![python, "-B", copy], &environment, &name))
            }
        }
    }

    /// `None` for other languages than C and C++.
    pub fn sanitized(source: &SourceFile) -> Option<Self> {
        let flags = [
            "-g",
            "-O0",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
        ];
        let environment = [
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"),
            ("UBSAN_OPTIONS", "print_stacktrace=1"),
        ];
        let is_native = matches!(source.language, Language::C | Language::Cpp);
        is_native.then(|| {
            Self::native(source, source.copy.with_extension("sanitized"), &flags, &environment).ok()
        })?
    }

    fn native(
        source: &SourceFile,
        binary: PathBuf,
        flags: &[&str],
        environment: &[(&str, &str)],
    ) -> io::Result<Self> {
        let (compiler, standard) = match source.language {
            Language::C => (tool(&["gcc", "clang", "cc"])?, "-std=gnu11"),
            _ => (tool(&["g++", "clang++", "c++"])?, "-std=gnu++17"),
        };
        let name = compiler.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let headers = source.original.parent().unwrap_or(&source.original);
        let mut compile = arguments![
            compiler,
            standard,
            "-w",
            "-DONLINE_JUDGE",
            "-iquote",
            headers,
            &source.copy,
            "-o",
            &binary,
            "-lm",
            "-pthread"
        ];
        compile.extend(flags.iter().map(OsString::from));
        Ok(Self::of(compile, arguments![binary], environment, &name))
    }

    fn of(
        compile: Vec<OsString>,
        launch: Vec<OsString>,
        environment: &[(&str, &str)],
        tool: &str,
    ) -> Self {
        let with = |arguments: Vec<OsString>, environment: &[(&str, &str)]| {
            let environment = environment
                .iter()
                .map(|&(name, value)| (name.to_owned(), value.to_owned()))
                .collect();
            Launch { arguments, environment, input_names: Vec::new() }
        };
        Self {
            compile: with(compile, &[("LC_ALL", UTF8_LOCALE)]),
            launch: with(launch, environment),
            tool: tool.to_owned(),
        }
    }
}

/// The first of the names that is on PATH.
fn tool(names: &[&str]) -> io::Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    std::path::absolute(
        found.ok_or_else(|| io::Error::other(format!("{} is not on PATH", names.join(" or "))))?,
    )
}

/// The interpreter itself and its name. What is on PATH is often a slow script that starts it.
fn python(runner: &mut Runner) -> io::Result<(OsString, String)> {
    const ASK: &str = "import platform as p, sys; print(p.python_implementation(), p.python_version()); print(sys.executable)";
    let names = ["pypy3", "python3", "python"];
    tool(&names)?;
    for python in names.iter().filter_map(|name| tool(&[name]).ok()) {
        let run = runner.run(
            &Launch { arguments: arguments![python, "-c", ASK], ..Launch::default() },
            b"",
            COMPILE_LIMITS,
        )?;
        let lines: Vec<&[u8]> = run.stdout.split(|&byte| byte == b'\n').collect();
        if let ([name, path @ [_, ..], ..], 0) = (&lines[..], run.ended.status) {
            return Ok((
                OsString::from_vec(path.to_vec()),
                String::from_utf8_lossy(name).into_owned(),
            ));
        }
    }
    Err(io::Error::other("the pypy3 or python3 on PATH does not start"))
}
