//! The commands that run other people's programs, which need a Unix.

#[cfg(unix)]
pub use unix::{grade, hunt};
#[cfg(not(unix))]
pub use {unsupported as grade, unsupported as hunt};

#[cfg(not(unix))]
pub fn unsupported<Flags>(
    _: &crate::cli::commands::Context,
    _: Flags,
) -> anyhow::Result<crate::cli::commands::Ending> {
    anyhow::bail!("grade and hunt need Linux or macOS; on Windows, run them in WSL (wsl --install)")
}

#[cfg(unix)]
mod unix {
    use std::path::PathBuf;

    use anyhow::{Result, bail};

    use crate::cli::args::{Grade, Hunt, LimitFlags};
    use crate::cli::commands::{self, Context, Ending};
    use crate::engine::text::escape_path;
    use crate::grader::judge::{Overrides, Submission};

    pub fn grade(context: &Context, flags: Grade) -> Result<Ending> {
        let settings = commands::grade::Settings {
            solutions: solutions(context, &flags.solution, &flags.command)?,
            overrides: flags.limits.resolve(),
            includes_beyond: flags.include_beyond,
            most_timeouts: flags.max_timeouts,
            summary: flags.summary,
            html: flags.html,
        };
        let inputs = flags.inputs.resolve(flags.paths, flags.shard.shard)?;
        commands::grade::grade(context, &inputs, &flags.table.resolve()?, &settings)
    }

    pub fn hunt(context: &Context, flags: Hunt) -> Result<Ending> {
        let Ok([solution]) = <[Submission; 1]>::try_from(solutions(
            context,
            flags.solution.as_slice(),
            flags.command.as_slice(),
        )?) else {
            bail!(
                "hunt takes one solution, but that folder holds several; `sharktail grade -s` takes a folder"
            );
        };
        let (overrides, output) = (flags.limits.resolve(), flags.output);
        let settings = commands::hunt::Settings {
            solution,
            problem: flags.problem,
            seed: flags.seed,
            time: flags.seconds,
            overrides,
            output,
        };
        commands::hunt::hunt(context, &settings)
    }

    fn solutions(
        context: &Context,
        paths: &[PathBuf],
        commands: &[String],
    ) -> Result<Vec<Submission>> {
        let (mut solutions, mut unknown) = (Vec::new(), Vec::new());
        for path in paths {
            solutions.extend(Submission::find(path, &mut unknown)?);
        }
        for path in unknown {
            context.console.warn(format_args!(
                "{} is not judged: rename it, or run it with --command",
                escape_path(&path)
            ));
        }
        solutions.extend(commands.iter().map(|command| Submission::command(command)));
        Ok(solutions)
    }

    impl LimitFlags {
        fn resolve(&self) -> Overrides {
            Overrides {
                cpu: self.time_limit,
                memory_bytes: self.memory_limit.map(|mebibytes| u64::from(mebibytes.get()) << 20),
            }
        }
    }
}
