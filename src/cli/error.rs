//! Why a command cannot start.

use std::path::PathBuf;

use crate::batch::error::typed_messages;
use crate::engine::message::{Message, Value};

typed_messages! {
    pub enum UsageError {
        UsageHelp { cause: Message, command: String },
        MissingFlags { flags: String },
        MissingValue { flag: String },
        BadValue { flag: String, value: String },
        UnknownArgument { argument: String },
        FlagTwice { flag: String },
        FlagsConflict { flag: String, others: String },
        ArgumentNotText,
        NoSuchBackend { backend: String, available: String },
        NoInputs { places: Value, count: usize, advice: String },
        GlobWithoutFolder,
        NoCasesNamed,
        NoLegalCase,
        BomInJson,
        NoSuchCase { case: String, count: u64 },
        NoSuchMistake { problem: &'static str, name: String },
        NoSuchForm { problem: &'static str, name: String, list: String },
        NoSuchRound { round: String, count: u32 },
        TraceOfSeveral { count: usize },
        NeedsUnix,
        PythonWithoutSource,
        CannotConfineClass,
        SeveralSolutions,
        DoesNotCompile { name: Vec<u8>, reason: String },
        NothingToReplace,
        ReferenceOrOther,
        AnswersForStdin,
        AnswersIntoArchive,
        GroupNamedAsColumn { group: String },
        NotAllJudged { cause: String },
        NotForOther { flag: &'static str },
        OtherNeedsClass,
        ToleranceNeedsOther,
        SharedOutput { first: Vec<u8>, second: Vec<u8> },
        FlagNotTaken { command: String, flag: &'static str },
        NoSuchCommand { name: String },
        TestsInClass { place: PathBuf },
        OutputsNotAFolder { place: PathBuf },
        EmptyList { file: PathBuf },
        ListNeedsNull { file: PathBuf },
    }
}
