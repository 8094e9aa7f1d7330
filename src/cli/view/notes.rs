//! The words for what the grader found.

use std::path::PathBuf;

use signal_hook::low_level::signal_name;

use crate::engine::text::{counted, escape_controls, escape_path, grouped};
use crate::grader::class::Ungradable;
use crate::grader::gradebook::{Answered, Mark};
use crate::grader::hint::Hint;
use crate::grader::hunt::{Condition, MistakeMatch};
use crate::grader::judge::{Enforced, FaultyLine, Rejection, Remark, Style, Verdict, Warning};
use crate::grader::test::Test;

pub fn test_name(test: &Test) -> String {
    let file = escape_controls(&test.file);
    if test.is_alone_in_file { file.into_owned() } else { format!("{file}#{}", test.number) }
}

/// The value of the `verdict` column.
pub fn verdict(mark: &Mark) -> &'static str {
    match mark {
        Mark::Ran(judged) => judged.verdict.name(),
        Mark::Answered(Answered::Right(_)) => "match",
        Mark::Answered(Answered::Wrong(_)) => "differ",
        Mark::Answered(Answered::Missing | Answered::Ambiguous(_)) => "missing",
        Mark::CompileError(_) => "CE",
        Mark::GivenUp(_) | Mark::Beyond(_) => "skipped",
        Mark::Unusable(test) if test.is_unreadable => "unreadable",
        Mark::Unusable(_) => "invalid",
        Mark::Error(_) => "error",
    }
}

pub fn mark(mark: &Mark) -> String {
    match mark {
        Mark::Ran(judged) => remarks(&judged.remarks),
        Mark::Answered(Answered::Right(_) | Answered::Wrong(_)) => String::new(),
        Mark::Answered(Answered::Missing) => "no answer to it was found".into(),
        Mark::Answered(Answered::Ambiguous(files)) => format!(
            "{} could each be the answer, and they differ",
            escape_controls(files.join(" and ").as_bytes())
        ),
        Mark::CompileError(reason) => rejection(reason),
        Mark::GivenUp(timeouts) => format!(
            "not run after {}; --max-timeouts 0 runs every case",
            counted(timeouts, "time-out")
        ),
        Mark::Beyond(limit) => {
            format!("outside the judge's limits ({}); --include-beyond runs it", limit.phrase())
        }
        Mark::Unusable(test) => test.note().to_string(),
        Mark::Error(cause) => cause.clone(),
    }
}

pub fn remarks<'a>(remarks: impl IntoIterator<Item = &'a Remark>) -> String {
    remarks.into_iter().map(remark).collect::<Vec<_>>().join("; ")
}

fn remark(remark: &Remark) -> String {
    match remark {
        Remark::OutputTooLong => "it printed more than 1 MiB".into(),
        Remark::FileTooLarge => "it wrote a file of more than 256 MiB".into(),
        Remark::OverMemory { limit_bytes } => {
            format!("it needed more than {} MB", limit_bytes >> 20)
        }
        Remark::OverCpuTime { limit } => {
            format!("it used more than {} s of CPU time", limit.as_secs_f64())
        }
        Remark::Asleep { wall } => {
            format!("it was still waiting or asleep after {:.1} s", wall.as_secs_f64())
        }
        Remark::KilledBy { signal } => match signal_name(*signal) {
            Some(name) => format!("killed by {name}"),
            None => format!("killed by signal {signal}"),
        },
        Remark::ExitCode(code) => format!("exit code {code}"),
        Remark::NoOutput => "it printed nothing".into(),
        Remark::WroteFileInstead(name) => format!(
            "it printed nothing and wrote {}; a judge reads only standard output",
            escape_controls(name)
        ),
        Remark::DebugPrints => {
            "the right answer is there among other output; remove the debug prints".into()
        }
        Remark::TokenCount { found, wanted: 1 } => format!("it printed {found} tokens, not one"),
        Remark::TokenCount { found, wanted } => {
            format!("it printed {}, not {wanted}", counted(found, "token"))
        }
        Remark::NoNumberedLine(number) => format!("no line of its output starts with #{number}"),
        Remark::InGroupOf(cases) => format!("that run held {cases} cases"),
        Remark::TooManyProcesses => "it started more than 64 processes or 1,024 threads".into(),
        Remark::FaultyLine(line) => faulty_line(line),
        Remark::Complaint(text) => text.clone(),
        Remark::Borderline { cpu } => {
            format!("borderline: run again alone after taking {} ms", cpu.as_millis())
        }
    }
}

pub fn faulty_line(line: &FaultyLine) -> String {
    let code = line.code.as_ref().map_or(String::new(), |code| format!(", `{code}`"));
    format!("{}{code}: {}", place(line), line.message)
}

fn place(FaultyLine { helper, number, .. }: &FaultyLine) -> String {
    helper.as_ref().map_or(format!("line {number}"), |file| format!("line {number} of {file}"))
}

/// Such as `g++ C++17, SWEA style, with game.h`.
pub fn run_with(tool: &str, style: Style, helpers: &[PathBuf]) -> String {
    let mut text = escape_controls(tool.as_bytes()).into_owned();
    if style == Style::Swea {
        text += ", SWEA style";
    }
    if !helpers.is_empty() && !tool.is_empty() {
        text += &format!(
            ", with {}",
            helpers.iter().map(|name| escape_path(name)).collect::<Vec<_>>().join(" ")
        );
    }
    text
}

/// What is said once, if confined programs can still do some things here.
pub fn not_enforced(Enforced { files, signals, sockets }: Enforced) -> Option<String> {
    let gaps = [
        (files, "read and change your files"),
        (signals, "signal your other processes"),
        (sockets, "use the network"),
    ];
    let gaps: Vec<&str> =
        gaps.into_iter().filter(|(is_enforced, _)| !is_enforced).map(|(_, gap)| gap).collect();
    (!gaps.is_empty()).then(|| {
        format!("this system cannot confine programs fully: they can {}", gaps.join(", and "))
    })
}

pub fn rejection(rejection: &Rejection) -> String {
    match rejection {
        Rejection::Compiler(lines) => lines.clone(),
        Rejection::CompilerStopped => "the compiler ran out of time or memory".into(),
        Rejection::SourceTooLarge => "the source is larger than the limit of 16 MiB".into(),
        Rejection::BadNotebook => "the notebook is not valid JSON with a list of cells".into(),
        Rejection::NoMainClass => "no class has a main method".into(),
    }
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::OpensFile { name, is_supplied } => {
            let outcome = if *is_supplied {
                "each case is supplied under that name, but"
            } else {
                "it cannot be supplied here, and"
            };
            format!(
                "it names the file {}: {outcome} a judge gives only standard input",
                escape_controls(name.as_bytes())
            )
        }
    }
}

/// One to a line.
pub fn hints<'a>(hints: impl IntoIterator<Item = &'a Hint>) -> String {
    let word = |hint: &Hint| match hint {
        Hint::Interrupted => "partial: grading was interrupted".into(),
        Hint::Ungradable(reason) => ungradable(reason),
        Hint::BestOf(count) => format!("the best of {count} programs"),
        Hint::Crash(line) => format!("crashes at {}", faulty_line(line)),
        Hint::NotRun(reason) => mark(reason),
        Hint::DebugPrints => remark(&Remark::DebugPrints),
        Hint::Mistake(found) => mistake_match_hint(found),
        Hint::Condition(condition) => condition_hint(condition),
    };
    hints.into_iter().map(word).collect::<Vec<_>>().join("\n")
}

/// A few words that are the same for all who have this fault.
pub fn cause(hint: &Hint) -> Option<String> {
    Some(match hint {
        Hint::Interrupted | Hint::BestOf(_) => return None,
        Hint::Ungradable(_) => "nothing to grade".into(),
        Hint::NotRun(Mark::CompileError(_)) => "does not compile".into(),
        Hint::NotRun(_) => "could not be judged".into(),
        Hint::DebugPrints => "debug prints".into(),
        Hint::Crash(line) => format!("crashes with {}", error_kind(line)),
        Hint::Mistake(found) => found.mistakes[0].name(),
        Hint::Condition(condition) => {
            format!("fails only when {}", clauses(condition))
        }
    })
}

/// For a student's eyes, about a case that they may not see: nothing that the program chose to say.
pub fn discreet_mark(mark: &Mark) -> String {
    let Mark::Ran(judged) = mark else {
        return if matches!(mark, Mark::GivenUp(_)) {
            "not run after too many time-outs".into()
        } else {
            String::new()
        };
    };
    let word = |said: &Remark| match said {
        Remark::FaultyLine(line) => Some(discreet_line(line)),
        Remark::WroteFileInstead(_) => Some(remark(&Remark::NoOutput)),
        Remark::Complaint(_)
        | Remark::ExitCode(_)
        | Remark::TokenCount { .. }
        | Remark::Borderline { .. } => None,
        _ => Some(remark(said)),
    };
    judged.remarks.iter().filter_map(word).collect::<Vec<_>>().join("; ")
}

pub fn discreet_hint(hint: &Hint) -> String {
    match hint {
        Hint::Crash(line) => format!("crashes with {}", discreet_line(line)),
        Hint::NotRun(Mark::Error(_)) => "it could not be judged; this is not your fault".into(),
        _ => hints([hint]),
    }
}

fn discreet_line(line: &FaultyLine) -> String {
    format!("{} at {}", error_kind(line), place(line))
}

/// A program can name its own error after the input, so only a name in the usual form is shown.
fn error_kind(FaultyLine { kind, .. }: &FaultyLine) -> &str {
    let is_usual =
        kind.len() <= 60 && kind.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'.');
    if is_usual { kind } else { "an error" }
}

fn ungradable(reason: &Ungradable) -> String {
    match reason {
        Ungradable::TooLarge => {
            "not graded: it unpacks to more than 256 MiB or 20,000 files".into()
        }
        Ungradable::NothingUsable(files) if files.is_empty() => {
            "nothing to grade: the hand-in is empty".into()
        }
        Ungradable::NothingUsable(files) => format!("nothing to grade among {}", file_list(files)),
    }
}

/// The first few names, each with the reason that it could not be read if there is one.
pub fn file_list(files: &[(String, Option<String>)]) -> String {
    const SHOWN: usize = 20;
    let word = |(name, cause): &(String, Option<String>)| {
        cause.as_ref().map_or(name.clone(), |cause| format!("{name} ({cause})"))
    };
    let list = files.iter().take(SHOWN).map(word).collect::<Vec<_>>().join(", ");
    let more = if files.len() > SHOWN {
        format!(" and {} more", grouped(files.len() - SHOWN))
    } else {
        String::new()
    };
    format!("{}{more}", escape_controls(list.as_bytes()))
}

fn mistake_match_hint(mistake_match: &MistakeMatch) -> String {
    let names: Vec<String> = mistake_match.mistakes.iter().map(|mistake| mistake.name()).collect();
    format!(
        "behaves as if {} [{}]",
        super::mistakes::symptom(mistake_match.problem, &mistake_match.mistakes[0]),
        names.join(" or ")
    )
}

pub fn condition_hint(condition: &Condition) -> String {
    let verb = match condition.verdict {
        Some(Verdict::RuntimeError) => "crashes",
        Some(Verdict::TimeLimit) => "runs long",
        Some(Verdict::MemoryLimit) => "runs out of memory",
        _ => "fails",
    };
    let Condition { failures, cases_with, cases_without, .. } = condition;
    let (with, without) = (counted(cases_with, "such case"), counted(cases_without, "other"));
    format!(
        "{verb} only when {}: on {} of {with}, and on 0 of {without}",
        clauses(condition),
        grouped(failures)
    )
}

fn clauses(condition: &Condition) -> String {
    let clauses =
        condition.clauses.iter().map(|name| super::mistakes::property(condition.problem, name));
    clauses.collect::<Vec<_>>().join(" and ")
}
