//! Why a test set cannot be used or written.

use crate::batch::error::typed_messages;

typed_messages! {
    pub enum SetError {
        SeveralProblems,
    }
}
