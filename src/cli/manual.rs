//! The help, shell completions and man pages, made from the flags themselves.

mod korean;

use std::io::Write;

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

/// Prints the help that the arguments ask for, in the reader's language, and exits.
pub fn show_help(mut cli: Command) -> ! {
    cli.build();
    let (is_korean, styles) = (Locale::current() == Locale::Korean, cli.get_styles().clone());
    if is_korean {
        let own = |command: Command| {
            if command.get_name() == "help" { command } else { korean::translated(command) }
        };
        cli = korean::translated(cli).mut_subcommands(own);
    }
    let mut list = String::new();
    for (job, names) in JOBS {
        list += &format!("{}\n", painted(*styles.get_header(), format_args!("{job}:")));
        for command in names.iter().filter_map(|name| cli.find_subcommand(name)) {
            let name = painted(*styles.get_literal(), format_args!("{:12}", command.get_name()));
            list += &format!("  {name} {}\n", command.get_about().unwrap_or_default());
        }
    }
    let options = painted(*styles.get_header(), "Options:");
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{list}\n{options}\n{{options}}{{after-help}}"
    );
    let help = cli.help_template(template).try_get_matches().expect_err("it was asked for");
    let mut text = help.render().ansi().to_string();
    if is_korean {
        text = korean::with_headings(text, JOBS.into_iter().map(|(job, _)| job));
    }
    let _ = if help.use_stderr() {
        write!(anstream::stderr(), "{text}")
    } else {
        write!(anstream::stdout(), "{text}")
    };
    std::process::exit(help.exit_code())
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
