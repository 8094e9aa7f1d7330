//! The two ways of writing a shark case: Baekjoon's and Codetree's.

use std::fmt;

use super::case::{Case, Cell, DIRECTIONS, ENGINE_FISH, ENGINE_ROUNDS, Fish, Format, WIDTH};
use crate::engine::text::{FastParser, InputError, Line, Record, Records};

impl Format {
    /// The number of fish and of rounds.
    pub fn header(self, line: Line<'_>) -> Result<(u32, u32), Box<InputError>> {
        let [fish, rounds] = if self == Self::Shark { ["M", "S"] } else { ["m", "t"] };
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
            let written = record.value(2, "the direction", 1..=DIRECTIONS as u32)?;
            fish.push(Fish { cell, direction: format.convert(written as usize - 1) });
        }
        if format == Format::Shark {
            shark = cell(&records.record::<2>())?;
        }
        Ok(Self { format, fish, shark, rounds })
    }
}

fn cell<const N: usize>(record: &Record<'_, N>) -> Result<Cell, Box<InputError>> {
    let row = record.value(0, "the row", 1..=WIDTH as u32)? as usize;
    let column = record.value(1, "the column", 1..=WIDTH as u32)? as usize;
    Ok((row - 1) * WIDTH + column - 1)
}

/// Passes one clean case, and gives its format and its number of lines.
#[inline(always)]
pub fn fast_shape(text: &mut FastParser<'_>) -> Option<(Format, u32)> {
    let [count, _] = text.numbers()?;
    let shark_is_first = count > 0 && text.digits::<2>().is_some();
    for _ in 0..count {
        text.digits::<3>()?;
    }
    if shark_is_first {
        return Some((Format::Pacman, count + 2));
    }
    text.digits::<2>().map(|_| (Format::Shark, count + 2))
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
