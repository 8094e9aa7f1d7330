//! The help, shell completions and the man page, made from the flags themselves.

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use super::context::Ending;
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
pub fn parse() -> Cli {
    let cli = Cli::command();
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
    Cli::from_arg_matches(&cli.help_template(template).get_matches())
        .unwrap_or_else(|error| error.exit())
}

pub fn completions(shell: Shell) -> Result<Ending> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sharktail", &mut script);
    print(script)?;
    Ok(Ending::Passed)
}

/// One page, with a section for each command.
pub fn man_page() -> Result<Ending> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let (mut page, top) = (Vec::new(), Man::new(cli.clone()));
    for render in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
        Man::render_extra_section,
    ] {
        render(&top, &mut page)?;
    }
    for command in cli.get_subcommands() {
        // The options of every command are listed once, above.
        let own = command
            .clone()
            .mut_args(|flag| if flag.is_global_set() { flag.hide(true) } else { flag });
        let (mut section, man) = (Vec::new(), Man::new(own));
        for render in [
            Man::render_synopsis_section,
            Man::render_description_section,
            Man::render_options_section,
            Man::render_extra_section,
        ] {
            render(&man, &mut section)?;
        }
        let section = String::from_utf8_lossy(&section).replace("\n.SH ", "\n.SS ");
        page.extend(
            format!(".SH \"SHARKTAIL {}\"\n{section}", command.get_name().to_uppercase()).bytes(),
        );
    }
    let page = String::from_utf8_lossy(&page);
    print(page.replace(".SH EXTRA", ".SH NOTES").replace(".SS EXTRA", ".PP"))?;
    Ok(Ending::Passed)
}
