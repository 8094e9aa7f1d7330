//! Running a program on one case, and what the result is called.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use signal_hook::low_level::signal_name;

use super::build::Program;
use super::crash;
use super::limits::{Limits, MEBIBYTE, Overrides};
use super::process::{Ended, Excess};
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
    pub note: String,
    /// The line of its own source that an exception points at.
    pub faulty_line: Option<String>,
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
        let (verdict, mut note) = decide(&run, answer, limits);
        let stderr = if verdict == Verdict::RuntimeError { &run.stderr[..] } else { b"" };
        let faulty_line = crash::from_exception(program, stderr);
        let complaint = faulty_line.clone().or_else(|| last_line(stderr));
        let borderline = is_borderline
            .then(|| format!("borderline: run again alone after taking {} ms", cpu.as_millis()));
        for more in complaint.iter().chain(&borderline) {
            note = if note.is_empty() { more.clone() } else { format!("{note}; {more}") };
        }
        let printed = run.stdout.trim_ascii();
        let output = printed[..printed.len().min(KEPT_OUTPUT_BYTES)].to_owned();
        let Ended { cpu, wall, memory_bytes, .. } = run.ended;
        Ok(Judged { verdict, cpu, wall, memory_bytes, output, note, faulty_line })
    }
}

fn decide(run: &Run, answer: &Answer, limits: Limits) -> (Verdict, String) {
    let Ended { status, stopped_for, cpu, wall, memory_bytes } = run.ended;
    let status = ExitStatus::from_raw(status);
    let complains_of = |sign: &&str| memchr::memmem::find(&run.stderr, sign.as_bytes()).is_some();
    if stopped_for == Some(Excess::Output) {
        (Verdict::OutputLimit, "it printed more than 1 MiB".to_owned())
    } else if status.signal() == Some(libc::SIGXFSZ) {
        (Verdict::OutputLimit, "it wrote a file of more than 256 MiB".to_owned())
    } else if memory_bytes > limits.memory_bytes
        || !status.success() && OUT_OF_MEMORY_SIGNS.iter().any(complains_of)
    {
        (Verdict::MemoryLimit, format!("it needed more than {} MB", limits.memory_bytes / MEBIBYTE))
    } else if cpu > limits.cpu {
        (
            Verdict::TimeLimit,
            format!("it used more than {} s of CPU time", limits.cpu.as_secs_f64()),
        )
    } else if stopped_for.is_some() {
        (
            Verdict::TimeLimit,
            format!("it was still waiting or asleep after {:.1} s", wall.as_secs_f64()),
        )
    } else if !status.success() {
        (Verdict::RuntimeError, describe_exit(status))
    } else {
        compare(run, answer)
    }
}

fn describe_exit(status: ExitStatus) -> String {
    match status.signal() {
        Some(signal) => format!(
            "killed by {}",
            signal_name(signal).map_or(format!("signal {signal}"), str::to_owned)
        ),
        None => format!("exit code {}", status.code().unwrap_or(0)),
    }
}

fn last_line(stderr: &[u8]) -> Option<String> {
    // A Rust panic ends in advice, after its message.
    let mut lines = stderr.trim_ascii().rsplit(|&byte| byte == b'\n');
    let last = lines.find(|line| !line.is_empty() && !line.starts_with(b"note: "))?;
    Some(clipped(&escape_controls(&to_utf8(last)), 200))
}

/// As strict as a judge: a byte-order mark or a no-break space is part of a token.
fn compare(run: &Run, answer: &Answer) -> (Verdict, String) {
    let tokens: Vec<&[u8]> =
        run.stdout.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()).collect();
    let is_right = |token: &[u8]| answer.is_written_as(token);
    let is_alone_on_a_line =
        || run.stdout.split(|&byte| byte == b'\n').any(|line| is_right(line.trim_ascii()));
    let note = match (&tokens[..], &run.wrote) {
        ([only], _) if is_right(only) => return (Verdict::Accepted, String::new()),
        ([], Some(file)) => format!(
            "it printed nothing and wrote {}; a judge reads only standard output",
            escape_controls(file.as_encoded_bytes())
        ),
        ([], None) => "it printed nothing".to_owned(),
        ([_], _) => String::new(),
        ([.., last], _) if is_right(last) || is_alone_on_a_line() => {
            Judged::DEBUG_PRINTS.to_owned()
        }
        _ => format!("it printed {} tokens, not one", tokens.len()),
    };
    (Verdict::WrongAnswer, note)
}

impl Judged {
    pub const DEBUG_PRINTS: &str =
        "the right answer is there among other output; remove the debug prints";
}
