//! How a game tells the reader which lines make up one of its cases.

use super::input_error::{InputError, LineName, SizeHint};
use super::text::{Line, LineKind};

/// A case is a header, whose first number is its *size*, and then lines that the size decides.
pub trait LineFormat {
    /// How many numbers the header has.
    fn header_values(&self) -> usize;
    /// What the statement calls the size.
    fn size_name(&self) -> &'static str;
    fn least_size(&self) -> i64;
    /// Tells apart formats whose headers are alike, when the user has not named the problem.
    fn is_detected(&self, size: i64, second_line: Option<LineKind>) -> bool;
    /// Fails if the header is past the limits of the engine.
    fn check_header(&self, header: Line<'_>) -> Result<(), Box<InputError>>;
    /// The line at `index` after the header, from 0, or `None` where the case ends.
    fn line(&self, index: i64, size: i64) -> Option<ExpectedLine>;
}

/// What belongs on a line.
pub struct ExpectedLine {
    pub name: LineName,
    pub values: usize,
    /// If the values may be written with no spaces between them, the largest one.
    pub largest_packed_digit: Option<u8>,
    /// Another number of values that points to a wrong size, and what it points to.
    pub size_hint: Option<(usize, SizeHint)>,
}
