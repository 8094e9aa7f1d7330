//! `hunt`: a small input that one program gets wrong, and why.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use super::programs::Programs;
use crate::batch::inputs::Listing;
use crate::batch::output::destination::{Output, is_closed_pipe, is_stream, print};
use crate::batch::output::interrupt;
use crate::batch::output::replace::Guard;
use crate::cli::context::{Context, Ending};
use crate::cli::view::marks::{hints, notes};
use crate::cli::view::terminal::progress::Progress;
use crate::cli::view::words::message;
use crate::cli::view::{diagnosis, own};
use crate::engine::text::{escape_controls, escape_path};
use crate::engine::{Case, Problem};
use crate::grader::games::suite;
use crate::grader::programs::hunt::Finding;
use crate::grader::programs::hunt::diagnosis::{Event, Explanation, HuntOutcome, Plan, diagnose};
use crate::grader::programs::judge::{Verdict, Warning};
use crate::grader::programs::subject::Subject;

pub struct Settings {
    pub programs: Programs,
    pub problem: Problem,
    pub seed: u64,
    pub time: Duration,
    pub output: Option<PathBuf>,
    pub html: Option<PathBuf>,
}

pub fn hunt(context: &Context, settings: &Settings) -> Result<Ending> {
    let Settings { programs, problem, seed, .. } = settings;
    let found = programs.find(context)?;
    let submissions = &found.submissions;
    let [submission] = &submissions[..] else {
        bail!(
            "hunt takes one solution, but that folder holds several; `sharktail grade -s` takes a folder"
        );
    };
    let no_inputs = Listing::default();
    let mut guard = Guard::new(&no_inputs, &context.threads, false);
    guard.solutions = submission.files();
    let input_file = guard.create_named(settings.output.as_deref(), &|path| {
        Guard::is_lone_case(path, &context.threads)
    })?;
    let page = guard.create_named(settings.html.as_deref(), &own::is_page)?;
    interrupt::wind_down_first();
    let judge = programs.judge(context, submissions, &[]);
    let subject = programs.subject(context, &judge, submission, *problem)?;
    let name = escape_controls(&submission.label).into_owned();
    let tool = notes::run_with(&subject.built.tool, subject.built.style, submission.helpers());
    context.console.say(message!(
        "hunting",
        name = &name,
        tool = tool,
        problem = problem.name(),
        seed = seed.to_string()
    ));

    let outcome = search_and_explain(context, settings, &subject)?;
    let needed =
        subject.built.warnings.iter().find(|warning| matches!(warning, Warning::NeedsFile { .. }));
    let file_bug = needed.map_or(String::new(), |warning| {
        message!("file-bug", hint = hints::opens_file(warning.file())) + "\n\n"
    });
    let found = match outcome {
        HuntOutcome::Passed { cases } => {
            print(
                file_bug
                    + &message!("hunt-no-failure", count = cases, seed = seed.to_string())
                    + "\n",
            )?;
            return Ok(Ending::Passed);
        }
        HuntOutcome::Failed(found) => found,
    };
    input_file.map_or(Ok(()), |file| file.finish_with(found.input.as_bytes()))?;
    if let Some(page) = page {
        let title = message!("hunt-title", name = name, problem = problem.name());
        page.finish_with(diagnosis::page(title, &found)?.as_bytes())?;
    }
    let next_step = match &found.explanation {
        Explanation::Found(finding, _) if !finding.example.judged.has_debug_prints() => {
            next_step(settings, finding)
        }
        _ => String::new(),
    };
    // The program has failed, whether or not anybody reads why.
    print(file_bug + &diagnosis::text(&found) + &next_step)
        .or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
    if let Some(path) = &settings.html {
        context.console.say(message!("wrote-page", file = escape_path(path)));
    }
    Ok(Ending::Failed)
}

/// The first failure is saved at once, so that an interrupt cannot lose it.
fn search_and_explain(
    context: &Context,
    settings: &Settings,
    subject: &Subject<'_>,
) -> Result<HuntOutcome> {
    let Settings { problem, seed, time, .. } = *settings;
    let file = settings
        .output
        .as_deref()
        .filter(|path| !is_stream(path) && (path.is_file() || !path.exists()));
    let earlier = file.map_or(Vec::new(), |file| earlier_cases(file, problem));
    let (earlier_count, mut first_failure) = (earlier.len() as u64, None);
    let mut progress = Some(Progress::new(0, "case", context.console));
    let plan = Plan { threads: &context.threads, problem, seed, time, earlier };
    let outcome = diagnose(subject, plan, |event| {
        match (event, &mut progress) {
            (Event::Passed(count), Some(progress)) => {
                progress.set(0, Some(count));
                if let Some(file) = file.filter(|_| count == earlier_count) {
                    progress.aside(|| {
                        context
                            .console
                            .say(message!("hunt-earlier-passes", file = escape_path(file)))
                    });
                }
            }
            (Event::Passed(_), None) => {}
            (Event::Failed { tried, failure }, _) => {
                progress = None;
                let (input, verdict) = (
                    subject.input(std::slice::from_ref(&failure.case)),
                    failure.judged.verdict.name(),
                );
                file.map_or(Ok(()), |file| {
                    Output::create(Some(file))?.finish_with(input.as_bytes())
                })?;
                context
                    .console
                    .say(message!("hunt-failure", verdict = verdict, count = tried) + "\n");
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

fn earlier_cases(file: &Path, problem: Problem) -> Vec<Case> {
    std::fs::read(file).map_or(Vec::new(), |text| suite::legal_cases_in(&text, problem))
}

fn next_step(settings: &Settings, finding: &Finding) -> String {
    let seed = settings.seed.to_string();
    let (advice, mistake) = match &finding.mistake_match {
        Some(named) => {
            (message!("next-fix", seed = seed), format!(" --mistake {}", named.bugs[0][0].name()))
        }
        None if finding.example.judged.verdict == Verdict::TimeLimit && !finding.is_minimal => {
            (message!("next-speed", seed = seed), String::new())
        }
        None => (message!("next-compare", seed = seed), String::new()),
    };
    format!("\n{advice}\n  {}\n", trace_command(settings, &finding.example.case, &mistake))
}

fn trace_command(settings: &Settings, case: &Case, mistake: &str) -> String {
    // A name that cannot be pasted into a shell as it is shown gives way to the input itself.
    let name =
        settings.output.as_ref().and_then(|path| path.to_str()).filter(|name| {
            !is_stream(Path::new(name)) && escape_controls(name.as_bytes()) == *name
        });
    let name =
        name.map(|name| if name.starts_with('-') { format!("./{name}") } else { name.to_owned() });
    match name.as_deref().and_then(|name| shlex::try_quote(name).ok()) {
        Some(file) => format!("sharktail trace {file}{mistake}"),
        None => {
            let input = case.to_string().replace('\n', "\\n");
            format!("printf '{input}' | sharktail trace -{mistake}")
        }
    }
}
