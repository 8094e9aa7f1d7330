//! `mistakes`: the names that `trace --mistake` takes.

use std::io::IsTerminal;

use anyhow::Result;
use clap::Args;

use crate::batch::output::destination::print;
use crate::cli::context::{Context, Ending};
use crate::cli::flags::inputs::ProblemName;
use crate::cli::view::mistakes::{every_name, families};

#[derive(Args)]
pub struct Mistakes {
    #[command(flatten)]
    problem: ProblemName,
}

impl Mistakes {
    pub fn run(self, _: &Context) -> Result<Ending> {
        let problem = self.problem.get();
        print(if std::io::stdout().is_terminal() {
            families(problem)
        } else {
            every_name(problem)
        })?;
        Ok(Ending::Passed)
    }
}
