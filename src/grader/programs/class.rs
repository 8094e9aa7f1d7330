//! Marking many solutions, or a whole class: who handed in what, their runs, and their scores.

pub mod answer_files;
pub mod download;
pub mod entries;
pub mod explain;
#[cfg(fuzzing)]
pub mod fuzzing;
pub mod gradebook;
pub mod grading;
pub mod hint;
mod merged;
pub mod names;
pub mod overrides;
pub mod points;
pub mod roster;
pub mod secrets;
mod students;
pub mod upload;
