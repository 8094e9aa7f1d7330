//! What the result of a run is called.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::limits::Limits;
use super::process::runner::Run;
use super::process::{Ended, Excess, system};
use super::remark::{FaultyLine, Remark};
use crate::batch::answers::compare::{is_right_output, tokens};
use crate::batch::sets::test_case::Question;
use crate::engine::text::decode;

const KEPT_OUTPUT_BYTES: usize = 2000;
const OUT_OF_MEMORY_SIGNS: [&str; 5] = [
    "std::bad_alloc",
    "MemoryError",
    "OutOfMemoryError",
    "memory allocation of",
    "heap out of memory",
];
/// Python, Java and node get an error where others get a signal.
const FILE_LIMIT_SIGNS: [&str; 2] = ["File too large", "EFBIG"];
const REFUSAL_SIGNS: [&str; 5] =
    ["Permission denied", "Operation not permitted", "AccessDeniedException", "EACCES", "EPERM"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

#[derive(Clone, Serialize, Deserialize)]
pub struct Judged {
    pub verdict: Verdict,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
    /// What it printed, without the space around it. Of a long output, only the start and the end.
    pub output: Vec<u8>,
    /// How many bytes were cut from the middle of `output`.
    pub cut_bytes: usize,
    pub remarks: Vec<Remark>,
    /// False if something other than the program and its input may have decided it.
    pub is_repeatable: bool,
}

impl Judged {
    pub(super) fn new(
        (verdict, remarks): (Verdict, Vec<Remark>),
        ended: Ended,
        printed: &[u8],
    ) -> Self {
        let printed = decode(printed.trim_ascii());
        let (start, rest) = printed.split_at(floor_to_character(&printed, KEPT_OUTPUT_BYTES / 2));
        let cut_bytes = floor_to_character(rest, rest.len().saturating_sub(KEPT_OUTPUT_BYTES / 2));
        let Ended { cpu, wall, memory_bytes, .. } = ended;
        Self {
            verdict,
            cpu,
            wall,
            memory_bytes,
            output: [start, &rest[cut_bytes..]].concat().into(),
            cut_bytes,
            is_repeatable: is_repeatable(ended)
                && (verdict == Verdict::Accepted || ended.had_usual_room())
                && !remarks.iter().any(|remark| matches!(remark, Remark::Borderline { .. })),
            remarks,
        }
    }

    /// What it printed, if it ended well and printed one number.
    pub fn number(&self) -> Option<i128> {
        let has_ended_well = matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        let text = str::from_utf8(&self.output).ok().filter(|_| has_ended_well)?;
        text.parse().ok().filter(|number: &i128| number.to_string() == text)
    }

    /// If the answer is right and the fault lies only around it, the remark that says how.
    pub fn slip(&self) -> Option<&Remark> {
        let is_slip =
            |remark: &&Remark| matches!(remark, Remark::DebugPrints | Remark::RightButExitCode(_));
        self.remarks.iter().find(is_slip).filter(|_| self.faulty_line().is_none())
    }

    /// A program that catches its own error often prints nothing.
    pub(super) fn may_have_crashed(&self) -> bool {
        matches!(self.verdict, Verdict::RuntimeError | Verdict::MemoryLimit)
            || self.faulty_line().is_some()
            || self.verdict == Verdict::WrongAnswer && self.output.is_empty()
    }

    pub fn second_tool(&self) -> Option<&str> {
        self.remarks.iter().find_map(|remark| match remark {
            Remark::SecondTool { second, .. } => Some(&**second),
            _ => None,
        })
    }

    pub fn faulty_line(&self) -> Option<&FaultyLine> {
        self.remarks.iter().find_map(|remark| match remark {
            Remark::FaultyLine(line) => Some(line),
            _ => None,
        })
    }
}

/// What ran these runs of a program whose usual tool is `first`.
pub fn tools_used<'a>(first: &'a str, runs: impl IntoIterator<Item = &'a Judged>) -> String {
    let tools: Vec<Option<&str>> = runs.into_iter().map(Judged::second_tool).collect();
    match tools.iter().flatten().next() {
        None => first.to_owned(),
        Some(second) if tools.contains(&None) => format!("{first} + {second}"),
        Some(&second) => second.to_owned(),
    }
}

/// A signal that no fault causes may be from anybody, such as the system when it is short of
/// memory. A shell passes one on in its exit code, and a parent may wait for ever for a killed child.
pub(super) fn is_repeatable(ended: Ended) -> bool {
    let (signal, code) = system::signal_and_code(ended.status);
    let signal = signal.or((129..=192).contains(&code).then(|| code - 128));
    match ended.stopped_for {
        Some(excess) => excess != Excess::Sleep,
        None => signal.is_none_or(|signal| system::FAULT_SIGNALS.contains(&signal)),
    }
}

/// What is wrong with a run, whatever it printed.
pub(super) fn failure(run: &Run, limits: Limits) -> Option<(Verdict, Remark)> {
    let Ended { status, stopped_for, cpu, wall, memory_bytes, room_bytes, .. } = run.ended;
    let (signal, code) = system::signal_and_code(status);

    Some(if stopped_for == Some(Excess::Output) {
        (Verdict::OutputLimit, Remark::OutputTooLong)
    } else if stopped_for == Some(Excess::Processes) {
        (Verdict::RuntimeError, Remark::TooManyProcesses)
    } else if stopped_for == Some(Excess::Files)
        || status != 0 && complains_of(run, &FILE_LIMIT_SIGNS)
    {
        (Verdict::OutputLimit, Remark::FilesTooLarge { limit_bytes: room_bytes })
    } else if memory_bytes > limits.resident_bytes()
        || status != 0 && complains_of(run, &OUT_OF_MEMORY_SIGNS)
    {
        (Verdict::MemoryLimit, Remark::OverMemory { limit_bytes: limits.memory_bytes })
    } else if cpu > limits.cpu {
        (Verdict::TimeLimit, Remark::OverCpuTime { limit: limits.cpu })
    } else if stopped_for.is_some() {
        (Verdict::TimeLimit, Remark::Asleep { wall })
    } else if let Some(signal) = signal {
        (Verdict::RuntimeError, Remark::KilledBy { signal })
    } else if status != 0 {
        (Verdict::RuntimeError, Remark::ExitCode(code))
    } else {
        return None;
    })
}

/// What the confinement may have kept a failed run from doing.
pub(super) fn forbidden(run: &Run) -> Option<Remark> {
    let has_failed = run.ended.status != 0;
    let is_refused = has_failed && complains_of(run, &REFUSAL_SIGNS);
    // A crash that gives another reason has nothing to do with the file.
    let file = run.forbidden.as_ref().filter(|file| match (has_failed, run.stderr.is_empty()) {
        (false, _) => !file.was_redirected,
        (true, true) => true,
        (true, false) => is_refused || complains_of(run, &[&file.path.to_string_lossy()]),
    });
    let file = file.map(|file| file.path.as_encoded_bytes().to_owned());
    (is_refused || file.is_some()).then_some(Remark::Forbidden { file })
}

fn complains_of(run: &Run, signs: &[&str]) -> bool {
    signs.iter().any(|sign| memchr::memmem::find(&run.stderr, sign.as_bytes()).is_some())
}

/// With a remark on what went wrong, where the output shows it.
pub(super) fn of_output(
    printed: &[u8],
    Question { expected, tolerance, .. }: &Question,
    wrote: Option<&[u8]>,
) -> (Verdict, Vec<Remark>) {
    if is_right_output(printed, expected, *tolerance) {
        return (Verdict::Accepted, Vec::new());
    }
    let (found, wanted): (Vec<_>, Vec<_>) = (tokens(printed).collect(), tokens(expected).collect());
    let is_alone_on_a_line = || {
        printed.split(|&byte| byte == b'\n').any(|line| line.trim_ascii() == expected.trim_ascii())
    };
    if found.len() == wanted.len() {
        return (Verdict::WrongAnswer, Vec::new());
    }
    let remark = silence(printed, wrote).unwrap_or_else(|| {
        if !wanted.is_empty() && (found.ends_with(&wanted) || is_alone_on_a_line()) {
            Remark::DebugPrints
        } else {
            Remark::TokenCount { found: found.len(), wanted: wanted.len() }
        }
    });
    (Verdict::WrongAnswer, vec![remark])
}

/// A remark if the program printed nothing but space.
pub(super) fn silence(printed: &[u8], wrote: Option<&[u8]>) -> Option<Remark> {
    let remark = wrote.map_or(Remark::NoOutput, |file| Remark::WroteFileInstead(file.to_owned()));
    tokens(printed).next().is_none().then_some(remark)
}

fn floor_to_character(text: &str, at: usize) -> usize {
    (0..=at).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
