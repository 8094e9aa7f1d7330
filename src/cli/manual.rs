//! The help, shell completions and man pages, made from the flags themselves.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, Parser};
use clap_complete::Shell;
use clap_mangen::Man;

use super::context::Ending;
use super::error::UsageError;
use super::flags::common::CommonFlags;
use super::view::terminal::console::painted;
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

/// Exits with the help or a usage error, if that is what the arguments come to.
pub fn parse<Cli: Parser>() -> Result<(Cli, Vec<PathBuf>)> {
    let cli = Cli::command().mut_subcommands(hide_idle_flags);
    let (bold, mut list) = (*cli.get_styles().get_literal(), String::new());
    for (job, names) in JOBS {
        list += &format!("{}\n", painted(*cli.get_styles().get_header(), format_args!("{job}:")));
        for command in names.iter().filter_map(|name| cli.find_subcommand(name)) {
            let name = painted(bold, format_args!("{:12}", command.get_name()));
            list += &format!("  {name} {}\n", command.get_about().unwrap_or_default());
        }
    }
    let options = painted(*cli.get_styles().get_header(), "Options:");
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{list}\n{options}\n{{options}}{{after-help}}"
    );
    let matches = cli.help_template(template).get_matches();
    let command = matches.subcommand_name().unwrap_or_default().to_owned();
    let is_typed = |flag: &&&str| matches.value_source(flag) == Some(ValueSource::CommandLine);
    if let Some(&flag) = idle_flags(&command).iter().find(is_typed) {
        bail!(UsageError::FlagNotTaken { command, flag });
    }
    let paths = matches.subcommand().map_or(Vec::new(), |(_, flags)| paths_among(flags));
    Ok((Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()), paths))
}

/// They are known by their type, so that no flag can be forgotten.
fn paths_among(flags: &ArgMatches) -> Vec<PathBuf> {
    let paths = flags.ids().filter_map(|flag| flags.try_get_many::<PathBuf>(flag.as_str()).ok()?);
    paths.flatten().cloned().collect()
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
fn hide_idle_flags(command: Command) -> Command {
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
fn idle_flags(command: &str) -> &'static [&'static str] {
    match command {
        "completions" | "man" => &["backend", "jobs", "lang"],
        "mistakes" => &["backend", "jobs"],
        // Its answers come from the reference simulator.
        "hunt" => &["backend"],
        _ => &[],
    }
}
