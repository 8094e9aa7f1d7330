//! `bench`: how fast this machine solves cases, and where the time goes.

mod disk;
mod memory;
mod state;
mod timing;

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context as _, Result, bail};
use state::Bench;
pub use state::Settings;

use super::{Context, Ending, Inputs, Table, generate};
use crate::batch::atomic::Existing;
use crate::batch::guard::Guard;
use crate::batch::output::print;
use crate::batch::threads::Threads;
use crate::cli::view::Console;
use crate::cli::view::bench::{self as view};
use crate::cli::view::tables::BenchRow;
use crate::engine::Problem;
use crate::engine::text::counted;

pub fn bench(
    context: &Context,
    mut inputs: Inputs,
    table: &Table,
    settings: &Settings,
) -> Result<Ending> {
    let scratch =
        inputs.paths.is_empty().then(|| tempfile::Builder::new().prefix("sharktail-").tempdir());
    let scratch = scratch.transpose().context("cannot make a folder for the generated cases")?;
    if let Some(scratch) = &scratch {
        crate::batch::interrupt::remove_on_interrupt(scratch.path());
        inputs.paths.push(scratch.path().to_owned());
        generate_set(context, scratch.path(), inputs.problem, settings)?;
        // Left to the system, writing the new files to disk would disturb the timings.
        #[cfg(target_os = "linux")]
        rustix::fs::syncfs(std::fs::File::open(scratch.path())?)?;
    }
    let listing = inputs.list(context)?;
    if listing.has_stdin() {
        bail!("bench reads its inputs several times, which standard input does not allow");
    }
    let output = table
        .is_asked_for
        .then(|| table.create::<BenchRow<'_>>(&Guard::new(&listing, &context.threads)))
        .transpose()?;

    let samples = memory::sample(&inputs.pipeline(&listing, context))?;
    if samples.iter().all(Vec::is_empty) {
        bail!("the inputs hold no valid case to time");
    }
    let mut bench = Bench { context, settings, measurements: Vec::new(), agrees: true };
    for (problem, cases) in
        Problem::ALL.into_iter().zip(&samples).filter(|(_, cases)| !cases.is_empty())
    {
        context.console.say(format_args!(
            "timing {} in memory",
            counted(cases.len(), &format!("{problem} case"))
        ));
        bench.time_in_memory(problem, cases)?;
    }
    context
        .console
        .say(format_args!("timing {} from disk", counted(listing.input_count(), "file")));
    bench.time_batch(&inputs, &listing)?;

    match output {
        Some(output) => output.finish_with(&table.format.rows(view::rows(&bench.measurements)))?,
        None => print(view::table(&bench.measurements))?,
    }
    if !bench.agrees {
        context.console.alert(
            "the answers do not all agree; this is a bug in sharktail, or the files changed",
        );
        return Ok(Ending::Failed);
    }
    context.console.say("the answers agree across back ends, thread counts and the reference");
    Ok(Ending::Passed)
}

fn generate_set(
    context: &Context,
    folder: &Path,
    only: Option<Problem>,
    settings: &Settings,
) -> Result<()> {
    context
        .console
        .say(format_args!("generating {} of each game", counted(settings.count, "case")));
    let threads = Threads::new(NonZeroUsize::new(context.threads.count()));
    let quiet = Context { threads, level: context.level, console: Console { is_quiet: true } };
    for problem in Problem::ALL
        .into_iter()
        .filter(|&problem| only.map_or(is_timed_by_default(problem), |only| only == problem))
    {
        let (profile, count, folder) =
            (settings.profile, settings.count, Some(folder.join(problem.name())));
        generate::generate(
            &quiet,
            &generate::Settings {
                problem,
                profile,
                seed: 0,
                source: generate::Source::Profile,
                count,
                folder,
                existing: Existing::Keep,
            },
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
