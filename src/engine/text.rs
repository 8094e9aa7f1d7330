//! Bytes as people save them: encodings, lines, numbers, and errors that point at a place.

mod decode;
mod escape;
mod fast_parser;
mod input_error;
mod line;
mod record;
mod token;

pub use decode::{decoded, is_utf16, to_utf8, utf16_reader};
pub use escape::{clipped, escape_controls, escape_lines, escape_path};
pub use fast_parser::FastParser;
pub use input_error::{InputError, LineName, SizeHint, counted, grouped, io_cause};
pub use line::{Cursor, Line, MAX_LINE_BYTES, whole_lines};
pub use record::{Record, Records};
pub use token::{LineKind, Number, digits, words};
