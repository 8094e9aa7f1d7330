//! `grade`: runs people's programs on the cases and judges them.

mod load;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, bail};

use super::{Context, Ending, Inputs, Table, create_output};
use crate::batch::guard::Guard;
use crate::batch::identity::identity;
use crate::batch::interrupt;
use crate::batch::output::Output;
use crate::batch::table::{Format, TableRow};
use crate::batch::testset::Listing;
use crate::batch::{Lead, in_order};
use crate::cli::view::overwrite::REPORT;
use crate::cli::view::tables::{GradeRow, SummaryRow};
use crate::cli::view::{Progress, gradebook, is_closed_pipe, notes};
use crate::engine::text::{counted, escape_controls, escape_path, io_cause};
use crate::grader::gradebook::{Gradebook, Mark, Scorecard, Test};
use crate::grader::hint::hints;
use crate::grader::judge::{Build, BuildDir, Judge, Overrides, Runner, Submission, Verdict};

pub struct Settings {
    pub solutions: Vec<Submission>,
    pub overrides: Overrides,
    pub includes_beyond: bool,
    /// 0 is no limit.
    pub most_timeouts: usize,
    pub summary: Option<PathBuf>,
    pub html: Option<PathBuf>,
}

pub fn grade(
    context: &Context,
    inputs: &Inputs,
    table: &Table,
    settings: &Settings,
) -> Result<Ending> {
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
    let submitted = settings.solutions.iter().flat_map(Submission::files).collect();
    let guard = Guard::new(&listing, &context.threads).with_submissions(submitted);
    let optional = |path: &Option<PathBuf>| {
        path.as_deref().map(|path| create_output(Some(path), REPORT, &guard)).transpose()
    };
    let (summary, page) = (optional(&settings.summary)?, optional(&settings.html)?);
    let mut rows = table.create::<GradeRow<'_>>(&guard)?;

    interrupt::wind_down_first();
    let build_dir = BuildDir::new()?;
    let builds = build_all(context, &build_dir, &settings.solutions)?;
    let mut book = Gradebook { tests: &tests, scorecards: Vec::new() };
    for (index, solution) in settings.solutions.iter().enumerate() {
        let (tool, warnings) = match builds.get(index) {
            Some(Build::Ready(program)) => (program.tool.clone(), program.warnings.clone()),
            _ => Default::default(),
        };
        for warning in &warnings {
            context.console.warn(format_args!(
                "{}: {}",
                escape_controls(&solution.label),
                notes::warning(warning)
            ));
        }
        book.scorecards.push(Scorecard {
            solution: solution.label.clone(),
            tool,
            warnings,
            marks: vec![None; tests.len()],
        });
    }
    let ended = run_all(context, settings, &builds, &mut book, table.format, &mut rows);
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
    let ended = ended.and_then(|()| finish(rows));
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

/// Fewer builds than solutions if it is interrupted.
fn build_all(
    context: &Context,
    build_dir: &BuildDir,
    solutions: &[Submission],
) -> Result<Vec<Build>> {
    let mut progress = Progress::new(solutions.len() as u64, "build", context.console);
    let mut builds = Vec::new();
    in_order(
        &context.threads,
        Lead::Long,
        solutions.iter().take_while(|_| !interrupt::is_requested()),
        Runner::default,
        |runner, solution, _| build_dir.build(solution, runner),
        |build| {
            if !interrupt::is_requested() {
                builds.push(build);
            }
            progress.set(builds.len() as u64, None);
            Ok(())
        },
    )?;
    Ok(builds)
}

fn run_all(
    context: &Context,
    settings: &Settings,
    builds: &[Build],
    book: &mut Gradebook<'_>,
    format: Format,
    rows: &mut Output,
) -> Result<()> {
    let tests = book.tests;
    let grader = Grader { settings, judge: Judge::new(settings.overrides) };
    let timeouts: Vec<AtomicUsize> = builds.iter().map(|_| AtomicUsize::new(0)).collect();
    let runs =
        (0..builds.len()).flat_map(|solution| (0..tests.len()).map(move |test| (solution, test)));
    let mut progress = Progress::new((builds.len() * tests.len()) as u64, "run", context.console);
    in_order(
        &context.threads,
        Lead::Long,
        runs.take_while(|_| !interrupt::is_requested()),
        Runner::default,
        |runner, (solution, test), _| {
            (
                solution,
                test,
                grader.mark(runner, &builds[solution], &tests[test], &timeouts[solution]),
            )
        },
        |(solution, test, mark)| {
            let (Some(mark), entry) = (mark, &mut book.scorecards[solution]) else { return Ok(()) };
            let row = format.rows([gradebook::grade_row(&entry.solution, &tests[test], &mark)]);
            entry.marks[test] = Some(mark);
            progress.set((solution * tests.len() + test + 1) as u64, None);
            progress.write(rows, &row)
        },
    )
}

struct Grader<'a> {
    settings: &'a Settings,
    judge: Judge,
}

impl Grader<'_> {
    /// `None` if the run was interrupted.
    fn mark(
        &self,
        runner: &mut Runner,
        build: &Build,
        test: &Test,
        timeouts: &AtomicUsize,
    ) -> Option<Mark> {
        let (case, solved) = match &test.content {
            Ok(content) => content,
            Err(unusable) => return Some(Mark::Unusable(unusable.clone())),
        };
        if let Some(limit) = solved.beyond.filter(|_| !self.settings.includes_beyond) {
            return Some(Mark::Beyond(limit));
        }
        let program = match build {
            Build::Ready(program) => program,
            Build::Rejected(errors) => return Some(Mark::CompileError(errors.clone())),
            Build::Impossible(cause) => return Some(Mark::Error(cause.clone())),
        };
        let most = self.settings.most_timeouts;
        if most > 0 && timeouts.load(Relaxed) >= most {
            return Some(Mark::GivenUp(most));
        }
        let limits = self.judge.limits(program, test.problem?);
        match self.judge.judge(runner, program, &case.to_string(), &solved.answer, limits) {
            Ok(judged) => {
                timeouts.fetch_add((judged.verdict == Verdict::TimeLimit).into(), Relaxed);
                Some(Mark::Ran(judged))
            }
            Err(_) if interrupt::is_requested() => None,
            Err(error) => Some(Mark::Error(io_cause(&error))),
        }
    }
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
        context.console.warn("nothing was run: every case is outside the judge's limits, and --include-beyond was not given");
    }
    Ok(ending(book))
}

fn ending(book: &Gradebook<'_>) -> Ending {
    if book.all_passed() { Ending::Passed } else { Ending::Failed }
}
