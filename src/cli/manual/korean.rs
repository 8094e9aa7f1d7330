//! The help in Korean, from `locales/ko/help.ftl`. clap's own words cannot be translated, so each
//! is hidden or replaced.

use clap::{Arg, Command};

use crate::cli::view::words::{has_message, message};

const HEADINGS: &str =
    "Usage, Arguments, Options, Options for every command, Marks, Running programs, Example";

/// The command must be built already, so that it has all of its flags.
pub fn translated(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let about = message!(format!("ko-about-{name}"));
    let command = command.about(first_paragraph(&about)).long_about(about);
    command.mut_args(|flag| translated_flag(flag, &name))
}

/// The message for each heading is named after its English words.
pub fn with_headings(help: String, more: impl Iterator<Item = &'static str>) -> String {
    let exit_codes =
        help.lines().find(|line| line.starts_with("Exit codes:")).unwrap_or("Exit codes:");
    let help =
        help.replace(exit_codes, &message!("ko-exit-codes")).replace("Examples:", "Example:");
    HEADINGS.split(", ").chain(more).fold(help, |help, english| {
        let korean = message!(format!("ko-{}", english.to_lowercase().replace(' ', "-")));
        help.replace(&format!("{english}:"), &(korean + ":"))
    })
}

fn translated_flag(flag: Arg, command: &str) -> Arg {
    let own = format!("ko-help-{command}-{}", flag.get_id());
    let text = message!(if has_message(&own) { own } else { format!("ko-help-{}", flag.get_id()) });
    let mut short = first_paragraph(&text);
    let more = text[short.len()..].to_owned();
    if flag.get_action().takes_values() {
        let values =
            Vec::from_iter(flag.get_possible_values().iter().map(|own| own.get_name().to_owned()));
        if !values.is_empty() && !flag.is_hide_possible_values_set() {
            short += &format!(" {}", message!("ko-values", values = values.join(", ")));
        }
        for value in flag.get_default_values() {
            short += &format!(" {}", message!("ko-default", value = value.to_string_lossy()));
        }
    }
    flag.hide_possible_values(true)
        .hide_default_value(true)
        .long_help(short.clone() + &more)
        .help(short)
}

fn first_paragraph(text: &str) -> String {
    text.split("\n\n").next().unwrap_or(text).to_owned()
}
