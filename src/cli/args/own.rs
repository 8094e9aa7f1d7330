//! Each command's own flags.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;

use super::shared::{InputFlags, JudgeFlags, TableFlags};
use crate::cli::flags::values;
use crate::engine::Profile;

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
