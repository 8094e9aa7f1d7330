//! From a solution to something that can be run.

mod command;
mod recipe;
mod source_file;

use std::fs;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use recipe::Recipe;
pub use source_file::SourceFile;
use tempfile::TempDir;

use super::limits::{COMPILE_LIMITS, Limits, MEBIBYTE};
use super::remark::{Rejection, Warning};
use super::runner::{Launch, Run, Runner, scratch_folder};
use super::source;
use super::submission::{Kind, Language, Submission};
use crate::engine::text::{clipped, io_cause, to_utf8};

const MAX_SOURCE_BYTES: u64 = 16 * MEBIBYTE;
const ERROR_LINES: usize = 4;

pub enum Build {
    Ready(Program),
    Rejected(Rejection),
    /// Not the solution's fault, such as a missing compiler.
    Impossible(String),
}

#[derive(Default)]
pub struct Program {
    pub(super) launch: Launch,
    pub(super) source: Option<SourceFile>,
    /// What built or runs it, such as `g++` or `PyPy`.
    pub tool: String,
    pub warnings: Vec<Warning>,
}

/// Holds every build until it is dropped.
pub struct BuildDir(TempDir);

impl BuildDir {
    pub fn new() -> Result<Self> {
        scratch_folder().map(Self).context("cannot make a scratch folder")
    }

    pub fn build(&self, solution: &Submission, runner: &mut Runner) -> Build {
        let built = match &solution.kind {
            Kind::Source(path, language) => self.build_source(path, *language, runner),
            Kind::Executable(path) => std::path::absolute(path)
                .map(|path| Program::ready_made(vec![path.into()], "executable")),
            Kind::Command(text) => {
                command::arguments(text).map(|arguments| Program::ready_made(arguments, "command"))
            }
        };
        built.unwrap_or_else(|error| Build::Impossible(io_cause(&error)))
    }

    fn build_source(
        &self,
        path: &Path,
        language: Language,
        runner: &mut Runner,
    ) -> io::Result<Build> {
        if fs::metadata(path)?.len() > MAX_SOURCE_BYTES {
            return Ok(Build::Rejected(Rejection::SourceTooLarge));
        }
        let text = source::decode(&fs::read(path)?, language);
        // Each is built from a copy in its own folder, so names, encodings and neighbours do not matter.
        let folder = tempfile::tempdir_in(self.0.path())?.keep();
        let copy = folder.join(recipe::file_name(language, &text));
        fs::write(&copy, &text)?;
        let source = SourceFile { language, copy, original: std::path::absolute(path)?, text };

        let Recipe { compile, mut launch, tool } = Recipe::new(&source, runner)?;
        let compiled = runner.run(&compile, b"", COMPILE_LIMITS)?;
        if compiled.ended.status != 0 {
            return Ok(Build::Rejected(source.first_errors(&compiled)));
        }
        if language == Language::Java && source::java_names(&source.text).main.is_none() {
            return Ok(Build::Rejected(Rejection::NoMainClass));
        }
        let mut warnings = Vec::new();
        for name in source::opened_files(&source.text, language) {
            let supplied = source::suppliable(&name);
            warnings.push(Warning::OpensFile { name, is_supplied: supplied.is_some() });
            launch.input_names.extend(supplied);
        }
        Ok(Build::Ready(Program { launch, source: Some(source), tool, warnings }))
    }
}

impl Program {
    fn ready_made(arguments: Vec<std::ffi::OsString>, tool: &str) -> Build {
        let launch = Launch { arguments, ..Launch::default() };
        Build::Ready(Self { launch, tool: tool.to_owned(), ..Self::default() })
    }

    pub(super) fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.language)
    }

    pub(super) fn launch_within(&self, limits: Limits) -> Launch {
        let mut launch = self.launch.clone();
        if self.language() == Some(Language::Java) {
            launch
                .arguments
                .insert(1, format!("-Xmx{}m", (limits.heap_bytes / MEBIBYTE).max(8)).into());
        }
        launch
    }

    /// A C or C++ program again, with the address and undefined-behaviour sanitizers.
    pub(super) fn sanitized(&self, runner: &mut Runner) -> Option<Launch> {
        let Recipe { compile, launch, .. } = Recipe::sanitized(self.source.as_ref()?)?;
        let compiled = runner.run(&compile, b"", COMPILE_LIMITS).ok()?;
        (compiled.ended.status == 0)
            .then(|| Launch { input_names: self.launch.input_names.clone(), ..launch })
    }
}

impl SourceFile {
    /// A tool's output, with the user's own file name in place of the copy's path.
    pub fn in_users_terms(&self, output: &[u8]) -> String {
        let name = self.original.file_name().unwrap_or_default().to_string_lossy();
        String::from_utf8_lossy(&to_utf8(output)).replace(&*self.copy.to_string_lossy(), &name)
    }

    fn first_errors(&self, compiled: &Run) -> Rejection {
        if compiled.ended.stopped_for.is_some() {
            return Rejection::CompilerStopped;
        }
        let output = self.in_users_terms(&[&compiled.stderr[..], &compiled.stdout].concat());
        let first = output
            .lines()
            .position(|line| line.contains("error") || line.contains("undefined"))
            .unwrap_or(0);
        let lines =
            output.lines().skip(first).filter(|line| !line.trim().is_empty()).take(ERROR_LINES);
        Rejection::Compiler(
            lines.map(|line| clipped(&line.replace('\t', " "), 200)).collect::<Vec<_>>().join("\n"),
        )
    }
}
