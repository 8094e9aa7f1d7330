//! What the judge has to say besides a verdict. The views choose the words.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The kind of every error that a sanitizer finds.
pub const UNDEFINED_BEHAVIOUR: &str = "undefined behaviour";

/// About one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    OutputTooLong,
    FilesTooLarge {
        limit_bytes: u64,
    },
    OverMemory {
        limit_bytes: u64,
    },
    OverCpuTime {
        limit: Duration,
    },
    Asleep {
        wall: Duration,
    },
    TooManyProcesses,
    KilledBy {
        signal: i32,
    },
    ExitCode(i32),
    /// The output is right, and only the exit code is not 0.
    RightButExitCode(i32),
    /// The confinement kept it from writing this file, or else its error says that it was refused.
    Forbidden {
        file: Option<Vec<u8>>,
    },
    NoOutput,
    WroteFileInstead(Vec<u8>),
    /// The right answer is there, among other output.
    DebugPrints,
    TokenCount {
        found: usize,
        wanted: usize,
    },
    /// In SWEA style, no line starts with the case's number.
    NoNumberedLine(usize),
    /// The run held this many cases, and its verdict is given to those that it did not answer.
    InGroupOf(usize),
    FaultyLine(FaultyLine),
    /// The last line of standard error.
    Complaint(String),
    /// It crashed under its usual tool, and this result is from another.
    SecondTool {
        first: String,
        second: String,
    },
    /// The first run took this long, so it was run again with nothing else running.
    Borderline {
        cpu: Duration,
    },
}

/// The line of a program's own source that a crash points at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FaultyLine {
    /// `None` if it is in the entry file.
    pub helper: Option<String>,
    pub number: usize,
    pub code: Option<String>,
    /// Such as `IndexError`. Unlike the message, it never quotes the input.
    pub kind: String,
    /// In the words of the language's runtime.
    pub message: String,
}

/// Why a submission does not build, when that is its own fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    /// The compiler's first lines.
    Compiler(String),
    CompilerStopped,
    CompilerOutOfRoom,
    SourceTooLarge,
    NoMainClass,
    BadNotebook,
}

impl Rejection {
    /// A compiler that was killed has no line to point at.
    pub fn is_repeatable(&self) -> bool {
        match self {
            Self::Compiler(said) => said
                .split(':')
                .skip(1)
                .any(|part| part.starts_with(|first: char| first.is_ascii_digit())),
            Self::CompilerStopped | Self::CompilerOutOfRoom => false,
            Self::SourceTooLarge | Self::NoMainClass | Self::BadNotebook => true,
        }
    }
}

/// The source names an input file, perhaps only for runs on its author's machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputFile {
    pub name: String,
    pub is_supplied: bool,
    /// Whether a trial has shown that the program does not work from standard input alone.
    pub is_needed: bool,
}
