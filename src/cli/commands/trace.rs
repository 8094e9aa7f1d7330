//! `trace`: a game round by round, and where a mistake leads it astray.

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};

use super::{Context, Ending, Inputs, create_output};
use crate::batch::Status;
use crate::batch::guard::Guard;
use crate::batch::output::print;
use crate::batch::testset::Listing;
use crate::cli::view::Failure;
use crate::cli::view::mistakes;
use crate::cli::view::overwrite::REPORT;
use crate::cli::view::replay::ReplayView;
use crate::engine::text::{counted, escape_controls, escape_path};
use crate::engine::{Case, Problem};
use crate::grader::games::{Mistake, Rounds};

/// Bounds the memory and the page. The largest legal game fits.
const MOST_CELLS: usize = 1 << 20;
/// A round of a tiny grid still has captions, which take about as much room as this many cells.
const LEAST_CELLS_IN_ROUND: usize = 256;
/// No game has a round in this range.
const NO_ROUNDS: Rounds = u32::MAX..=u32::MAX;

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
    let output =
        create_output(settings.html.as_deref(), REPORT, &Guard::new(&listing, &context.threads))?;
    let Some((problem, case)) = read_case(context, inputs, &listing, settings.case)? else {
        return Ok(Ending::Failed);
    };
    let mistake =
        settings.mistake.as_deref().map(|name| find_mistake(problem, name)).transpose()?;

    let mut preface = vec![format!("The answer is {}.", case.reference().answer)];
    let mut wanted = 1..=case.rounds().max(1);
    if let Some(mistake) = &mistake {
        let [right, wrong] =
            [None, Some(mistake)].map(|rules| case.record(rules, &NO_ROUNDS).states);
        let parting =
            (1..).zip(right.iter().zip(&wrong)).find(|(_, (right, wrong))| right != wrong);
        let story = match parting {
            Some((round, _)) => {
                wanted = round..=case.rounds();
                format!(
                    "it would be {}; the games part in round {round}",
                    case.answer_with(mistake)
                )
            }
            None => "this game would go just the same".to_owned(),
        };
        preface.extend([
            format!("If {}, {story}.", mistakes::symptom(problem, mistake)),
            format!("The rule: {}", mistakes::right_rule(problem, mistake.right_rule)),
        ]);
    }
    let shown = shown_rounds(context, &case, settings.rounds.clone().unwrap_or(wanted))?;

    let mut games = vec![("right rules".to_owned(), case.record(None, &shown).replay)];
    games.extend(
        mistake.map(|mistake| (mistake.name(), case.record(Some(&mistake), &shown).replay)),
    );
    let title =
        format!("{problem}: {}, case {}", escape_controls(&listing.label(0)), settings.case);
    let show = ReplayView { title, preface, games };
    output
        .finish_with(if settings.html.is_some() { show.page()? } else { show.text() }.as_bytes())?;
    if let Some(page) = &settings.html {
        context.console.say(format_args!("wrote {}; open it in a browser", escape_path(page)));
    }
    Ok(Ending::Passed)
}

/// `mistakes`: the names that `--mistake` takes.
pub fn mistakes(problem: Problem) -> Result<Ending> {
    let list =
        if std::io::stdout().is_terminal() { mistakes::families } else { mistakes::every_name };
    print(list(problem))?;
    Ok(Ending::Passed)
}

/// `None` if the case has no meaning, which is then reported.
fn read_case(
    context: &Context,
    inputs: &Inputs,
    listing: &Listing,
    number: u64,
) -> Result<Option<(Problem, Case)>> {
    let (mut found, mut cases) = (None, 0);
    inputs.pipeline(listing, context).run(
        |chunk| {
            let wanted = chunk.rows().find(|(_, row)| row.number() == number).map(|(part, row)| {
                row.problem().zip(part.case(row)).ok_or_else(|| {
                    let (label, note) = (listing.label(0), row.note().to_string());
                    Failure { label, case: Some(number), note, error: row.error() }
                        .shown(Status::of(&row))
                })
            });
            (wanted, chunk.parts().map(|part| part.rows().len()).sum::<usize>())
        },
        |(wanted, rows)| {
            (found, cases) = (found.take().or(wanted), cases + rows);
            Ok(())
        },
    )?;
    let found = found.with_context(|| {
        format!("there is no case {number}: the file has {}", counted(cases, "case"))
    })?;
    Ok(found.inspect_err(|failure| context.console.say(failure.trim_end())).ok())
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
        let advice = if kin.is_empty() {
            format!("`sharktail mistakes {problem}` lists them")
        } else {
            format!("try {}", kin.join(", "))
        };
        format!("{problem} has no mistake called {name}; {advice}")
    })
}

fn shown_rounds(context: &Context, case: &Case, wanted: Rounds) -> Result<Rounds> {
    let (first, last) = (*wanted.start(), case.rounds().min(*wanted.end()));
    if first > case.rounds().max(1) {
        bail!("there is no round {first}: the game has {}", counted(case.rounds(), "round"));
    }
    let most = (MOST_CELLS / case.cells_in_round().max(LEAST_CELLS_IN_ROUND)) as u32;
    if last.saturating_sub(first) >= most {
        context
            .console
            .warn(format_args!("only {} fit; choose others with --rounds", counted(most, "round")));
    }
    Ok(first..=last.min(first + most - 1))
}
