//! Reading the command line, and saying in the reader's language what is wrong with it.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, Command, Parser, ValueEnum};

use super::error::UsageError;
use super::manual::{hide_idle_flags, idle_flags, show_help};
use super::view::words::Locale;
use crate::engine::message::{Message, unworded};

/// Also gives every path among the arguments. It exits with the help, if that is asked for.
pub fn parse<Cli: Parser>() -> Result<(Cli, Vec<PathBuf>)> {
    let cli = || Cli::command().mut_subcommands(hide_idle_flags);
    let matches = cli().try_get_matches().map_err(|error| {
        let words = Vec::from_iter(std::env::args_os().skip(1).flat_map(|word| word.into_string()));
        language_among(&words).inspect(|locale| locale.ask_for());
        match error.kind() {
            ErrorKind::DisplayVersion => error.exit(),
            ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
                show_help(cli())
            }
            _ => refusal(&error, cli(), &words),
        }
    })?;
    matches.get_one::<Locale>("lang").inspect(|locale| locale.ask_for());
    let command = matches.subcommand_name().unwrap_or_default().to_owned();
    let is_typed = |flag: &&&str| matches.value_source(flag) == Some(ValueSource::CommandLine);
    if let Some(&flag) = idle_flags(&command).iter().find(is_typed) {
        bail!(UsageError::FlagNotTaken { command, flag });
    }
    let paths = matches.subcommand().map_or(Vec::new(), |(_, flags)| paths_among(flags));
    Ok((Cli::from_arg_matches(&matches)?, paths))
}

/// They are known by their type, so that no flag can be forgotten.
fn paths_among(flags: &ArgMatches) -> Vec<PathBuf> {
    let paths = flags.ids().filter_map(|flag| flags.try_get_many::<PathBuf>(flag.as_str()).ok()?);
    paths.flatten().cloned().collect()
}

/// clap stops at the first fault, which may come before `--lang`.
fn language_among(words: &[String]) -> Option<Locale> {
    let parts = words.iter().take_while(|word| *word != "--").flat_map(|word| word.splitn(2, '='));
    Locale::from_str(parts.skip_while(|&part| part != "--lang").nth(1)?, false).ok()
}

fn refusal(error: &clap::Error, mut cli: Command, words: &[String]) -> UsageError {
    cli.build();
    let named = words.iter().find_map(|word| cli.find_subcommand(word));
    let fact = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let [flag, value] = [ContextKind::InvalidArg, ContextKind::InvalidValue].map(fact);
    let flag = flag.unwrap_or_default();
    // Whoever left a flag out, or its value, is told the choices too.
    let choices =
        named.unwrap_or(&cli).get_arguments().filter(|own| flag.contains(&own.to_string()));
    let choices = choices
        .filter(|own| own.get_action().takes_values())
        .flat_map(clap::Arg::get_possible_values);
    let choices = Vec::from_iter(choices.map(|choice| choice.get_name().to_owned())).join(", ");
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].into_iter().find_map(fact);
    let advice = match (error.source(), similar) {
        (Some(cause), _) => Some(expected(cause)),
        (_, Some(similar)) => Some(unworded!("did-you-mean", similar = similar)),
        _ if choices.is_empty() || error.kind() == ErrorKind::ArgumentConflict => None,
        _ => Some(unworded!("choices", values = choices)),
    };
    let cause = match (error.kind(), value) {
        (ErrorKind::MissingRequiredArgument, _) => {
            // clap writes a choice of flags as `<--a <A>|--b <B>>`.
            UsageError::MissingFlags {
                flags: flag.replace("<--", "--").replace(">>", ">").replace("|--", " / --"),
            }
        }
        (ErrorKind::MissingSubcommand, _) => UsageError::MissingFlags { flags: "<COMMAND>".into() },
        (ErrorKind::UnknownArgument, _) => UsageError::UnknownArgument { argument: flag },
        (ErrorKind::InvalidSubcommand, _) => UsageError::NoSuchCommand {
            name: fact(ContextKind::InvalidSubcommand).unwrap_or_default(),
        },
        (ErrorKind::ArgumentConflict, _) => match fact(ContextKind::PriorArg) {
            Some(others) if others != flag => UsageError::FlagsConflict { flag, others },
            _ => UsageError::FlagTwice { flag },
        },
        (ErrorKind::InvalidUtf8, _) => UsageError::ArgumentNotText,
        (_, Some(value)) => UsageError::BadValue { flag, value },
        (_, None) => UsageError::MissingValue { flag },
    };
    let command =
        named.map_or("sharktail".to_owned(), |own| format!("sharktail {}", own.get_name()));
    UsageError::UsageHelp { cause: advice.into_iter().fold(cause.into(), Message::then), command }
}

/// Each value is read by a parser of ours, or else is a whole number.
fn expected(cause: &(dyn std::error::Error + 'static)) -> Message {
    cause.downcast_ref().cloned().unwrap_or_else(|| {
        unworded!(match cause.downcast_ref().map(ParseIntError::kind) {
            Some(IntErrorKind::Zero) => "expected-above-0",
            Some(IntErrorKind::PosOverflow) => "number-too-large",
            _ => "expected-whole-number",
        })
    })
}
