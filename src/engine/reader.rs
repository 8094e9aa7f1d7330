//! From bytes to rows: finding the cases in a text, checking them and solving them.

mod buffer;
mod chunk;
mod frame;
mod framer;
mod shape;
mod stream;
#[cfg(test)]
mod tests;

pub use chunk::{Chunk, Part};
pub use frame::{Outcome, Row};
pub use stream::Stream;
