//! A table as a spreadsheet saves it: with any separator, and perhaps a title or empty rows.

use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;

use super::inputs::start_of;
use crate::batch::error::typed_messages;
use crate::batch::inputs::error::ReadError;
use crate::engine::message::Value;
use crate::engine::text::decode;

typed_messages! {
    pub enum SheetError {
        NotASheet { file: PathBuf },
        InSheet { file: PathBuf, line: String, cause: Value },
        BrokenRow { count: usize },
    }
}

const MOST_BYTES: u64 = 64 << 20;
/// The header is among the first so many rows that are not empty.
const MOST_TITLE_ROWS: usize = 30;

pub struct Sheet {
    pub path: PathBuf,
    /// All of the file, as UTF-8.
    pub text: String,
    pub separator: u8,
    pub header: Row,
    /// Those below the header that are not empty.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// Where it is in the text, without its line end.
    pub place: Range<usize>,
    /// Without the space around them.
    pub cells: Vec<String>,
    /// Whether a quote is not closed, so that it has swallowed a line end.
    is_open: bool,
}

impl Sheet {
    /// `is_header` is asked about each of the first rows, with those below it. `None` if none is.
    pub fn parse(
        path: &Path,
        bytes: &[u8],
        is_header: impl Fn(&Row, &[Row]) -> bool,
    ) -> Result<Option<Self>> {
        let text = decode(bytes).into_owned();
        ensure!(
            bytes.len() as u64 <= MOST_BYTES && !text.contains('\0'),
            SheetError::NotASheet { file: path.to_owned() }
        );
        let reading = |separator: u8| {
            let rows = rows(&text, separator);
            // A title may hold one of the words too, and a header has more columns.
            let headers = (0..rows.len().min(MOST_TITLE_ROWS))
                .filter(|&at| is_header(&rows[at], &rows[at + 1..]));
            let header = headers.min_by_key(|&at| rows[at].filled().count() == 1)?;
            Some((separator, header, rows))
        };
        let readings = b"|\t;,".iter().filter_map(|&separator| reading(separator));
        let Some((separator, header, mut rows)) =
            readings.max_by_key(|(_, header, rows)| rows[*header].filled().count())
        else {
            return Ok(None);
        };
        let header = rows.drain(..=header).next_back().expect("the range has it");
        // Pasted tables repeat the header, and a column that is added later is only in the first.
        rows.retain(|row| !header.cells.starts_with(&row.cells));
        let sheet = Self { path: path.to_owned(), text, separator, header, rows };
        // A comma that is not quoted shifts the cells, and an open quote swallows the rows below.
        let width = sheet.header.cells.len();
        let is_broken =
            |row: &&Row| row.cells.iter().skip(width).any(|cell| !cell.is_empty()) || row.is_open;
        let broken = [&sheet.header].into_iter().chain(&sheet.rows).find(is_broken);
        match broken {
            Some(row) => Err(sheet.error(row, SheetError::BrokenRow { count: width })),
            None => Ok(Some(sheet)),
        }
    }

    pub fn error(&self, row: &Row, cause: impl Into<Value>) -> anyhow::Error {
        let before = &self.text[..row.place.start];
        let line = 1 + before.matches('\n').count().max(before.matches('\r').count());
        SheetError::InSheet { file: self.path.clone(), line: line.to_string(), cause: cause.into() }
            .into()
    }

    /// Where a cell is in the text, with its quotes. `None` if the row is too short.
    pub fn place_of(&self, row: &Row, column: usize) -> Option<Range<usize>> {
        let (mut start, mut is_quoted, mut left) = (row.place.start, false, column);
        for at in row.place.clone() {
            let (byte, text) = (self.text.as_bytes()[at], self.text.as_bytes());
            // A quote counts only in a cell that starts with one.
            is_quoted ^= byte == b'"' && text[start] == b'"';
            if byte == self.separator && !is_quoted {
                if left == 0 {
                    return Some(start..at);
                }
                (start, left) = (at + 1, left - 1);
            }
        }
        (left == 0).then_some(start..row.place.end)
    }
}

impl Row {
    /// It is empty if there is no such column.
    pub fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().and_then(|column| self.cells.get(column)).map_or("", |cell| cell)
    }

    /// The column under the first of these headers that it has. They are given folded.
    pub fn column(&self, headers: &str) -> Option<usize> {
        headers
            .split(' ')
            .find_map(|header| self.cells.iter().position(|cell| folded(cell) == header))
    }

    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

/// It stops just past the largest size, which is enough to refuse the file.
pub fn read_table(path: &Path) -> Result<Vec<u8>, ReadError> {
    start_of(path, MOST_BYTES + 1)
        .map_err(|cause| ReadError::CannotRead { file: path.to_owned(), cause })
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let body = text.trim_start_matches('\u{feff}');
    let skipped = text.len() - body.len();
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(body.as_bytes().chain(&b"\n"[..]));
    let (mut record, mut start, mut rows) = (csv::StringRecord::new(), 0, Vec::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = body.len().min(reader.position().byte() as usize);
        let from_start = body[start..end].trim_start_matches(['\r', '\n']);
        let first = skipped + end - from_start.len();
        let place = first..first + from_start.trim_end_matches(['\r', '\n']).len();
        let is_open = !closes_its_quotes(&text[place.clone()], &record);
        rows.push(Row {
            place,
            is_open,
            cells: record.iter().map(|cell| cell.trim().nfc().collect()).collect(),
        });
        start = end;
    }
    rows.retain(|row| row.filled().next().is_some());
    rows
}

/// Whether each cell of several lines is written as CSV asks, from one quote to the next.
fn closes_its_quotes(written: &str, cells: &csv::StringRecord) -> bool {
    let mut long_cells = cells.iter().filter(|cell| cell.contains(['\r', '\n']));
    let after = long_cells.try_fold(written, |rest, cell| {
        Some(rest.split_once(&format!("\"{}\"", cell.replace('"', "\"\"")))?.1)
    });
    after.is_some()
}

/// Only its letters and digits, in lower case. So `Kim, Min` is Canvas's `kimmin`.
pub fn folded(text: &str) -> String {
    text.nfkc().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The same, without the leading zeros that a spreadsheet drops or the `.0` that it adds.
pub fn folded_id(id: &str) -> String {
    let id = folded(id.strip_suffix(".0").or(id.strip_suffix(".00")).unwrap_or(id));
    let rest = id.trim_start_matches('0');
    if rest.is_empty() { id } else { rest.to_owned() }
}

/// With a decimal point or a decimal comma. `1,000` could be either of two, and is refused.
pub fn number(cell: &str) -> Option<f64> {
    let is_in_doubt = cell.split_once(',').is_some_and(|(_, rest)| rest.len() == 3);
    cell.trim()
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && !is_in_doubt)
}
