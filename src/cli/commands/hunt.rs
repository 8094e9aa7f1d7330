//! `hunt`: a small input that one program gets wrong, and why.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;

use crate::batch::inputs::Listing;
use crate::batch::output::destination::print;
use crate::batch::output::interrupt;
use crate::batch::output::promise::Kind;
use crate::batch::output::replace::is_lone_case;
use crate::cli::context::{Context, Ending};
use crate::cli::flags::files::ForceFlag;
use crate::cli::flags::programs::{JudgeFlags, StyleFlag, does_not_compile};
use crate::cli::flags::values;
use crate::cli::own;
use crate::cli::view::diagnosis;
use crate::cli::view::diagnosis::next::next_step;
use crate::cli::view::marks::{hints, notes};
use crate::cli::view::terminal::console::Console;
use crate::cli::view::terminal::progress::Progress;
use crate::cli::view::words::message;
use crate::engine::Problem;
use crate::grader::programs::hunt::diagnosis::{Event, HuntOutcome, Plan, diagnose};
use crate::grader::programs::hunt::saved::SavedCase;
use crate::grader::programs::subject::Subject;

#[derive(Args)]
pub struct Hunt {
    /// A source file, or an executable
    #[arg(value_name = "SOLUTION", group = "programs", required_unless_present_any = ["command", "solution"], conflicts_with_all = ["command", "solution"])]
    path: Option<PathBuf>,
    /// The problem that it solves
    #[arg(long, value_parser = values::problem())]
    problem: Problem,
    /// Write the failing input to this file; a rerun tries it first
    #[arg(short, long, value_name = "FILE", group = "files")]
    output: Option<PathBuf>,
    /// Also write a page with the diagnosis, the input and the replay
    #[arg(long, value_name = "FILE", group = "files")]
    html: Option<PathBuf>,
    /// How long to look for a first failure
    ///
    /// The suite is always finished. On a busy machine it goes on until the program has run for
    /// this long, but at most six times as long.
    #[arg(long, value_name = "N", default_value = "10", value_parser = values::seconds)]
    seconds: Duration,
    /// Which generated cases to try
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Any other program, as a command line
    #[arg(long, value_name = "CMD", group = "programs")]
    command: Option<String>,
    /// The solution, as grade takes it
    #[arg(
        short,
        long,
        value_name = "PATH",
        group = "programs",
        conflicts_with = "command",
        hide_short_help = true
    )]
    solution: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    judge: JudgeFlags,
    #[command(flatten)]
    style: StyleFlag,
}

impl Hunt {
    pub fn run(self, context: &Context) -> Result<Ending> {
        Kind::Case.check(self.output.as_deref())?;
        Kind::Page.check(self.html.as_deref())?;
        let Self { problem, seed, seconds: time, .. } = self;
        let Context { threads, console, .. } = context;
        let programs = self
            .judge
            .of(self.path.or(self.solution), self.command, self.style)
            .resolve(&Listing::default(), None, context)?;
        let (submission, no_inputs) = (programs.only_one()?, Listing::default());
        let mut guard = self.force.guard(&no_inputs, context);
        guard.solutions.clone_from(&programs.files);
        let is_earlier = |_: &[u8]| self.output.iter().all(|path| is_lone_case(path, threads));
        let input_file = guard.create_named(self.output.as_deref(), &is_earlier)?;
        let page = guard.create_named(self.html.as_deref(), &own::is_page)?;
        let mut saved = self.output.as_deref().and_then(SavedCase::at);

        let subject = programs
            .subject(submission, problem, context)?
            .map_err(does_not_compile(submission))?;
        let name = &submission.label[..];
        let tool = notes::run_with(&subject.tool(), subject.built.style, submission.helpers());
        console.say(message!(
            "hunting",
            name = name,
            tool = tool,
            problem = problem.name(),
            seed = seed.to_string()
        ));
        let earlier = saved.as_ref().map_or(Vec::new(), |saved| saved.earlier_cases(problem));
        let outcome = watch(
            &subject,
            Plan { threads, problem, seed, time, earlier },
            saved.as_mut(),
            *console,
        )?;

        let file_bug = hints::file_bug(&subject.built.input_files);
        let title = message!("hunt-title", name = name, problem = problem.name());
        let found = match outcome {
            HuntOutcome::Failed(found) => found,
            HuntOutcome::Passed { cases } => {
                let text =
                    file_bug + &message!("hunt-no-failure", count = cases, seed = seed.to_string());
                if let Some(page) = page {
                    page.finish_with(diagnosis::passed_page(&title, &text)?.as_bytes())?;
                }
                print(text + "\n")?;
                return Ok(Ending::Passed);
            }
        };
        match (saved, input_file) {
            (Some(mut saved), _) => console.say_backed_up(saved.path, saved.save(&found.input)?),
            (None, stream) => {
                stream.map_or(Ok(()), |stream| stream.finish_with(found.input.as_bytes()))?
            }
        }
        if let Some(page) = page {
            page.finish_with(diagnosis::page(title, &found, found.replay())?.as_bytes())?;
        }
        print(
            file_bug + &diagnosis::text(&found) + &next_step(&found, seed, self.output.as_deref()),
        )?;
        if let Some(page) = self.html {
            console.say(message!("wrote-page", file = page));
        }
        Ok(Ending::Failed)
    }
}

/// Shows the hunt's progress. The first failure is saved at once, so that an interrupt cannot lose it.
fn watch(
    subject: &Subject<'_>,
    plan: Plan<'_>,
    mut saved: Option<&mut SavedCase<'_>>,
    console: Console,
) -> Result<HuntOutcome> {
    let (earlier_count, mut first_failure) = (plan.earlier.len() as u64, None);
    let mut progress = Some(Progress::new(0, "case", console));
    let outcome = diagnose(subject, plan, |event| {
        match (event, &mut progress) {
            (Event::Passed(count), Some(progress)) => {
                progress.set(0, Some(count));
                if let Some(saved) = saved.as_ref().filter(|_| count == earlier_count) {
                    progress
                        .aside(|| console.say(message!("hunt-earlier-passes", file = saved.path)));
                }
            }
            (Event::Passed(_), None) => {}
            (Event::Failed { tried, failure }, _) => {
                progress = None;
                let input = subject.input(std::slice::from_ref(&failure.case));
                if let Some(saved) = &mut saved {
                    console.say_backed_up(saved.path, saved.save(&input)?);
                }
                let verdict = failure.judged.verdict.name();
                console.say(message!("hunt-failure", verdict = verdict, count = tried) + "\n");
                first_failure = Some((verdict, input));
            }
        }
        Ok(())
    });
    if let Some((verdict, input)) =
        first_failure.filter(|_| outcome.is_err() && interrupt::is_requested())
    {
        print(format!("{}\n\n{input}", message!("hunt-interrupted", verdict = verdict)))?;
    }
    outcome
}
