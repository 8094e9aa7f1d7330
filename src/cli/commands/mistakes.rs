//! `mistakes`: the names that `trace --mistake` takes.

use std::io::IsTerminal;

use anyhow::Result;

use crate::batch::output::destination::print;
use crate::cli::context::Ending;
use crate::cli::view::mistakes::{every_name, families};
use crate::engine::Problem;

pub fn mistakes(problem: Problem) -> Result<Ending> {
    print(if std::io::stdout().is_terminal() { families(problem) } else { every_name(problem) })?;
    Ok(Ending::Passed)
}
