//! From flags to the commands that run other people's programs, which need a Unix.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::args::{Bench, Check, Grade, JudgeFlags, MarkFlags, StyleChoice};
use super::commands;
use super::commands::bench::Solutions;
use super::commands::grade::Marking;
use super::commands::programs::{Programs, need_unix};
use super::context::{Context, Ending};
use crate::batch::names::readable_name;
use crate::batch::output::replace::holds_a_case;
use crate::engine::text::escape_path;
use crate::grader::programs::class::grading::Options;
use crate::grader::programs::judge::process::confinement::Confine;
use crate::grader::programs::judge::{Overrides, Style, Submission};

pub fn grade(context: &Context, flags: Grade) -> Result<Ending> {
    need_unix()?;
    let (paths, solutions) = sort_paths(context, flags.paths, flags.solution);
    let mut programs = flags.judge.resolve(solutions, flags.command);
    if flags.class.is_some() && programs.confine == Confine::Sources {
        programs.confine = Confine::Everything;
    }
    let options = Options {
        includes_beyond: flags.include_beyond,
        most_timeouts: flags.max_timeouts.unwrap_or(if flags.class.is_some() { 0 } else { 3 }),
        style: programs.style,
    };
    let settings = commands::grade::Settings {
        programs,
        options,
        class: flags.class,
        cache: flags.cache,
        explains: flags.explain,
        marking: flags.marks.resolve(),
    };
    let inputs = flags.inputs.resolve(paths, flags.shard.shard)?;
    anyhow::ensure!(
        !inputs.is_other || options.style != Some(Style::Swea),
        "--problem other passes each input as it is, so it takes no --style swea"
    );
    commands::grade::grade(context, &inputs, &flags.table.resolve()?, &settings)
}

pub fn check_class(context: &Context, flags: Check) -> Result<Ending> {
    need_unix()?;
    let inputs = flags.inputs.resolve(flags.paths, flags.shard.shard)?;
    commands::grade::check_class(
        context,
        &inputs,
        &flags.table.resolve()?,
        &flags.class.unwrap_or_default(),
        &flags.marks.resolve(),
    )
}

pub fn timed_programs<'a>(context: &'a Context, flags: &mut Bench) -> Solutions<'a> {
    let (inputs, solutions) = sort_paths(context, flags.paths.clone(), flags.solution.clone());
    flags.paths.clone_from(&inputs);
    let programs = flags.judge.resolve(solutions, flags.command.clone());
    Box::new(move |bench, workloads| bench.time_solutions(&programs, &inputs, workloads))
}

/// The shell turns `-s class/*.py` into one solution and many paths. A path that is a program
/// joins the solutions, unless it holds a case. Gives the inputs and the solutions.
pub fn sort_paths(
    context: &Context,
    paths: Vec<PathBuf>,
    mut solutions: Vec<PathBuf>,
) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let arguments: Vec<_> = std::env::args_os().collect();
    let follows_the_flag = |path: &Path| {
        let before = arguments.iter().take_while(|argument| *argument != path.as_os_str());
        before
            .filter(|argument| argument.as_encoded_bytes().starts_with(b"-"))
            .last()
            .is_some_and(|flag| flag == "-s" || flag == "--solution")
    };
    let mut inputs = Vec::new();
    for path in paths {
        let is_program = !solutions.is_empty() && Submission::file(&path, &|_| false).is_some();
        if is_program && !holds_a_case(&path) {
            solutions.push(path);
            continue;
        } else if is_program && follows_the_flag(&path) {
            context.console.warn(format!(
                "{} holds a case, so it is read as an input; to run it, give it its own -s",
                escape_path(&path)
            ));
        }
        inputs.push(path);
    }
    (inputs, solutions)
}

impl MarkFlags {
    fn resolve(self) -> Marking {
        let Self { points, all_or_nothing: is_all_or_nothing, summary, html, feedback, reveal } =
            self;
        let revealed = reveal.iter().map(|group| readable_name(group.as_bytes())).collect();
        Marking { points, is_all_or_nothing, summary, html, feedback, revealed }
    }
}

impl JudgeFlags {
    pub fn resolve(&self, paths: Vec<PathBuf>, commands: Vec<String>) -> Programs {
        let memory_bytes = self.memory_limit.map(|mebibytes| u64::from(mebibytes.get()) << 20);
        let confine = match (self.confine, self.no_confine) {
            (true, _) => Confine::Everything,
            (_, true) => Confine::Nothing,
            _ => Confine::Sources,
        };
        let style = self.style.map(|style| match style {
            StyleChoice::Boj => Style::Boj,
            StyleChoice::Swea => Style::Swea,
        });
        Programs {
            paths,
            commands,
            overrides: Overrides { cpu: self.time_limit, memory_bytes },
            confine,
            python: self.python.clone(),
            style,
        }
    }
}
