//! `bench`: how fast this machine solves cases, and where the time goes.

mod timing;

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use anyhow::{Context as _, Result, bail};
use timing::{Samples, repeat};

use super::{Context, Csv, Ending, Inputs, generate, run};
use crate::batch::{Batch, Lead, Stage, in_order};
use crate::game::{Case, Problem, Profile};
use crate::output::{Existing, Output};
use crate::reader::Chunk;
use crate::report::Console;
use crate::report::bench::{self as view, Measurement};
use crate::simd::Vectors;
use crate::testset::{Listing, Opener};
use crate::text::counted;
use crate::threads::Threads;

/// At most this many cases of each problem are kept for the timings in memory.
const SAMPLE_CASES: usize = 8192;
/// A smaller sample is repeated up to this size, so that it fills the vectors and the clock.
const LEAST_TIMED_CASES: usize = 2048;
const REFERENCE_CASES: usize = 512;
const TASKS_PER_THREAD: usize = 4;
const READ_FILES_IN_TASK: usize = 256;

pub struct Settings {
    /// The back ends to time, the first also for the whole batch.
    pub backends: Vec<Vectors>,
    pub repeats: NonZeroUsize,
    /// How many cases of each problem to generate when there are no paths.
    pub count: u64,
    pub profile: Profile,
}

pub fn bench(
    context: &Context,
    mut inputs: Inputs,
    csv: &Csv,
    settings: &Settings,
) -> Result<Ending> {
    let scratch =
        inputs.paths.is_empty().then(|| tempfile::Builder::new().prefix("sharktail-").tempdir());
    let scratch = scratch.transpose().context("cannot make a folder for the generated cases")?;
    if let Some(scratch) = &scratch {
        crate::interrupt::remove_on_interrupt(scratch.path());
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
    let output = csv.path.as_ref().map(|_| csv.create(view::COLUMNS, &listing)).transpose()?;

    let samples = sample(&inputs.batch(&listing, context))?;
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
        Some(output) => output.finish_with(&view::rows(&bench.measurements))?,
        None => Output::create(None)?.finish_with(view::table(&bench.measurements).as_bytes())?,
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
    let quiet = Context { threads, vectors: context.vectors, console: Console { is_quiet: true } };
    for problem in only.map_or(vec![Problem::Shark, Problem::Tail], |only| vec![only]) {
        let (profile, count, folder) =
            (settings.profile, settings.count, Some(folder.join(problem.name())));
        generate::generate(
            &quiet,
            &generate::Settings {
                problem,
                profile,
                seed: 0,
                count,
                folder,
                existing: Existing::Keep,
            },
        )?;
    }
    Ok(())
}

/// The first valid cases of each problem.
fn sample(batch: &Batch<'_>) -> Result<[Vec<Case>; 3]> {
    let mut samples = Problem::ALL.map(|_| Vec::new());
    let wanted = Problem::ALL.map(|_| AtomicBool::new(true));
    batch.run(
        |chunk| {
            let rows = chunk.parts().flat_map(|part| part.rows().map(move |row| (part, row)));
            let kinds = rows.filter_map(|(part, row)| Some((row.problem()? as usize, part, row)));
            let cases = kinds.filter(|&(kind, ..)| wanted[kind].load(Relaxed));
            cases.filter_map(|(kind, part, row)| Some((kind, part.case(row)?))).collect::<Vec<_>>()
        },
        |cases| {
            for (kind, case) in cases {
                if samples[kind].len() < SAMPLE_CASES {
                    samples[kind].push(case);
                } else {
                    wanted[kind].store(false, Relaxed);
                }
            }
            Ok(())
        },
    )?;
    Ok(samples)
}

struct Bench<'a> {
    context: &'a Context,
    settings: &'a Settings,
    measurements: Vec<Measurement>,
    agrees: bool,
}

impl Bench<'_> {
    /// One thread, and all of them.
    fn thread_counts(&self) -> Vec<Threads> {
        let mut counts = vec![1, self.context.threads.count()];
        counts.dedup();
        counts.into_iter().map(|count| Threads::new(NonZeroUsize::new(count))).collect()
    }

    /// From text to answers, with no files involved.
    fn time_in_memory(&mut self, problem: Problem, cases: &[Case]) -> Result<()> {
        let few = &cases[..cases.len().min(REFERENCE_CASES)];
        let mut right = Vec::new();
        let [reference] = repeat(self.settings.repeats, || {
            Ok([timing::seconds(|| {
                right = few.iter().map(|case| case.reference().answer).collect()
            })
            .0])
        })?;
        let reference = reference.rate(few.len());
        self.record(problem.name(), "reference", 1, [("throughput", &reference, "cases/s")]);

        let copies = LEAST_TIMED_CASES.div_ceil(cases.len());
        let text =
            cases.iter().map(Case::to_string).collect::<String>().repeat(copies).into_bytes();
        let mut agreed = None;
        for &vectors in &self.settings.backends {
            let mut answers = Vec::new();
            let mut chunk = Chunk::new(vectors, Some(problem));
            chunk.solve_text(&text, |part| {
                answers.extend(part.rows().filter_map(|row| row.answer().cloned()))
            });
            self.agrees &= answers.starts_with(&right)
                && *agreed.get_or_insert_with(|| answers.clone()) == answers;

            for threads in self.thread_counts() {
                let tasks = threads.count() * TASKS_PER_THREAD;
                let solve_all = || {
                    let start = || Chunk::new(vectors, Some(problem));
                    in_order(
                        &threads,
                        Lead::Short,
                        0..tasks,
                        start,
                        |chunk, _, _| chunk.solve_text(&text, |_| ()),
                        |()| Ok(()),
                    )
                };
                let [seconds] =
                    repeat(self.settings.repeats, || Ok([timing::fallible(solve_all)?.0]))?;
                let rate = seconds.rate(tasks * answers.len());
                let speedup = rate.scaled(1.0 / reference.median());
                let figures =
                    [("throughput", &rate, "cases/s"), ("against_reference", &speedup, "x")];
                self.record(
                    problem.name(),
                    &vectors.backend().to_string(),
                    threads.count(),
                    figures,
                );
            }
        }
        Ok(())
    }

    /// What `run` does, with the CSV hashed instead of stored, in turn with only reading the files.
    fn time_batch(&mut self, inputs: &Inputs, listing: &Listing) -> Result<()> {
        let vectors = self.settings.backends[0];
        let mut agreed = None;
        for threads in self.thread_counts() {
            let [rate, ratio, list, read, parse, solve, write] =
                repeat(self.settings.repeats, || {
                    let (list, listed) =
                        timing::fallible(|| inputs.search.list(&inputs.paths, &threads))?;
                    let batch = Batch {
                        listing: &listed,
                        vectors,
                        threads: &threads,
                        ..inputs.batch(listing, self.context)
                    };
                    let (mut cases, mut hasher, started) =
                        (0, DefaultHasher::new(), Instant::now());
                    let laps = batch.run(
                        |chunk| run::render(&listed, chunk),
                        |sheet| {
                            cases += sheet.tally.cases;
                            hasher.write(&sheet.data);
                            Ok(())
                        },
                    )?;
                    let whole = list + started.elapsed().as_secs_f64();
                    self.agrees &= *agreed.get_or_insert(hasher.finish()) == hasher.finish();
                    let only_reading = list + timing::fallible(|| read_all(&listed, &threads))?.0;

                    // Listing is timed by the wall clock, and so is the rest, shared out by thread time.
                    let stages = [Stage::Read, Stage::Parse, Stage::Solve, Stage::Write]
                        .map(|stage| laps.get(stage).as_secs_f64());
                    let percent_per_second =
                        100.0 * (whole - list) / whole / stages.iter().sum::<f64>();
                    let [read, parse, solve, write] =
                        stages.map(|seconds| seconds * percent_per_second);
                    Ok([
                        cases as f64 / whole,
                        whole / only_reading,
                        100.0 * list / whole,
                        read,
                        parse,
                        solve,
                        write,
                    ])
                })?;
            let figures = [
                ("throughput", &rate, "cases/s"),
                ("against_reading", &ratio, "x"),
                ("listing", &list, "%"),
                ("reading", &read, "%"),
                ("parsing", &parse, "%"),
                ("solving", &solve, "%"),
                ("writing", &write, "%"),
            ];
            self.record("all", &vectors.backend().to_string(), threads.count(), figures);
        }
        Ok(())
    }

    fn record<const N: usize>(
        &mut self,
        problem: &'static str,
        backend: &str,
        jobs: usize,
        figures: [(&'static str, &Samples, &'static str); N],
    ) {
        self.measurements.extend(figures.map(|(metric, samples, unit)| Measurement {
            problem,
            backend: backend.to_owned(),
            jobs,
            metric,
            unit,
            median: samples.median(),
            range: samples.range(),
        }));
    }
}

/// Opens, reads and closes every input, and does nothing else.
fn read_all(listing: &Listing, threads: &Threads) -> Result<()> {
    let count = listing.input_count();
    let read_some = |(opener, buffer): &mut (Opener<'_>, Vec<u8>), start: usize| {
        for input in start..count.min(start + READ_FILES_IN_TASK) {
            // An unreadable file costs the same failure in the full run.
            let _: io::Result<()> = opener.input(input).and_then(|mut source| {
                while source.read(buffer)? > 0 {}
                Ok(())
            });
        }
    };
    let start = || (Opener::new(listing), vec![0; 1 << 16]);
    in_order(
        threads,
        Lead::Short,
        (0..count).step_by(READ_FILES_IN_TASK),
        start,
        |state, first, _| read_some(state, first),
        |()| Ok(()),
    )
}
