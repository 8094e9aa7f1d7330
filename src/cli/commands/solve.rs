//! `solve`: bare answers, as a contest solution prints them.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::batch::output::destination::Output;
use crate::cli::context::{Context, Ending};
use crate::cli::flags::inputs::InputFlags;
use crate::cli::flags::values;
use crate::cli::view::rows::reporter::Reporter;
use crate::cli::view::rows::solve::bare_answers;
use crate::engine::Problem;

#[derive(Args)]
pub struct Solve {
    /// A file of one or more cases, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Read every case as this problem
    #[arg(long, value_parser = values::problem())]
    problem: Option<Problem>,
}

impl Solve {
    pub fn run(self, context: &Context) -> Result<Ending> {
        let mut inputs = InputFlags::only(self.problem).resolve(vec![self.file], context)?;
        inputs.listing.is_live = inputs.listing.has_stdin() && !Path::new("/dev/stdin").is_file();
        let pipeline = inputs.pipeline(context);
        let mut reporter = Reporter::new(&pipeline, Output::create(None)?, context.console);
        let ended = pipeline
            .run(|chunk| bare_answers(&inputs.listing, chunk), |rendered| reporter.emit(rendered));
        Ok(Ending::of(&reporter.finish(ended)?.tally))
    }
}
