//! What `bench` measured: as rows, as text and as plots.

mod figures;
mod page;
mod plots;
mod text;

pub use figures::{Entry, Figures, Machine, Measurement, Race, Timed};
pub use page::page;
pub use text::{changes, report};
