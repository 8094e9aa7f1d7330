//! Running a compiler, and reading how it ended.

use std::path::Path;
use std::{fs, io};

use super::language::{Recipe, SharedHeader, Sources, UTF8_LOCALE};
use super::precompiled::Precompiled;
use super::toolchains::Toolchains;
use crate::engine::text::{clipped, decode};
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::limits::COMPILE_LIMITS;
use crate::grader::programs::judge::process::confinement::Confinement;
use crate::grader::programs::judge::process::runner::{Launch, Run, Runner};
use crate::grader::programs::judge::process::scratch::is_disk_short;
use crate::grader::programs::judge::process::{Excess, system};
use crate::grader::programs::judge::remark::Rejection;
use crate::grader::programs::judge::verdict::is_repeatable;

const ERROR_LINES: usize = 4;

/// What building needs. `build.rs` has the steps around the compiler.
pub struct Builder<'a> {
    pub toolchains: &'a Toolchains,
    pub precompiled: &'a Precompiled,
    pub confinement: &'a Confinement,
    pub runner: &'a mut Runner,
}

impl Builder<'_> {
    /// A compiler's own rejection comes with all of its output.
    pub fn follow(
        &mut self,
        recipe: &Recipe,
        sources: &Sources,
        header: Option<SharedHeader>,
    ) -> io::Result<Result<(), Rejection>> {
        let quick = header.and_then(|header| self.run_with_header(&header, recipe, sources));
        let Run { ended, stdout, stderr, .. } =
            quick.map_or_else(|| self.run_compiler(recipe, sources, None), Ok)?;
        let output = in_users_terms(&[stderr, stdout].concat(), sources);
        if ended.status == 0 {
            Ok(Ok(()))
        } else if ended.stopped_for == Some(Excess::Files) && ended.had_usual_room() {
            Ok(Err(Rejection::CompilerOutOfRoom))
        } else if ended.stopped_for == Some(Excess::Files)
            || !ended.had_its_room
            || ended.was_disk_short && output.contains("No space left on device")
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
        sources: &Sources,
    ) -> Option<Run> {
        let shared = self.precompiled.folder(header, &recipe.tool, |making, folder| {
            !is_disk_short()
                && self
                    .run_compiler(
                        making,
                        &Sources { top: folder.to_owned(), ..Sources::default() },
                        None,
                    )
                    .is_ok_and(|run| run.ended.status == 0)
                && !is_disk_short()
        })?;
        let compile = [recipe.compile.clone(), vec!["-I".into(), shared.clone().into()]].concat();
        let run = self
            .run_compiler(&Recipe { compile, ..recipe.clone() }, sources, Some(&shared))
            .ok()?;
        (run.ended.status == 0 || run.ended.stopped_for == Some(Excess::Cpu)).then_some(run)
    }

    /// It may write only among the sources, and may also read `shared`.
    pub fn run_compiler(
        &mut self,
        recipe: &Recipe,
        sources: &Sources,
        shared: Option<&Path>,
    ) -> io::Result<Run> {
        let folder = &sources.top;
        recipe.extra_files.iter().try_for_each(|(name, text)| write(&folder.join(name), text))?;
        let mut launch = Launch {
            arguments: recipe.compile.clone(),
            is_compiler: true,
            taken_bytes: sources.copied_bytes,
            build_folder: Some(folder.to_owned()),
            ..launch(self.confinement, recipe, folder)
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
}

/// For a compiler, or for what it has built.
pub fn launch(confinement: &Confinement, recipe: &Recipe, folder: &Path) -> Launch {
    let own = recipe.environment.iter().map(|(name, value)| ((*name).to_owned(), value.clone()));
    let access = || confinement.access(&recipe.tool.readable, &[folder.to_owned()]);
    Launch {
        arguments: recipe.run.clone(),
        environment: recipe.tool.environment.iter().cloned().chain(own).collect(),
        has_own_temporary_folder: true,
        access: confinement.covers(true).then(access),
        ..Launch::default()
    }
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, text)
}

/// A tool's output, with the user's own file names in place of the copies' paths.
fn in_users_terms(output: &[u8], sources: &Sources) -> String {
    let entry = sources.files[0].name.to_string_lossy();
    let copy = sources.entry_copy.file_name().unwrap_or_default().to_string_lossy();
    // A linker names a source without its folder.
    let text = decode(output)
        .replace(&*sources.entry_copy.to_string_lossy(), &entry)
        .replace(&format!("{copy}:("), &format!("{entry}:("));
    [&sources.folder, &sources.top]
        .iter()
        .fold(text, |text, folder| text.replace(&format!("{}/", folder.display()), ""))
}

pub fn first_errors(output: &str) -> String {
    let first = output
        .lines()
        .position(|line| {
            ["error", "undefined", "multiple definition"].iter().any(|word| line.contains(word))
        })
        .unwrap_or(0);
    let lines = output.lines().skip(first).filter(|line| !line.trim().is_empty()).take(ERROR_LINES);
    let mut lines = Vec::from_iter(lines.map(|line| clipped(&line.replace('\t', " "), 200)));
    // A line such as `At global scope:` only opens the next error.
    if lines.len() == ERROR_LINES {
        lines.pop_if(|last| last.ends_with(':'));
    }
    lines.join("\n")
}
