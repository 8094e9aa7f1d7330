//! How a tail case is written: `n m k`, then the grid.

use std::fmt;

use super::case::{Case, Cell, ENGINE_MOVES, ENGINE_ROUNDS, ENGINE_WIDTH, FREE, Grid};
use crate::engine::input_error::{InputError, LineName};
use crate::engine::line_format::{ExpectedLine, LineFormat};
use crate::engine::message::{Message, unworded};
use crate::engine::record::{Record, Records};
use crate::engine::text::{FastParser, Line, LineKind, digits};

/// `n`, `m` and `k`.
fn header(line: Line<'_>) -> Result<[u32; 3], Box<InputError>> {
    let header = Record::<3>::new(line);
    let width = header.value(0, "n", 1..=ENGINE_WIDTH)?;
    let teams = header.value(1, "m", 0..=ENGINE_WIDTH * ENGINE_WIDTH)?;
    let rounds = header.value(2, "k", 0..=ENGINE_ROUNDS)?;
    if u64::from(teams) * u64::from(rounds) > ENGINE_MOVES {
        return Err(InputError::on_line(line, unworded!("too-many-moves", limit = ENGINE_MOVES)));
    }
    Ok([width, teams, rounds])
}

impl Case {
    pub fn parse(mut records: Records<'_>) -> Result<Self, Box<InputError>> {
        let first_line = records.line();
        let [width, teams, rounds] = header(first_line)?;
        let width = width as usize;
        let lines: Vec<Line<'_>> = (0..width).map(|_| records.line()).collect();
        let error = |cell: Cell, cause: Message| {
            let line = lines[cell.row];
            match line.numbers().nth(cell.column).filter(|_| !is_packed(line, width)) {
                Some(number) => InputError::at(line, number.span, cause),
                None => InputError::on_line(line, cause),
            }
        };

        let mut grid = Grid::empty(width);
        for (row, &line) in lines.iter().enumerate() {
            for (column, value) in row_values(line, width).enumerate().take(width) {
                let cell = Cell { row, column };
                match u8::try_from(value) {
                    Ok(value @ ..=FREE) => grid.set(cell, value),
                    _ => return Err(error(cell, unworded!("bad-grid-value", cell = cell))),
                }
            }
        }
        let case = Self::from_grid(grid, rounds).map_err(|rail| error(rail.cell, rail.cause))?;
        if case.teams.len() != teams as usize {
            let cause = unworded!(
                "wrong-team-count",
                written = teams.to_string(),
                heads = case.teams.len()
            );
            return Err(Record::<3>::new(first_line).error(1, cause));
        }
        Ok(case)
    }
}

/// Whether a row of the right shape is written with no spaces.
fn is_packed(line: Line<'_>, width: usize) -> bool {
    width > 1 && line.numbers().nth(1).is_none()
}

fn row_values(line: Line<'_>, width: usize) -> impl Iterator<Item = i64> {
    let packed = is_packed(line, width);
    let mut numbers = line.numbers();
    let run = packed.then(|| numbers.next()).flatten().map_or(0..0, |number| number.span);
    let values: Vec<i64> = numbers.map(|number| number.value).collect();
    digits(&line.bytes[run]).map(i64::from).chain(values)
}

/// tail has one judge, and so one format.
pub struct Format;

impl Format {
    /// Passes the rows of the grid if they are clean, and gives their number.
    #[inline(always)]
    pub fn fast_shape(
        self,
        width: u32,
        header_values: usize,
        text: &mut FastParser<'_>,
    ) -> Option<u32> {
        if header_values != self.header_values() {
            return None;
        }
        text.check_grid(width as usize).map(|()| width)
    }
}

impl LineFormat for Format {
    fn header_values(&self) -> usize {
        3
    }

    fn size_name(&self) -> &'static str {
        "n"
    }

    fn least_size(&self) -> i64 {
        1
    }

    fn is_detected(&self, _: i64, _: Option<LineKind>) -> bool {
        true
    }

    fn check_header(&self, line: Line<'_>) -> Result<(), Box<InputError>> {
        header(line).map(drop)
    }

    fn line(&self, index: i64, width: i64) -> Option<ExpectedLine> {
        (index < width).then(|| ExpectedLine {
            name: LineName::GridRow(index + 1, width),
            values: width as usize,
            largest_packed_digit: Some(FREE),
            size_hint: None,
        })
    }
}

/// The case as its judge would write it.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {}", self.grid.width, self.teams.len(), self.rounds)?;
        let mut text: Vec<[u8; 2]> =
            self.grid.values.iter().map(|&value| [b'0' + value, b' ']).collect();
        text.chunks_mut(self.grid.width).for_each(|row| row[row.len() - 1][1] = b'\n');
        f.write_str(str::from_utf8(text.as_flattened()).map_err(|_| fmt::Error)?)
    }
}
