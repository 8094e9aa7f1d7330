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
mod manual;
mod reports;
mod view;

use std::process::ExitCode;

use anyhow::Result;

use crate::batch::output::destination::is_closed_pipe;
use crate::batch::output::interrupt::{self, EXIT_INTERRUPTED};
use args::{Cli, Command};
use context::Ending;
use flags::common::CommonFlags;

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
        Command::Bench(command) => command.run(context),
    }
}
