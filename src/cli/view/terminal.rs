//! Standard error and aligned text.

pub mod columns;
pub mod console;
pub mod progress;
