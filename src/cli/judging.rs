//! From flags to the commands that run other people's programs, which need a Unix.

use std::path::{Path, PathBuf};

use super::args::{Bench, JudgeFlags, StyleChoice};
use super::commands::bench::Solutions;
use super::commands::programs::Programs;
use super::context::Context;
use crate::batch::output::replace::holds_a_case;
use crate::engine::text::escape_path;
use crate::grader::programs::judge::process::confinement::Confine;
use crate::grader::programs::judge::{Overrides, Style, Submission};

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
