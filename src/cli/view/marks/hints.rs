//! The words for a solution's hints: a line for each, and a few words to group students by.

use super::notes;
use crate::cli::view::diagnosis;
use crate::cli::view::words::message;
use crate::engine::text::escape_controls;
use crate::grader::programs::class::download::Ungradable;
use crate::grader::programs::class::gradebook::{Mark, Scorecard};
use crate::grader::programs::class::hint::{Cause, Hint};
use crate::grader::programs::class::overrides::Override;
use crate::grader::programs::class::secrets::Secrets;
use crate::grader::programs::judge::{InputFile, Remark, language_names};

/// A line, or one for each bug.
pub fn in_short(hint: &Hint) -> String {
    worded(hint, cause_in_short)
}

/// The same, where there is room for a whole diagnosis with its input.
pub fn in_full(hint: &Hint) -> String {
    worded(hint, cause_in_full)
}

/// For a student's eyes: nothing of a hidden case.
pub fn for_student(hint: &Hint, secrets: &Secrets) -> String {
    if let Hint::NotRun(Mark::Error(_)) = hint {
        return message!("hint-not-your-fault");
    }
    worded(hint, |cause| match cause {
        Cause::Crash(line) => {
            message!("hint-crash-for-student", error = notes::line_for_student(line))
        }
        Cause::Remarked(remark) => notes::remark_for_student(remark).unwrap_or_default(),
        Cause::Explained(found) if secrets.hides_input_of(found) => {
            diagnosis::cause(found).unwrap_or_else(|| message!("hint-unknown"))
        }
        _ => cause_in_full(cause),
    })
}

fn worded(hint: &Hint, word: impl Fn(&Cause) -> String) -> String {
    match hint {
        Hint::Interrupted => message!("hint-interrupted"),
        Hint::Ungradable(reason) => ungradable(reason),
        Hint::BestOf(count) => message!("hint-best-of", count = count),
        Hint::GivenUp(count) => message!("hint-given-up", count = count),
        Hint::Unsupported(file) => unsupported(file),
        Hint::Fixed(Override { percent, reason }) => message!(
            "hint-fixed",
            percent = percent.to_string(),
            reason = escape_controls(reason.as_bytes())
        ),
        Hint::OffRoster => message!("hint-off-roster"),
        Hint::OpensFile(name) => opens_file(name),
        Hint::NotRun(reason) => notes::mark(reason),
        Hint::Failures { count, verdict, cause } => {
            message!("hint-failures", count = count, verdict = verdict.name(), cause = word(cause))
        }
        Hint::Elsewhere(found) => {
            message!("hint-elsewhere", cause = word(&Cause::Explained(found.clone())))
        }
    }
}

fn cause_in_short(cause: &Cause) -> String {
    match cause {
        Cause::Remarked(remark) => notes::remark(remark),
        Cause::ExtraOutput => message!("hint-extra-output"),
        Cause::Crash(line) => message!("hint-crash", line = notes::faulty_line(line)),
        Cause::Mistake(found) => diagnosis::mistake_hint(found),
        Cause::Condition(condition) => diagnosis::condition_with_counts(condition),
        Cause::Explained(explained) => diagnosis::in_short(explained),
        Cause::Unknown => message!("hint-unknown"),
    }
}

fn cause_in_full(cause: &Cause) -> String {
    match cause {
        Cause::Explained(explained) => diagnosis::text(explained).trim_end().to_owned(),
        _ => cause_in_short(cause),
    }
}

/// A few words that are the same for all who have this fault.
pub fn cause(hint: &Hint) -> Option<String> {
    let (verdict, cause) = match hint {
        Hint::Interrupted
        | Hint::BestOf(_)
        | Hint::Elsewhere(_)
        | Hint::GivenUp(_)
        | Hint::Unsupported(_)
        | Hint::Fixed(_)
        | Hint::OffRoster => return None,
        Hint::Ungradable(_) => return Some(message!("cause-ungradable")),
        Hint::OpensFile(_) => return Some(message!("cause-opens-file")),
        Hint::NotRun(Mark::CompileError(_)) => return Some(message!("cause-compile")),
        Hint::NotRun(_) => return Some(message!("cause-not-judged")),
        Hint::Failures { verdict, cause, .. } => (verdict.name(), cause),
    };
    let known = match cause {
        Cause::Remarked(Remark::Forbidden { .. }) => Some(message!("cause-forbidden")),
        Cause::Remarked(Remark::RightButExitCode(_)) => Some(message!("cause-exit-code")),
        Cause::ExtraOutput | Cause::Remarked(Remark::DebugPrints) => {
            Some(message!("cause-debug-prints"))
        }
        Cause::Crash(line) => {
            Some(message!("hint-crash-for-student", error = notes::error_kind(line)))
        }
        Cause::Mistake(found) => Some(diagnosis::family_cause(found)),
        Cause::Condition(condition) => Some(diagnosis::condition(condition)),
        Cause::Explained(explained) => diagnosis::cause(explained),
        Cause::Remarked(_) | Cause::Unknown => None,
    };
    Some(known.unwrap_or_else(|| message!("cause-unknown", verdict = verdict)))
}

pub fn opens_file(name: &str) -> String {
    message!("hint-opens-file", file = escape_controls(name.as_bytes()))
}

fn unsupported(file: &str) -> String {
    let file = file.rsplit('/').next().unwrap_or_default();
    message!("hint-unsupported", file = file.as_bytes(), languages = language_names())
}

fn ungradable(reason: &Ungradable) -> String {
    match reason {
        Ungradable::Absent => message!("absent"),
        Ungradable::TooLarge => message!("too-large-to-grade"),
        Ungradable::Unsupported(file) => unsupported(file),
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
    scorecard.input_files.iter().filter(move |_| !is_told).map(notes::warning)
}

/// What a hunt says first if the program needs an input file.
pub fn file_bug(input_files: &[InputFile]) -> String {
    let needed = input_files.iter().find(|file| file.is_needed);
    needed
        .map_or(String::new(), |file| message!("file-bug", hint = opens_file(&file.name)) + "\n\n")
}
