//! From a submission to a program.

pub mod command;
pub mod fingerprint;
pub mod input_names;
pub mod language;
pub mod languages;
pub mod lexer;
mod needs;
pub mod precompiled;
pub mod source;
pub mod toolchains;

use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::limits::{COMPILE_LIMITS, MEBIBYTE};
use super::process::Excess;
use super::process::confinement::Confinement;
use super::process::runner::{Launch, Run, Runner};
use super::process::scratch::Scratch;
use super::process::system;
use super::program::{Built, Program};
use super::remark::{Rejection, Warning};
use super::submission::{Kind, Submission};
use super::verdict::{Verdict, is_repeatable};
use crate::engine::text::{clipped, decode};
use crate::grader::programs::error::ProgramError;
use input_names::{opened_files, suppliable};
use language::{Language, Recipe, SharedHeader, SourceFile, Sources, Tool, UTF8_LOCALE, place};
use lexer::lex;
use precompiled::Precompiled;
use source::{Source, inside};
use toolchains::Toolchains;

const ERROR_LINES: usize = 4;
/// With less room than this, a compiler that says the disk is full is believed.
const LEAST_FREE_BYTES: u64 = 256 * MEBIBYTE;
/// A compiler that needs more was given a strange program.
const ROOM_FOR_ANY_BUILD: u64 = 16 * MEBIBYTE;

/// The inner error is the submission's fault. The outer one is not, as with a missing compiler.
pub type Build = io::Result<Result<Program, Rejection>>;

pub(super) struct Builder<'a> {
    pub toolchains: &'a Toolchains,
    pub precompiled: &'a Precompiled,
    pub confinement: &'a Confinement,
    pub runner: &'a mut Runner,
}

impl Builder<'_> {
    pub fn build(&mut self, submission: &Submission) -> Build {
        let (arguments, tool) = match &submission.kind {
            Kind::Source(source) => return self.build_source(source),
            Kind::Executable(path) => (vec![std::path::absolute(path)?.into()], "executable"),
            Kind::Command(text) => (command::arguments(text)?, "command"),
        };
        let access = self.confinement.covers(false).then(|| {
            let words = submission.files();
            let is_command = matches!(submission.kind, Kind::Command(_));
            let program =
                words.first().filter(|_| is_command).and_then(|word| which::which(word).ok());
            let (files, folders): (Vec<PathBuf>, _) = words
                .iter()
                .filter_map(|word| word.canonicalize().ok())
                .partition(|path| path.is_file());
            let tools: Vec<PathBuf> = program
                .iter()
                .flat_map(|program| needs::beside_bin(program))
                .chain(folders)
                .collect();
            self.confinement.access(&tools, &files)
        });
        let launch = Launch { arguments, access, ..Launch::default() };
        Ok(Ok(Program {
            launch,
            built: None,
            tool: tool.to_owned(),
            warnings: Vec::new(),
            second: None,
        }))
    }

    fn build_source(&mut self, source: &Source) -> Build {
        let (language, files) = match source.read_all()? {
            Ok(files) => (source.language, files),
            Err(rejection) => return Ok(Err(rejection)),
        };
        let original_folder = (!self.confinement.covers(true))
            .then(|| std::path::absolute(source.folder()))
            .transpose()?;
        let tools = self.toolchains.of(language, self.runner)?;
        let built = match self.compile(language, tools, files.clone(), original_folder.clone())? {
            Ok(built) => built,
            Err(rejection @ Rejection::Compiler(_)) => {
                return self.check_toolchain(language, tools).map(|()| Err(rejection));
            }
            Err(rejection) => return Ok(Err(rejection)),
        };

        let used = tools.iter().position(|tool| tool.program == built.recipe.tool.program);
        let mut program = self.ready(built);
        if let Some(others @ [_, ..]) = used.map(|used| &tools[used + 1..]) {
            let second = self.compile(language, others, files, original_folder)?.ok();
            program.second = second.map(|built| Box::new(self.ready(built)));
        }
        Ok(Ok(program))
    }

    fn ready(&self, built: Built) -> Program {
        let (mut launch, mut warnings) =
            (self.launch(&built.recipe, &built.sources.folder), Vec::new());
        for name in built
            .sources
            .files
            .iter()
            .flat_map(|file| opened_files(&lex(&file.code, built.language.comments())))
        {
            let supplied = suppliable(&name);
            // A program that looks beside its own file finds a link there. All runs share that
            // folder, and for each of them the link leads to its own standard input.
            if let Some(path) =
                supplied.as_deref().and_then(inside).map(|name| built.sources.folder.join(name))
            {
                let _ = fs::create_dir_all(path.parent().unwrap_or(&path))
                    .and_then(|()| system::link_to_standard_input(&path));
            }
            warnings.push(Warning::NamesFile { name, is_supplied: supplied.is_some() });
            launch.input_names.extend(supplied);
        }
        let Recipe { tool, variant, .. } = &built.recipe;
        let tool = variant.map_or(tool.name.clone(), |variant| format!("{} {variant}", tool.name));
        Program { launch, tool, warnings, built: Some(built), second: None }
    }

    /// Each is built from copies in its own folder, so names, encodings and neighbours do not matter.
    fn compile(
        &mut self,
        language: &'static dyn Language,
        tools: &[Tool],
        files: Vec<SourceFile>,
        original_folder: Option<PathBuf>,
    ) -> io::Result<Result<Built, Rejection>> {
        let folder = Scratch::new()?;
        let (names, mut header) = (language.entry_names(&files[0]), language.shared_header(&files));
        let mut sources = Sources {
            folder: folder.path().to_owned(),
            files,
            entry_copy: PathBuf::new(),
            original_folder,
        };
        let mut complaints = Vec::new();
        for mut name in names {
            while sources.files[1..].iter().any(|helper| helper.name == Path::new(&name)) {
                name.insert(0, '_');
            }
            sources.entry_copy = sources.folder.join(name);
            sources.copies().try_for_each(|(file, copy)| write(&copy, &file.code))?;
            let recipes = match language.recipes(tools, &sources) {
                Ok(recipes) => recipes,
                Err(rejection) => return Ok(Err(rejection)),
            };
            for recipe in recipes {
                match self.follow(&recipe, &sources, header.take())? {
                    Ok(()) => return Ok(Ok(Built { language, sources, recipe, _folder: folder })),
                    Err(Rejection::Compiler(output)) => {
                        complaints.extend(recipe.shows_errors.then_some(output))
                    }
                    Err(rejection) => return Ok(Err(rejection)),
                }
            }
        }
        // The way with the fewest errors, or that got furthest, is the likeliest to be the author's.
        let output = complaints.into_iter().min_by_key(|output| {
            (output.matches("error").count(), Reverse(place(output).map(|(_, line)| line)))
        });
        Ok(Err(Rejection::Compiler(first_errors(&output.unwrap_or_default()))))
    }

    /// A compiler's own rejection comes with all of its output.
    fn follow(
        &mut self,
        recipe: &Recipe,
        sources: &Sources,
        header: Option<SharedHeader>,
    ) -> io::Result<Result<(), Rejection>> {
        let quick =
            header.and_then(|header| self.run_with_header(&header, recipe, &sources.folder));
        let Run { ended, stdout, stderr, .. } =
            quick.map_or_else(|| self.run_compiler(recipe, &sources.folder, None), Ok)?;
        let output = in_users_terms(&[stderr, stdout].concat(), sources);
        if ended.status == 0 {
            Ok(Ok(()))
        } else if ended.stopped_for == Some(Excess::Files) && ended.room_bytes >= ROOM_FOR_ANY_BUILD
        {
            Ok(Err(Rejection::CompilerOutOfRoom))
        } else if ended.was_cramped
            || output.contains("No space left on device") && is_nearly_full(&sources.folder)
        {
            Err(ProgramError::ScratchDiskFull.into())
        } else if ended.stopped_for.is_some() || !is_repeatable(ended) {
            Ok(Err(Rejection::CompilerStopped))
        } else {
            Ok(Err(Rejection::Compiler(output)))
        }
    }

    /// Follows the recipe with the compiled header. `None` if there is none, or if the recipe might
    /// end in another way without it.
    fn run_with_header(
        &mut self,
        header: &SharedHeader,
        recipe: &Recipe,
        folder: &Path,
    ) -> Option<Run> {
        let shared = self.precompiled.folder(header, &recipe.tool, |making, folder| {
            !is_nearly_full(folder)
                && self.run_compiler(making, folder, None).is_ok_and(|run| run.ended.status == 0)
                && !is_nearly_full(folder)
        })?;
        let compile = [recipe.compile.clone(), vec!["-I".into(), shared.clone().into()]].concat();
        let run =
            self.run_compiler(&Recipe { compile, ..recipe.clone() }, folder, Some(&shared)).ok()?;
        (run.ended.status == 0 || run.ended.stopped_for == Some(Excess::Cpu)).then_some(run)
    }

    fn compile_empty(
        &mut self,
        language: &'static dyn Language,
        tools: &[Tool],
    ) -> io::Result<Result<Built, Rejection>> {
        let name = format!("empty.{}", language.extensions()[0]).into();
        self.compile(
            language,
            tools,
            vec![SourceFile { name, code: language.empty_program().to_owned() }],
            None,
        )
    }

    pub fn empty_like(&mut self, program: &Program) -> Option<Program> {
        let Built { language, recipe, .. } = program.built.as_ref()?;
        let built = self.compile_empty(*language, std::slice::from_ref(&recipe.tool)).ok()?.ok()?;
        Some(self.ready(built))
    }

    /// Fails if not even an empty program builds.
    fn check_toolchain(
        &mut self,
        language: &'static dyn Language,
        tools: &[Tool],
    ) -> io::Result<()> {
        let said = match self.compile_empty(language, tools)? {
            Ok(_) => return Ok(()),
            Err(Rejection::Compiler(lines)) => lines,
            Err(_) => String::new(),
        };
        let language = language.name();
        Err(if self.confinement.covers(true) {
            ProgramError::BrokenConfinedCompiler { language, said }.into()
        } else {
            ProgramError::BrokenCompiler { language, said }.into()
        })
    }

    /// The program again, built to name the line of a failure with this verdict.
    pub fn instrumented(&mut self, program: &Program, verdict: Verdict) -> Option<Launch> {
        let Built { language, sources, recipe, .. } = program.built.as_ref()?;
        let recipe = match verdict {
            Verdict::TimeLimit => language.stopping(recipe, sources)?,
            _ => language.sanitized(recipe)?,
        };
        (self.run_compiler(&recipe, &sources.folder, None).ok()?.ended.status == 0).then(|| {
            Launch {
                input_names: program.launch.input_names.clone(),
                ..self.launch(&recipe, &sources.folder)
            }
        })
    }

    /// It may write only in `folder`, and may also read `shared`.
    fn run_compiler(
        &mut self,
        recipe: &Recipe,
        folder: &Path,
        shared: Option<&Path>,
    ) -> io::Result<Run> {
        recipe.extra_files.iter().try_for_each(|(name, text)| write(&folder.join(name), text))?;
        let mut launch = Launch {
            arguments: recipe.compile.clone(),
            is_compiler: true,
            build_folder: Some(folder.to_owned()),
            ..self.launch(recipe, folder)
        };
        // A compiler looks for its assembler and linker on the user's PATH.
        launch.environment.extend([
            ("LC_ALL".to_owned(), UTF8_LOCALE.into()),
            ("PATH".to_owned(), std::env::var_os("PATH").unwrap_or_default()),
        ]);
        if let Some(access) = &mut launch.access {
            access.readable.extend(shared.map(Into::into));
        }
        let compiled = self.runner.run(&launch, b"", COMPILE_LIMITS)?;
        // Without the proxy, a confined linker may not change a file's mode.
        let program = Path::new(&recipe.run[0]);
        if compiled.ended.status == 0 && program.starts_with(folder) {
            fs::set_permissions(program, system::private()?)?;
        }
        Ok(compiled)
    }

    fn launch(&self, recipe: &Recipe, folder: &Path) -> Launch {
        let own = recipe
            .environment
            .iter()
            .map(|&(name, value)| (name.to_owned(), OsString::from(value)));
        let access = || self.confinement.access(&recipe.tool.readable, &[folder.to_owned()]);
        Launch {
            arguments: recipe.run.clone(),
            environment: recipe.tool.environment.iter().cloned().chain(own).collect(),
            input_names: Vec::new(),
            has_own_temporary_folder: true,
            is_compiler: false,
            build_folder: None,
            access: self.confinement.covers(true).then(access),
        }
    }
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, text)
}

fn is_nearly_full(folder: &Path) -> bool {
    system::free_bytes(folder).is_ok_and(|free| free < LEAST_FREE_BYTES)
}

/// A tool's output, with the user's own file names in place of the copies' paths.
fn in_users_terms(output: &[u8], sources: &Sources) -> String {
    let entry = sources.files[0].name.to_string_lossy();
    let text = decode(output).replace(&*sources.entry_copy.to_string_lossy(), &entry);
    text.replace(&format!("{}/", sources.folder.display()), "")
}

fn first_errors(output: &str) -> String {
    let first = output
        .lines()
        .position(|line| line.contains("error") || line.contains("undefined"))
        .unwrap_or(0);
    let lines = output.lines().skip(first).filter(|line| !line.trim().is_empty()).take(ERROR_LINES);
    lines.map(|line| clipped(&line.replace('\t', " "), 200)).collect::<Vec<_>>().join("\n")
}
