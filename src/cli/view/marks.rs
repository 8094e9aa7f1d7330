//! Marks as tables, as a gradebook page and as feedback for students.

pub mod feedback;
pub mod grade_page;
pub mod gradebook;
pub mod hints;
pub mod notes;
