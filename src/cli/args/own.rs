//! Each command's own flags.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;

use super::shared::{InputFlags, JudgeFlags, MarkFlags, TableFlags};
use crate::cli::flags::inputs::ShardFlag;
use crate::cli::flags::values;
use crate::engine::Profile;

#[derive(Args)]
pub struct Check {
    /// Files, folders or zips of inputs
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Grade the answer files in this folder or zip, not those beside the inputs
    #[arg(long, value_name = "DIR")]
    pub outputs: Option<PathBuf>,
    /// Also require of each input what a judge needs
    ///
    /// That is its limits, one case a file, single spaces, LF and a final newline.
    #[arg(long)]
    pub strict: bool,
    /// Only validate the inputs; no answer files are needed
    #[arg(long, conflicts_with_all = ["outputs", "ext", "class"])]
    pub inputs_only: bool,
    /// Answer files have this extension
    #[arg(long, value_parser = values::extension, hide_short_help = true)]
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
pub struct Bench {
    /// Files, folders or zips [default: generated cases]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Time this program, or a folder of them, and not the engine
    #[arg(short, long, value_name = "PATH")]
    pub solution: Vec<PathBuf>,
    /// The same, as a command line
    #[arg(long, value_name = "CMD")]
    pub command: Vec<String>,
    /// Say how time grows over these sizes, such as k=10,100,1000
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
    /// How many cases to generate
    ///
    /// The default is 5000 of each game, 256 of each size, or 5 for solutions.
    #[arg(long, value_name = "N", conflicts_with = "paths", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// What kind of cases to generate, when there is no PATH
    #[arg(long, hide_short_help = true, value_name = "NAME", default_value = "max", value_parser = values::profile(), conflicts_with = "paths")]
    pub profile: Profile,
    #[command(flatten)]
    pub table: TableFlags,
    #[command(flatten)]
    pub inputs: InputFlags,
    #[command(flatten)]
    pub judge: JudgeFlags,
}

#[derive(Args)]
pub struct Grade {
    /// Files, folders or zips of inputs [default: the built-in suite of --problem]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// A source file, an executable, or a folder or zip of them
    #[arg(short, long, value_name = "PATH", required_unless_present_any = ["command", "class"])]
    pub solution: Vec<PathBuf>,
    /// Any other program, as a command line; can be repeated
    #[arg(long, value_name = "CMD")]
    pub command: Vec<String>,
    /// Also run and score cases that are outside the judge's limits
    #[arg(long, hide_short_help = true)]
    pub include_beyond: bool,
    /// Skip a solution's remaining cases after this many time-outs; 0 never skips [default: 3, or 0 for a class]
    #[arg(long, value_name = "N", hide_short_help = true)]
    pub max_timeouts: Option<usize>,
    /// A folder or zip with an entry for each student, as from Moodle
    #[arg(long, value_name = "PATH", conflicts_with_all = ["solution", "command"])]
    pub class: Option<PathBuf>,
    /// Hunt each failing solution, and give the tested diagnosis as its hint
    #[arg(long)]
    pub explain: bool,
    /// Keep judged runs in this folder, so that a regrade runs only what is new
    #[arg(long, value_name = "DIR", hide_short_help = true)]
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
