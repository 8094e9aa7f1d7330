//! Why programs cannot be found, built or run, when that is not their own fault.

use std::io;
use std::path::PathBuf;

use crate::batch::error::typed_messages;
use crate::engine::message::{Message, Value};

typed_messages! {
    pub enum ProgramError {
        UnclosedQuote,
        EmptyCommand,
        NoSuchProgram { name: PathBuf },
        NoTool { names: Value },
        NoJavaKit,
        NotPython3 { program: PathBuf },
        BrokenTool { program: PathBuf, said: String },
        BrokenCompiler { language: &'static str, said: String },
        BrokenConfinedCompiler { language: &'static str, said: String },
        ScratchDiskFull,
        NoScratchFolder { cause: io::Error },
        CannotStart { cause: io::Error },
        LostSupervisor { cause: io::Error },

        FailureLost,
        StaleCache,
        UnusableCache { folder: PathBuf, cause: io::Error },
        GroupScoresNothing { group: String },
        LinkOrSpecialFile,
        NestedTooDeeply,
        UnpacksTooLarge,
        NotAProgram { file: PathBuf, languages: String },
        NoSolutions { place: PathBuf },
        OnlyOtherLanguages { place: PathBuf, file: String, languages: String },
        OnlyUnreadable { place: PathBuf, file: String, cause: Message },
        NoHandIns { place: PathBuf },
        MixedNames { names: String, file: String, other: String },
        UnlikelyNames { names: String, file: String },
        NothingFitsNames { names: String, file: String },
        OneStudent { name: String, file: String },
        SeveralClasses { file: String },
        NotARoster { file: PathBuf },
        NotOverrides { file: PathBuf },
        StudentTwice { name: String },
        NoSuchStudent { name: String },
        SeveralStudents { name: String, count: usize },
        NotAPercentage { cell: String },
        NoMaximum { cell: String },
        WhichColumn { file: PathBuf, columns: String },
        IdOfAnother { name: String, id: String, other: String },
        TwoHandIns { name: String, file: String, other: String },
        CannotUnpackClass { cause: io::Error },
        ClassTooLarge,
        CannotRun { name: Vec<u8>, cause: io::Error },
    }
}
