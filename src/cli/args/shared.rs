//! Flags that several commands take, so that each has one meaning.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::batch::inputs::Shard;
use crate::cli::values::{self, BackendChoice, ProblemChoice};
use crate::cli::view::words::Locale;
use crate::engine::Problem;

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct EngineFlags {
    /// At most N busy threads or programs [default: one for each core]
    #[arg(short, long, value_name = "N", global = true, hide_short_help = true)]
    pub jobs: Option<NonZeroUsize>,
    /// The vector instructions to use
    #[arg(long, default_value = "auto", value_parser = values::backend(), global = true, hide_short_help = true)]
    pub backend: BackendChoice,
    /// No progress or summary
    #[arg(short, long, global = true, hide_short_help = true)]
    pub quiet: bool,
    /// The language of messages and pages [default: the system's]
    ///
    /// Tables are in English unless this flag is given.
    #[arg(long, value_name = "ko|en", global = true, hide_possible_values = true)]
    pub lang: Option<Locale>,
}

#[derive(Args)]
pub struct InputFlags {
    /// Read every case as this problem
    #[arg(long, value_parser = values::any_problem())]
    pub problem: Option<ProblemChoice>,
    /// Which files in a folder or zip are inputs, such as 'case*.dat' or 'big/**'
    #[arg(long, value_name = "PATTERN", hide_short_help = true)]
    pub glob: Option<String>,
}

#[derive(Args)]
pub struct ShardFlag {
    /// Take only every N-th file, from the I-th
    #[arg(long, value_name = "I/N", value_parser = values::shard, hide_short_help = true)]
    pub shard: Option<Shard>,
}

#[derive(Args)]
pub struct TableFlags {
    /// Write the table to this file
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How to write tables [default: csv]
    #[arg(long, hide_short_help = true)]
    pub format: Option<FormatChoice>,
    /// Start the CSV with a byte-order mark, so that Excel reads Korean
    #[arg(long)]
    pub bom: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FormatChoice {
    Csv,
    Jsonl,
}

#[derive(Args)]
#[command(next_help_heading = "Marks")]
pub struct MarkFlags {
    /// What each subfolder is worth, such as small=30,large=70
    #[arg(long, value_name = "GROUP=N", value_delimiter = ',', value_parser = values::points)]
    pub points: Vec<(String, f64)>,
    /// A group scores only if all of its cases pass
    #[arg(long, hide_short_help = true)]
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
        requires = "feedback",
        hide_short_help = true
    )]
    pub reveal: Vec<String>,
}

#[derive(Args)]
pub struct WrongFlags {
    /// A wrong program that the set should catch, or a folder of them
    #[arg(short, long, value_name = "PATH")]
    pub solution: Vec<PathBuf>,
    /// The same, as a command line
    #[arg(long, value_name = "CMD")]
    pub command: Vec<String>,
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
    #[arg(long, value_name = "MB", hide_short_help = true)]
    pub memory_limit: Option<NonZeroU32>,
    /// How programs take their cases [default: found by trying each]
    #[arg(long, hide_short_help = true)]
    pub style: Option<StyleChoice>,
    /// The Python to use [default: pypy3 if it can run the program, else python3]
    #[arg(long, value_name = "PROGRAM", hide_short_help = true)]
    pub python: Option<OsString>,
    /// Confine executables and --command too, not only source files
    #[arg(long, conflicts_with = "no_confine", hide_short_help = true)]
    pub confine: bool,
    /// Run every program with your rights
    #[arg(long, hide_short_help = true)]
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
pub struct ProblemName {
    /// Which problem
    #[arg(value_name = "PROBLEM", value_parser = values::problem(), required_unless_present = "problem")]
    bare: Option<Problem>,
    /// The same, as the other commands take it
    #[arg(long, value_parser = values::problem(), conflicts_with = "bare", hide_short_help = true)]
    problem: Option<Problem>,
}

impl ProblemName {
    pub fn get(&self) -> Problem {
        self.bare.or(self.problem).expect("clap requires one of them")
    }
}
