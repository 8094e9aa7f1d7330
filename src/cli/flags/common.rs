//! The flags of every command.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;
use clap::Args;

use super::values::{self, BackendChoice};
use crate::batch::threads::Threads;
use crate::cli::context::Context;
use crate::cli::error::UsageError;
use crate::cli::view::terminal::console::Console;
use crate::cli::view::words::{Locale, list};
use crate::engine::simd::{Backend, SimdLevel};

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct CommonFlags {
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
    lang: Option<Locale>,
}

impl CommonFlags {
    pub fn resolve(self, paths: Vec<PathBuf>) -> Result<Context> {
        let level = match self.backend.0 {
            None => SimdLevel::fastest(),
            Some(backend) => SimdLevel::new(backend).ok_or_else(|| {
                let available: Vec<String> =
                    Backend::available().map(|known| known.to_string()).collect();
                UsageError::NoSuchBackend {
                    backend: backend.to_string(),
                    available: list(&available),
                }
            })?,
        };
        let (threads, console) = (Threads::new(self.jobs), Console { is_quiet: self.quiet });
        Ok(Context {
            level,
            is_level_chosen: self.backend.0.is_some(),
            threads,
            console,
            paths,
            passed_over: OnceLock::new(),
        })
    }
}
