//! From a submission to a program.

pub mod command;
pub mod compiler;
pub mod fingerprint;
pub mod input_names;
pub mod language;
pub mod languages;
pub mod lexer;
mod needs;
pub mod precompiled;
pub mod project;
pub mod source;
pub mod toolchains;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use foldhash::HashSet;

use super::process::runner::Launch;
use super::process::scratch::Scratch;
use super::process::system;
use super::program::{Built, Program};
use super::remark::{InputFile, Rejection};
use super::submission::{Kind, Submission};
use super::verdict::Verdict;
use crate::grader::programs::error::ProgramError;
use compiler::{Builder, first_errors, launch, write};
use input_names::{OpenedFile, opened_files, suppliable};
use language::{Language, Recipe, SourceFile, Sources, Tool, has_extension, place};
use lexer::lex;
use source::{Source, inside};

/// The inner error is the submission's fault. The outer one is not, as with a missing compiler.
pub type Build = io::Result<Result<Program, Rejection>>;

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
            input_files: Vec::new(),
            second: None,
        }))
    }

    fn build_source(&mut self, source: &Source) -> Build {
        let (language, files) = match source.read_all()? {
            Ok(files) => (source.language, files),
            Err(rejection) => return Ok(Err(rejection)),
        };
        let tools = self.toolchains.of(language, self.runner)?;
        let sets = [vec![files], source.other_sets()?].concat();
        let built = match self.compile(language, tools, &sets, Some(source))? {
            Ok(built) => built,
            Err(rejection @ Rejection::Compiler(_)) => {
                return self.check_toolchain(language, tools).map(|()| Err(rejection));
            }
            Err(rejection) => return Ok(Err(rejection)),
        };

        let used = tools.iter().position(|tool| tool.program == built.recipe.tool.program);
        let mut program = self.ready(built, Some(source));
        if let Some(others @ [_, ..]) = used.map(|used| &tools[used + 1..]) {
            let second = self.compile(language, others, &sets, Some(source))?.ok();
            program.second = second.map(|built| Box::new(self.ready(built, Some(source))));
        }
        Ok(Ok(program))
    }

    fn ready(&self, built: Built, source: Option<&Source>) -> Program {
        let Sources { top, folder, files, .. } = &built.sources;
        let (mut launch, mut input_files) =
            (launch(self.confinement, &built.recipe, top), Vec::new());
        let data = source
            .and_then(|source| Some(source.project.as_ref()?.data(source.place_in_project(), top)));
        let mut data = data.unwrap_or_default();
        for OpenedFile { name, is_stdin } in
            files.iter().flat_map(|file| opened_files(&lex(&file.code, built.language.comments())))
        {
            let supplied = suppliable(&name);
            let plain = PathBuf::from_iter(Path::new(&name).iter().filter(|&step| step != "."));
            if !is_stdin && data.iter().any(|file| file.name == plain) {
                continue;
            }
            data.retain(|file| file.name != plain);
            // A program that looks beside its own file finds a link there. All runs share that
            // folder, and for each of them the link leads to its own standard input.
            if let Some(path) = supplied
                .as_deref()
                .and_then(inside)
                .map(|name| folder.join(name))
                .filter(|path| !built.language.has_file(path))
            {
                data.retain(|file| file.source != path);
                let _ = fs::remove_file(&path);
                let _ = fs::create_dir_all(path.parent().unwrap_or(&path))
                    .and_then(|()| system::link("/dev/stdin".as_ref(), &path));
            }
            input_files.push(InputFile { name, is_supplied: supplied.is_some(), is_needed: false });
            launch.input_names.extend(supplied);
        }
        launch.data = data.into();
        let Recipe { tool, variant, .. } = &built.recipe;
        let tool = variant.map_or(tool.name.clone(), |variant| format!("{} {variant}", tool.name));
        Program { launch, tool, input_files, built: Some(built), second: None }
    }

    /// Each is built from copies in its own folder, so names, encodings and neighbours do not matter.
    /// Each of the `sets` is the entry with its helpers, and the first that builds is used.
    fn compile(
        &mut self,
        language: &'static dyn Language,
        tools: &[Tool],
        sets: &[Vec<SourceFile>],
        source: Option<&Source>,
    ) -> io::Result<Result<Built, Rejection>> {
        let folder = Scratch::new()?;
        let mut sources = self.lay_out(folder.path(), source)?;
        let (names, mut header) =
            (language.entry_names(&sets[0][0]), language.shared_header(&sets[0]));
        let mut complaints = Vec::new();
        for (set, name) in (0..sets.len()).flat_map(|set| names.iter().map(move |name| (set, name)))
        {
            let files = &sets[set];
            sources.files.clone_from(files);
            sources.entry_copy = sources.folder.join(name);
            // Only a name that we made up can give way to a file of the user's.
            if name.starts_with("solution.")
                && (files[1..].iter().any(|helper| helper.name == Path::new(name))
                    || sources.entry_copy.exists())
            {
                sources.entry_copy.set_file_name(format!("_{name}"));
            }
            sources.copies().try_for_each(|(file, copy)| write(&copy, &file.code))?;
            let recipes = match language.recipes(tools, &sources) {
                Ok(recipes) => recipes,
                Err(rejection) => return Ok(Err(rejection)),
            };
            for recipe in recipes {
                match self.follow(&recipe, &sources, header.take())? {
                    Ok(()) => return Ok(Ok(Built { language, sources, recipe, _folder: folder })),
                    Err(Rejection::Compiler(output)) => {
                        // The errors of a later set are likely to be in files that nobody uses.
                        complaints.extend((recipe.shows_errors && set < 2).then_some(output))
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

    /// Copies the source's project, if it has one. The entry and its helpers come later.
    fn lay_out(&self, top: &Path, source: Option<&Source>) -> io::Result<Sources> {
        let mut sources =
            Sources { top: top.to_owned(), folder: top.to_owned(), ..Sources::default() };
        let Some(source) = source else { return Ok(sources) };
        sources.original_folder = (!self.confinement.covers(true))
            .then(|| std::path::absolute(source.folder()))
            .transpose()?;
        if let Some(project) = &source.project {
            let folder_of =
                |name: &Path| PathBuf::from_iter(top.join(name).parent().unwrap_or(top));
            let mut headers = project.files_for(source.place_in_project());
            headers.retain(|name| has_extension(name, source.language.helper_extensions()));
            let mut seen = HashSet::default();
            // A header may be included with its folders, as `calc/add.h`.
            let folders = headers
                .iter()
                .flat_map(|name| name.ancestors().take_while(|name| *name != Path::new("")))
                .map(folder_of);
            sources.header_folders = folders.filter(|folder| seen.insert(folder.clone())).collect();
            sources.is_project = true;
            sources.folder = folder_of(source.place_in_project());
            sources.copied_bytes = project.copy_to(top, source.language)?;
            // A lone source is built as a judge would, under no name that could hide a library.
            if project.files.iter().filter(|name| source.language.has_file(name)).count() == 1 {
                let _ = fs::remove_file(top.join(source.place_in_project()));
            }
        }
        Ok(sources)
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
            &[vec![SourceFile { name, code: language.empty_program().to_owned() }]],
            None,
        )
    }

    pub fn empty_like(&mut self, program: &Program) -> Option<Program> {
        let Built { language, recipe, .. } = program.built.as_ref()?;
        let built = self.compile_empty(*language, std::slice::from_ref(&recipe.tool)).ok()?.ok()?;
        Some(self.ready(built, None))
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
        (self.run_compiler(&recipe, sources, None).ok()?.ended.status == 0).then(|| Launch {
            input_names: program.launch.input_names.clone(),
            data: program.launch.data.clone(),
            ..launch(self.confinement, &recipe, &sources.top)
        })
    }
}
