//! Why a command cannot start.

use crate::batch::error::typed_messages;

typed_messages! {
    pub enum UsageError {
        NoSuchBackend { backend: String, available: String },
        NoInputs { places: String, count: usize, advice: String },
        GlobWithoutFolder,
        NoCasesNamed,
        NoLegalCase,
        BomInJson,
    }
}
