//! What users see: tables, pages and terminal text.

pub mod bench;
pub mod coverage;
pub mod diagnosis;
pub mod input_notes;
pub mod marks;
pub mod mistakes;
pub mod notice;
mod page;
pub mod passed_over;
pub mod replay;
pub mod rows;
pub mod tables;
pub mod terminal;
pub mod words;
