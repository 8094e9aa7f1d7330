//! `bench`: how fast the engine or users' solutions are, and whether that has changed.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;

use crate::batch::names::identity;
use crate::batch::output::destination::print;
use crate::batch::output::promise::Kind;
use crate::batch::output::table::Format;
use crate::bench::baseline::Baseline;
use crate::bench::disk::Files;
use crate::bench::error::BenchError;
use crate::bench::gate::{Finding, Gate};
use crate::bench::gauge::stay_on_this_core;
use crate::bench::measure::{Contest, Event};
use crate::bench::results::Machine;
use crate::bench::timing::Plan;
use crate::bench::workload::{Wanted, Workload};
use crate::cli::context::{Context, Ending};
use crate::cli::flags::files::{ForceFlag, TableFlags};
use crate::cli::flags::inputs::{InputFlags, Inputs};
use crate::cli::flags::programs::{ProgramFlags, Programs};
use crate::cli::flags::values;
use crate::cli::own;
use crate::cli::view::bench as view;
use crate::cli::view::notice::Notice;
use crate::cli::view::tables::{BenchRow, run_rows};
use crate::cli::view::terminal::console::Console;
use crate::cli::view::words::message;
use crate::engine::simd::SimdLevel;
use crate::engine::{Problem, Profile};
use crate::grader::programs::judge::is_in_a_known_language;

#[derive(Args)]
#[command(mut_arg("solution", |flag| flag.help("Time this program, or a folder of them, and not the engine")))]
pub struct Bench {
    /// Files, folders or archives [default: generated cases]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Say how time grows over these sizes, such as k=10,100,1000
    #[arg(long, value_name = "KEY=N,N", value_parser = values::sweep, conflicts_with_all = ["paths", "files_from"])]
    sweep: Option<(String, Vec<u32>)>,
    /// Other sizes of the generated cases, as for gen
    #[arg(long, value_name = "KEY=N", value_delimiter = ',', value_parser = values::size, conflicts_with_all = ["paths", "files_from"])]
    size: Vec<(String, RangeInclusive<u32>)>,
    /// Also write a page of plots
    #[arg(long, value_name = "FILE", group = "files")]
    html: Option<PathBuf>,
    /// Compare with this table of an earlier run, and exit 1 on a slowdown
    ///
    /// It exits 2 if the two cannot be compared, or if noise could explain the slowdown.
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// How much slower than the baseline still passes
    #[arg(long, value_name = "PERCENT", default_value = "10", value_parser = values::percent, requires = "baseline")]
    tolerance: f64,
    /// How many timed rounds follow the warm-up [default: 5; for solutions, 9 or more]
    #[arg(long, value_name = "N")]
    repeats: Option<NonZeroUsize>,
    /// How many cases to generate
    ///
    /// The default is 5000 of each game, 256 of each size, or 5 for solutions.
    #[arg(long, value_name = "N", conflicts_with_all = ["paths", "files_from"])]
    count: Option<NonZeroU64>,
    /// What kind of cases to generate, when there is no PATH
    #[arg(long, hide_short_help = true, value_name = "NAME", default_value = "max", value_parser = values::profile(), conflicts_with_all = ["paths", "files_from"])]
    profile: Profile,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    inputs: InputFlags,
    #[command(flatten)]
    programs: ProgramFlags,
}

impl Bench {
    pub fn run(mut self, context: &Context) -> Result<Ending> {
        Kind::Page.check(self.html.as_deref())?;
        let Context { level, threads, console, .. } = context;
        let (table, format) = (&self.table, self.table.format()?);
        let baseline = self.baseline.as_deref().map(Baseline::read).transpose()?;
        let mut inputs =
            self.inputs.resolve(self.programs.take_solutions_from(self.paths, context), context)?;
        ensure!(!inputs.listing.has_stdin(), BenchError::BenchOfStdin);
        let programs = self.programs.resolve(&inputs.listing, None, context)?;
        let mut guard = self.force.guard(&inputs.listing, context);
        guard.solutions.clone_from(&programs.files);
        guard.also_read.extend(self.baseline.clone());
        let output = table
            .is_asked_for()
            .then(|| table.create::<BenchRow<'_>>(&[], &mut guard))
            .transpose()?;
        let page = guard.create_named(self.html.as_deref(), &own::is_page)?;

        let wanted = Wanted {
            problem: inputs.problem,
            count: self.count.map(NonZeroU64::get),
            profile: self.profile,
            sizes: self.size,
            sweep: self.sweep,
        };
        let times_engine = programs.submissions.is_empty();
        let mut scratch = None;
        if times_engine && inputs.paths.is_empty() && !wanted.has_sizes() {
            console.say(message!(
                "bench-generating",
                cases = message!("cases", count = wanted.file_count())
            ));
            let folder = scratch.insert(wanted.files(*level, threads)?);
            inputs = self.inputs.resolve(vec![folder.path().to_owned()], context)?;
        }
        let (workloads, ending) = workloads(&inputs, &wanted, times_engine, context)?;
        let mut gate = baseline.map(|baseline| Gate::new(baseline, self.tolerance));
        if let Some(Gate { baseline, .. }) = &mut gate {
            let solutions = Vec::from_iter(programs.submissions.iter().map(|own| &*own.label));
            let sets = Vec::from_iter(workloads.iter().map(|workload| &workload.set));
            baseline.match_solutions(&solutions);
            if !baseline.check(&sets, &solutions, times_engine && !inputs.paths.is_empty())? {
                console.warn(Notice::BaselineWithoutDigest);
            }
        }
        let backends =
            if context.is_level_chosen { vec![*level] } else { SimdLevel::available().collect() };
        let plan = Plan {
            machine: Machine::default(),
            level: *level,
            backends,
            most_threads: threads.count(),
            repeats: self.repeats,
        };
        if !times_engine {
            stay_on_this_core();
        }
        let contest = contest(&inputs, &programs, workloads[0].set.problem, context)?;
        let say = |event: Event<'_>| console.say(view::event(event, inputs.listing.input_count()));
        let results = contest.measure(&workloads, &plan, gate.as_mut(), say)?;

        let finding = gate.as_ref().map(Gate::finding);
        let has_failed =
            finding == Some(Some(Finding::Slower)) || results.has_failures() || results.disagrees;
        let doubt = finding.filter(|_| !has_failed).and_then(|finding| match finding {
            None => Some(BenchError::NothingCompared),
            Some(Finding::Unsure) => Some(BenchError::TooNoisy),
            Some(Finding::SlowBaseline) => Some(BenchError::SlowBaseline),
            Some(_) => None,
        });
        let has_passed = !has_failed && doubt.is_none();
        let compared = gate.map(|gate| gate.changes).filter(|changes| !changes.is_empty());
        let changes = compared.map(|changes| view::changes(&changes)).unwrap_or_default();
        let report = [view::report(&results).as_str(), &changes].join(if changes.is_empty() {
            ""
        } else {
            "\n"
        });
        page.map_or(Ok(()), |page| page.finish_with(view::page(&results, &changes)?.as_bytes()))?;
        let [path, baseline] =
            [&table.output, &self.baseline].map(|path| path.as_deref().map(identity));
        match output {
            Some(_) if !has_passed && path.is_some() && path == baseline => {
                print(report)?;
                console.alert(Notice::BaselineKept);
            }
            Some(output) => {
                output.finish_with(&view::rows(&results, format))?;
                Console { is_quiet: console.is_quiet && has_passed }.say(report.trim_end());
            }
            None => print(report)?,
        }
        if results.disagrees {
            console.alert(Notice::AnswersDisagree);
        } else if times_engine {
            console.say(message!(if results.from_disk.is_empty() {
                "bench-agree"
            } else {
                "bench-agree-threads"
            }));
        }
        if let Some(doubt) = doubt {
            bail!(doubt);
        }
        Ok(ending.unless(has_failed))
    }
}

/// The ending is `Failed` if a case that was meant for solutions is invalid.
fn workloads(
    inputs: &Inputs,
    wanted: &Wanted,
    times_engine: bool,
    context: &Context,
) -> Result<(Vec<Workload>, Ending)> {
    if inputs.paths.is_empty() {
        Ok((wanted.workloads(!times_engine)?, Ending::Passed))
    } else if times_engine {
        for file in inputs.paths.iter().filter(|path| is_in_a_known_language(path)) {
            context.console.warn(Notice::SourceAsInput { file: file.clone() });
        }
        Ok((Workload::samples(&inputs.pipeline(context))?, Ending::Passed))
    } else {
        let (cases, tally) = inputs.legal_cases(context, false)?;
        Ok((vec![Workload::of_set(cases)?], Ending::of(&tally)))
    }
}

fn contest<'a>(
    inputs: &'a Inputs,
    programs: &'a Programs,
    problem: Problem,
    context: &Context,
) -> Result<Contest<'a>> {
    if programs.submissions.is_empty() {
        let render = |listing: &_, chunk: &_| {
            run_rows(listing, chunk, Format::Csv { with_bom: false }, false, &[]).data
        };
        let files =
            Files { paths: &inputs.paths, finder: &inputs.finder, problem: inputs.problem, render };
        return Ok(Contest::Engine((!inputs.paths.is_empty()).then_some(files)));
    }
    let built = |submission| Ok((submission, programs.subject(submission, problem, context)?));
    Ok(Contest::Solutions(programs.submissions.iter().map(built).collect::<Result<_>>()?))
}
