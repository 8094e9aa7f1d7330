//! Flags that several commands take, so that each has one meaning.

use std::ffi::OsString;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::cli::flags::files::FormatChoice;
use crate::cli::flags::values::{self, ProblemChoice};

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
