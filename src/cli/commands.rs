//! One file for each command. They join the parts below and hold no flag parsing.

pub mod answers;
pub mod bench;
pub mod check;
pub mod generate;
#[cfg(unix)]
pub mod grade;
#[cfg(unix)]
pub mod hunt;
pub mod run;
pub mod solve;
pub mod trace;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::batch::Pipeline;
use crate::batch::output::Output;
use crate::batch::table::{Format, TableRow};
use crate::batch::testset::{InputFinder, Listing, Shard};
use crate::batch::threads::Threads;
use crate::cli::view::{Console, Tally};
use crate::engine::Problem;
use crate::engine::simd::SimdLevel;
use crate::engine::text::{counted, escape_path};

/// How a command that ran came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Passed,
    Failed,
}

impl Ending {
    fn of(tally: &Tally) -> Self {
        if tally.failures() == 0 { Self::Passed } else { Self::Failed }
    }
}

/// What every command works with.
pub struct Context {
    pub level: SimdLevel,
    pub threads: Threads,
    pub console: Console,
}

/// Which cases a command is about.
pub struct Inputs {
    pub paths: Vec<PathBuf>,
    pub finder: InputFinder,
    pub problem: Option<Problem>,
    pub shard: Shard,
}

impl Inputs {
    fn list(&self, context: &Context) -> Result<Listing> {
        let listing = self.finder.list(&self.paths, &context.threads)?;
        if listing.input_count() == 0 {
            let places: Vec<_> = self.paths.iter().map(|path| escape_path(path)).collect();
            bail!(
                "no inputs found in {} ({} passed over)\nInputs are found by name, such as 1.in, input1.txt or in/1.txt. \
                 For other names use --glob, or name the files themselves.",
                places.join(", "),
                counted(listing.passed_over, "file"),
            );
        }
        Ok(listing)
    }

    fn pipeline<'a>(&self, listing: &'a Listing, context: &'a Context) -> Pipeline<'a> {
        let Context { level, threads, .. } = context;
        Pipeline { listing, shard: self.shard, problem: self.problem, level: *level, threads }
    }
}

/// Where a table goes, and in what form.
pub struct Table {
    pub path: Option<PathBuf>,
    pub format: Format,
    /// Whether any flag asked for it.
    pub is_asked_for: bool,
}

impl Table {
    /// Opens it and writes the header.
    fn create<R: TableRow>(&self, listing: &Listing) -> Result<Output> {
        let mut output = create_output(self.path.as_deref(), listing)?;
        output.write(&self.format.header(R::COLUMNS))?;
        Ok(output)
    }
}

fn create_output(path: Option<&Path>, listing: &Listing) -> Result<Output> {
    if let Some(path) = path.filter(|path| path.is_file() && listing.reads(path)) {
        bail!("{} is an input, so it will not be replaced", escape_path(path));
    }
    if let Some(path) = path.filter(|path| path.is_file() && listing.has_answer_file(path)) {
        bail!("{} is an answer file, so it will not be replaced", escape_path(path));
    }
    Output::create(path)
}
