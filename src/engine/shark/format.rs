//! The two ways of writing a shark case: Baekjoon's and Codetree's.

use std::fmt;

use super::case::{Case, Cell, DIRECTIONS, ENGINE_FISH, ENGINE_ROUNDS, Fish, Format, WIDTH};
use crate::engine::input_error::{InputError, LineName, SizeHint};
use crate::engine::line_format::{ExpectedLine, LineFormat};
use crate::engine::message::unworded;
use crate::engine::record::{Record, Records};
use crate::engine::text::{FastParser, Line, LineKind};

impl Format {
    fn header_names(self) -> [&'static str; 2] {
        match self {
            Self::Shark => ["M", "S"],
            Self::Pacman => ["m", "t"],
        }
    }

    /// Passes the lines after the header if they are clean, and gives their number.
    #[inline(always)]
    pub fn fast_shape(
        self,
        fish: u32,
        header_values: usize,
        text: &mut FastParser<'_>,
    ) -> Option<u32> {
        if header_values != self.header_values() {
            return None;
        }
        if self == Self::Pacman {
            text.digits::<2>()?;
        }
        for _ in 0..fish {
            text.digits::<3>()?;
        }
        if self == Self::Shark {
            text.digits::<2>()?;
        }
        Some(fish + 1)
    }

    /// The number of fish and of rounds.
    fn header(self, line: Line<'_>) -> Result<(u32, u32), Box<InputError>> {
        let [fish, rounds] = self.header_names();
        let header = Record::<2>::new(line);
        Ok((header.value(0, fish, 0..=ENGINE_FISH)?, header.value(1, rounds, 0..=ENGINE_ROUNDS)?))
    }
}

impl Case {
    pub fn parse(format: Format, mut records: Records<'_>) -> Result<Self, Box<InputError>> {
        let (count, rounds) = format.header(records.line())?;
        let mut shark = 0;
        if format == Format::Pacman {
            shark = cell(&records.record::<2>())?;
        }
        let mut fish = Vec::with_capacity(count as usize);
        for _ in 0..count {
            let record = records.record::<3>();
            let cell = cell(&record)?;
            let written = record.value(2, unworded!("the-direction"), 1..=DIRECTIONS as u32)?;
            fish.push(Fish { cell, direction: format.convert(written as usize - 1) });
        }
        if format == Format::Shark {
            shark = cell(&records.record::<2>())?;
        }
        Ok(Self { format, fish, shark, rounds })
    }
}

fn cell<const N: usize>(record: &Record<'_, N>) -> Result<Cell, Box<InputError>> {
    let row = record.value(0, unworded!("the-row"), 1..=WIDTH as u32)? as usize;
    let column = record.value(1, unworded!("the-column"), 1..=WIDTH as u32)? as usize;
    Ok((row - 1) * WIDTH + column - 1)
}

impl LineFormat for Format {
    fn header_values(&self) -> usize {
        2
    }

    fn size_name(&self) -> &'static str {
        self.header_names()[0]
    }

    fn least_size(&self) -> i64 {
        0
    }

    fn is_detected(&self, fish: i64, second_line: Option<LineKind>) -> bool {
        let shark_is_first = fish > 0 && second_line == Some(LineKind::Numbers(2));
        shark_is_first == (*self == Self::Pacman)
    }

    fn check_header(&self, header: Line<'_>) -> Result<(), Box<InputError>> {
        self.header(header).map(drop)
    }

    fn line(&self, index: i64, fish: i64) -> Option<ExpectedLine> {
        let too_large = Some((2, SizeHint::TooLarge(self.size_name())));
        let (name, values, size_hint) = match self {
            _ if index > fish => return None,
            Self::Shark if index < fish => (LineName::Fish(index + 1, fish), 3, too_large),
            Self::Shark => (LineName::Shark, 2, Some((3, SizeHint::TooSmall(self.size_name())))),
            Self::Pacman if index == 0 => (LineName::Pacman, 2, None),
            Self::Pacman => (LineName::Monster(index, fish), 3, too_large),
        };
        Some(ExpectedLine { name, values, largest_packed_digit: None, size_hint })
    }
}

/// The case as its judge would write it.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |cell: Cell| (cell / WIDTH + 1, cell % WIDTH + 1);
        let (shark_row, shark_column) = place(self.shark);
        writeln!(f, "{} {}", self.fish.len(), self.rounds)?;
        if self.format == Format::Pacman {
            writeln!(f, "{shark_row} {shark_column}")?;
        }
        for fish in &self.fish {
            let (row, column) = place(fish.cell);
            writeln!(f, "{row} {column} {}", self.format.convert(fish.direction) + 1)?;
        }
        if self.format == Format::Shark {
            writeln!(f, "{shark_row} {shark_column}")?;
        }
        Ok(())
    }
}
