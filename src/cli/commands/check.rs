//! `check`: grades answer files against the engine.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;

use crate::batch::Status;
use crate::batch::answers::check::Checker;
use crate::batch::answers::pair::{AnswerPlace, Pairing};
use crate::batch::inputs::error::ReadError;
use crate::batch::names::{holds_files, identity, is_archive};
use crate::batch::output::replace::{Guard, holds, is_named_like_answers};
use crate::cli::context::{Context, Ending};
use crate::cli::error::UsageError;
use crate::cli::flags::class::ClassFlags;
use crate::cli::flags::files::{ForceFlag, StatusFlag, TableFlags};
use crate::cli::flags::inputs::{InputFlags, Inputs, ShardFlag, or_other};
use crate::cli::flags::marks::MarkFlags;
use crate::cli::flags::values;
use crate::cli::own;
use crate::cli::reports::Reports;
use crate::cli::view::marks::gradebook;
use crate::cli::view::rows::check::{CheckView, conclude};
use crate::cli::view::rows::reporter::Reporter;
use crate::cli::view::tables::CheckRow;
use crate::grader::programs::class::gradebook::Gradebook;

/// The first two are for `--inputs-only`.
const STATUSES: [Status; 5] =
    [Status::Ok, Status::Beyond, Status::Match, Status::Differ, Status::Missing];

#[derive(Args)]
#[command(mut_arg("problem", |flag| or_other(flag).help("Read every case as this problem; other needs --class")))]
#[command(mut_group("MarkFlags", |marks| marks.requires("class")))]
#[command(mut_arg("status", |flag| flag.value_parser(values::status(&STATUSES))))]
pub struct Check {
    /// Files, folders or archives of inputs
    #[arg(value_name = "PATH", required_unless_present = "files_from")]
    paths: Vec<PathBuf>,
    /// Grade the answer files in this folder or archive, not those beside the inputs
    #[arg(long, value_name = "DIR")]
    outputs: Option<PathBuf>,
    /// Also require of each input what a judge needs
    ///
    /// That is its limits, one case a file, single spaces, LF and a final newline.
    #[arg(long)]
    strict: bool,
    /// Only validate the inputs; no answer files are needed
    #[arg(long, conflicts_with_all = ["outputs", "ext", "class"])]
    inputs_only: bool,
    /// Answer files have this extension
    #[arg(long, value_parser = values::extension, hide_short_help = true)]
    ext: Option<String>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    shown: StatusFlag,
    #[command(flatten)]
    inputs: InputFlags,
    #[command(flatten)]
    shard: ShardFlag,
    /// Mark a class's answer files: a folder or archive with an entry for each student
    #[arg(long, value_name = "PATH", conflicts_with_all = ["outputs", "strict", "ext"], help_heading = "Marks")]
    class: Option<PathBuf>,
    #[command(flatten)]
    marks: MarkFlags,
    #[command(flatten)]
    students: ClassFlags,
}

impl Check {
    pub fn run(self, context: &Context) -> Result<Ending> {
        ensure!(self.class.is_some() || !self.inputs.is_other(), UsageError::OtherNeedsClass);
        if let Some(outputs) = &self.outputs {
            fs::metadata(outputs)
                .map_err(|cause| ReadError::CannotRead { file: outputs.clone(), cause })?;
            ensure!(
                holds_files(outputs) || is_archive(outputs) && is_named_like_answers(outputs),
                UsageError::OutputsNotAFolder { place: outputs.clone() }
            );
        }
        let format = self.table.format()?;
        let place = AnswerPlace {
            root: self.outputs.as_deref(),
            extension: self.ext.as_deref(),
            is_handed_in: self.outputs.is_some(),
        };
        let inputs = self
            .inputs
            .clone()
            .with_answers(place)
            .resolve_beside(
                self.paths.clone(),
                self.class.as_deref(),
                self.outputs.as_slice(),
                context,
            )?
            .sharded(&self.shard);
        let listing = &inputs.listing;
        let mut guard = self.force.guard(listing, context);

        if let Some(class) = &self.class {
            return self.mark_class(class, &inputs, guard, context);
        }

        let pairing = Pairing::new(listing, place, &context.threads)?;
        if let Some([first, second]) =
            pairing.shared.map(|both| both.map(|input| listing.label(input)))
        {
            bail!(UsageError::SharedOutput { first, second });
        }
        guard.pairing = Some(&pairing);
        // People keep their marks beside their own outputs.
        if !self.table.output.as_deref().is_some_and(|path| holds(path, own::is_table)) {
            guard.hand_ins.extend(self.outputs.as_deref().map(identity));
        }
        let (output, pipeline) =
            (self.table.create::<CheckRow<'_>>(&[], &mut guard)?, inputs.pipeline(context));
        let mut reporter = Reporter::new(&pipeline, output, context.console);
        let checker = Checker::new(&pairing, self.strict, self.inputs_only);
        let view = CheckView { listing, format, statuses: &self.shown.status };
        let ended = pipeline.run_with_opener(
            |chunk, opener| view.render(&checker, chunk, opener),
            |(rendered, ended_input)| {
                ended_input.inspect(|&input| checker.forget(input));
                reporter.emit(rendered)
            },
        );
        let summary = reporter.finish(ended)?;
        if self.inputs_only {
            summary.print()
        } else {
            conclude(&summary, &pairing, &checker.untidy())
        }
        Ok(Ending::of(&summary.tally))
    }

    fn mark_class(
        &self,
        place: &Path,
        inputs: &Inputs,

        guard: Guard<'_>,
        context: &Context,
    ) -> Result<Ending> {
        let (tests, marks) = (self.marks.tests(inputs, context)?, &self.marks);
        let names: Vec<_> = tests.iter().map(|test| test.file.clone()).collect();
        let (scheme, course) =
            (marks.scheme(&tests, true)?, self.students.resolve(place, &names, context)?);
        let mut reports = Reports::open::<CheckRow<'_>>(
            marks,
            &self.table,
            &tests,
            Some(&course),
            &[],
            guard,
            context.console,
        )?;
        let scorecards = course.class.mark_answers(&tests, &inputs.listing, &context.threads)?;
        let format = reports.format;
        let ended = scorecards.iter().try_for_each(|scorecard| {
            reports.write_rows(|rows| {
                rows.write(&gradebook::answer_rows(scorecard, &tests, format, &self.shown.status))
            })
        });
        let book = Gradebook { tests: &tests, scheme: &scheme, scorecards };
        reports.finish(ended, &book, context)
    }
}
