//! Every command and flag. Their names are promised to stay.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::values::{self, BackendChoice, ProblemChoice};
use super::view::words::Locale;
use crate::batch::testset::{Package, Shard};
use crate::engine::{Problem, Profile};
use crate::grader::games::Rounds;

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

impl Cli {
    /// `solve` and `solve FILE` without clap, whose start-up costs more than solving a case does.
    pub fn bare_solve() -> Option<Self> {
        let arguments: Vec<OsString> = std::env::args_os().skip(1).take(3).collect();
        let file = match arguments.split_first().filter(|(command, _)| *command == "solve")?.1 {
            [] => "-".into(),
            [file] if !matches!(file.as_encoded_bytes(), [] | [b'-', ..]) => file.into(),
            _ => return None,
        };
        let engine =
            EngineFlags { jobs: None, backend: BackendChoice(None), quiet: false, lang: None };
        Some(Self { command: Command::Solve(Solve { file, problem: None }), engine })
    }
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
    #[command(after_help = "\
Examples:
  sharktail grade -s main.cpp --problem tail
  sharktail grade tests --class download.zip --summary marks.csv --html marks.html

On Linux, source files are confined: they cannot reach your files or the network.
Executables and --command run with your rights, unless you give --confine.")]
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
    Mistakes {
        /// Whose mistakes to list
        #[arg(value_parser = values::problem())]
        problem: Problem,
    },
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
    /// Choose the cases of a built-in suite again, for data/suite
    #[command(hide = true)]
    ChooseSuite {
        #[arg(value_parser = values::problem())]
        problem: Problem,
    },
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
    /// The language of messages and pages [default: the system's; English in tables]
    #[arg(long, global = true)]
    pub lang: Option<Locale>,
}

#[derive(Args)]
pub struct InputFlags {
    /// Read every case as this problem, instead of detecting it
    #[arg(long, value_parser = values::any_problem())]
    pub problem: Option<ProblemChoice>,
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
pub struct TableFlags {
    /// Write the table to this file, which is replaced only once it is complete
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How to write tables [default: csv]
    #[arg(long)]
    pub format: Option<FormatChoice>,
    /// Start the CSV with a byte-order mark, so that Excel reads Korean names
    #[arg(long)]
    pub bom: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FormatChoice {
    Csv,
    Jsonl,
}

#[derive(Args)]
pub struct Run {
    /// Files, folders, zips, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub table: TableFlags,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub shard: ShardFlag,
    /// Append each case's sizes as columns
    #[arg(long)]
    pub details: bool,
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
    /// With --problem other: the solution whose output is the answer
    #[arg(long, value_name = "SOLUTION", conflicts_with = "numbered")]
    pub reference: Option<PathBuf>,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub judge: JudgeFlags,
}

#[derive(Args)]
pub struct Check {
    /// Files, folders or zips of inputs
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Grade the files at the same relative paths in this folder or zip, not those beside the inputs
    #[arg(long, value_name = "DIR")]
    pub outputs: Option<PathBuf>,
    /// Also require of each input what a judge needs: its limits, one case a file, single spaces, LF, a final newline
    #[arg(long)]
    pub strict: bool,
    /// Only validate the inputs; no answer files are needed
    #[arg(long, conflicts_with_all = ["outputs", "ext", "class"])]
    pub inputs_only: bool,
    /// Answer files have this extension
    #[arg(long, value_parser = values::extension)]
    pub ext: Option<String>,
    #[command(flatten)]
    pub table: TableFlags,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub shard: ShardFlag,
    /// Mark a class's answer files: a folder or zip with an entry for each student
    #[arg(long, value_name = "PATH", conflicts_with_all = ["outputs", "strict", "ext"], help_heading = "Marks")]
    pub class: Option<PathBuf>,
    #[command(flatten)]
    pub marks: MarkFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Marks")]
pub struct MarkFlags {
    /// What each subfolder of the tests is worth, such as sample=0,small=30,large=70
    #[arg(long, value_name = "GROUP=N", value_delimiter = ',', value_parser = values::points)]
    pub points: Vec<(String, f64)>,
    /// A group scores only if all of its cases pass
    #[arg(long)]
    pub all_or_nothing: bool,
    /// Also write a table with a row for each solution or student
    #[arg(long, value_name = "FILE")]
    pub summary: Option<PathBuf>,
    /// Also write a page with every verdict and failure
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Also write a page for each student in this folder
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    /// The groups whose cases the feedback may show
    #[arg(
        long,
        value_name = "GROUP",
        value_delimiter = ',',
        default_value = "sample",
        requires = "feedback"
    )]
    pub reveal: Vec<String>,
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
    /// Exact sizes or ranges, such as n=10,m=2,k=40..60 or fish=3,rounds=20
    #[arg(long, value_name = "KEY=N", value_delimiter = ',', value_parser = values::size)]
    pub size: Vec<(String, RangeInclusive<u32>)>,
    /// Export the built-in suite that grade and hunt use
    #[arg(long, conflicts_with_all = ["count", "seed", "profile", "size"])]
    pub suite: bool,
    /// Replace files of the same names
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Pack {
    /// Files, folders, zips, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The folder or .zip to write
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// The judge to write for
    #[arg(long, default_value = "plain", value_parser = values::package())]
    pub layout: Package,
    /// Keep few cases that still catch all that the whole set does
    #[arg(long)]
    pub smallest: bool,
    /// Replace files that differ
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub wrong: WrongFlags,
}

#[derive(Args)]
pub struct Coverage {
    /// Files, folders, zips, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub table: TableFlags,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub wrong: WrongFlags,
}

#[derive(Args)]
pub struct WrongFlags {
    /// A wrong program that the set should catch, or a folder of them; can be repeated
    #[arg(short, long, value_name = "WRONG")]
    pub solution: Vec<PathBuf>,
    /// The same, as a command line
    #[arg(long, value_name = "CMD")]
    pub command: Vec<String>,
    #[command(flatten)]
    pub judge: JudgeFlags,
}

#[derive(Args)]
pub struct Bench {
    /// Files, folders or zips [default: generated cases]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Time this source file or executable, or a folder of them, and not the engine; can be repeated
    #[arg(short, long, value_name = "PATH")]
    pub solution: Vec<PathBuf>,
    /// The same, as a command line
    #[arg(long, value_name = "CMD")]
    pub command: Vec<String>,
    /// Time each of these sizes and say how time grows, such as k=10,100,1000 or rounds=5,10,15
    #[arg(long, value_name = "KEY=N,N", value_parser = values::sweep, conflicts_with = "paths")]
    pub sweep: Option<(String, Vec<u32>)>,
    /// Other sizes of the generated cases, as for gen
    #[arg(long, value_name = "KEY=N", value_delimiter = ',', value_parser = values::size, conflicts_with = "paths")]
    pub size: Vec<(String, RangeInclusive<u32>)>,
    /// Also write a page of plots
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Compare with this CSV of an earlier run, and exit 1 on a slowdown
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// How much slower than the baseline still passes
    #[arg(long, value_name = "PERCENT", default_value = "10", value_parser = values::percent, requires = "baseline")]
    pub tolerance: f64,
    /// How many timed rounds follow the warm-up [default: 5; for solutions, 9 or more]
    #[arg(long, value_name = "N")]
    pub repeats: Option<NonZeroUsize>,
    /// How many cases to generate, when there is no PATH [default: 5000 of each game, 256 of each size, 5 for solutions]
    #[arg(long, value_name = "N", conflicts_with = "paths", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// What kind of cases to generate, when there is no PATH
    #[arg(long, value_name = "NAME", default_value = "max", value_parser = values::profile(), conflicts_with = "paths")]
    pub profile: Profile,
    #[command(flatten)]
    pub table: TableFlags,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub judge: JudgeFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Running programs")]
pub struct JudgeFlags {
    /// CPU time for a case, in any language [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub time_limit: Option<Duration>,
    /// Memory, in any language [default: the judge's]
    #[arg(long, value_name = "MB")]
    pub memory_limit: Option<NonZeroU32>,
    /// How programs take their cases [default: found by trying each]
    #[arg(long)]
    pub style: Option<StyleChoice>,
    /// The Python to use [default: pypy3 if it can run the program, else python3]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<OsString>,
    /// Confine executables and --command too, not only source files
    #[arg(long, conflicts_with = "no_confine")]
    pub confine: bool,
    /// Run every program with your rights
    #[arg(long)]
    pub no_confine: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum StyleChoice {
    /// One case a run, and the bare answer
    Boj,
    /// T, then T cases, and lines such as "#1 42"
    Swea,
}

#[derive(Args)]
pub struct Grade {
    /// Files, folders or zips of inputs [default: the built-in suite of --problem]
    #[arg(value_name = "PATH", required_unless_present = "problem")]
    pub paths: Vec<PathBuf>,
    /// A source file, an executable, or a folder or zip of them; can be repeated
    #[arg(short, long, required_unless_present_any = ["command", "class"])]
    pub solution: Vec<PathBuf>,
    /// Any other program, as a command line; can be repeated
    #[arg(long, value_name = "CMD")]
    pub command: Vec<String>,
    /// Also run and score cases that are outside the judge's limits
    #[arg(long)]
    pub include_beyond: bool,
    /// Skip a solution's remaining cases after this many time-outs; 0 never skips [default: 3, or 0 for a class]
    #[arg(long, value_name = "N")]
    pub max_timeouts: Option<usize>,
    /// A folder or zip with an entry for each student, such as a Moodle or Canvas download
    #[arg(long, value_name = "PATH", conflicts_with_all = ["solution", "command"])]
    pub class: Option<PathBuf>,
    /// Hunt each failing solution, and give the tested diagnosis as its hint
    #[arg(long)]
    pub explain: bool,
    /// Keep judged runs in this folder, so that a regrade runs only what is new
    #[arg(long, value_name = "DIR")]
    pub cache: Option<PathBuf>,
    #[command(flatten)]
    pub table: TableFlags,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub shard: ShardFlag,
    #[command(flatten)]
    pub marks: MarkFlags,
    #[command(flatten)]
    pub judge: JudgeFlags,
}

#[derive(Args)]
pub struct Hunt {
    /// A source file, or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub solution: Option<PathBuf>,
    /// Any other program, as a command line
    #[arg(long, value_name = "CMD")]
    pub command: Option<String>,
    /// The problem that it solves
    #[arg(long, value_parser = values::any_problem())]
    pub problem: ProblemChoice,
    /// Which generated cases to try
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How long to look for a first failure, though the suite is always finished
    #[arg(long, value_name = "N", default_value = "10", value_parser = values::seconds)]
    pub seconds: Duration,
    /// Write the input that it gets wrong to this file; an input that is there already is tried first
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Also write a page with the diagnosis, the input and the replay
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub judge: JudgeFlags,
}

#[derive(Args)]
pub struct Trace {
    /// An input file, or - for standard input
    pub file: PathBuf,
    /// Which case of the file
    #[arg(long, value_name = "N", default_value = "1")]
    pub case: NonZeroU64,
    /// Which rounds, such as 7, 3-5 or 990- [default: all, or from where a mistake first shows]
    #[arg(long, value_name = "RANGE", value_parser = values::rounds)]
    pub rounds: Option<Rounds>,
    /// Replay beside it the game that a program with this mistake plays
    #[arg(long, value_name = "NAME")]
    pub mistake: Option<String>,
    /// Write a self-contained page with a player, in place of the text
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Read every case as this problem, instead of detecting it
    #[arg(long, value_parser = values::problem())]
    pub problem: Option<Problem>,
}
