//! The help in Korean, from `locales/ko/help.ftl`. clap's own words cannot be translated, so each
//! is hidden and written again.

use clap::{Arg, Command};

use crate::cli::view::words::{has_message, message};

/// The command must be built already, so that it has all of its flags.
pub fn translated(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let about = message!(format!("ko-about-{name}"));
    let english = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = english.lines().filter(|line| line.starts_with("  "));
    let mut after = examples.fold(heading("Example") + ":", |all, line| all + "\n" + line);
    if command.has_subcommands() {
        after += &format!("\n\n{}", message!("ko-exit-codes"));
    }
    let command = command.about(first_paragraph(&about)).long_about(about).after_help(after);
    command.mut_args(|flag| translated_flag(flag, &name))
}

/// Its message is named after its English words.
pub fn heading(english: &str) -> String {
    message!(format!("ko-{}", english.to_lowercase().replace(' ', "-")))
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
    let usual = if flag.is_positional() { "Arguments" } else { "Options" };
    let heading = heading(flag.get_help_heading().unwrap_or(usual));
    let flag =
        flag.hide_possible_values(true).hide_default_value(true).help_heading(&*heading.leak());
    flag.long_help(short.clone() + &more).help(short)
}

fn first_paragraph(text: &str) -> String {
    text.split("\n\n").next().unwrap_or(text).to_owned()
}
