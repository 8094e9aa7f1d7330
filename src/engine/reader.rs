//! From bytes to rows: finding the cases in a text, checking them and solving them.

mod buffer;
mod chunk;
mod in_memory;
mod shape;
mod span;
mod splitter;
mod stream;
#[cfg(test)]
mod tests;

pub use chunk::{Chunk, FilePart};
pub use span::{CaseResult, Note, Outcome, Skipped};
pub use stream::Stream;
