//! Standard error: colour only on a terminal, and never a panic if it is closed.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};

use crate::cli::view::notice::Notice;
use crate::cli::view::words::{message, worded, worded_error};
use crate::engine::text::escape_controls;

const WARNINGS_SHOWN: usize = 20;

pub const PASS: Style = AnsiColor::Green.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const FAIL: Style = AnsiColor::Red.on_default().bold();

#[derive(Clone, Copy)]
pub struct Console {
    pub is_quiet: bool,
}

impl Console {
    /// Progress and summaries, which `--quiet` drops.
    pub fn say(self, text: impl Display) {
        if !self.is_quiet {
            print(text);
        }
    }

    pub fn say_removed(self, files: usize) {
        if files > 0 {
            self.say(message!("removed-files", count = files));
        }
    }

    /// Not even `--quiet` drops it, since the copy may hold somebody's edits.
    pub fn say_backed_up(self, file: &Path, backup: Option<PathBuf>) {
        if let Some(backup) = backup {
            print(message!("kept-backup", file = file, backup = backup));
        }
    }

    pub fn warn(self, notice: Notice) {
        if !self.is_quiet {
            self.alert(notice);
        }
    }

    /// The first few of many warnings, and then how many `more` there are.
    pub fn warn_of_each(self, mut all: impl Iterator<Item = Notice>, more: fn(usize) -> Notice) {
        all.by_ref().take(WARNINGS_SHOWN).for_each(|notice| self.warn(notice));
        if let count @ 1.. = all.count() {
            self.warn(more(count));
        }
    }

    /// A warning that not even `--quiet` drops.
    pub fn alert(self, notice: Notice) {
        let text = worded(&notice.into());
        print(format_args!("{} {text}", painted(WARN, message!("label-warning"))));
    }
}

pub fn painted(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The text for standard output: it keeps its colours only on a terminal that wants them.
pub fn for_stdout(text: &str) -> String {
    match anstream::AutoStream::choice(&std::io::stdout()) {
        anstream::ColorChoice::Never => anstream::adapter::strip_str(text).to_string(),
        _ => text.to_owned(),
    }
}

/// Says why the work could not be done.
pub fn fatal(error: &anyhow::Error) {
    let text = worded_error(error);
    let lines: Vec<_> = text.lines().map(|line| escape_controls(line.as_bytes())).collect();
    print(format_args!("{} {}", painted(FAIL, message!("label-error")), lines.join("\n")));
}

fn print(text: impl Display) {
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}
