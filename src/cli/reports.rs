//! The rows, the mark sheet, the page and the feedback of `grade` and `check --class`.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use foldhash::HashSet;
use rayon::prelude::*;
use serde::Serialize;

use super::context::{Context, Ending};
use super::error::UsageError;
use super::flags::class::Course;
use super::flags::files::TableFlags;
use super::flags::marks::MarkFlags;
use super::own;
use super::view::input_notes;
use super::view::marks::{feedback, grade_page, gradebook, notes};
use super::view::notice::Notice;
use super::view::tables::STUDENT_COLUMNS;
use super::view::terminal::console::Console;
use super::view::words::message;
use crate::batch::names::{identity, readable_name};
use crate::batch::output::atomic::make_folder;
use crate::batch::output::destination::{Output, is_closed_pipe};
use crate::batch::output::earlier::back_up;
use crate::batch::output::error::cannot_write;
use crate::batch::output::interrupt;
use crate::batch::output::promise::Kind;
use crate::batch::output::replace::{Guard, IsEarlier, holds};
use crate::batch::output::table::Format;
use crate::batch::sets::test_case::{Content, Test};
use crate::grader::programs::class::gradebook::{Gradebook, Mark, Scorecard};
use crate::grader::programs::class::hint::{Hint, hints};
use crate::grader::programs::class::roster::Roster;
use crate::grader::programs::class::secrets::Secrets;

/// They are opened before the work, so that a file that cannot be written stops it at once.
pub struct Reports<'a> {
    flags: &'a MarkFlags,
    pub format: Format,
    summary_format: Format,
    rows: Option<Output>,
    summary: Option<Output>,
    page: Option<Output>,
    upload: Option<Output>,
    course: Option<&'a Course>,
}

impl<'a> Reports<'a> {
    /// `scorecards` has one for each row that the mark sheet will have, unless it is a class's.
    pub fn open<Row: Default + Serialize>(
        flags: &'a MarkFlags,
        table: &TableFlags,
        tests: &[Test],
        course: Option<&'a Course>,
        scorecards: &[Scorecard],
        mut guard: Guard<'_>,
        console: Console,
    ) -> Result<Self> {
        let students = course.map(|course| course.class.with_ungraded(Vec::new()));
        let (scorecards, upload) = (
            students.as_deref().unwrap_or(scorecards),
            course.and_then(|course| course.upload.as_ref()),
        );
        if let Some(Course { class, files, .. }) = course {
            guard.hand_ins.clone_from(&class.sources);
            guard.also_read.clone_from(files);
        }
        if let Some((path, upload)) = upload {
            Kind::Csv.check(Some(path))?;
            let is_read = guard.protects(path).is_some();
            guard.claim(path, &|_| {
                !is_read && Roster::read(path).is_ok_and(|old| upload.is_like(&old))
            })?;
        }
        let summary_format = table.format_of(flags.summary.as_deref())?;
        Kind::Page.check(flags.html.as_deref())?;
        Kind::Folder.check(flags.feedback.as_deref())?;
        if let Some(folder) = &flags.feedback {
            for name in feedback::file_names(scorecards) {
                guard.claim(&folder.join(name), &own::is_page)?;
            }
        }
        let named: [(_, IsEarlier<'_>); 3] = [
            (&table.output, &own::is_table),
            (&flags.summary, &|old| own::is_table_or_sheet(old, tests)),
            (&flags.html, &own::is_page),
        ];
        for (path, is_earlier) in named {
            path.as_deref().map_or(Ok(()), |path| guard.claim(path, is_earlier))?;
        }
        // The other files may be in this folder.
        flags.feedback.as_deref().map_or(Ok(()), make_folder)?;
        let create = |path: &Option<PathBuf>| {
            path.as_deref().map(|path| Output::create(Some(path))).transpose()
        };
        let (summary, page) = (create(&flags.summary)?, create(&flags.html)?);
        let upload = create(&upload.map(|(path, _)| path.clone()))?;
        // On a screen, the summary says more than a row for every case.
        let has_rows = table.is_asked_for() || !io::stdout().is_terminal() || console.is_quiet;
        let rows = has_rows.then(|| Output::create(table.output.as_deref())).transpose()?;
        let mut reports = Self {
            flags,
            format: table.format()?,
            summary_format,
            rows,
            summary,
            page,
            upload,
            course,
        };

        let header =
            reports.format.header::<Row>(if course.is_some() { &STUDENT_COLUMNS } else { &[] });
        reports.write_rows(|rows| rows.write(&header))?;
        Ok(reports)
    }

    /// With other reports to write, a closed pipe ends only the rows.
    pub fn write_rows(&mut self, write: impl FnOnce(&mut Output) -> Result<()>) -> Result<()> {
        let has_others = self.summary.is_some()
            || self.page.is_some()
            || self.upload.is_some()
            || self.flags.feedback.is_some();
        match self.rows.as_mut().map_or(Ok(()), write) {
            Err(error) if has_others && is_closed_pipe(&error) => {
                self.rows = None;
                Ok(())
            }
            other => other,
        }
    }

    /// Writes them all, after a grading that `ended` so. An unfinished one replaces nothing.
    pub fn finish(
        self,
        ended: Result<()>,
        book: &Gradebook<'_>,
        context: &Context,
    ) -> Result<Ending> {
        let has_strays = self.course.is_some_and(|course| !course.class.layout.strays.is_empty());
        let (console, ending) =
            (context.console, Ending::Passed.unless(!book.all_passed() || has_strays));
        match ended {
            Err(error) if is_closed_pipe(&error) => return Ok(ending),
            other => other?,
        }
        let is_finished =
            !book.is_partial() && book.error().is_none() && !interrupt::is_requested();
        let is_complete = is_finished && !self.course.is_some_and(|course| course.is_one_student);
        let finish = |mut output: Output, bytes: &[u8]| {
            let partial = output.write(bytes).and_then(|()| {
                if is_complete { output.finish().map(|()| None) } else { output.finish_partial() }
            });
            match partial {
                Ok(Some(file)) if is_finished => console.alert(Notice::AppealBeside { file }),
                Ok(Some(file)) => console.alert(Notice::PartialResults { file }),
                Err(error) if !is_closed_pipe(&error) => return Err(error),
                _ => {}
            }
            Ok(())
        };
        let hints: Vec<_> = context.threads.pool().install(|| {
            book.scorecards
                .par_iter()
                .map(|scorecard| hints(scorecard, book.tests, book.scheme))
                .collect()
        });
        self.rows.map_or(Ok(()), |rows| finish(rows, b""))?;
        if let Some((summary, path)) = self.summary.zip(self.flags.summary.as_deref()) {
            let sheet = gradebook::summary(book, &hints, self.summary_format);
            console.say_backed_up(
                path,
                back_up(path, |old| {
                    is_complete && !own::is_table(old) && !own::are_same_marks(old, &sheet)
                })?,
            );
            finish(summary, &sheet)?;
        }
        if let Some((output, (path, upload))) =
            self.upload.zip(self.course.and_then(|course| course.upload.as_ref()))
        {
            let score =
                |own: &Scorecard| own.record.place_on_roster.zip(own.standing(book.scheme).share);
            let filled = upload.filled(book.scorecards.iter().filter_map(score));
            console
                .say_backed_up(path, back_up(path, |old| is_complete && old != filled.as_bytes())?);
            finish(output, filled.as_bytes())?;
        }
        if let Some(page) = self.page {
            finish(page, grade_page::page(book, &hints)?.as_bytes())?;
        }
        // This comes first, for a disk on which an old name and a new one differ only in letter case.
        // An entry that is nobody's may be that of a student who is still in the class.
        if let Some((folder, course)) =
            self.flags.feedback.as_ref().zip(self.course).filter(|_| is_complete && !has_strays)
        {
            let count = remove_other_pages(folder, book, &course.class.sources)?;
            if count > 0 {
                console.say(message!("removed-pages", count = count));
            }
        }
        if let Some(folder) = &self.flags.feedback
            && !write_feedback(folder, &self.flags.reveal, book, &hints, is_finished)?
        {
            console.alert(Notice::EarlierFeedbackKept { folder: folder.clone() });
        }
        // The default group may well be absent.
        for group in self.flags.reveal.iter().filter(|group| *group != "sample") {
            if !book.tests.iter().any(|test| test.is_in(group)) {
                console.warn(Notice::NothingToReveal { group: group.clone() });
            }
        }
        console.say(gradebook::terminal(book, &hints));
        conclude(book, console)?;
        Ok(ending.unless(book.is_partial()))
    }
}

/// Tells whether no earlier page had to be kept.
fn write_feedback(
    folder: &Path,
    revealed: &[String],
    book: &Gradebook<'_>,
    hints: &[Vec<Hint>],
    is_complete: bool,
) -> Result<bool> {
    let (mut is_all_new, secrets) = (true, Secrets::new(book.tests, revealed));
    for ((scorecard, hints), name) in
        book.scorecards.iter().zip(hints).zip(feedback::file_names(&book.scorecards))
    {
        let path = folder.join(name);
        if !is_complete && path.exists() {
            is_all_new = false;
        } else if !scorecard.is_partial() {
            let page = feedback::page(book, scorecard, hints, &secrets)?;
            Output::create(Some(&path))?.finish_with(page.as_bytes())?;
        }
    }
    Ok(is_all_new)
}

/// Removes the pages of students who are no longer in the class, and gives their number.
fn remove_other_pages(folder: &Path, book: &Gradebook<'_>, hand_ins: &[PathBuf]) -> Result<usize> {
    let written: HashSet<String> = feedback::file_names(&book.scorecards).into_iter().collect();
    let mut count = 0;
    for entry in fs::read_dir(folder).map_err(cannot_write(folder))?.flatten() {
        let (path, name) = (entry.path(), readable_name(entry.file_name().as_encoded_bytes()));
        let is_handed_in = || hand_ins.iter().any(|place| identity(&path).starts_with(place));
        if !written.contains(&name) && holds(&path, own::is_students_page) && !is_handed_in() {
            fs::remove_file(&path).map_err(cannot_write(&path))?;
            count += 1;
        }
    }
    Ok(count)
}

fn conclude(book: &Gradebook<'_>, console: Console) -> Result<()> {
    let mut unusable = book.tests.iter().filter_map(|test| {
        if let Content::Unusable(why) = &test.content { Some((test, why)) } else { None }
    });
    if let Some((test, why)) = unusable.next() {
        let (count, cause) = (1 + unusable.count(), input_notes::note(&why.note()).into());
        console.warn(Notice::UnusableCases { count, case: test.name(), cause });
    }
    let done = book.marks().count();
    if book.is_partial() {
        let count = book.scorecards.iter().map(|scorecard| scorecard.marks.len()).sum();
        console.alert(Notice::GradingInterrupted { done, count });
    } else if let Some(error) = book.error() {
        bail!(UsageError::NotAllJudged { cause: notes::mark(error) });
    } else if done > 0 && book.marks().all(|mark| matches!(mark, Mark::Beyond(_))) {
        console.alert(Notice::AllBeyond);
    }
    Ok(())
}
