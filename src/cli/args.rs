//! Every command and flag. Their names are promised to stay.

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::commands::answers::Answers;
use super::commands::bench::Bench;
use super::commands::check::Check;
use super::commands::coverage::Coverage;
use super::commands::generate::Gen;
use super::commands::grade::Grade;
use super::commands::hunt::Hunt;
use super::commands::mistakes::Mistakes;
use super::commands::pack::Pack;
use super::commands::run::Run;
use super::commands::solve::Solve;
use super::commands::trace::Trace;
use super::flags::common::CommonFlags;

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
    pub engine: CommonFlags,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Solve every case, and write a CSV row for each
    #[command(after_help = "Example:\n  sharktail run tests more.zip -o results.csv")]
    Run(Run),
    /// Print bare answers, as a contest solution would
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
    /// Generate inputs with their answers; a seed always gives the same cases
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
    /// Print the man page
    #[command(after_help = "Example:\n  sharktail man > ~/.local/share/man/man1/sharktail.1")]
    Man,
}
