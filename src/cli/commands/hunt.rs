//! `hunt`: a small input that one program gets wrong, and why.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};

use super::programs::Programs;
use super::{Context, Ending, create_output};
use crate::batch::guard::{Guard, NewContent};
use crate::batch::interrupt;
use crate::batch::output::print;
use crate::batch::testset::Listing;
use crate::cli::view::{Progress, diagnosis, notes};
use crate::engine::Problem;
use crate::engine::text::{counted, escape_controls};
use crate::grader::hunt::{Finding, Hunt, Tester, find_leftover};
use crate::grader::judge::{Style, Verdict};
use crate::grader::suite;

pub struct Settings {
    pub programs: Programs,
    pub problem: Problem,
    pub seed: u64,
    pub time: Duration,
    pub output: Option<PathBuf>,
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
    let guard = Guard::new(&no_inputs, &context.threads).with_submissions(submission.files());
    let input_file = settings
        .output
        .as_deref()
        .map(|path| create_output(Some(path), NewContent::Case, &guard))
        .transpose()?;
    let save = |input: &str| input_file.map_or(Ok(()), |file| file.finish_with(input.as_bytes()));
    interrupt::wind_down_first();
    let judge = programs.judge(context, submissions, &[]);
    let subject = programs.subject(context, &judge, submission, *problem)?;
    let tool = notes::run_with(&subject.program.tool, subject.style, submission.helpers());
    context.console.say(format_args!(
        "hunting {} ({tool}) on {problem}, seed {seed}",
        escape_controls(&submission.label)
    ));

    if subject.style == Style::Swea
        && let Some(leftover) = find_leftover(&suite::cases(*problem), |cases| {
            subject.judge_together(cases, subject.limits)
        })?
    {
        let input = subject.input(&leftover.cases);
        save(&input)?;
        print(diagnosis::leftover(&leftover, &input))?;
        return Ok(Ending::Failed);
    }

    let tester =
        Tester { threads: &context.threads, judge: &|case, pace| subject.judge(case, pace) };
    let hunt = Hunt { tester, problem: *problem, seed: *seed };
    let mut progress = Progress::new(0, "case", context.console);
    let search = hunt.search(settings.time, |tried| progress.set(0, Some(tried)))?;
    drop(progress);
    let tried = counted(search.tried, "case");
    let Some(failure) = search.failure else {
        print(format!("No failure in {tried} (seed {seed}). --seconds and --seed try more.\n"))?;
        return Ok(Ending::Passed);
    };

    context.console.say(format_args!(
        "{} after {tried}; shrinking it and looking for the cause\n",
        failure.judged.verdict.name()
    ));
    let finding = hunt.explain(failure)?;
    let (input, judged) = (
        subject.input(std::slice::from_ref(&finding.counter_example.case)),
        &finding.counter_example.judged,
    );
    // A wrong answer that no rule explains is often an index out of range that did not crash.
    let may_be_a_stray_access = judged.verdict == Verdict::RuntimeError
        || finding.mistake_match.is_none() && !judged.has_debug_prints();
    let faulty_line = judged
        .faulty_line()
        .cloned()
        .or_else(|| may_be_a_stray_access.then(|| subject.sanitized_line(&input))?);

    save(&input)?;
    let story = diagnosis::finding(&finding, &input, faulty_line.as_ref());
    let trace = trace_command(settings, &finding);
    print(format!("{story}\nFound with seed {seed}. To watch the game:\n  {trace}\n"))?;
    Ok(Ending::Failed)
}

fn trace_command(settings: &Settings, finding: &Finding) -> String {
    let mistake = finding.mistake_match.as_ref().map_or_else(String::new, |mistake_match| {
        format!(" --mistake {}", mistake_match.mistakes[0].name())
    });
    // A name that cannot be pasted into a shell as it is shown gives way to the input itself.
    let name = settings
        .output
        .as_ref()
        .and_then(|path| path.to_str())
        .filter(|name| *name != "-" && escape_controls(name.as_bytes()) == *name);
    let name =
        name.map(|name| if name.starts_with('-') { format!("./{name}") } else { name.to_owned() });
    match name.as_deref().and_then(|name| shlex::try_quote(name).ok()) {
        Some(file) => format!("sharktail trace {file}{mistake}"),
        None => {
            let input = finding.counter_example.case.to_string().replace('\n', "\\n");
            format!("printf '{input}' | sharktail trace -{mistake}")
        }
    }
}
