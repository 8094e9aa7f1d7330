//! The warnings.

use crate::batch::error::typed_messages;

typed_messages! {
    pub enum Notice {
        ReplayTooLong { count: u32 },
    }
}
