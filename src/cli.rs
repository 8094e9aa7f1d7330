//! The command line: flags in, words and exit codes out.
//!
//! | Noun | Meaning |
//! |---|---|
//! | flags | What the user typed, as clap parsed it (`args`) |
//! | settings | The flags of one command as plain values |
//! | command | A file in `commands/`, which joins the parts below to do one job |
//! | view | Code in `view/` that turns typed results into a table, a page or terminal text |
//! | [`Ending`] | Whether every case passed. An error means that the work could not be done |
//!
//! For `sharktail check tests`, `dispatch` turns the flags into settings and calls
//! `commands::check`. That runs the pipeline with `view::check` to word each row, prints a summary,
//! and returns an ending, which `main` turns into exit code 0 or 1.

mod args;
mod commands;
mod context;
mod error;
mod flags;
#[cfg(fuzzing)]
pub mod fuzzing;
mod judging;
mod manual;
mod reports;
mod view;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::batch::inputs::{InputFinder, Shard};
use crate::batch::output::destination::is_closed_pipe;
use crate::batch::output::interrupt::{self, EXIT_INTERRUPTED};
use crate::batch::output::table::Format;
use crate::engine::Problem;
use crate::engine::simd::SimdLevel;
use args::{Cli, Command, InputFlags, TableFlags};
use commands::{Inputs, Table, bench};
use context::Ending;
use flags::common::CommonFlags;
use flags::files::FormatChoice;
use flags::values::ProblemChoice;

/// Runs the `sharktail` command. It is public only for the binary, and no part of the API.
#[doc(hidden)]
pub fn main() -> ExitCode {
    if std::env::args_os()
        .nth(1)
        .is_some_and(|first| first == crate::grader::programs::judge::SUPERVISOR_ARGUMENT)
    {
        return crate::grader::programs::judge::supervise();
    }
    let Cli { command, engine } = manual::parse();
    match dispatch(command, engine) {
        _ if interrupt::is_requested() => ExitCode::from(EXIT_INTERRUPTED),
        Ok(Ending::Passed) => ExitCode::SUCCESS,
        Ok(Ending::Failed) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            view::terminal::console::fatal(&error);
            ExitCode::from(2)
        }
    }
}

fn dispatch(command: Command, engine: CommonFlags) -> Result<Ending> {
    let context = &engine.resolve()?;
    match command {
        Command::Run(command) => command.run(context),
        Command::Solve(command) => command.run(context),
        Command::Answers(command) => command.run(context),
        Command::Check(command) => command.run(context),
        Command::Pack(command) => command.run(context),
        Command::Coverage(command) => command.run(context),
        Command::Gen(command) => command.run(context),
        Command::Grade(command) => command.run(context),
        Command::Hunt(command) => command.run(context),
        Command::Trace(command) => command.run(context),
        Command::Mistakes(command) => command.run(context),
        Command::Completions { shell } => manual::completions(shell),

        Command::Man => manual::man_page(),
        Command::Bench(mut flags) => {
            let has_programs = !flags.solution.is_empty() || !flags.command.is_empty();
            let solutions = has_programs.then(|| judging::timed_programs(context, &mut flags));
            let settings = bench::Settings {
                backends: if context.is_level_chosen {
                    vec![context.level]
                } else {
                    SimdLevel::available().collect()
                },
                repeats: flags.repeats,
                count: flags.count,
                profile: flags.profile,
                sizes: flags.size,
                sweep: flags.sweep,
                html: flags.html,
                baseline: flags.baseline,
                tolerance: flags.tolerance,
            };
            bench::bench(
                context,
                flags.inputs.resolve(flags.paths, None)?,
                &flags.table.resolve()?,
                &settings,
                solutions,
            )
        }
    }
}

impl InputFlags {
    fn only(problem: Option<Problem>) -> Self {
        Self { problem: problem.map(|problem| ProblemChoice(Some(problem))), glob: None }
    }

    fn resolve(self, paths: Vec<PathBuf>, shard: Option<Shard>) -> Result<Inputs> {
        let finder = InputFinder::new(self.glob.as_deref())?;
        Ok(Inputs {
            paths,
            finder,
            problem: self.problem.and_then(|choice| choice.0),
            is_other: matches!(self.problem, Some(ProblemChoice(None))),
            shard: shard.unwrap_or(Shard::WHOLE),
        })
    }
}

impl TableFlags {
    fn resolve(self) -> Result<Table> {
        let format = match self.format {
            None | Some(FormatChoice::Csv) => Format::Csv { with_bom: self.bom },
            Some(FormatChoice::Jsonl) if self.bom => {
                bail!("--bom is for CSV; JSON Lines must not start with a byte-order mark")
            }
            Some(FormatChoice::Jsonl) => Format::JsonLines,
        };
        let is_asked_for = self.output.is_some() || self.format.is_some();
        Ok(Table { path: self.output, format, is_asked_for })
    }
}
