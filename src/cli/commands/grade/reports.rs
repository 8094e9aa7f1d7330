//! The summary, the page and the feedback that come out of a gradebook.

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Result, bail};
use rayon::prelude::*;
use serde::Serialize;

use crate::batch::output::atomic::make_folder;
use crate::batch::output::destination::Output;
use crate::batch::output::replace::Guard;
use crate::batch::output::table::{Format, columns_of};
use crate::batch::sets::test::{Content, Test};
use crate::cli::commands::Table;
use crate::cli::context::{Context, Ending};
use crate::cli::view::marks::{feedback, grade_page, gradebook, notes};
use crate::cli::view::tables::{STUDENT_COLUMNS, SummaryRow};
use crate::cli::view::{input_notes, own};
use crate::engine::text::{counted, escape_controls, escape_path};
use crate::grader::programs::class::gradebook::{Gradebook, Mark, Scorecard};
use crate::grader::programs::class::hint::hints;
use crate::grader::programs::class::points::Scheme;

/// How marks are added up, and where they go.
pub struct Marking {
    pub points: Vec<(String, f64)>,
    pub is_all_or_nothing: bool,
    pub summary: Option<PathBuf>,
    pub html: Option<PathBuf>,
    pub feedback: Option<PathBuf>,
    pub revealed: Vec<String>,
}

impl Marking {
    pub fn scheme(&self, tests: &[Test]) -> Result<Scheme> {
        for (name, _) in &self.points {
            if columns_of::<SummaryRow<'_>>().contains(name) || STUDENT_COLUMNS.contains(&&**name) {
                bail!(
                    "a group cannot be called {name}, since the summary has such a column; rename the folder"
                );
            }
        }

        Scheme::new(tests, &self.points, self.is_all_or_nothing)
    }
}

/// They are opened before the work, so that a file that cannot be written stops it at once.
pub struct Reports<'a> {
    marking: &'a Marking,
    format: Format,
    summary: Option<Output>,
    page: Option<Output>,
}

impl<'a> Reports<'a> {
    /// `scorecards` has one for each row that the summary will have.
    pub fn open(
        marking: &'a Marking,
        table: &Table,
        scorecards: &[Scorecard],
        guard: &mut Guard<'_>,
    ) -> Result<Self> {
        let groups: Vec<&str> = marking.points.iter().map(|(group, _)| &**group).collect();
        let pages = marking.feedback.iter().flat_map(|folder| {
            feedback::file_names(scorecards).into_iter().map(|name| folder.join(name))
        });
        pages.into_iter().try_for_each(|path| guard.claim(&path, &own::is_page))?;
        marking.feedback.as_deref().map_or(Ok(()), make_folder)?;
        Ok(Self {
            marking,
            format: table.format,
            summary: guard.create_named(marking.summary.as_deref(), &|path| {
                own::is_mark_sheet(path, &groups)
            })?,
            page: guard.create_named(marking.html.as_deref(), &own::is_page)?,
        })
    }

    /// Writes them all. With `is_silent`, nothing is said on the terminal.
    pub fn finish(
        self,
        context: &Context,
        book: &Gradebook<'_>,
        is_silent: bool,
    ) -> Result<Ending> {
        let hints: Vec<_> = context.threads.pool().install(|| {
            book.scorecards.par_iter().map(|scorecard| hints(scorecard, book.tests)).collect()
        });
        if let Some(mut summary) = self.summary {
            summary.write(&gradebook::summary(book, &hints, self.format))?;
            finish(context, summary, book)?;
        }
        if let Some(mut page) = self.page {
            page.write(grade_page::page(book, &hints)?.as_bytes())?;
            finish(context, page, book)?;
        }
        if let Some(folder) = &self.marking.feedback {
            let pages =
                book.scorecards.iter().zip(&hints).zip(feedback::file_names(&book.scorecards));
            for ((scorecard, hints), name) in
                pages.filter(|((scorecard, _), _)| !scorecard.is_partial())
            {
                let page = feedback::page(book, scorecard, hints, &self.marking.revealed)?;
                Output::create(Some(&folder.join(name)))?.finish_with(page.as_bytes())?;
            }
        }
        // The default group may well be absent.
        for group in self.marking.revealed.iter().filter(|group| *group != "sample") {
            if book.tests.iter().all(|test| test.depth_in(group).is_none()) {
                context.console.warn(format!(
                    "--reveal names {group:?}, but no case is in a folder of that name"
                ));
            }
        }
        if !is_silent {
            context.console.say(gradebook::terminal(book, &hints));
            conclude(context, book)?;
        }
        Ok(if book.all_passed() && (is_silent || !book.is_partial()) {
            Ending::Passed
        } else {
            Ending::Failed
        })
    }
}

/// Partial results never replace complete ones.
pub fn finish(context: &Context, output: Output, book: &Gradebook<'_>) -> Result<()> {
    if !book.is_partial() {
        return output.finish();
    }
    if let Some(path) = output.finish_partial()? {
        context.console.alert(format!(
            "the earlier file is kept; the partial results are in {}",
            escape_path(&path)
        ));
    }
    Ok(())
}

fn conclude(context: &Context, book: &Gradebook<'_>) -> Result<()> {
    let mut unusable = book.tests.iter().filter_map(|test| {
        if let Content::Unusable(why) = &test.content { Some((test, why)) } else { None }
    });
    if let Some((test, why)) = unusable.next() {
        let (count, note) = (counted(1 + unusable.count(), "case"), input_notes::note(&why.note()));
        context.console.warn(format!(
            "{count} could not be used, such as {}: {}",
            test.name(),
            escape_controls(note.as_bytes())
        ));
    }
    if book.is_partial() {
        let all = counted(
            book.scorecards.iter().map(|scorecard| scorecard.marks.len()).sum::<usize>(),
            "run",
        );
        context.console.alert(format!(
            "interrupted, so the results are partial: {} of {all} finished",
            book.marks().count()
        ));
    } else if let Some(error) = book.marks().find(|mark| matches!(mark, Mark::Error(_))) {
        bail!("not every solution could be judged: {}", notes::mark(error));
    } else if book.marks().next().is_some()
        && book.marks().all(|mark| matches!(mark, Mark::Beyond(_)))
    {
        context.console.alert("nothing was run: every case is outside the judge's limits, and --include-beyond was not given");
    }
    Ok(())
}

/// On a screen, the summary says more than a row for every case.
pub fn open_rows<R: Default + Serialize>(
    context: &Context,
    table: &Table,
    is_class: bool,
    guard: &mut Guard<'_>,
) -> Result<Option<Output>> {
    let has_rows =
        table.is_asked_for || !std::io::stdout().is_terminal() || context.console.is_quiet;
    has_rows
        .then(|| table.create_with::<R>(if is_class { &STUDENT_COLUMNS } else { &[] }, guard))
        .transpose()
}
