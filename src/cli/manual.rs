//! The help, shell completions and man pages, made from the flags themselves.

mod korean;

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::context::Ending;
use super::error::UsageError;
use super::flags::common::CommonFlags;
use super::view::terminal::console::painted;
use super::view::words::Locale;
use crate::batch::output::destination::print;

/// The help lists the commands under these headings.
const JOBS: [(&str, &[&str]); 6] = [
    ("Solve inputs", &["run", "solve", "answers"]),
    ("Grade", &["check", "grade"]),
    ("Debug a solution", &["hunt", "trace", "mistakes"]),
    ("Build a test set", &["gen", "coverage", "pack"]),
    ("Benchmark", &["bench"]),
    ("Set up", &["completions", "man"]),
];

/// The command line with its help made ready, in the reader's language.
pub fn with_help(mut cli: Command) -> Command {
    cli.build();
    let (is_korean, styles) = (Locale::current() == Locale::Korean, cli.get_styles().clone());
    let heading = |english: &str| {
        let words = if is_korean { korean::heading(english) } else { english.to_owned() };
        painted(*styles.get_header(), words + ":")
    };
    let start = format!("{{about}}\n\n{} {{usage}}\n\n", heading("Usage"));
    if is_korean {
        let template = format!("{start}{{all-args}}{{after-help}}");
        cli = korean::translated(cli).mut_subcommands(|command| match command.get_name() {
            "help" => command,
            _ => korean::translated(command).help_template(&template),
        });
    }
    let mut list = String::new();
    for (job, names) in JOBS {
        list += &(heading(job) + "\n");
        for command in names.iter().filter_map(|name| cli.find_subcommand(name)) {
            let name = painted(*styles.get_literal(), format_args!("{:12}", command.get_name()));
            list += &format!("  {name} {}\n", command.get_about().unwrap_or_default());
        }
    }
    cli.help_template(format!("{start}{list}\n{}\n{{options}}{{after-help}}", heading("Options")))
}

pub fn completions(shell: Shell, cli: Command) -> Result<Ending> {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut cli.mut_subcommands(hide_idle_flags),
        "sharktail",
        &mut script,
    );
    print(script)?;
    Ok(Ending::Passed)
}

pub fn man_page(command: Option<String>, cli: Command) -> Result<Ending> {
    let mut cli = cli.mut_subcommands(hide_idle_flags).disable_help_subcommand(true);
    cli.build();
    let shown = match command {
        Some(name) => cli.find_subcommand(&name).ok_or(UsageError::NoSuchCommand { name })?,
        None => &cli,
    };
    let mut page = Vec::new();
    // Flags that the short help hides would get no description.
    Man::new(shown.clone().mut_args(|flag| flag.hide_short_help(false))).render(&mut page)?;
    print(page)?;
    Ok(Ending::Passed)
}

/// A command's own flag takes the place of a global one of the same name.
pub fn hide_idle_flags(command: Command) -> Command {
    let idle = idle_flags(command.get_name());
    // This runs for every command at every start, and most of them have nothing to hide.
    if idle.is_empty() {
        return command;
    }
    let common = CommonFlags::augment_args(Command::new(""));
    let is_idle = |flag: &&clap::Arg| idle.contains(&flag.get_id().as_str());
    let hidden: Vec<_> =
        common.get_arguments().filter(is_idle).map(|flag| flag.clone().hide(true)).collect();
    command.args(hidden)
}

/// The flags of every command that this one has no use for.
pub fn idle_flags(command: &str) -> &'static [&'static str] {
    match command {
        "completions" | "man" => &["backend", "jobs", "lang"],
        "mistakes" => &["backend", "jobs"],
        // Its answers come from the reference simulator.
        "hunt" => &["backend"],
        _ => &[],
    }
}
