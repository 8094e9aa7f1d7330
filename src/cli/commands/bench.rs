//! `bench`: how fast the engine or users' solutions are, and whether that has changed.

mod baseline;
mod disk;
mod memory;
mod solutions;
mod state;
mod workload;

use std::path::Path;

use anyhow::{Context as _, Result, bail, ensure};
use tempfile::TempDir;

use super::{Inputs, Table, whole_set};
use crate::batch::inputs::Listing;
use crate::batch::names::identity;
use crate::batch::output::atomic::Existing;
use crate::batch::output::destination::print;
use crate::batch::output::replace::Guard;
use crate::batch::sets::generate::{NewSet, Source};
use crate::cli::context::{Context, Ending};
use crate::cli::view::tables::BenchRow;
use crate::cli::view::terminal::console::Console;
use crate::cli::view::{bench as view, own};
use crate::engine::Problem;
use crate::engine::text::{counted, escape_path};
use crate::grader::programs::judge::is_in_a_known_language;

pub use baseline::Baseline;
pub use state::{Bench, Settings};
pub use workload::Workload;

const FILES_OF_EACH_GAME: u64 = 5000;
const CASES_OF_EACH_SIZE: u64 = 256;
const CASES_FOR_SOLUTIONS: u64 = 5;
/// A busy spell can last for a whole run, so a slowdown must show this many times in a row.
const ATTEMPTS: usize = 3;

/// Times the user's programs on each workload.
pub type Solutions<'a> = Box<dyn Fn(&mut Bench<'_>, &[Workload]) -> Result<()> + 'a>;

pub fn bench(
    context: &Context,
    mut inputs: Inputs,
    table: &Table,
    settings: &Settings,
    solutions: Option<Solutions<'_>>,
) -> Result<Ending> {
    ensure!(!inputs.is_other, "bench checks every answer, so it cannot time --problem other");
    let baseline = settings.baseline.as_deref().map(Baseline::read).transpose()?;
    if let Some(source) =
        inputs.paths.iter().find(|path| solutions.is_none() && is_in_a_known_language(path))
    {
        context.console.warn(format!(
            "{} is read as an input; to time it, put -s before it",
            escape_path(source)
        ));
    }
    let times_disk = solutions.is_none() && settings.sweep.is_none() && settings.sizes.is_empty();
    let scratch = (times_disk && inputs.paths.is_empty())
        .then(|| generated_files(context, inputs.problem, settings))
        .transpose()?;
    inputs.paths.extend(scratch.as_ref().map(|scratch| scratch.path().to_owned()));
    let listing =
        if inputs.paths.is_empty() { Listing::default() } else { inputs.list(context)? };
    if listing.has_stdin() {
        bail!("bench reads its inputs several times, which standard input does not allow");
    }
    let mut guard = Guard::new(&listing, &context.threads, false);
    let output =
        table.is_asked_for.then(|| table.create::<BenchRow<'_>>(&mut guard)).transpose()?;
    let page = guard.create_named(settings.html.as_deref(), &own::is_page)?;
    let (workloads, ending) = workloads(context, &inputs, &listing, settings, solutions.is_some())?;

    let mut attempt = 1;
    let (Bench { figures, agrees, .. }, changes, is_slower) = loop {
        let mut bench = Bench::new(context, settings);
        match &solutions {
            Some(time) => time(&mut bench, &workloads)?,
            None => time_engine(&mut bench, &workloads, times_disk.then_some((&inputs, &listing)))?,
        }
        let changes =
            baseline.as_ref().map(|baseline| baseline.changes(&bench.figures)).transpose()?;
        let is_slower =
            changes.iter().flatten().any(|(_, change)| change.is_slowdown(settings.tolerance));
        if !is_slower || attempt == ATTEMPTS || !bench.agrees {
            break (bench, changes, is_slower);
        }
        context.console.say("slower than the baseline; measuring again to be sure");
        attempt += 1;
    };

    let mut report = view::report(&figures);
    match &changes {
        Some(changes) if changes.is_empty() => {
            context.console.alert("the baseline has none of these figures, so nothing was compared")
        }
        Some(changes) => report += &format!("\n{}", view::changes(changes, settings.tolerance)),
        None => {}
    }
    let has_failures = figures.races.iter().any(|race| !race.failures.is_empty());
    if let Some(page) = page {
        page.finish_with(view::page(&figures)?.as_bytes())?;
    }
    let is_the_baseline =
        |path: &Path| settings.baseline.as_deref().map(identity) == Some(identity(path));
    match output {
        Some(_)
            if (is_slower || has_failures)
                && table.path.as_deref().is_some_and(is_the_baseline) =>
        {
            print(report)?;
            context.console.alert("this run failed, so it does not replace the baseline");
        }
        Some(output) => {
            output.finish_with(&table.format.rows(figures.rows(table.format)))?;
            Console { is_quiet: context.console.is_quiet && !is_slower && !has_failures }
                .say(report.trim_end());
        }
        None => print(report)?,
    }
    if !agrees {
        context.console.alert(
            "the answers do not all agree; this is a bug in sharktail, or the files changed",
        );
    } else if solutions.is_none() {
        let threads = if times_disk { ", thread counts" } else { "" };
        context
            .console
            .say(format_args!("the answers agree across back ends{threads} and the reference"));
    }
    Ok(if !agrees || is_slower || has_failures { Ending::Failed } else { ending })
}

/// The ending is `Failed` if a case that was meant for solutions is invalid.
fn workloads(
    context: &Context,
    inputs: &Inputs,
    listing: &Listing,
    settings: &Settings,
    is_for_solutions: bool,
) -> Result<(Vec<Workload>, Ending)> {
    if inputs.paths.is_empty() {
        let usual = if is_for_solutions { CASES_FOR_SOLUTIONS } else { CASES_OF_EACH_SIZE };
        Ok((
            Workload::generated(inputs.problem, settings, settings.count.unwrap_or(usual))?,
            Ending::Passed,
        ))
    } else if is_for_solutions {
        let (cases, tally) = whole_set::legal_cases(context, inputs, listing, false)?;
        Ok((vec![Workload::of_files(cases)?], Ending::of(&tally)))
    } else {
        let samples =
            Problem::ALL.into_iter().zip(memory::sample(&inputs.pipeline(listing, context))?);
        let all: Vec<_> = samples
            .filter(|(_, cases)| !cases.is_empty())
            .map(|(problem, cases)| Workload::new(problem, cases))
            .collect();
        ensure!(!all.is_empty(), "the inputs hold no valid case to time");
        Ok((all, Ending::Passed))
    }
}

fn time_engine(
    bench: &mut Bench<'_>,
    workloads: &[Workload],
    files: Option<(&Inputs, &Listing)>,
) -> Result<()> {
    let console = bench.context.console;
    for workload in workloads {
        let cases = counted(workload.cases.len(), &format!("{} case", workload.problem));
        console.say(format!("timing {cases} in memory {}", workload.size).trim_end());
        bench.time_in_memory(workload)?;
    }
    files.map_or(Ok(()), |(inputs, listing)| {
        console.say(format_args!("timing {} from disk", counted(listing.input_count(), "file")));
        bench.time_batch(inputs, listing)
    })
}

fn generated_files(
    context: &Context,
    only: Option<Problem>,
    settings: &Settings,
) -> Result<TempDir> {
    let scratch = tempfile::Builder::new()
        .prefix("sharktail-")
        .tempdir()
        .context("cannot make a folder for the generated cases")?;
    crate::batch::output::interrupt::remove_on_interrupt(scratch.path());
    generate_set(context, scratch.path(), only, settings)?;
    // Left to the system, writing the new files to disk would disturb the timings.
    #[cfg(target_os = "linux")]
    rustix::fs::syncfs(std::fs::File::open(scratch.path())?)?;
    Ok(scratch)
}

fn generate_set(
    context: &Context,
    folder: &Path,
    only: Option<Problem>,
    settings: &Settings,
) -> Result<()> {
    let count = settings.count.unwrap_or(FILES_OF_EACH_GAME);
    context.console.say(format_args!("generating {} of each game", counted(count, "case")));

    for problem in Problem::ALL
        .into_iter()
        .filter(|&problem| only.map_or(is_timed_by_default(problem), |only| only == problem))
    {
        let set = NewSet { problem, seed: 0, count, source: Source::Profile(settings.profile) };
        set.write(
            Some(&folder.join(problem.name())),
            Existing::Keep,
            context.level,
            &context.threads,
            |_, _| Ok(()),
        )?;
    }
    Ok(())
}

fn is_timed_by_default(problem: Problem) -> bool {
    match problem {
        Problem::Shark | Problem::Tail => true,
        // It runs on shark's kernel.
        Problem::Pacman => false,
    }
}
