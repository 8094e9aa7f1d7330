//! The command line: flags in, words and exit codes out.
//!
//! | Noun | Meaning |
//! |---|---|
//! | command | A file in `commands/`: its flags, and a `run` that joins the other parts to do one job |
//! | flags | Those that several commands take are in `flags/`, with the values that they resolve to |
//! | view | Code in `view/` that turns typed results into a table, a page or terminal text |
//! | [`Ending`] | Whether every case passed. An error means that the work could not be done |
//!
//! `sharktail check tests` is `Check::run`. It resolves the inputs and the table, runs the pipeline
//! with `view::rows::check` to word each row, prints a summary, and returns an ending, which `main`
//! turns into exit code 0 or 1.

mod arguments;
mod commands;
mod context;
mod error;
mod flags;
#[cfg(fuzzing)]
pub mod fuzzing;
mod manual;
mod own;
mod reports;
mod view;

use std::process::ExitCode;

use crate::batch::output::destination::is_closed_pipe;
use crate::batch::output::interrupt::{self, EXIT_INTERRUPTED};
use crate::grader::programs::judge;
use commands::Cli;
use context::Ending;

/// Runs the `sharktail` command. It is public only for the binary, and no part of the API.
#[doc(hidden)]
pub fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == judge::SUPERVISOR_ARGUMENT) {
        return judge::supervise();
    }
    let run = |(Cli { command, common }, paths)| {
        let context = common.resolve(paths)?;
        let ending = command.run(&context)?;
        context.passed_over.get().inspect(|line| context.console.say(line));
        Ok(ending)
    };
    match arguments::parse().and_then(run) {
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
