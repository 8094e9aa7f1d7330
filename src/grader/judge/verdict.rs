//! Running a program on one case, and what the result is called.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use super::build::Program;
use super::crash;
use super::limits::{Limits, Overrides};
use super::process::{Ended, Excess};
use super::remark::{FaultyLine, Remark};
use super::runner::{Run, Runner};
use crate::engine::text::{clipped, escape_controls, to_utf8};
use crate::engine::{Answer, Problem};

const KEPT_OUTPUT_BYTES: usize = 2000;
const OUT_OF_MEMORY_SIGNS: [&str; 4] =
    ["std::bad_alloc", "MemoryError", "OutOfMemoryError", "memory allocation of"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
        }
    }
}

#[derive(Clone)]
pub struct Judged {
    pub verdict: Verdict,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
    /// The start of what it printed, without the space around it.
    pub output: Vec<u8>,
    pub remarks: Vec<Remark>,
}

/// Shared by all the workers, so that a close result can be measured with nothing else running.
pub struct Judge {
    overrides: Overrides,
    machine: RwLock<()>,
}

impl Judge {
    pub fn new(overrides: Overrides) -> Self {
        Self { overrides, machine: RwLock::new(()) }
    }

    pub fn limits(&self, program: &Program, problem: Problem) -> Limits {
        self.overrides.limits(problem, program.language())
    }

    /// An error is the grader's own failure, or an interrupt.
    pub fn judge(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &str,
        answer: &Answer,
        limits: Limits,
    ) -> io::Result<Judged> {
        let launch = program.launch_within(limits);
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let mut run = runner.run(&launch, input.as_bytes(), limits)?;
        drop(shared);

        let Ended { cpu, wall, stopped_for, .. } = run.ended;
        // Busy but stopped by the wall clock: other work may have starved it.
        let was_starved = stopped_for == Some(Excess::Wall) && cpu > wall / 20 && cpu < limits.cpu;
        let is_borderline = limits.is_close(cpu) && stopped_for != Some(Excess::Memory);
        if is_borderline || was_starved {
            let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
            run = runner.run(&launch, input.as_bytes(), limits)?;
        }
        let (verdict, remark) = decide(&run, answer, limits);
        let mut remarks = Vec::from_iter(remark);
        if verdict == Verdict::RuntimeError {
            let faulty_line = crash::from_exception(program, &run.stderr).map(Remark::FaultyLine);
            remarks.extend(faulty_line.or_else(|| last_line(&run.stderr).map(Remark::Complaint)));
        }
        if is_borderline {
            remarks.push(Remark::Borderline { cpu });
        }
        let printed = run.stdout.trim_ascii();
        let output = printed[..printed.len().min(KEPT_OUTPUT_BYTES)].to_owned();
        let Ended { cpu, wall, memory_bytes, .. } = run.ended;
        Ok(Judged { verdict, cpu, wall, memory_bytes, output, remarks })
    }
}

fn decide(run: &Run, answer: &Answer, limits: Limits) -> (Verdict, Option<Remark>) {
    let Ended { status, stopped_for, cpu, wall, memory_bytes } = run.ended;
    let status = ExitStatus::from_raw(status);
    let complains_of = |sign: &&str| memchr::memmem::find(&run.stderr, sign.as_bytes()).is_some();
    let (verdict, remark) = if stopped_for == Some(Excess::Output) {
        (Verdict::OutputLimit, Remark::OutputTooLong)
    } else if status.signal() == Some(libc::SIGXFSZ) {
        (Verdict::OutputLimit, Remark::FileTooLarge)
    } else if memory_bytes > limits.memory_bytes
        || !status.success() && OUT_OF_MEMORY_SIGNS.iter().any(complains_of)
    {
        (Verdict::MemoryLimit, Remark::OverMemory { limit_bytes: limits.memory_bytes })
    } else if cpu > limits.cpu {
        (Verdict::TimeLimit, Remark::OverCpuTime { limit: limits.cpu })
    } else if stopped_for.is_some() {
        (Verdict::TimeLimit, Remark::Asleep { wall })
    } else if let Some(signal) = status.signal() {
        (Verdict::RuntimeError, Remark::KilledBy { signal })
    } else if !status.success() {
        (Verdict::RuntimeError, Remark::ExitCode(status.code().unwrap_or(0)))
    } else {
        return compare(run, answer);
    };
    (verdict, Some(remark))
}

fn last_line(stderr: &[u8]) -> Option<String> {
    // A Rust panic ends in advice, after its message.
    let mut lines = stderr.trim_ascii().rsplit(|&byte| byte == b'\n');
    let last = lines.find(|line| !line.is_empty() && !line.starts_with(b"note: "))?;
    Some(clipped(&escape_controls(&to_utf8(last)), 200))
}

/// As strict as a judge: a byte-order mark or a no-break space is part of a token.
fn compare(run: &Run, answer: &Answer) -> (Verdict, Option<Remark>) {
    let tokens: Vec<&[u8]> =
        run.stdout.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()).collect();
    let is_right = |token: &[u8]| answer.is_written_as(token);
    let is_alone_on_a_line =
        || run.stdout.split(|&byte| byte == b'\n').any(|line| is_right(line.trim_ascii()));
    let remark = match (&tokens[..], &run.wrote) {
        ([only], _) if is_right(only) => return (Verdict::Accepted, None),
        ([_], _) => return (Verdict::WrongAnswer, None),
        ([], Some(file)) => Remark::WroteFileInstead(file.as_encoded_bytes().to_owned()),
        ([], None) => Remark::NoOutput,
        ([.., last], _) if is_right(last) || is_alone_on_a_line() => Remark::DebugPrints,
        _ => Remark::TokenCount(tokens.len()),
    };
    (Verdict::WrongAnswer, Some(remark))
}

impl Judged {
    pub fn has_debug_prints(&self) -> bool {
        self.remarks.contains(&Remark::DebugPrints)
    }

    pub fn faulty_line(&self) -> Option<&FaultyLine> {
        self.remarks.iter().find_map(|remark| match remark {
            Remark::FaultyLine(line) => Some(line),
            _ => None,
        })
    }
}
