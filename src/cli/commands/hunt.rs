//! `hunt`: a small input that one program gets wrong, and why.

use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context as _, Result, bail};

use super::{Context, Ending, create_output};
use crate::batch::guard::{Guard, NewContent};
use crate::batch::interrupt;
use crate::batch::output::print;
use crate::batch::testset::Listing;
use crate::cli::view::{Progress, diagnosis, notes};
use crate::engine::text::{counted, escape_controls};
use crate::engine::{Case, Problem};
use crate::grader::hunt::{Finding, Hunt, Pace, Tester};
use crate::grader::judge::{
    self, Build, BuildDir, Judge, Judged, Overrides, Program, Runner, Submission, Verdict,
};

/// A quick run gets this long, beyond a few times what the program takes to start.
const QUICK_TIME: Duration = Duration::from_millis(100);

pub struct Settings {
    pub solution: Submission,
    pub problem: Problem,
    pub seed: u64,
    pub time: Duration,
    pub overrides: Overrides,
    pub output: Option<PathBuf>,
}

pub fn hunt(context: &Context, settings: &Settings) -> Result<Ending> {
    let Settings { solution, problem, seed, .. } = settings;
    let no_inputs = Listing::default();
    let guard = Guard::new(&no_inputs, &context.threads).with_submissions(solution.files());
    let input_file = settings
        .output
        .as_deref()
        .map(|path| create_output(Some(path), NewContent::Case, &guard))
        .transpose()?;
    interrupt::wind_down_first();
    let (build_dir, mut runner) = (BuildDir::new()?, Runner::default());
    let name = escape_controls(&solution.label);
    let program = match build_dir.build(solution, &mut runner) {
        Build::Ready(program) => program,
        Build::Rejected(reason) => bail!("{name} does not compile:\n{}", notes::rejection(&reason)),
        Build::Impossible(cause) => bail!("cannot run {name}: {cause}"),
    };
    program.warnings.iter().for_each(|warning| context.console.warn(notes::warning(warning)));
    context
        .console
        .say(format_args!("hunting {name} ({}) on {problem}, seed {seed}", program.tool));

    let subject = Subject {
        program: &program,
        problem: *problem,
        judge: Judge::new(settings.overrides),
        idle_runners: Mutex::new(vec![runner]),
        fastest_micros: AtomicU64::new(u64::MAX),
    };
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
    let (input, judged) =
        (finding.counter_example.case.to_string(), &finding.counter_example.judged);
    // A wrong answer that no rule explains is often an index out of range that did not crash.
    let may_be_a_stray_access = judged.verdict == Verdict::RuntimeError
        || finding.mistake_match.is_none() && !judged.has_debug_prints();
    let sanitized = || {
        may_be_a_stray_access
            .then(|| judge::faulty_line(&program, &input, &mut Runner::default()))?
    };
    let faulty_line = judged.faulty_line().cloned().or_else(sanitized);

    if let Some(file) = input_file {
        file.finish_with(input.as_bytes())?;
    }
    let story = diagnosis::finding(&finding, faulty_line.as_ref());
    let trace = trace_command(settings, &finding);
    print(format!("{story}\nFound with seed {seed}. To watch the game:\n  {trace}\n"))?;
    Ok(Ending::Failed)
}

struct Subject<'a> {
    program: &'a Program,
    problem: Problem,
    judge: Judge,
    idle_runners: Mutex<Vec<Runner>>,
    fastest_micros: AtomicU64,
}

impl Subject<'_> {
    fn judge(&self, case: &Case, pace: Pace) -> Result<Judged> {
        let mut limits = self.judge.limits(self.program, self.problem);
        if pace == Pace::Quick {
            let start_up =
                Duration::from_micros(self.fastest_micros.load(Relaxed)).min(limits.cpu / 12);
            limits.cpu = limits.cpu.min(QUICK_TIME + 4 * start_up);
        }
        let idle = || self.idle_runners.lock().unwrap_or_else(PoisonError::into_inner);
        let mut runner = idle().pop().unwrap_or_default();
        let judged = self.judge.judge(
            &mut runner,
            self.program,
            &case.to_string(),
            &case.reference().answer,
            limits,
        );
        idle().push(runner);
        let judged = judged.context("cannot run the program")?;
        self.fastest_micros.fetch_min(judged.wall.as_micros() as u64, Relaxed);
        Ok(judged)
    }
}

fn trace_command(settings: &Settings, finding: &Finding) -> String {
    let mistake = finding.mistake_match.as_ref().map_or_else(String::new, |mistake_match| {
        format!(" --mistake {}", mistake_match.mistakes[0].name)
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
