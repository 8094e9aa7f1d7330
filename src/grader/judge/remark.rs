//! What the judge has to say besides a verdict. The views choose the words.

use std::time::Duration;

/// About one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    OutputTooLong,
    FileTooLarge,
    OverMemory {
        limit_bytes: u64,
    },
    OverCpuTime {
        limit: Duration,
    },
    Asleep {
        wall: Duration,
    },
    KilledBy {
        signal: i32,
    },
    ExitCode(i32),
    NoOutput,
    WroteFileInstead(Vec<u8>),
    /// The right answer is there, among other output.
    DebugPrints,
    TokenCount(usize),
    FaultyLine(FaultyLine),
    /// The last line of standard error.
    Complaint(String),
    /// The first run took this long, so it was run again with nothing else running.
    Borderline {
        cpu: Duration,
    },
}

/// The line of a program's own source that a crash points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaultyLine {
    pub number: usize,
    pub code: String,
    /// In the words of the language's runtime.
    pub message: String,
}

/// Why a submission does not build, when that is its own fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// The compiler's first lines.
    Compiler(String),
    CompilerStopped,
    SourceTooLarge,
    NoMainClass,
}

/// About a submission that builds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    OpensFile { name: String, is_supplied: bool },
}
