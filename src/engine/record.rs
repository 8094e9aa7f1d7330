//! Reading the values of a case whose shape is already known to be right.

use std::ops::RangeInclusive;

use super::input_error::InputError;
use super::message::{Message, Value, unworded};
use super::text::{Cursor, Line, Number, clipped, escape_controls};

/// The lines of a case that hold numbers.
pub struct Records<'a> {
    text: &'a [u8],
    cursor: Cursor,
}

/// A line with `N` numbers.
pub struct Record<'a, const N: usize> {
    pub line: Line<'a>,
    numbers: [Number; N],
}

impl<'a> Records<'a> {
    pub fn new(text: &'a [u8], first_line: u64) -> Self {
        Self { text, cursor: Cursor { offset: 0, line: first_line } }
    }

    pub fn line(&mut self) -> Line<'a> {
        std::iter::from_fn(|| self.cursor.next_line(self.text))
            .find(|line| line.numbers().next().is_some())
            .unwrap_or_default()
    }

    pub fn record<const N: usize>(&mut self) -> Record<'a, N> {
        Record::new(self.line())
    }
}

impl<'a, const N: usize> Record<'a, N> {
    pub fn new(line: Line<'a>) -> Self {
        let mut numbers = line.numbers();
        let numbers = std::array::from_fn(|_| numbers.next().unwrap_or_default());
        Self { line, numbers }
    }

    /// The value at `index`, or an error that calls it `name` if it is out of range.
    pub fn value(
        &self,
        index: usize,
        name: impl Into<Value>,
        range: RangeInclusive<u32>,
    ) -> Result<u32, Box<InputError>> {
        let number = &self.numbers[index];
        u32::try_from(number.value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let written = clipped(&escape_controls(&self.line.bytes[number.span.clone()]), 24);
            let (least, most) = range.into_inner();
            self.error(
                index,
                unworded!(
                    "out-of-range",
                    name = name,
                    written = written,
                    least = least,
                    most = most
                ),
            )
        })
    }

    pub fn error(&self, index: usize, cause: Message) -> Box<InputError> {
        InputError::at(self.line, self.numbers[index].span.clone(), cause)
    }
}
