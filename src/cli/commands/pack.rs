//! `pack`: a judge-ready test set, from whatever `run` reads.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};

use crate::batch::inputs::Package;
use crate::batch::names::{Packing, is_archive, packing_of};
use crate::batch::output::error::WriteError;
use crate::batch::output::replace::Guard;
use crate::batch::sets::error::SetError;
use crate::batch::sets::legal::one_problem;
use crate::batch::sets::pack::Contents;
use crate::batch::sets::pack::config::Config;
use crate::batch::sets::pack::earlier::Earlier;
use crate::batch::sets::pack::subtasks::subtasks;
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
// The limits are the judge's too, so they need no program.
#[command(mut_group("JudgeFlags", |_| {
    ArgGroup::new("JudgeFlags").args(["python", "confine", "no_confine"]).multiple(true).requires("programs")
}))]
#[command(mut_arg("time_limit", |flag| limit(flag, "CPU time for a case")))]
#[command(mut_arg("memory_limit", |flag| limit(flag, "Memory")))]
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
    /// What each subfolder is worth as a subtask, such as small=30,large=70
    #[arg(long, value_name = "GROUP=N", value_delimiter = ',', value_parser = values::points)]
    points: Vec<(String, f64)>,
    /// Keep few cases of each group that still catch all that the group does
    #[arg(long)]
    smallest: bool,
    #[command(flatten)]
    overwrite: SetFlags,
    #[command(flatten)]
    inputs: InputFlags,
    #[command(flatten)]
    wrong: ProgramFlags,
}

fn limit(flag: clap::Arg, what: &str) -> clap::Arg {
    flag.help(format!("{what}, in the config and for -s [default: the judge's]"))
        .help_heading(None)
        .hide_short_help(false)
}

impl Pack {
    pub fn run(mut self, context: &Context) -> Result<Ending> {
        let (console, place) = (context.console, &self.output);
        ensure!(place != Path::new("-"), WriteError::FolderToStdout);
        ensure!(
            packing_of(place).is_none_or(|kind| kind == Packing::Zip),
            SetError::PackToOtherArchive { file: place.clone() }
        );
        ensure!(!self.overwrite.clean || !is_archive(place), SetError::CleanZip);
        let (time, memory) = (self.wrong.judge.time_limit, self.wrong.judge.memory_limit);
        let paths = self.wrong.take_solutions_from(self.paths, context);
        // A package that lies among the cases is not packed into itself.
        let inputs =
            self.inputs.resolve_beside(paths, None, std::slice::from_ref(place), context)?;
        let wrong = self.wrong.resolve(&inputs.listing, None, context)?;
        let has_limits = time.is_some() || memory.is_some();
        if self.layout.config_name().is_none() {
            ensure!(self.points.is_empty(), SetError::NoConfig { flag: "--points" });
            let flag = if time.is_some() { "--time-limit" } else { "--memory-limit" };
            ensure!(!has_limits || !wrong.submissions.is_empty(), SetError::NoConfig { flag });
        }
        let (cases, tally) = inputs.legal_cases(context, true)?;
        if cases.is_empty() {
            console.alert(Notice::NothingToPack);
            return Ok(Ending::Failed);
        }
        ensure!(
            self.layout == Package::Plain || one_problem(&cases).is_ok(),
            SetError::PackageOfSeveral
        );
        let earlier = Earlier::read(self.layout, &inputs.paths, place, &context.threads)?;
        let are_points_new = !self.points.is_empty();
        let points = if are_points_new { self.points } else { earlier.points(self.layout) };
        let is_flat = matches!(self.layout, Package::Polygon | Package::Cms);
        let (mut subtasks, repeats) =
            subtasks(self.layout, &cases, &points, is_flat && earlier.has_source())?;
        view::repeats(&cases, repeats, console);

        let mut ending = Ending::of(&tally);
        if self.smallest {
            let targets = wrong.targets(&cases, context)?;
            for subtask in &mut subtasks {
                // The samples belong to the statement, so they stay whatever they catch.
                let few = smallest_set(&cases, &subtask.cases, &targets);
                subtask.cases.retain(|&case| few.contains(&case) || cases[case].is_sample());
            }
            console.say(view::summary(&cases, &targets, 0));
            let survives = |target: &Target| {
                target.kind == TargetKind::Program && target.exposed_by.is_empty()
            };
            ending = ending.unless(targets.iter().any(survives));
        }

        let config = Config {
            package: self.layout,
            problem: cases[0].case.problem(),
            time,
            mebibytes: memory.map(|memory| memory.get().into()),
            points,
        };
        let contents = Contents::new(&config, &cases, &subtasks, &earlier, are_points_new)?;
        let mut guard = Guard::new(&inputs.listing, &context.threads, self.overwrite.force);
        guard.solutions = wrong.files;
        let writer = PackageWriter {
            set: &cases,
            package: self.layout,
            overwrite: self.overwrite.resolve(),
            guard: &guard,
            threads: &context.threads,
        };
        let Replaced { removed_files, config: (config, backup) } =
            writer.write(&contents, place, &earlier.zip)?;
        console.say_removed(removed_files);
        console.say_backed_up(&config, backup);
        if contents.loses_scores {
            console.alert(Notice::ScoresMadeAnew);
        }
        if has_limits && self.layout == Package::Dmoj {
            console.alert(Notice::DmojLimits);
        }
        let kept: usize = subtasks.iter().map(|subtask| subtask.cases.len()).sum();
        let all = message!("cases", count = tally.counts.cases);
        console.say(message!("packed", kept = kept, cases = all, place = &**place));
        Ok(ending)
    }
}
