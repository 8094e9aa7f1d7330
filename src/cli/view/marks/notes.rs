//! The words for what the judge says of a build and of a run.

use std::path::PathBuf;

use signal_hook::low_level::signal_name;

use crate::batch::Status;
use crate::batch::names::first_few;
use crate::cli::view::input_notes;
use crate::cli::view::notice::Notice;

use crate::cli::view::words::{message, worded};
use crate::engine::message::{Message, Value};
use crate::engine::text::{clipped, escape_controls, escape_path};
use crate::grader::programs::class::gradebook::{Mark, Scorecard};
use crate::grader::programs::judge::{
    Enforced, FaultyLine, InputFile, Rejection, Remark, Style, UNDEFINED_BEHAVIOUR, tools_used,
};

/// The value of the `verdict` column.
pub fn verdict(mark: &Mark) -> &'static str {
    match mark {
        Mark::Ran(judged) => judged.verdict.name(),
        Mark::Answered(answered) => answered.status.name(),
        Mark::CompileError(_) => "CE",
        Mark::GivenUp(_) | Mark::Beyond(_) => "skipped",
        Mark::Unusable(test) => Status::of_error(&test.error).name(),
        Mark::Error(_) => "error",
    }
}

pub fn mark(mark: &Mark) -> String {
    match mark {
        Mark::Ran(judged) => remarks(&judged.remarks),
        Mark::Answered(answered) => answered.objection.iter().map(worded).collect(),
        Mark::CompileError(reason) => rejection(reason),
        Mark::GivenUp(timeouts) => message!("given-up", count = timeouts),
        Mark::Beyond(limit) => {
            message!("beyond-not-run", limit = limit.message())
        }
        Mark::Unusable(test) => input_notes::note(&test.note()),
        Mark::Error(cause) => worded(cause),
    }
}

pub fn remarks<'a>(remarks: impl IntoIterator<Item = &'a Remark>) -> String {
    remarks.into_iter().map(remark).collect::<Vec<_>>().join("; ")
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::OutputTooLong => message!("output-too-long"),
        Remark::FilesTooLarge { limit_bytes } => {
            message!("files-too-large", limit = (limit_bytes >> 20).to_string())
        }
        Remark::OverMemory { limit_bytes } => {
            message!("over-memory", limit = (limit_bytes >> 20).to_string())
        }
        Remark::OverCpuTime { limit } => {
            message!("over-time", seconds = limit.as_secs_f64().to_string())
        }
        Remark::Asleep { wall } => {
            message!("asleep", seconds = format!("{:.1}", wall.as_secs_f64()))
        }
        Remark::KilledBy { signal } => message!(
            "killed-by",
            signal = signal_name(*signal).map_or(format!("SIG{signal}"), str::to_owned)
        ),
        Remark::ExitCode(code) => message!("exit-code", code = code),
        Remark::RightButExitCode(code) => message!("right-but-exit-code", code = code.to_string()),
        Remark::Forbidden { file: None } => message!("forbidden"),
        Remark::Forbidden { file: Some(file) } => {
            message!("forbidden-file", file = clipped(&escape_controls(file), 160))
        }
        Remark::NoOutput => message!("no-output"),
        Remark::WroteFileInstead(name) => {
            message!("wrote-file-instead", file = escape_controls(name))
        }
        Remark::DebugPrints => message!("debug-prints"),
        Remark::TokenCount { found, wanted } => {
            message!("token-count", found = found, wanted = wanted)
        }
        Remark::NoNumberedLine(number) => message!("no-numbered-line", number = number),
        Remark::InGroupOf(cases) => message!("in-group", count = cases),
        Remark::TooManyProcesses => message!("too-many-processes"),
        Remark::FaultyLine(line) => faulty_line(line),
        Remark::Complaint(text) => text.clone(),
        Remark::SecondTool { first, second } => {
            message!("second-tool", first = first, second = second)
        }
        Remark::Borderline { cpu } => {
            message!("borderline", milliseconds = cpu.as_millis().to_string())
        }
    }
}

pub fn faulty_line(line: &FaultyLine) -> String {
    format!("{}: {}", quoted_line(line), line.message)
}

/// Such as ``line 12, `while queue:` ``.
pub fn quoted_line(line: &FaultyLine) -> String {
    place(line) + &line.code.as_ref().map_or(String::new(), |code| format!(", `{code}`"))
}

fn place(FaultyLine { helper, number, .. }: &FaultyLine) -> String {
    match helper {
        None => message!("line", number = number.to_string()),
        Some(file) => message!("line-of", number = number.to_string(), file = file),
    }
}

/// Such as `g++ C++17, SWEA style, with game.h`.
pub fn run_with(tool: &str, style: Style, helpers: &[PathBuf]) -> String {
    let is_a_word = ["executable", "command"].contains(&tool);
    let mut parts = vec![if is_a_word {
        message!(format!("tool-{tool}"))
    } else {
        escape_controls(tool.as_bytes()).into_owned()
    }];
    if style == Style::Swea {
        parts.push(message!("swea-style"));
    }
    if !helpers.is_empty() && !tool.is_empty() {
        let names: Vec<_> = helpers.iter().map(|name| escape_path(name)).collect();
        parts.push(message!("with-helpers", files = names.join(" ")));
    }
    parts.join(", ")
}

pub fn graded_with(scorecard: &Scorecard) -> String {
    let tool = tools_used(&scorecard.tool, scorecard.made_marks().filter_map(Mark::judged));
    run_with(&tool, scorecard.style, &scorecard.helpers)
}

/// What is said once, if confined programs can still do some things here.
pub fn not_enforced(Enforced { files, signals, calls, .. }: Enforced) -> Option<Notice> {
    let gaps = [(files, "gap-files"), (signals, "gap-signals"), (calls, "gap-calls")];
    let gaps: Vec<String> = gaps
        .into_iter()
        .filter(|(is_enforced, _)| !is_enforced)
        .map(|(_, gap)| message!(gap))
        .collect();
    (!gaps.is_empty())
        .then(|| Notice::NotConfined { gaps: gaps.join(&(message!("gap-joint") + " ")) })
}

pub fn rejection(rejection: &Rejection) -> String {
    match rejection {
        Rejection::Compiler(lines) => lines.clone(),
        Rejection::CompilerStopped => message!("compiler-stopped"),
        Rejection::CompilerOutOfRoom => message!("compiler-out-of-room"),
        Rejection::SourceTooLarge => message!("source-too-large"),
        Rejection::BadNotebook => message!("bad-notebook"),
        Rejection::NoMainClass => message!("no-main-class"),
    }
}

pub fn warning(file: &InputFile) -> String {
    let id = if file.is_supplied || file.is_needed {
        "names-supplied-file"
    } else {
        "names-missing-file"
    };
    message!(id, file = file.name.as_bytes())
}

/// For a student's eyes, about a case that they may not see: nothing that the program chose to say.
pub fn mark_for_student(mark: &Mark) -> String {
    let Mark::Ran(judged) = mark else {
        return if matches!(mark, Mark::GivenUp(_)) {
            message!("given-up-for-student")
        } else {
            String::new()
        };
    };
    judged.remarks.iter().filter_map(remark_for_student).collect::<Vec<_>>().join("; ")
}

pub fn remark_for_student(said: &Remark) -> Option<String> {
    match said {
        Remark::FaultyLine(line) => Some(line_for_student(line)),
        Remark::Forbidden { .. } => Some(message!("forbidden")),
        Remark::RightButExitCode(_) => Some(message!("right-but-fails")),
        Remark::WroteFileInstead(_) => Some(remark(&Remark::NoOutput)),
        Remark::Complaint(_)
        | Remark::ExitCode(_)
        | Remark::TokenCount { .. }
        | Remark::Borderline { .. } => None,
        _ => Some(remark(said)),
    }
}

pub fn line_for_student(line: &FaultyLine) -> String {
    message!("error-at", error = error_kind(line), line = place(line))
}

/// A program can name its own error after the input, so only a name in the usual form is shown.
pub fn error_kind(FaultyLine { kind, .. }: &FaultyLine) -> String {
    let is_usual =
        kind.len() <= 60 && kind.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'.');
    if kind == UNDEFINED_BEHAVIOUR {
        message!("undefined-behaviour")
    } else if is_usual {
        kind.clone()
    } else {
        message!("an-error")
    }
}

/// The first few names, each with the reason that it could not be read if there is one.
pub fn file_list(files: &[(String, Option<Message>)]) -> Value {
    first_few(files.iter().map(|(name, cause)| {
        cause.as_ref().map_or(name.clone(), |cause| format!("{name} ({})", worded(cause)))
    }))
}
