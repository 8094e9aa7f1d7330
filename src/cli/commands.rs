//! The commands. Each has a file with its flags and a short `run`: resolve, call the domain, show the result.

mod answers;
mod bench;
mod check;
mod coverage;
mod generate;
mod grade;
mod hunt;
mod mistakes;
mod pack;
mod run;
mod solve;
mod trace;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::context::{Context, Ending};
use super::flags::common::CommonFlags;
use super::manual;
use answers::Answers;
use bench::Bench;
use check::Check;
use coverage::Coverage;
use generate::Gen;
use grade::Grade;
use hunt::Hunt;
use mistakes::Mistakes;
use pack::Pack;
use run::Run;
use solve::Solve;
use trace::Trace;

/// Solves, grades and debugs the shark, pacman and tail coding-test simulations
#[derive(Parser)]
#[command(
    name = "sharktail",
    version,
    after_help = "\
Example:
  sharktail run tests -o results.csv

Exit codes: 0 all passed, 1 a case failed, 2 the work could not be done, 130 interrupted"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Solve every case, and write a CSV row for each
    #[command(after_help = "Example:\n  sharktail run tests more.zip -o results.csv")]
    Run(Run),
    /// Print bare answers, as a contest solution would
    ///
    /// On a pipe, it answers each case as soon as a blank line follows it.
    #[command(after_help = "Example:\n  sharktail solve < 1.in")]
    Solve(Solve),
    /// Write an answer file for each input, where its layout expects one
    #[command(
        after_help = "Examples:\n  sharktail answers tests\n  sharktail answers set.zip --out-dir answers"
    )]
    Answers(Answers),
    /// Grade answer files against the right answers
    #[command(
        after_help = "Examples:\n  sharktail check tests --strict\n  sharktail check tests --outputs my-outputs -o marks.csv"
    )]
    Check(Check),
    /// Generate inputs with their answers; a given seed always gives the same cases
    #[command(
        after_help = "Example:\n  sharktail gen tail -o tests --count 500 --seed 7 --profile edge"
    )]
    Gen(Gen),
    /// Write a judge-ready test set, as a folder or a zip
    #[command(
        after_help = "Examples:\n  sharktail pack tests -o tail.zip --layout kattis\n  sharktail pack tests -o few --smallest -s wrong.py"
    )]
    Pack(Pack),
    /// Say which known mistakes and wrong programs a test set would catch
    #[command(after_help = "Example:\n  sharktail coverage tests -s wrong.py -o coverage.csv")]
    Coverage(Coverage),
    /// Time the engine or your solutions, on your inputs or on generated ones
    #[command(
        after_help = "Examples:\n  sharktail bench\n  sharktail bench tests -s a.cpp -s b.py -o speed.csv\n  sharktail bench -s a.cpp --sweep k=10,100,1000 --html plots.html"
    )]
    Bench(Bench),
    /// Run programs on the cases and judge them
    ///
    /// On Linux, source files are confined: they cannot reach your files or the network.
    /// Executables and --command run with your rights, unless you give --confine.
    #[command(after_help = "\
Examples:
  sharktail grade -s main.cpp --problem tail
  sharktail grade tests --class download.zip --summary marks.csv --html marks.html")]
    Grade(Grade),
    /// Find a small input that a program gets wrong, and say what is likely wrong
    #[command(after_help = "\
Example:
  sharktail hunt main.py --problem shark -o wrong.in")]
    Hunt(Hunt),
    /// Replay a game round by round
    #[command(
        after_help = "Examples:\n  sharktail trace 1.in --rounds 3-5\n  sharktail trace wrong.in --mistake no-turning --html replay.html"
    )]
    Trace(Trace),
    /// List the known mistakes, by the names that trace --mistake takes
    #[command(after_help = "Example:\n  sharktail mistakes tail")]
    Mistakes(Mistakes),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  sharktail completions bash > ~/.local/share/bash-completion/completions/sharktail"
    )]
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
    /// Print a man page
    #[command(
        after_help = "Examples:\n  sharktail man > ~/.local/share/man/man1/sharktail.1\n  sharktail man run | man -l -"
    )]
    Man {
        /// The command whose page to print [default: the page that lists them]
        command: Option<String>,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Ending> {
        match self {
            Self::Run(command) => command.run(context),
            Self::Solve(command) => command.run(context),
            Self::Answers(command) => command.run(context),
            Self::Check(command) => command.run(context),
            Self::Gen(command) => command.run(context),
            Self::Pack(command) => command.run(context),
            Self::Coverage(command) => command.run(context),
            Self::Bench(command) => command.run(context),
            Self::Grade(command) => command.run(context),
            Self::Hunt(command) => command.run(context),
            Self::Trace(command) => command.run(context),
            Self::Mistakes(command) => command.run(context),
            Self::Completions { shell } => manual::completions(shell, Cli::command()),
            Self::Man { command } => manual::man_page(command, Cli::command()),
        }
    }
}
