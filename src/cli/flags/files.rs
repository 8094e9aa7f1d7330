//! Where results go, and what they may replace.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use serde::Serialize;

use super::values;
use crate::batch::Status;
use crate::batch::inputs::Listing;
use crate::batch::output::atomic::Existing;
use crate::batch::output::destination::Output;
use crate::batch::output::promise::Kind;
use crate::batch::output::replace::Guard;
use crate::batch::output::table::Format;
use crate::batch::sets::overwrite::Overwrite;
use crate::cli::context::Context;
use crate::cli::error::UsageError;
use crate::cli::own;

#[derive(Args)]
pub struct TableFlags {
    /// Write the table to this file
    #[arg(short, long, value_name = "FILE", group = "files")]
    pub output: Option<PathBuf>,
    /// How to write tables [default: by the file's name, or else csv]
    #[arg(long, hide_short_help = true)]
    format: Option<FormatChoice>,
    /// Start the CSV with a byte-order mark, so that Excel reads Korean
    #[arg(long)]
    bom: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormatChoice {
    Csv,
    Jsonl,
}

// Each flag that names a result's file is in the group `files`.
#[derive(Args)]
#[command(group(clap::ArgGroup::new("files").multiple(true)))]
pub struct ForceFlag {
    /// Replace a file even if it is not an earlier result of the same kind
    ///
    /// An input, an answer file, a solution or a hand-in of this run is never replaced.
    #[arg(long, requires = "files", hide_short_help = true)]
    force: bool,
}

#[derive(Args)]
pub struct SetFlags {
    /// Replace files of the same names
    #[arg(long)]
    pub force: bool,
    /// Remove the cases of an earlier set that would be left over
    #[arg(long)]
    pub clean: bool,
}

impl SetFlags {
    pub fn resolve(&self) -> Overwrite {
        Overwrite { existing: existing(self.force), cleans: self.clean }
    }
}

pub fn existing(force: bool) -> Existing {
    if force { Existing::Replace } else { Existing::Keep }
}

#[derive(Args)]
pub struct StatusFlag {
    /// Keep only the rows with these statuses, such as invalid,unreadable
    ///
    /// The summary and the exit code still cover every case.
    #[arg(long, value_name = "STATUS", value_delimiter = ',', value_parser = values::status(&[Status::Ok, Status::Beyond]), hide_short_help = true)]
    pub status: Vec<Status>,
}

impl TableFlags {
    /// Whether any flag asked for the table.
    pub fn is_asked_for(&self) -> bool {
        self.output.is_some() || self.format.is_some() || self.bom
    }

    /// It fails if the file's name promises another format.
    pub fn format(&self) -> Result<Format> {
        self.format_of(self.output.as_deref())
    }

    /// The same for another table of the command.
    pub fn format_of(&self, path: Option<&Path>) -> Result<Format> {
        let by_name = path.and_then(Kind::promised_by) == Some(Kind::JsonLines);
        let is_json = self.format.map_or(by_name, |chosen| chosen == FormatChoice::Jsonl);
        ensure!(!is_json || !self.bom, UsageError::BomInJson);
        (if is_json { Kind::JsonLines } else { Kind::Csv }).check(path)?;
        Ok(if is_json { Format::JsonLines } else { Format::Csv { with_bom: self.bom } })
    }

    /// Opens it and writes the header.
    pub fn create<R: Default + Serialize>(
        &self,
        more_columns: &[&str],
        guard: &mut Guard<'_>,
    ) -> Result<Output> {
        let mut output = guard.create(self.output.as_deref(), &own::is_table)?;
        output.write(&self.format()?.header::<R>(more_columns))?;
        Ok(output)
    }
}

impl ForceFlag {
    pub fn guard<'a>(&self, listing: &'a Listing, context: &'a Context) -> Guard<'a> {
        Guard::new(listing, &context.threads, self.force)
    }
}
