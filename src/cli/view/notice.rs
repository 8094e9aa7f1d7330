//! The warnings.

use std::path::PathBuf;

use crate::batch::error::typed_messages;
use crate::engine::message::Value;

typed_messages! {
    pub enum Notice {
        ReplayTooLong { count: u32 },
        NotJudged { file: String },
        NotHandIns { files: Value },
        OffRoster { files: Value },
        HalfMatches { files: Value },
        AppealBeside { file: PathBuf },
        NobodysEntries { names: String, files: Value },
        MayBeOneStudent { place: String, count: usize },
        NotSolutions { files: Value },
        SolutionHoldsCase { file: PathBuf },
        AboutProgram { name: Vec<u8>, warning: String },
        NotConfined { gaps: String },
        ShortDisk { folder: PathBuf, mebibytes: usize, room: usize },
        NotCached { count: usize },
        FewDifferentCases { count: usize },
        NothingToPack,
        RepeatDropped { case: String, original: String },
        MoreRepeats { count: usize },
        DmojLimits,
        ScoresMadeAnew,
        CannotExplain { name: Vec<u8>, cause: String },
        PartialResults { file: PathBuf },
        EarlierFeedbackKept { folder: PathBuf },
        NothingToReveal { group: String },
        UnusableCases { count: usize, case: String, cause: Vec<u8> },
        GradingInterrupted { done: usize, count: usize },
        AllBeyond,
        UntidyAnswers { count: usize, file: Vec<u8> },
        NotGraded { file: Vec<u8> },
        MoreNotGraded { count: usize },
        SourceAsInput { file: PathBuf },
        BaselineWithoutDigest,
        BaselineKept,
        AnswersDisagree,
        PerhapsOther,
        StoredAnswersDiffer { count: usize, file: Vec<u8> },
    }
}
