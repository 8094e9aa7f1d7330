//! Which programs to run, and how.

use std::ffi::OsString;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;

use super::values;
use crate::batch::inputs::Listing;
use crate::batch::output::interrupt;
use crate::batch::output::replace::holds_a_case;
use crate::batch::sets::legal::{SetCase, one_problem};
use crate::cli::context::Context;
use crate::cli::error::UsageError;
use crate::cli::view::marks::notes;
use crate::cli::view::notice::Notice;
use crate::engine::Problem;
use crate::grader::games::coverage::{Target, targets};
use crate::grader::programs::class::download::Class;
use crate::grader::programs::find::{Discovered, discover};
use crate::grader::programs::judge::process::AMPLE_FREE_BYTES;
use crate::grader::programs::judge::process::confinement::{Confine, Confinement};
use crate::grader::programs::judge::process::scratch::{ROOM_BYTES, is_disk_short};
use crate::grader::programs::judge::{
    CAN_RUN_PROGRAMS, HelperSearch, Judge, Overrides, Rejection, Style, Submission, enforced,
};
use crate::grader::programs::reference::Reference;
use crate::grader::programs::subject::Subject;

/// A shell may have pointed them at files.
const STREAMS: [&str; 3] = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

#[derive(Args)]
pub struct ProgramFlags {
    /// A source file, an executable, or a folder or archive of them
    #[arg(short, long, value_name = "PATH", group = "programs", help_heading = None)]
    pub solution: Vec<PathBuf>,
    /// Any other program, as a command line; can be repeated
    #[arg(long, value_name = "CMD", group = "programs", help_heading = None)]
    command: Vec<String>,
    #[command(flatten)]
    pub judge: JudgeFlags,
    #[command(flatten)]
    style: StyleFlag,
}

// Each flag that names programs is in the group `programs`.
#[derive(Args)]
#[command(next_help_heading = "Running programs", group(clap::ArgGroup::new("programs").multiple(true)))]
#[group(requires = "programs")]
pub struct JudgeFlags {
    /// CPU time for a case, in any language [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub time_limit: Option<Duration>,
    /// Memory, in any language [default: the judge's]
    #[arg(long, value_name = "MB", hide_short_help = true)]
    pub memory_limit: Option<NonZeroU32>,

    /// The Python to use [default: pypy3, and python3 for a run that crashes]
    #[arg(long, value_name = "PROGRAM", hide_short_help = true)]
    python: Option<OsString>,
    /// Confine executables and --command too, not only source files
    #[arg(long, conflicts_with = "no_confine", hide_short_help = true)]
    confine: bool,
    /// Run every program with your rights
    #[arg(long, hide_short_help = true)]
    no_confine: bool,
}

#[derive(Args, Default)]
pub struct StyleFlag {
    /// How programs take their cases [default: found by trying each]
    #[arg(long, value_parser = values::style(), requires = "programs", hide_short_help = true)]
    style: Option<Style>,
}

pub struct Programs {
    pub submissions: Vec<Submission>,
    pub judge: Judge,
    pub style: Option<Style>,
    /// The paths as they were given, and every file of every submission.
    pub files: Vec<PathBuf>,
    /// It holds the files that came out of archives.
    _found: Discovered,
}

/// For `mut_arg`, in the commands that ask whether a set catches a program.
pub fn wrong(solution: clap::Arg) -> clap::Arg {
    solution.help("A wrong program that the set should catch, or a folder of them")
}

pub fn need_unix() -> Result<(), UsageError> {
    CAN_RUN_PROGRAMS.then_some(()).ok_or(UsageError::NeedsUnix)
}

impl JudgeFlags {
    /// For the commands that take one program at most.
    pub fn of(
        self,
        solution: Option<PathBuf>,
        command: Option<String>,
        style: StyleFlag,
    ) -> ProgramFlags {
        ProgramFlags {
            solution: Vec::from_iter(solution),
            command: Vec::from_iter(command),
            judge: self,
            style,
        }
    }
}

impl ProgramFlags {
    /// The shell turns `-s class/*.py` into one solution and many paths. A path that is a program
    /// joins the solutions, unless it holds a case. Gives the paths that are left.
    pub fn take_solutions_from(&mut self, paths: Vec<PathBuf>, context: &Context) -> Vec<PathBuf> {
        let (mut inputs, mut search) = (Vec::new(), HelperSearch::new(&|_| false));
        for path in paths {
            let is_program =
                !self.solution.is_empty() && Submission::file(&path, &mut search).is_some();
            if is_program && !holds_a_case(&path) {
                self.solution.push(path);
                continue;
            } else if is_program {
                context.console.warn(Notice::SolutionHoldsCase { file: path.clone() });
            }
            inputs.push(path);
        }
        inputs
    }

    /// Confined programs can read nothing that the command reads or writes.
    pub fn resolve(
        self,
        inputs: &Listing,
        class: Option<&Class>,
        context: &Context,
    ) -> Result<Programs> {
        let Self { solution: paths, command: commands, judge: flags, style } = self;
        let has_files = class.is_some() || !paths.is_empty();
        let has_programs = has_files || !commands.is_empty();
        if has_programs {
            need_unix()?;
            interrupt::watch();
        }
        ensure!(has_files || flags.python.is_none(), UsageError::PythonWithoutSource);
        let confine = match (flags.no_confine, flags.confine || class.is_some()) {
            (true, _) => Confine::Nothing,
            (_, true) => Confine::Everything,
            _ => Confine::Sources,
        };
        ensure!(
            class.is_none() || flags.no_confine || enforced().protects_files_and_terminal(),
            UsageError::CannotConfineClass
        );

        let mut found = discover(&paths)?;
        for file in std::mem::take(&mut found.unsupported) {
            context.console.warn(Notice::NotJudged { file });
        }
        if !found.passed_over.is_empty() {
            context
                .console
                .warn(Notice::NotSolutions { files: notes::file_list(&found.passed_over) });
        }
        let mut submissions = std::mem::take(&mut found.submissions);
        submissions.extend(commands.iter().map(|command| Submission::command(command)));

        let files: Vec<PathBuf> =
            paths.into_iter().chain(submissions.iter().flat_map(Submission::files)).collect();
        let sources = submissions.iter().filter(|own| own.is_source()).flat_map(Submission::files);
        let private = context
            .paths
            .iter()
            .cloned()
            .chain(STREAMS.map(PathBuf::from))
            .chain(inputs.places())
            .chain(sources);
        let confinement = Confinement::new(confine, private);
        let is_any_confined = class.is_some() && !flags.no_confine
            || submissions.iter().any(|submission| confinement.covers(submission.is_source()));
        if is_any_confined && let Some(gaps) = notes::not_enforced(enforced()) {
            context.console.alert(gaps);
        }
        if has_programs && is_disk_short() {
            let [mebibytes, room] =
                [AMPLE_FREE_BYTES, *ROOM_BYTES].map(|bytes| (bytes >> 20) as usize);
            context.console.alert(Notice::ShortDisk {
                folder: std::env::temp_dir(),
                mebibytes,
                room,
            });
        }
        let memory_bytes = flags.memory_limit.map(|mebibytes| u64::from(mebibytes.get()) << 20);
        let judge = Judge::new(
            Overrides { cpu: flags.time_limit, memory_bytes },
            confinement,
            flags.python,
        );
        Ok(Programs { submissions, judge, style: style.style, files, _found: found })
    }
}

impl Programs {
    pub fn only_one(&self) -> Result<&Submission, UsageError> {
        let [submission] = &self.submissions[..] else { return Err(UsageError::SeveralSolutions) };
        Ok(submission)
    }

    pub fn reference(&self) -> Result<Reference<'_>> {
        let submission = self.only_one()?;
        interrupt::wind_down_first();
        Ok(Reference::new(&self.judge, submission)?.map_err(does_not_compile(submission))?)
    }

    /// Builds it, and prints its warnings.
    pub fn subject<'a>(
        &'a self,
        submission: &'a Submission,
        problem: Problem,
        context: &Context,
    ) -> Result<Result<Subject<'a>, Rejection>> {
        interrupt::wind_down_first();
        let subject = Subject::new(&self.judge, submission, problem, self.style)?;
        for warning in subject.iter().flat_map(|subject| &subject.built.input_files) {
            context.console.warn(Notice::AboutProgram {
                name: submission.label.clone(),
                warning: notes::warning(warning),
            });
        }
        Ok(subject)
    }

    /// Which of the cases expose each known mistake, each property and each of these programs.
    pub fn targets(&self, cases: &[SetCase], context: &Context) -> Result<Vec<Target>> {
        let mut own = Vec::new();
        for submission in &self.submissions {
            let Some(problem) = one_problem(cases)? else { break };
            let subject = self
                .subject(submission, problem, context)?
                .map_err(does_not_compile(submission))?;
            own.push(subject.target(problem, cases, &context.threads)?);
        }
        let pairs: Vec<_> = cases.iter().map(|case| (&case.case, &case.answer)).collect();
        Ok(context.threads.pool().install(|| targets(&pairs)).into_iter().chain(own).collect())
    }
}

pub fn does_not_compile(submission: &Submission) -> impl Fn(Rejection) -> UsageError {
    |reason| UsageError::DoesNotCompile {
        name: submission.label.clone(),
        reason: notes::rejection(&reason),
    }
}
