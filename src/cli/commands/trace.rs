//! `trace`: a game round by round, and where a mistake leads it astray.

use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context as _, Result, bail};

use super::Inputs;
use crate::batch::inputs::Listing;
use crate::batch::output::replace::Guard;
use crate::batch::sets::load::load;
use crate::batch::sets::test::{Content, Test};
use crate::cli::context::{Context, Ending};
use crate::cli::view::own;
use crate::cli::view::replay::{self, Introduction};
use crate::cli::view::rows::tally::Failure;
use crate::cli::view::terminal::console::for_stdout;
use crate::cli::view::words::message;
use crate::engine::reader::CaseResult;
use crate::engine::text::{counted, escape_controls, escape_path};
use crate::engine::{Case, Problem};
use crate::grader::games::playthrough::{Astray, Replay};
use crate::grader::games::replay::Step;
use crate::grader::games::{Mistake, Rounds};

pub struct Settings {
    /// From 1.
    pub case: u64,
    pub rounds: Option<Rounds>,
    pub mistake: Option<String>,
    pub html: Option<PathBuf>,
}

pub fn trace(context: &Context, inputs: &Inputs, settings: &Settings) -> Result<Ending> {
    let listing = inputs.list(context)?;
    if listing.input_count() > 1 {
        bail!("trace shows one file, but this holds {}", counted(listing.input_count(), "input"));
    }
    let output = Guard::new(&listing, &context.threads, false)
        .create(settings.html.as_deref(), &own::is_page)?;
    let Some(case) = read_case(context, inputs, &listing, settings.case)? else {
        return Ok(Ending::Failed);
    };
    let problem = case.problem();
    let mistake =
        settings.mistake.as_deref().map(|name| find_mistake(problem, name)).transpose()?;

    let astray = mistake.as_ref().map(|mistake| Astray::of(&case, mistake));
    let mut preface = vec![message!("replay-answer", answer = case.reference().answer.to_string())];
    preface.extend(
        mistake
            .iter()
            .zip(&astray)
            .flat_map(|(mistake, astray)| replay::explanation(problem, mistake, astray)),
    );
    let first_difference = astray.and_then(|astray| astray.first_difference);
    let last_shared = Step(first_difference.map_or(0, |step| step.0.saturating_sub(1)));
    let shown = match settings.rounds.clone() {
        Some(rounds) => rounds,
        None if case.rounds() <= Replay::most_rounds(&case) => 1..=case.rounds().max(1),
        None => last_shared.round().max(1)..=case.rounds(),
    };
    let replay = Replay::new(&case, mistake.as_ref(), &shown_rounds(context, &case, shown)?);
    let opening = if settings.rounds.is_some() { Step(0) } else { last_shared };

    let file = escape_controls(&listing.label(0)).into_owned();
    let title = message!(
        "replay-title",
        problem = problem.name(),
        file = file,
        case = settings.case.to_string()
    );
    if let Some(page) = &settings.html {
        let introduction = Introduction { title, preface, diagnosis: None };
        output.finish_with(replay.page(&introduction, opening)?.as_bytes())?;
        context.console.say(message!("wrote-page", file = escape_path(page)));
    } else {
        let text = format!("{title}\n{}\n{}", preface.join("\n"), replay.text(opening));
        output.finish_with(for_stdout(&text).as_bytes())?;
    }
    Ok(Ending::Passed)
}

/// `None` if the case has no meaning, which is then reported.
fn read_case(
    context: &Context,
    inputs: &Inputs,
    listing: &Listing,
    number: u64,
) -> Result<Option<Case>> {
    let (mut found, cases) = (None, AtomicU64::new(0));
    let is_it = |row: CaseResult<'_>| {
        cases.fetch_max(row.number(), Relaxed);
        row.number() == number
    };
    load(&inputs.pipeline(listing, context), is_it, |mut tests| {
        found = found.take().or(tests.pop());
        Ok(())
    })?;
    match found.with_context(|| {
        message!("replay-no-case", case = number.to_string(), count = cases.into_inner())
    })? {
        Test { content: Content::Game(case, _), .. } => Ok(Some(case)),
        test => {
            context.console.say(
                Failure { case: Some(number), ..Failure::of(&test) }
                    .shown(test.status())
                    .trim_end(),
            );
            Ok(None)
        }
    }
}

fn find_mistake(problem: Problem, name: &str) -> Result<Mistake> {
    let (exact, others): (Vec<_>, Vec<_>) =
        problem.mistakes().into_iter().partition(|mistake| mistake.name() == name);
    exact.into_iter().next().with_context(|| {
        let kin: Vec<String> = others
            .iter()
            .filter(|other| name.split(':').next() == Some(other.family))
            .map(Mistake::name)
            .collect();
        if kin.is_empty() {
            message!("replay-no-mistake", problem = problem.name(), name = name)
        } else {
            message!(
                "replay-no-such-form",
                problem = problem.name(),
                name = name,
                list = kin.join(", ")
            )
        }
    })
}

fn shown_rounds(context: &Context, case: &Case, wanted: Rounds) -> Result<Rounds> {
    let (first, last) = (*wanted.start(), case.rounds().min(*wanted.end()));
    if first > case.rounds().max(1) {
        bail!(message!("replay-no-round", round = first.to_string(), count = case.rounds()));
    }
    let most = Replay::most_rounds(case);
    if last.saturating_sub(first) >= most {
        context.console.warn(message!("replay-too-long", count = most));
    }
    Ok(first..=last.min(first + most - 1))
}
