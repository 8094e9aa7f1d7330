//! The words for a solution's hints: a line for each, and a few words to group students by.

use super::notes;
use crate::cli::view::diagnosis;
use crate::cli::view::words::message;
use crate::engine::text::escape_controls;
use crate::grader::programs::class::download::Ungradable;
use crate::grader::programs::class::gradebook::{Mark, Scorecard};
use crate::grader::programs::class::hint::Hint;
use crate::grader::programs::judge::{Remark, Warning};

/// A line, or one for each bug.
pub fn in_short(hint: &Hint) -> String {
    match hint {
        Hint::Interrupted => message!("hint-interrupted"),
        Hint::Ungradable(reason) => ungradable(reason),
        Hint::BestOf(count) => message!("hint-best-of", count = count),
        Hint::OpensFile(name) => opens_file(name),
        Hint::Crash(line) => message!("hint-crash", line = notes::faulty_line(line)),
        Hint::NotRun(reason) => notes::mark(reason),
        Hint::DebugPrints => notes::remark(&Remark::DebugPrints),
        Hint::Mistake(found) => diagnosis::mistake_hint(found),
        Hint::Condition(condition) => diagnosis::condition_with_counts(condition),
        Hint::Explained(explained) => diagnosis::in_short(explained),
    }
}

/// The same, where there is room for a whole diagnosis with its input.
pub fn in_full(hint: &Hint) -> String {
    match hint {
        Hint::Explained(explained) => diagnosis::text(explained).trim_end().to_owned(),
        _ => in_short(hint),
    }
}

/// For a student's eyes. A diagnosis is safe to show, since it never uses the tests.
pub fn for_student(hint: &Hint) -> String {
    match hint {
        Hint::Crash(line) => {
            message!("hint-crash-for-student", error = notes::line_for_student(line))
        }
        Hint::NotRun(Mark::Error(_)) => message!("hint-not-your-fault"),
        _ => in_full(hint),
    }
}

/// A few words that are the same for all who have this fault.
pub fn cause(hint: &Hint) -> Option<String> {
    Some(match hint {
        Hint::Interrupted | Hint::BestOf(_) => return None,
        Hint::Ungradable(_) => message!("cause-ungradable"),
        Hint::OpensFile(_) => message!("cause-opens-file"),
        Hint::NotRun(Mark::CompileError(_)) => message!("cause-compile"),
        Hint::NotRun(_) => message!("cause-not-judged"),
        Hint::DebugPrints => message!("cause-debug-prints"),
        Hint::Crash(line) => message!("hint-crash-for-student", error = notes::error_kind(line)),
        Hint::Mistake(found) => diagnosis::family_cause(found),
        Hint::Condition(condition) => diagnosis::condition(condition),
        Hint::Explained(explained) => return diagnosis::cause(explained),
    })
}

pub fn opens_file(name: &str) -> String {
    message!("hint-opens-file", file = escape_controls(name.as_bytes()))
}

fn ungradable(reason: &Ungradable) -> String {
    match reason {
        Ungradable::TooLarge => message!("too-large-to-grade"),
        Ungradable::NothingUsable(files) if files.is_empty() => message!("empty-hand-in"),
        Ungradable::NothingUsable(files) => {
            message!("nothing-usable", files = notes::file_list(files))
        }
    }
}

/// The warnings about a build, unless a hint says the same.
pub fn warnings<'a>(
    scorecard: &'a Scorecard,
    hints: &[Hint],
) -> impl Iterator<Item = String> + use<'a> {
    let is_told = hints.iter().any(|hint| matches!(hint, Hint::OpensFile(_)));
    scorecard.warnings.iter().filter(move |_| !is_told).map(notes::warning)
}

/// What a hunt says first if the program needs an input file.
pub fn file_bug(warnings: &[Warning]) -> String {
    let needed = warnings.iter().find(|warning| matches!(warning, Warning::NeedsFile { .. }));
    needed.map_or(String::new(), |warning| {
        message!("file-bug", hint = opens_file(warning.file())) + "\n\n"
    })
}
