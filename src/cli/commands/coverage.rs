//! `coverage`: which known mistakes, properties and wrong programs a test set would catch.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::batch::Status;
use crate::cli::context::{Context, Ending};
use crate::cli::flags::files::{ForceFlag, TableFlags};
use crate::cli::flags::inputs::InputFlags;
use crate::cli::flags::programs::{ProgramFlags, wrong};
use crate::cli::view::coverage as view;
use crate::cli::view::tables::CoverageRow;
use crate::grader::games::coverage::{Target, TargetKind};

#[derive(Args)]
#[command(mut_arg("solution", wrong))]
pub struct Coverage {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "PATH", required_unless_present = "files_from")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    inputs: InputFlags,
    #[command(flatten)]
    wrong: ProgramFlags,
}

impl Coverage {
    pub fn run(mut self, context: &Context) -> Result<Ending> {
        let format = self.table.format()?;
        let inputs =
            self.inputs.resolve(self.wrong.take_solutions_from(self.paths, context), context)?;
        let wrong = self.wrong.resolve(&inputs.listing, None, context)?;
        let mut guard = self.force.guard(&inputs.listing, context);
        guard.solutions.clone_from(&wrong.files);
        let output = self.table.create::<CoverageRow<'_>>(&[], &mut guard)?;

        let (cases, tally) = inputs.legal_cases(context, false)?;
        let targets = wrong.targets(&cases, context)?;
        output.finish_with(&view::rows(&cases, &targets, format))?;
        context.console.say(view::summary(&cases, &targets, tally.get(Status::Beyond)));
        let survives =
            |target: &Target| target.kind != TargetKind::Property && target.exposed_by.is_empty();
        Ok(Ending::of(&tally).unless(targets.iter().any(survives)))
    }
}
