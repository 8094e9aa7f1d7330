//! Why a file is not written.

use std::io;
use std::path::{Path, PathBuf};

use crate::batch::error::typed_messages;
use crate::engine::message::Message;

typed_messages! {
    pub enum WriteError {
        CannotWrite { file: PathBuf, cause: io::Error },
        CannotPrint { cause: io::Error },
        NamedTwice { file: PathBuf },
        NotOurs { file: PathBuf },
        NeverReplaced { file: PathBuf, reason: Protected },
        NotRegularFile,
        FolderToStdout,
        Interrupted,
        SharedAnswerFile { first: Vec<u8>, second: Vec<u8>, file: PathBuf },
        AnswersNotWritten { count: u64 },
        OtherFormat { file: PathBuf, extension: String, written: Message },
    }
}

typed_messages! {
    /// Why not even `--force` replaces a file. Its words follow the file's name, or "it".
    #[derive(Clone, Copy)]
    pub enum Protected {
        IsInput,
        IsAnswerFile,
        IsSolution,
        IsHandIn,
        HoldsACase,
        HoldsNoAnswers,
    }
}

pub fn cannot_write(file: &Path) -> impl Fn(io::Error) -> WriteError {
    |cause| WriteError::CannotWrite { file: file.to_owned(), cause }
}
