//! Bytes as people save them: encodings, lines and numbers.

mod decode;
mod escape;
mod fast_parser;
mod line;
mod phrase;
mod token;

pub use decode::{Decoding, decode, decode_names, is_utf16};
pub use escape::{clipped, escape_controls, escape_lines, escape_path};
pub use fast_parser::FastParser;
pub use line::{Cursor, Line, MAX_LINE_BYTES, whole_lines};
pub use phrase::grouped;
pub use token::{LineKind, Number, digits, space};
