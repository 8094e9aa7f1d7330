//! What users see: tables, progress and summaries.

pub mod bench;
pub mod coverage;
#[cfg(unix)]
pub mod diagnosis;
#[cfg(unix)]
pub mod feedback;
#[cfg(unix)]
pub mod grade_page;
#[cfg(unix)]
pub mod gradebook;
#[cfg(unix)]
pub mod hints;
pub mod input_notes;
pub mod mistakes;
#[cfg(unix)]
pub mod notes;
pub mod overwrite;
mod page;
pub mod replay;
pub mod rows;
pub mod tables;
pub mod terminal;
pub mod words;
