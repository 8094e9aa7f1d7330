//! Counting results, and remembering the first few failures.

use std::fmt::Write;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::batch::Status;
use crate::batch::counts::Counts;
use crate::batch::sets::test_case::{Content, Test};
use crate::cli::view::input_notes;
use crate::cli::view::terminal::console::{FAIL, PASS, WARN, painted};
use crate::cli::view::words::{self, message};
use crate::engine::input_error::InputError;
use crate::engine::text::escape_controls;
use crate::engine::{Problem, Solved};

const FAILURES_SHOWN: usize = 5;

fn style(status: Status) -> Style {
    match status {
        Status::Beyond => WARN,
        _ if status.passes() => PASS,
        _ => FAIL,
    }
}

#[derive(Default)]
pub struct Tally {
    pub counts: Counts,
    statuses: [u64; Status::ALL.len()],
    /// Ready to print.
    first_failures: Vec<String>,
}

/// What the summary says about a failure.
pub struct Failure<'a> {
    pub label: Vec<u8>,
    pub case: Option<u64>,
    pub note: String,
    pub error: Option<&'a InputError>,
}

impl Tally {
    /// `describe` is called only for a failure that will be shown.
    #[inline]
    pub fn count<'a>(&mut self, status: Status, describe: impl FnOnce() -> Failure<'a>) {
        self.statuses[status as usize] += 1;
        if !status.passes() && self.first_failures.len() < FAILURES_SHOWN {
            self.first_failures.push(describe().shown(status));
        }
    }

    pub fn add(&mut self, later: Self) {
        self.counts.add(later.counts);
        self.statuses.iter_mut().zip(later.statuses).for_each(|(count, more)| *count += more);
        self.first_failures.extend(later.first_failures);
        self.first_failures.truncate(FAILURES_SHOWN);
    }

    pub fn get(&self, status: Status) -> u64 {
        self.statuses[status as usize]
    }

    pub fn failures(&self) -> u64 {
        Status::ALL
            .into_iter()
            .filter(|status| !status.passes())
            .map(|status| self.get(status))
            .sum()
    }

    /// The first failures, each ending in a newline.
    pub fn failure_lines(&self) -> String {
        let mut text = self.first_failures.concat();
        let unshown = self.failures() - self.first_failures.len() as u64;
        if unshown > 0 {
            text += &(message!("more-failures", count = unshown) + "\n");
        }
        text
    }

    /// Such as `; 9 shark, 4 tail`, if there is more than one problem.
    pub fn by_problem(&self) -> String {
        let seen =
            Problem::ALL.into_iter().zip(self.counts.by_problem).filter(|&(_, count)| count > 0);
        let each: Vec<_> = seen
            .map(|(problem, count)| message!("count-of", count = count, what = problem.name()))
            .collect();
        if each.len() > 1 { format!("; {}", each.join(", ")) } else { String::new() }
    }

    /// Such as `12 ok, 1 invalid`.
    pub fn breakdown(&self) -> String {
        let seen = Status::ALL.into_iter().filter(|&status| self.get(status) > 0);
        let shown = seen.map(|status| {
            painted(
                style(status),
                message!("count-of", count = self.get(status), what = words::label(status.name())),
            )
        });
        shown.collect::<Vec<_>>().join(", ")
    }
}

impl<'a> Failure<'a> {
    /// Why a judge could not use the test.
    pub fn of(test: &'a Test) -> Self {
        let (note, error) = match &test.content {
            Content::Unusable(why) => (input_notes::note(&why.note()), Some(&why.error)),
            Content::Game(_, Solved { beyond: Some(limit), .. }) => {
                (message!("unfit-beyond", limit = limit.message()), None)
            }
            _ => (String::new(), None),
        };
        Self {
            label: test.file.clone(),
            case: (!test.is_alone_in_file).then_some(test.number),
            note,
            error,
        }
    }

    pub fn shown(&self, status: Status) -> String {
        let (status, label, note) = (
            painted(FAIL, words::label(status.name())),
            escape_controls(&self.label),
            escape_controls(self.note.as_bytes()),
        );
        let place = match self.case {
            Some(case) => message!("file-and-case", file = label, case = case.to_string()),
            None => label.into_owned(),
        };
        let mut text = format!("{status} {place}: {note}\n");
        if let Some(InputError { line: Some(line), excerpt: Some(excerpt), .. }) = self.error {
            let margin = format!("{line:>6} |");
            let carets = painted(FAIL, "^".repeat(excerpt.marked.width().max(1)));
            let (width, indent) = (margin.len(), excerpt.before.width());
            let _ =
                writeln!(text, "{margin} {}{}{}", excerpt.before, excerpt.marked, excerpt.after);
            let _ = writeln!(text, "{:>width$} {:indent$}{carets}", "|", "");
        }
        text
    }
}
