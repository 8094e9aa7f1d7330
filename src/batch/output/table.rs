//! Tables as CSV or JSON Lines. Rows are formatted in memory, so that threads can do it side by side.
//!
//! A row is a struct whose fields are the columns, in order.

use std::borrow::Cow;

use csv::WriterBuilder;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::engine::Answer;
use crate::engine::text::escape_controls;

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const IN_MEMORY: &str = "writing to memory cannot fail";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv { with_bom: bool },
    JsonLines,
}

/// Users' bytes, as text that neither a spreadsheet nor a terminal acts on. See [`Format::text`].
#[derive(Clone, Default, Serialize)]
pub struct Text<'a>(Cow<'a, str>);

/// An answer with all its digits. In JSON it is a string, since it can pass 2^53.
pub struct Digits<'a>(pub &'a Answer);

/// A number with a fixed count of places.
pub type Decimal = Option<Box<RawValue>>;

/// The value of a column that only some runs have.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Cell<'a> {
    Text(Text<'a>),
    Number(Option<u64>),
    Decimal(Decimal),
}

impl Text<'_> {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As one CSV field. It holds no line end, so only a comma or a quote needs quoting.
    #[inline]
    pub fn push_csv(&self, out: &mut Vec<u8>) {
        match memchr::memchr2(b',', b'"', self.0.as_bytes()) {
            None => out.extend_from_slice(self.0.as_bytes()),
            Some(_) => out.extend(format!("\"{}\"", self.0.replace('"', "\"\"")).bytes()),
        }
    }
}

impl Serialize for Digits<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.with_digits(|digits| {
            serializer.serialize_str(str::from_utf8(digits).unwrap_or_default())
        })
    }
}

/// It is empty unless the value is finite.
pub fn decimal(value: f64, places: usize) -> Decimal {
    RawValue::from_string(format!("{value:.places$}")).ok()
}

pub fn columns_of<R: Default + Serialize>() -> Vec<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.serialize(R::default()).expect(IN_MEMORY);
    let table = writer.into_inner().expect(IN_MEMORY);
    String::from_utf8_lossy(&table)
        .lines()
        .take(1)
        .flat_map(|header| header.split(','))
        .map(String::from)
        .collect()
}

impl Format {
    #[inline]
    pub fn text(self, bytes: &[u8]) -> Text<'_> {
        if bytes.is_empty() {
            return Text::default();
        }
        let text = escape_controls(bytes);
        let may_run = text.trim_start().starts_with(FORMULA_STARTS) || text.contains(';');
        Text(if self != Self::JsonLines && may_run { without_formulas(&text).into() } else { text })
    }

    /// What a table of such rows starts with. `more` are the columns after the row's own.
    pub fn header<R: Default + Serialize>(self, more: &[&str]) -> Vec<u8> {
        let Self::Csv { with_bom } = self else { return Vec::new() };
        let more: Vec<Text<'_>> = more.iter().map(|name| self.text(name.as_bytes())).collect();
        [if with_bom { BYTE_ORDER_MARK } else { b"" }, &self.rows([(columns_of::<R>(), more)])]
            .concat()
    }

    pub fn rows(self, rows: impl IntoIterator<Item = impl Serialize>) -> Vec<u8> {
        let mut writer = RowWriter::new(self);
        rows.into_iter().for_each(|row| writer.push(&row, &[]));
        writer.into_bytes()
    }
}

pub enum RowWriter {
    Csv(Box<csv::Writer<Vec<u8>>>),
    JsonLines(Vec<u8>),
}

#[derive(Serialize)]
struct JsonRow<'a, R> {
    #[serde(flatten)]
    row: &'a R,
    #[serde(flatten, serialize_with = "as_map")]
    more: &'a [(&'a str, Cell<'a>)],
}

fn as_map<S: Serializer>(cells: &[(&str, Cell<'_>)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(cells.iter().map(|(column, cell)| (column, cell)))
}

impl RowWriter {
    pub fn new(format: Format) -> Self {
        match format {
            Format::Csv { .. } => {
                Self::Csv(Box::new(WriterBuilder::new().has_headers(false).from_writer(Vec::new())))
            }
            Format::JsonLines => Self::JsonLines(Vec::new()),
        }
    }

    pub fn push(&mut self, row: &impl Serialize, more: &[(&str, Cell<'_>)]) {
        match self {
            Self::Csv(writer) => {
                let more: Vec<&Cell<'_>> = more.iter().map(|(_, cell)| cell).collect();
                writer.serialize((row, more)).expect(IN_MEMORY);
            }
            Self::JsonLines(bytes) => {
                serde_json::to_writer(&mut *bytes, &JsonRow { row, more }).expect(IN_MEMORY);
                bytes.push(b'\n');
            }
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Csv(writer) => writer.into_inner().expect(IN_MEMORY),
            Self::JsonLines(bytes) => bytes,
        }
    }
}

/// Puts `'` before text that a spreadsheet would run. Where the comma is the decimal mark,
/// spreadsheets start a new cell at each `;`, even inside quotes.
fn without_formulas(text: &str) -> String {
    let mut safe = String::with_capacity(text.len() + 1);
    for (index, cell) in text.split_inclusive(';').enumerate() {
        let is_padding =
            |character: char| character.is_whitespace() || index > 0 && character == '"';
        if cell.trim_start_matches(is_padding).starts_with(FORMULA_STARTS) {
            safe.push('\'');
        }
        safe += cell;
    }
    safe
}
