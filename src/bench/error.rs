//! Why a benchmark cannot run.

use std::io;
use std::path::PathBuf;

use crate::batch::error::typed_messages;
use crate::engine::message::Message;

typed_messages! {
    pub enum BenchError {
        NothingToTime,
        NoWorkload,
        NoCaseOfSize { size: String, cause: Message },
        BenchOfStdin,
        NoFolderForCases { cause: io::Error },
        NotABenchTable { file: PathBuf },
        BadFigure,
        TwoBaselines,
        NoRowsForCases { file: PathBuf, cases: String },
        NoRowsForSolution { file: PathBuf, name: Vec<u8>, cases: String },
        OtherCases { file: PathBuf },
        NothingCompared,
        TooNoisy,
        SlowBaseline,
    }
}
