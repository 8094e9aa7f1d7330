//! `trace`: a game round by round, and where a mistake leads it astray.

use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::batch::output::promise::Kind;
use crate::batch::sets::load::load_one;
use crate::batch::sets::test_case::Content;
use crate::cli::context::{Context, Ending};
use crate::cli::error::UsageError;
use crate::cli::flags::files::ForceFlag;
use crate::cli::flags::inputs::InputFlags;
use crate::cli::flags::values;
use crate::cli::own;
use crate::cli::view::notice::Notice;
use crate::cli::view::replay::{self, Introduction};
use crate::cli::view::rows::tally::Failure;
use crate::cli::view::terminal::console::for_stdout;
use crate::cli::view::words::message;
use crate::engine::{Case, Problem};
use crate::grader::games::observed::Observed;
use crate::grader::games::playthrough::Replay;
use crate::grader::games::replay::Step;
use crate::grader::games::{Mistake, Rounds};

#[derive(Args)]
pub struct Trace {
    /// An input file, or - for standard input
    file: PathBuf,
    /// Which case of the file
    #[arg(long, value_name = "N", default_value = "1")]
    case: NonZeroU64,
    /// Which rounds, such as 7, 3-5 or 990- [default: all]
    #[arg(long, value_name = "RANGE", value_parser = values::rounds)]
    rounds: Option<Rounds>,
    /// Replay beside it the game that a program with this mistake plays
    #[arg(long, value_name = "NAME")]
    mistake: Option<String>,
    /// Write a self-contained page with a player, in place of the text
    #[arg(long, value_name = "FILE", group = "files")]
    html: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    /// Read every case as this problem
    #[arg(long, value_parser = values::problem())]
    problem: Option<Problem>,
}

impl Trace {
    pub fn run(self, context: &Context) -> Result<Ending> {
        Kind::Page.check(self.html.as_deref())?;
        let inputs = InputFlags::only(self.problem).resolve(vec![self.file], context)?;
        let (count, number) = (inputs.listing.input_count(), self.case.get());
        ensure!(count == 1, UsageError::TraceOfSeveral { count });
        let output = self
            .force
            .guard(&inputs.listing, context)
            .create(self.html.as_deref(), &own::is_page)?;
        let test = load_one(&inputs.pipeline(context), number)?
            .map_err(|count| UsageError::NoSuchCase { case: number.to_string(), count })?;
        let Content::Game(case, solved) = &test.content else {
            let failure = Failure { case: Some(number), ..Failure::of(&test) };
            context.console.say(failure.shown(test.status()).trim_end());
            return Ok(Ending::Failed);
        };
        let problem = case.problem();
        let mistake = self.mistake.map(|name| find_mistake(problem, name)).transpose()?;

        let first_difference = mistake.as_ref().and_then(|mistake| case.first_difference(mistake));
        let last_shared = Step(first_difference.map_or(0, |step| step.0.saturating_sub(1)));
        let (wanted, opening) = match self.rounds {
            Some(rounds) => (rounds, Step(0)),
            None if case.rounds() <= Replay::most_rounds(case) => {
                (1..=case.rounds().max(1), last_shared)
            }
            None => (last_shared.round().max(1)..=case.rounds(), last_shared),
        };
        let replay = Replay::new(case, mistake.as_ref(), &shown_rounds(context, case, wanted)?);

        let title = message!(
            "replay-title",
            problem = problem.name(),
            file = &test.file[..],
            case = number.to_string()
        );
        let id = if *replay.rounds.end() < case.rounds() {
            "replay-final-answer"
        } else {
            "replay-answer"
        };
        let mut preface = vec![message!(
            id,
            answer = solved.answer.to_string(),
            round = case.rounds().to_string()
        )];
        if let Some(mistake) = &mistake {
            let answer = case.answer_with(mistake).to_string();
            preface.extend(replay::explanation(problem, mistake, answer, first_difference));
        }
        if let Some(page) = self.html {
            let introduction = Introduction { title, preface, diagnosis: None };
            output.finish_with(replay.page(&introduction, opening)?.as_bytes())?;
            context.console.say(message!("wrote-page", file = page));
        } else {
            let text = format!("{title}\n{}\n{}", preface.join("\n"), replay.text(opening));
            output.finish_with(for_stdout(&text).as_bytes())?;
        }
        Ok(Ending::Passed)
    }
}

fn find_mistake(problem: Problem, name: String) -> Result<Mistake, UsageError> {
    if let Some(table) = Observed::parse(problem.game(), &name) {
        return Ok(table.into());
    }
    let mut family = problem.mistakes();
    family.retain(|mistake| name.split(':').next() == Some(mistake.family));
    let (names, problem): (Vec<String>, _) =
        (family.iter().map(Mistake::name).collect(), problem.name());
    match names.iter().position(|known| *known == name) {
        Some(index) => Ok(family.swap_remove(index)),
        None if names.is_empty() => Err(UsageError::NoSuchMistake { problem, name }),
        None => Err(UsageError::NoSuchForm { problem, name, list: names.join(", ") }),
    }
}

fn shown_rounds(context: &Context, case: &Case, wanted: Rounds) -> Result<Rounds, UsageError> {
    let (first, last) = (*wanted.start(), case.rounds().min(*wanted.end()));
    if first > case.rounds().max(1) {
        return Err(UsageError::NoSuchRound { round: first.to_string(), count: case.rounds() });
    }
    let most = Replay::most_rounds(case);
    if last.saturating_sub(first) >= most {
        context.console.warn(Notice::ReplayTooLong { count: most });
    }
    Ok(first..=last.min(first + most - 1))
}
