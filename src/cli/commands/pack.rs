//! `pack`: a judge-ready test set, from whatever `run` reads.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use crate::batch::inputs::Package;
use crate::batch::names::{Packing, is_archive, packing_of};
use crate::batch::output::replace::Guard;
use crate::batch::sets::error::SetError;
use crate::batch::sets::legal::{drop_repeats, one_problem};
use crate::batch::sets::pack;
use crate::batch::sets::pack::write::{PackageWriter, Replaced};
use crate::cli::context::{Context, Ending};
use crate::cli::flags::files::SetFlags;
use crate::cli::flags::inputs::InputFlags;
use crate::cli::flags::programs::{ProgramFlags, wrong};
use crate::cli::flags::values;
use crate::cli::view::coverage as view;
use crate::cli::view::notice::Notice;
use crate::cli::view::words::message;
use crate::grader::games::coverage::{Target, TargetKind, smallest_set};

#[derive(Args)]
#[command(mut_arg("solution", |flag| wrong(flag).requires("smallest")))]
#[command(mut_arg("command", |flag| flag.requires("smallest")))]
pub struct Pack {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "PATH", required_unless_present = "files_from")]
    paths: Vec<PathBuf>,
    /// The folder or .zip to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The judge to write for
    #[arg(long, default_value = "plain", value_parser = values::package())]
    layout: Package,
    /// Keep few cases that still catch all that the whole set does
    #[arg(long)]
    smallest: bool,
    #[command(flatten)]
    overwrite: SetFlags,
    #[command(flatten)]
    inputs: InputFlags,
    #[command(flatten)]
    wrong: ProgramFlags,
}

impl Pack {
    pub fn run(mut self, context: &Context) -> Result<Ending> {
        let (console, place) = (context.console, &self.output);
        ensure!(place != Path::new("-"), SetError::PackToStdout);
        ensure!(
            packing_of(place).is_none_or(|kind| kind == Packing::Zip),
            SetError::PackToOtherArchive { file: place.clone() }
        );
        ensure!(!self.overwrite.clean || !is_archive(place), SetError::CleanZip);
        let inputs =
            self.inputs.resolve(self.wrong.take_solutions_from(self.paths, context), context)?;
        let wrong = self.wrong.resolve(&inputs.listing, None, context)?;
        let (mut cases, tally) = inputs.legal_cases(context, true)?;
        if cases.is_empty() {
            console.alert(Notice::NothingToPack);
            return Ok(Ending::Failed);
        }
        ensure!(
            self.layout == Package::Plain || one_problem(&cases).is_ok(),
            SetError::PackageOfSeveral
        );
        view::repeats(drop_repeats(&mut cases), console);

        let (mut kept, mut ending) = (Vec::from_iter(&cases), Ending::of(&tally));
        if self.smallest {
            let targets = wrong.targets(&cases, context)?;
            kept = smallest_set(&cases, &targets);
            console.say(view::summary(&cases, &targets, 0));
            let survives = |target: &Target| {
                target.kind == TargetKind::Program && target.exposed_by.is_empty()
            };
            ending = ending.unless(targets.iter().any(survives));
        }

        let mut guard = Guard::new(&inputs.listing, &context.threads, self.overwrite.force);
        guard.solutions = wrong.files;
        let writer = PackageWriter {
            package: self.layout,
            overwrite: self.overwrite.resolve(),
            guard: &guard,
            threads: &context.threads,
        };
        let Replaced { removed_files, config: (config, backup) } =
            writer.write(&pack::files(self.layout, &kept), place)?;
        console.say_removed(removed_files);
        console.say_backed_up(&config, backup);
        let all = message!("cases", count = tally.counts.cases);
        console.say(message!("packed", kept = kept.len(), cases = all, place = &**place));
        Ok(ending)
    }
}
