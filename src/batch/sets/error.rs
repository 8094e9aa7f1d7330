//! Why a test set cannot be used or written.

use std::path::PathBuf;

use crate::batch::error::typed_messages;
use crate::engine::message::{Message, Value};

typed_messages! {
    pub enum SetError {
        SeveralProblems,
        TestInNoGroup { file: Vec<u8> },
        EmptyGroup { group: String },
        GroupTwice { group: String },
        NoPoints,
        LeftOver { files: Value },
        Exists { file: PathBuf },
        GenToArchive,
        NoSuchSize { cause: Message },

        PackageOfSeveral,
        PackToFile { file: PathBuf },
        ForeignCase { file: PathBuf },
        Differs { file: PathBuf },
        CleanZip,
        PackageNotAlone { file: PathBuf },
        GroupsOnlyInConfig,
        InOldGroup { file: PathBuf },
        NoConfig { flag: &'static str },
        ConfigNotUnderstood { name: String },
        PackToOtherArchive { file: PathBuf },
    }
}
