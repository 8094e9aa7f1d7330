//! `grade`: runs people's programs on the cases and marks them.

mod answer_files;
mod load;
mod reports;

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::programs::Programs;
use super::{Inputs, Table};
use crate::batch::inputs::Listing;
use crate::batch::output::destination::{Output, is_closed_pipe};
use crate::batch::output::interrupt;
use crate::batch::output::replace::Guard;
use crate::batch::output::table::Format;
use crate::cli::context::{Context, Ending};
use crate::cli::view::marks::{gradebook, notes};
use crate::cli::view::notice::Notice;
use crate::cli::view::tables::GradeRow;
use crate::cli::view::terminal::progress::Progress;
use crate::cli::view::words::worded_error;
use crate::engine::text::escape_controls;
use crate::grader::programs::cache::Cache;
use crate::grader::programs::class::download::Class;
use crate::grader::programs::class::explain::explain;
use crate::grader::programs::class::gradebook::{Gradebook, Scorecard};
use crate::grader::programs::class::grading::{Event, Grading, Options};
use crate::grader::programs::judge::process::confinement::Confine;
use crate::grader::programs::judge::{Judge, Submission, enforced};
use reports::{Reports, open_rows};

pub use answer_files::check_class;
pub use reports::Marking;

pub struct Settings {
    pub programs: Programs,
    pub class: Option<PathBuf>,
    pub cache: Option<PathBuf>,
    pub explains: bool,
    pub options: Options,
    pub marking: Marking,
}

pub fn grade(
    context: &Context,
    inputs: &Inputs,
    table: &Table,
    settings: &Settings,
) -> Result<Ending> {
    let Settings { programs, marking, .. } = settings;
    if settings.class.is_some() && programs.confine != Confine::Nothing && !enforced().files {
        bail!(
            "this system cannot keep a class's programs away from your files; that needs Linux 5.13 or later with Landlock. --no-confine runs them with your rights"
        );
    }
    interrupt::watch();
    let listing =
        if inputs.paths.is_empty() { Listing::default() } else { inputs.list_any(context)? };
    let tests = load::tests(context, inputs, &listing)?;
    let scheme = marking.scheme(&tests)?;
    let mut found = programs.find(context)?;
    let own = [&table.path, &marking.summary, &marking.html, &marking.feedback, &settings.cache];
    let class = settings.class.as_deref().map(|path| Class::unpack(path, &own)).transpose()?;
    let hand_ins = class.as_ref().map_or(&[][..], |class| &class.hand_ins);

    let mut scorecards: Vec<_> = found
        .submissions
        .iter()
        .map(|submission| Scorecard::of(submission, None, tests.len()))
        .collect();
    if let Some(class) = &class {
        (found.submissions, scorecards) = class.programs(tests.len());
    }
    let submissions = &found.submissions;

    let private: Vec<PathBuf> = [&settings.class, &settings.cache, &marking.feedback]
        .into_iter()
        .flatten()
        .chain(&inputs.paths)
        .cloned()
        .collect();
    let mut guard = Guard::new(&listing, &context.threads, false);
    guard.solutions = submissions.iter().flat_map(Submission::files).collect();
    guard.hand_ins = settings.class.as_deref();
    let students: Vec<Scorecard> = hand_ins.iter().map(Scorecard::ungraded).collect();
    let reports = Reports::open(
        marking,
        table,
        if class.is_some() { &students } else { &scorecards },
        &mut guard,
    )?;
    let mut rows = open_rows::<GradeRow<'_>>(context, table, class.is_some(), &mut guard)?;
    let cache = settings.cache.as_deref().map(Cache::open).transpose()?;

    interrupt::wind_down_first();
    let judge = programs.judge(context, submissions, &private);
    let grading = Grading {
        judge: &judge,
        tests: &tests,
        submissions,
        options: settings.options,
        cache: cache.as_ref(),
    };
    let ended = run_and_write_rows(context, &grading, &mut scorecards, rows.as_mut(), table.format);

    let mut book = Gradebook { tests: &tests, scheme: &scheme, scorecards };
    let ended =
        ended.and_then(|()| rows.map_or(Ok(()), |rows| reports::finish(context, rows, &book)));
    let pipe_has_closed = ended.as_ref().is_err_and(is_closed_pipe);
    if !pipe_has_closed {
        ended?;
    }
    book.keep_the_best();
    if settings.explains && !book.is_partial() {
        explain_all(context, &judge, submissions, &mut book);
    }
    if let Some(class) = &class {
        book.scorecards = class.with_ungraded(book.scorecards);
    }
    reports.finish(context, &book, pipe_has_closed)
}

fn run_and_write_rows(
    context: &Context,
    grading: &Grading<'_>,
    scorecards: &mut [Scorecard],
    mut rows: Option<&mut Output>,
    format: Format,
) -> Result<()> {
    let Grading { tests, submissions, .. } = grading;
    let (mut progress, mut done) =
        (Progress::new((submissions.len() * tests.len()) as u64, "run", context.console), 0);
    grading.run(&context.threads, scorecards, |event| match event {
        Event::Built(scorecard) => {
            for warning in &scorecard.warnings {
                progress.aside(|| {
                    context.console.warn(format!(
                        "{}: {}",
                        escape_controls(&scorecard.solution),
                        notes::warning(warning)
                    ))
                });
            }
            Ok(())
        }
        Event::Marked(scorecard, test, mark) => {
            done += 1;
            progress.set(done, None);
            let row = || gradebook::run_row(scorecard, &tests[test], mark, format);
            rows.as_mut().map_or(Ok(()), |rows| progress.write(rows, &row()))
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
