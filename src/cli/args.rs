//! Every command and flag. Their names are promised to stay.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::values::{self, BackendChoice};
use crate::game::{Problem, Profile};
use crate::testset::Shard;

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
    pub engine: EngineFlags,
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
    /// Measure throughput, on your inputs or on generated ones
    #[command(after_help = "Examples:\n  sharktail bench\n  sharktail bench tests -o speed.csv")]
    Bench(Bench),
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct EngineFlags {
    /// At most N busy threads or programs [default: one for each core]
    #[arg(short, long, value_name = "N", global = true)]
    pub jobs: Option<NonZeroUsize>,
    /// The vector instructions to use
    #[arg(long, default_value = "auto", value_parser = values::backend(), global = true)]
    pub backend: BackendChoice,
    /// No progress or summary
    #[arg(short, long, global = true)]
    pub quiet: bool,
}

#[derive(Args)]
pub struct InputFlags {
    /// Read every case as this problem, instead of detecting it
    #[arg(long, value_parser = values::problem())]
    pub problem: Option<Problem>,
    /// Which files in a folder or zip are inputs, such as 'case*.dat' or 'big/**'
    #[arg(long, value_name = "PATTERN")]
    pub glob: Option<String>,
}

#[derive(Args)]
pub struct ShardFlag {
    /// Take only every N-th file, from the I-th
    #[arg(long, value_name = "I/N", value_parser = values::shard)]
    pub shard: Option<Shard>,
}

#[derive(Args)]
pub struct CsvFlags {
    /// Write the CSV to this file, which is replaced only once it is complete
    #[arg(short, long, value_name = "CSV")]
    pub output: Option<PathBuf>,
    /// Start the CSV with a byte-order mark, so that Excel reads Korean names
    #[arg(long)]
    pub bom: bool,
}

#[derive(Args)]
pub struct Run {
    /// Files, folders, zips, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub csv: CsvFlags,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub shard: ShardFlag,
}

#[derive(Args)]
pub struct Solve {
    /// A file of one or more cases, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Read every case as this problem, instead of detecting it
    #[arg(long, value_parser = values::problem())]
    pub problem: Option<Problem>,
}

#[derive(Args)]
pub struct Answers {
    /// Files, folders or zips
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Replace answer files that differ (but never an input, or a file that is not text)
    #[arg(long)]
    pub force: bool,
    /// Give answer files this extension
    #[arg(long, value_parser = values::extension)]
    pub ext: Option<String>,
    /// Write at the same relative paths in this folder; a zip needs it
    #[arg(long, value_name = "DIR")]
    pub out_dir: Option<PathBuf>,
    /// Number the answers as SWEA does: #1 42
    #[arg(long)]
    pub numbered: bool,
    #[command(flatten)]
    pub inputs: InputFlags,
}

#[derive(Args)]
pub struct Check {
    /// Files, folders or zips of inputs
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Grade the files at the same relative paths in this folder or zip, not those beside the inputs
    #[arg(long, value_name = "DIR")]
    pub outputs: Option<PathBuf>,
    /// Also require what a judge needs: its limits, one case a file, single spaces, LF, a final newline
    #[arg(long)]
    pub strict: bool,
    /// Answer files have this extension
    #[arg(long, value_parser = values::extension)]
    pub ext: Option<String>,
    #[command(flatten)]
    pub csv: CsvFlags,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub shard: ShardFlag,
}

#[derive(Args)]
pub struct Gen {
    /// The problem to make cases of
    #[arg(value_parser = values::problem())]
    pub problem: Problem,
    /// The folder for 0001.in, 0001.out and so on, or - to stream the inputs alone
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub count: u64,
    /// Which set of cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// What kind of cases
    #[arg(long, value_name = "NAME", default_value = "mixed", value_parser = values::profile())]
    pub profile: Profile,
    /// Replace files of the same names
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Bench {
    /// Files, folders or zips [default: generated cases]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// How many timed runs follow the warm-up
    #[arg(long, value_name = "N", default_value = "5")]
    pub repeats: NonZeroUsize,
    /// How many cases of each game to generate, when there is no PATH
    #[arg(long, value_name = "N", default_value_t = 5000, conflicts_with = "paths")]
    pub count: u64,
    /// What kind of cases to generate, when there is no PATH
    #[arg(long, value_name = "NAME", default_value = "max", value_parser = values::profile(), conflicts_with = "paths")]
    pub profile: Profile,
    #[command(flatten)]
    pub csv: CsvFlags,
    #[command(flatten)]
    pub inputs: InputFlags,
}
