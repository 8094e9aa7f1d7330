//! `grade`: runs people's programs on the cases and marks them.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::batch::output::interrupt;
use crate::cli::context::{Context, Ending};
use crate::cli::error::UsageError;
use crate::cli::flags::class::ClassFlags;
use crate::cli::flags::files::{ForceFlag, TableFlags};
use crate::cli::flags::inputs::{InputFlags, ShardFlag, or_other};
use crate::cli::flags::marks::MarkFlags;
use crate::cli::flags::programs::{ProgramFlags, Programs, need_unix};
use crate::cli::reports::Reports;
use crate::cli::view::marks::{gradebook, notes};
use crate::cli::view::notice::Notice;
use crate::cli::view::tables::GradeRow;
use crate::cli::view::terminal::progress::Progress;
use crate::cli::view::words::worded_error;
use crate::grader::programs::cache::Cache;
use crate::grader::programs::class::explain::explain;
use crate::grader::programs::class::gradebook::{Gradebook, Scorecard};
use crate::grader::programs::class::grading::{Event, Grading, Options};
use crate::grader::programs::judge::{Judge, Style, Submission};

#[derive(Args)]
#[command(mut_arg("problem", or_other))]
#[command(mut_arg("solution", |flag| flag.required_unless_present_any(["command", "class"])))]
pub struct Grade {
    /// Files, folders or archives of inputs [default: the built-in suite of --problem]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also run and score cases that are outside the judge's limits
    #[arg(long, hide_short_help = true)]
    include_beyond: bool,
    /// Skip a solution's remaining cases after this many time-outs; 0 never skips [default: 3, or 0 for a class]
    #[arg(long, value_name = "N", hide_short_help = true)]
    max_timeouts: Option<usize>,
    /// A folder or archive with an entry for each student, as from Moodle
    #[arg(long, value_name = "PATH", group = "programs", conflicts_with_all = ["solution", "command"])]
    class: Option<PathBuf>,
    /// Hunt each failing solution, and give the tested diagnosis as its hint
    #[arg(long)]
    explain: bool,
    /// Keep judged runs in this folder, so that a regrade runs only what is new
    #[arg(long, value_name = "DIR", hide_short_help = true)]
    cache: Option<PathBuf>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    inputs: InputFlags,
    #[command(flatten)]
    shard: ShardFlag,
    #[command(flatten)]
    marks: MarkFlags,
    #[command(flatten)]
    students: ClassFlags,
    #[command(flatten)]
    programs: ProgramFlags,
}

impl Grade {
    pub fn run(mut self, context: &Context) -> Result<Ending> {
        need_unix()?;
        self.table.format()?;
        let paths = self.programs.take_solutions_from(self.paths, context);
        let inputs = self
            .inputs
            .resolve_beside(paths, self.class.as_deref(), &self.programs.solution, context)?
            .sharded(&self.shard);
        let tests = self.marks.tests(&inputs, context)?;
        let scheme = self.marks.scheme(&tests, self.include_beyond)?;
        let course = self
            .class
            .as_deref()
            .map(|place| self.students.resolve(place, &[], context))
            .transpose()?;
        let class = course.as_ref().map(|course| &course.class);
        let mut programs = self.programs.resolve(&inputs.listing, class, context)?;
        let needs_a_game = [
            ("--style swea", programs.style == Some(Style::Swea)),
            ("--explain", self.explain),
            ("--include-beyond", self.include_beyond),
        ];
        for (flag, is_given) in needs_a_game {
            ensure!(!is_given || !inputs.is_other, UsageError::NotForOther { flag });
        }

        let mut scorecards: Vec<_> =
            programs.submissions.iter().map(|own| Scorecard::of(own, None, tests.len())).collect();
        if let Some(class) = &class {
            (programs.submissions, scorecards) = class.programs(tests.len());
        }

        let mut guard = self.force.guard(&inputs.listing, context);
        guard.solutions.clone_from(&programs.files);
        let mut reports = Reports::open::<GradeRow<'_>>(
            &self.marks,
            &self.table,
            &tests,
            course.as_ref(),
            &scorecards,
            guard,
            context.console,
        )?;
        let cache = self.cache.as_deref().map(Cache::open).transpose()?;

        interrupt::wind_down_first();
        let Programs { judge, submissions, style, .. } = &programs;
        let count = submissions.iter().filter(|own| !judge.can_fingerprint(own)).count();
        if cache.is_some() && count > 0 {
            context.console.warn(Notice::NotCached { count });
        }
        let most_timeouts = self.max_timeouts.unwrap_or(if class.is_some() { 0 } else { 3 });
        let options =
            Options { includes_beyond: self.include_beyond, most_timeouts, style: *style };
        let grading = Grading { judge, tests: &tests, submissions, options, cache: cache.as_ref() };
        let ended = watch(&grading, &mut scorecards, &mut reports, context);

        let mut book = Gradebook { tests: &tests, scheme: &scheme, scorecards };
        book.keep_the_best();
        if self.explain && ended.is_ok() && !book.is_partial() {
            explain_all(context, judge, submissions, &mut book);
        }
        if let Some(class) = &class {
            book.scorecards = class.with_ungraded(book.scorecards);
        }
        reports.finish(ended, &book, context)
    }
}

/// Shows the grading's progress and warnings, and writes its rows.
fn watch(
    grading: &Grading<'_>,
    scorecards: &mut [Scorecard],
    reports: &mut Reports<'_>,
    context: &Context,
) -> Result<()> {
    let (tests, format, mut done) = (grading.tests, reports.format, 0);
    let mut progress =
        Progress::new((scorecards.len() * tests.len()) as u64, "run", context.console);
    grading.run(&context.threads, scorecards, |event| match event {
        Event::Built(scorecard) => {
            for warning in scorecard.input_files.iter().map(notes::warning) {
                let name = scorecard.solution.clone();
                progress.aside(|| context.console.warn(Notice::AboutProgram { name, warning }));
            }
            Ok(())
        }
        Event::Marked(scorecard, test, mark) => {
            done += 1;
            progress.set(done, None);
            reports.write_rows(|rows| {
                progress.write(rows, &gradebook::run_row(scorecard, &tests[test], mark, format))
            })
        }
    })
}

fn explain_all(
    context: &Context,
    judge: &Judge,
    submissions: &[Submission],
    book: &mut Gradebook<'_>,
) {
    let mut progress = Progress::new(book.scorecards.len() as u64, "solution", context.console);
    for (done, scorecard) in (0..).zip(&mut book.scorecards) {
        progress.set(done, None);
        match explain(scorecard, book.tests, judge, submissions, &context.threads) {
            _ if interrupt::is_requested() => break,
            Ok(()) => {}
            Err(error) => {
                let (name, cause) = (scorecard.solution.clone(), worded_error(&error));
                progress.aside(|| context.console.warn(Notice::CannotExplain { name, cause }));
            }
        }
    }
}
