//! What `bench` measured: as rows, as text and as plots.

mod names;
mod page;
mod plots;
mod table;
mod text;

pub use page::page;
pub use table::rows;
pub use text::{changes, event, report};
