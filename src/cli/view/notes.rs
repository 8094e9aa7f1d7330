//! The words for what the grader found.

use std::path::PathBuf;

use signal_hook::low_level::signal_name;

use crate::engine::text::{counted, escape_controls, escape_path, grouped};
use crate::grader::gradebook::{Mark, Test};
use crate::grader::hint::Hint;
use crate::grader::hunt::{Condition, MistakeMatch};
use crate::grader::judge::{Enforced, FaultyLine, Rejection, Remark, Style, Verdict, Warning};

pub fn test_name(test: &Test) -> String {
    let file = escape_controls(&test.file);
    if test.is_alone_in_file { file.into_owned() } else { format!("{file}#{}", test.number) }
}

/// The value of the `verdict` column.
pub fn verdict(mark: &Mark) -> &'static str {
    match mark {
        Mark::Ran(judged) => judged.verdict.name(),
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
        Hint::NotRun(reason) => mark(reason),
        Hint::DebugPrints => remark(&Remark::DebugPrints),
        Hint::Mistake(found) => mistake_match_hint(found),
        Hint::Condition(condition) => condition_hint(condition),
    };
    hints.into_iter().map(word).collect::<Vec<_>>().join("\n")
}

fn mistake_match_hint(mistake_match: &MistakeMatch) -> String {
    let names: Vec<&str> = mistake_match.mistakes.iter().map(|mistake| &*mistake.name).collect();
    format!("behaves as if {} [{}]", mistake_match.mistakes[0].symptom, names.join(" or "))
}

pub fn condition_hint(condition: &Condition) -> String {
    let verb = match condition.verdict {
        Some(Verdict::RuntimeError) => "crashes",
        Some(Verdict::TimeLimit) => "runs long",
        Some(Verdict::MemoryLimit) => "runs out of memory",
        _ => "fails",
    };
    let Condition { clauses, failures, cases_with, cases_without, .. } = condition;
    let (with, without) = (counted(cases_with, "such case"), counted(cases_without, "other"));
    format!(
        "{verb} only when {}: on {} of {with}, and on 0 of {without}",
        clauses.join(" and "),
        grouped(failures)
    )
}
