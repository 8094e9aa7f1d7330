//! Finding the line of a solution's own source that a crash points at.

use super::build::{Program, SourceFile};
use super::limits::Limits;
use super::remark::FaultyLine;
use super::runner::Runner;
use super::submission::Language;
use crate::engine::text::{clipped, escape_controls};

const SANITIZED_LIMITS: Limits = Limits::generous(5);

/// Builds a C or C++ program again with sanitizers and runs it on `input`. `None` for another
/// language, or if the sanitizers are missing or see nothing wrong.
pub fn faulty_line(program: &Program, input: &str, runner: &mut Runner) -> Option<FaultyLine> {
    let launch = program.sanitized(runner)?;
    let run = runner.run(&launch, input.as_bytes(), SANITIZED_LIMITS).ok()?;
    let source = program.source.as_ref()?;
    let report = String::from_utf8_lossy(&run.stderr);
    let after = |marker: &str| report.split_once(marker)?.1.lines().next();
    let cause = after("runtime error: ")
        .map(str::to_owned)
        .or_else(|| after("Assertion ").map(|check| format!("the check {check}")))
        .or_else(|| after("terminate called ").map(|rest| format!("terminated {rest}")))
        .or_else(|| after("ERROR: AddressSanitizer: ")?.split(' ').next().map(str::to_owned))?;
    source.describe(numbers_after(&report, &format!("{}:", source.copy.display())).next()?, &cause)
}

/// From a Python traceback, a Java stack trace or a Rust panic.
pub fn from_exception(program: &Program, stderr: &[u8]) -> Option<FaultyLine> {
    let source = program.source.as_ref()?;
    let report = String::from_utf8_lossy(stderr);
    let (line, cause) = match source.language {
        Language::Python => {
            let marker = format!("File \"{}\", line ", source.copy.display());
            (numbers_after(&report, &marker).last()?, report.trim_end().lines().last()?)
        }
        Language::Java => {
            let trace = report.split_once("Exception in thread ")?.1;
            let trace = trace.rsplit_once("Caused by:").map_or(trace, |(_, cause)| cause);
            let marker = format!("({}:", source.copy.file_name()?.display());
            (numbers_after(trace, &marker).next()?, trace.lines().next()?.split_once(' ')?.1)
        }
        Language::Rust => {
            let panic = report.split_once("panicked at ")?.1;
            (
                numbers_after(panic.lines().next()?, &format!("{}:", source.copy.display()))
                    .next()?,
                panic.lines().nth(1)?,
            )
        }
        Language::C | Language::Cpp => return None,
    };
    source.describe(line, cause)
}

fn numbers_after(text: &str, marker: &str) -> impl Iterator<Item = usize> {
    let number =
        |rest: &str| rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok();
    text.split(marker).skip(1).filter_map(number)
}

impl SourceFile {
    fn describe(&self, line: usize, cause: &str) -> Option<FaultyLine> {
        let shown =
            |text: &str| clipped(&escape_controls(text.trim().replace('\t', " ").as_bytes()), 160);
        let code = self.text.lines().nth(line.checked_sub(1)?)?;
        Some(FaultyLine { number: line, code: shown(code), message: shown(cause) })
    }
}
