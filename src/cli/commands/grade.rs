//! `grade`: runs people's programs on the cases and judges them.

mod load;

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::programs::Programs;
use super::{Context, Ending, Inputs, Table, create_output};
use crate::batch::guard::Guard;
use crate::batch::identity::identity;
use crate::batch::interrupt;
use crate::batch::output::Output;
use crate::batch::table::TableRow;
use crate::batch::testset::Listing;
use crate::cli::view::overwrite::REPORT;
use crate::cli::view::tables::{GradeRow, SummaryRow};
use crate::cli::view::{Progress, gradebook, is_closed_pipe, notes};
use crate::engine::text::{counted, escape_controls, escape_path};
use crate::grader::gradebook::{Gradebook, Mark, Scorecard};
use crate::grader::grading::{Event, Grading, Options};
use crate::grader::hint::hints;
use crate::grader::judge::Submission;

pub struct Settings {
    pub programs: Programs,
    pub options: Options,
    pub summary: Option<PathBuf>,
    pub html: Option<PathBuf>,
}

pub fn grade(
    context: &Context,
    inputs: &Inputs,
    table: &Table,
    settings: &Settings,
) -> Result<Ending> {
    let submissions = &settings.programs.find(context)?;
    let listing =
        if inputs.paths.is_empty() { Listing::default() } else { inputs.list(context)? };
    let destinations = [&table.path, &settings.summary, &settings.html].map(Option::as_deref);
    for (index, path) in destinations.into_iter().enumerate() {
        let is_taken = |path: &&Path| {
            destinations[..index].iter().flatten().any(|other| identity(other) == identity(path))
        };
        if let Some(path) = path.filter(is_taken) {
            bail!("{} is named for two reports", escape_path(path));
        }
    }
    let tests = load::tests(context, inputs, &listing)?;
    let submitted = submissions.iter().flat_map(Submission::files).collect();
    let guard = Guard::new(&listing, &context.threads).with_submissions(submitted);
    let optional = |path: &Option<PathBuf>| {
        path.as_deref().map(|path| create_output(Some(path), REPORT, &guard)).transpose()
    };
    let (summary, page) = (optional(&settings.summary)?, optional(&settings.html)?);
    // On a screen, the summary says more than a row for every run.
    let has_rows =
        table.is_asked_for || !std::io::stdout().is_terminal() || context.console.is_quiet;
    let mut rows = has_rows.then(|| table.create::<GradeRow<'_>>(&guard)).transpose()?;

    interrupt::wind_down_first();
    let judge = settings.programs.judge(context, submissions, &inputs.paths);
    let scorecards =
        submissions.iter().map(|submission| Scorecard::new(submission, tests.len())).collect();
    let mut book = Gradebook { tests: &tests, scorecards };
    let grading = Grading { judge: &judge, tests: &tests, submissions, options: settings.options };
    let (mut progress, mut done) =
        (Progress::new((submissions.len() * tests.len()) as u64, "run", context.console), 0);
    let ended = grading.run(&context.threads, &mut book.scorecards, |event| match event {
        Event::Built(scorecard) => {
            for warning in &scorecard.warnings {
                progress.aside(|| {
                    context.console.warn(format_args!(
                        "{}: {}",
                        escape_controls(&scorecard.solution),
                        notes::warning(warning)
                    ))
                });
            }
            Ok(())
        }
        Event::Marked(scorecard, test) => {
            done += 1;
            progress.set(done, None);
            let row = scorecard.marks[test]
                .iter()
                .map(|mark| gradebook::grade_row(&scorecard.solution, &tests[test], mark));
            rows.as_mut().map_or(Ok(()), |rows| progress.write(rows, &table.format.rows(row)))
        }
    });
    drop(progress);
    let finish = |output: Output| -> Result<()> {
        if !book.is_partial() {
            return output.finish();
        }
        if let Some(path) = output.finish_partial()? {
            context.console.alert(format_args!(
                "the earlier file is kept; the partial results are in {}",
                escape_path(&path)
            ));
        }
        Ok(())
    };
    let ended = ended.and_then(|()| rows.map_or(Ok(()), finish));
    let pipe_has_closed = ended.as_ref().is_err_and(is_closed_pipe);
    if !pipe_has_closed {
        ended?;
    }

    let hints: Vec<_> = book.scorecards.iter().map(|scorecard| hints(scorecard, &tests)).collect();
    if let Some(mut summary) = summary {
        summary.write(
            &[
                table.format.header(SummaryRow::COLUMNS),
                table.format.rows(gradebook::summary_rows(&book, &hints)),
            ]
            .concat(),
        )?;
        finish(summary)?;
    }
    if let Some(mut page) = page {
        page.write(book.page(&hints)?.as_bytes())?;
        finish(page)?;
    }
    if pipe_has_closed {
        return Ok(ending(&book));
    }
    context.console.say(gradebook::terminal(&book, &hints));
    conclude(context, &book)
}

fn conclude(context: &Context, book: &Gradebook<'_>) -> Result<Ending> {
    let marks = || book.marks();
    if let Some((test, mark)) =
        book.tests.iter().find_map(|test| Some((test, test.content.as_ref().err()?)))
    {
        let bad = book.tests.iter().filter(|test| test.content.is_err()).count();
        context.console.warn(format_args!(
            "{} could not be used, such as {}: {}",
            counted(bad, "case"),
            notes::test_name(test),
            escape_controls(mark.note().to_string().as_bytes())
        ));
    }
    if book.is_partial() {
        let all = book.scorecards.len() * book.tests.len();
        context.console.alert(format_args!(
            "interrupted, so the results are partial: {} of {} finished",
            marks().count(),
            counted(all, "run")
        ));
        return Ok(Ending::Failed);
    }
    if let Some(error) = marks().find(|mark| matches!(mark, Mark::Error(_))) {
        bail!("not every solution could be judged: {}", notes::mark(error));
    }
    if marks().next().is_some() && marks().all(|mark| matches!(mark, Mark::Beyond(_))) {
        context.console.alert("nothing was run: every case is outside the judge's limits, and --include-beyond was not given");
    }
    Ok(ending(book))
}

fn ending(book: &Gradebook<'_>) -> Ending {
    if book.all_passed() { Ending::Passed } else { Ending::Failed }
}
