//! The tail game: teams that run round closed rails while a ball is thrown at them.

mod bend;
pub mod case;
mod case_batch;
mod format;
mod generate;
mod kernel;
mod lines;
mod pack;
mod rail;
pub mod reference;
mod ring;
mod scalar;
mod sized;
mod teams;

pub use case::Case;
pub use case_batch::CaseBatch;
pub use format::Format;
pub use generate::generate;
pub use sized::{check_sizes, generate_sized};
