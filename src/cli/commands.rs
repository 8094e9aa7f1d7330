//! One file for each command. They join the parts below and hold no flag parsing.

pub mod answers;
pub mod bench;
pub mod check;
pub mod coverage;
pub mod generate;
pub mod grade;
pub mod hunt;
pub mod mistakes;
pub mod pack;
pub mod programs;
pub mod run;
pub mod solve;
pub mod trace;
mod whole_set;

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::Serialize;

use super::context::Context;
use super::view::own;
use super::view::rows::reporter::readme_advice;
use crate::batch::Pipeline;
use crate::batch::inputs::{InputFinder, Listing, Shard};
use crate::batch::output::destination::Output;
use crate::batch::output::replace::Guard;
use crate::batch::output::table::Format;
use crate::engine::Problem;
use crate::engine::text::{counted, escape_path};

/// Which cases a command is about.
pub struct Inputs {
    pub paths: Vec<PathBuf>,
    pub finder: InputFinder,
    pub problem: Option<Problem>,
    /// Whether they are of a problem that the engine does not know.
    pub is_other: bool,
    pub shard: Shard,
}

impl Inputs {
    fn list(&self, context: &Context) -> Result<Listing> {
        if self.is_other {
            bail!(
                "sharktail cannot solve --problem other; it is for grade, check --class and answers --reference"
            );
        }
        self.list_any(context)
    }

    fn list_any(&self, context: &Context) -> Result<Listing> {
        let listing = self.finder.list(&self.paths, &context.threads)?;
        if listing.input_count() == 0 {
            let places: Vec<_> = self.paths.iter().map(|path| escape_path(path)).collect();
            bail!(
                "no inputs found in {} ({} passed over)\nInputs are found by name, such as 1.in, input1.txt or in/1.txt. \
                 For other names use --glob, or name the files themselves.{}",
                places.join(", "),
                counted(listing.passed_over, "file"),
                readme_advice(&listing).map_or(String::new(), |advice| format!("\n{advice}")),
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
    fn create<R: Default + Serialize>(&self, guard: &mut Guard<'_>) -> Result<Output> {
        self.create_with::<R>(&[], guard)
    }

    fn create_with<R: Default + Serialize>(
        &self,
        more_columns: &[&str],
        guard: &mut Guard<'_>,
    ) -> Result<Output> {
        let mut output = guard.create(self.path.as_deref(), &own::is_table)?;
        output.write(&self.format.header::<R>(more_columns))?;
        Ok(output)
    }
}
