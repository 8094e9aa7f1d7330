//! Tables as CSV or JSON Lines. Rows are formatted in memory, so that threads can do it side by side.

use std::borrow::Cow;

use csv::{ByteRecord, QuoteStyle, WriterBuilder};

use crate::engine::text::escape_controls;
use crate::engine::{Answer, Problem};

pub const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// The bytes that need neither quotes nor escapes.
const IS_PLAIN: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], b' ');
    while byte <= b'~' {
        table[byte as usize] = !matches!(byte, b',' | b';' | b'"');
        byte += 1;
    }
    table
};
const IN_MEMORY: &str = "writing to memory cannot fail";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv { with_bom: bool },
    JsonLines,
}

/// A row of one table. Define it with [`table_row!`].
pub trait TableRow {
    const COLUMNS: &[&str];
    fn write_cells(&self, writer: &mut RowWriter);
}

/// Defines a struct whose fields are the columns of a table, in order.
macro_rules! table_row {
    ($(#[$meta:meta])* pub struct $name:ident<'a> { $($(#[$doc:meta])* pub $column:ident: $kind:ty,)* }) => {
        $(#[$meta])*
        pub struct $name<'a> {
            $($(#[$doc])* pub $column: $kind,)*
        }

        impl<'a> $crate::batch::output::table::TableRow for $name<'a> {
            const COLUMNS: &'static [&'static str] = &[$(stringify!($column)),*];

            #[inline]
            fn write_cells(&self, writer: &mut $crate::batch::output::table::RowWriter) {
                $(writer.cell(stringify!($column), $crate::batch::output::table::Value::cell(&self.$column));)*
            }
        }
    };
}
pub(crate) use table_row;

pub enum Cell<'a> {
    Empty,
    /// One of our own words, which needs no escaping.
    Word(&'a str),
    Text(&'a [u8]),

    Number(u64),
    Decimal(Decimal),
    /// In JSON it is a string, since it can pass 2^53.
    Answer(&'a Answer),
}

#[derive(Clone, Copy)]
pub struct Decimal {
    pub value: f64,
    pub places: usize,
}

/// What can be the type of a column.
pub trait Value {
    fn cell(&self) -> Cell<'_>;
}

macro_rules! values {
    ($($kind:ty: |$value:ident| $cell:expr,)*) => {$(
        impl Value for $kind {
            #[inline]
            fn cell(&self) -> Cell<'_> {
                let $value = self;
                $cell
            }
        }
    )*};
}

values! {
    &'static str: |word| Cell::Word(word),
    Problem: |problem| Cell::Word(problem.name()),
    &[u8]: |text| Cell::Text(text),
    Cow<'_, [u8]>: |text| Cell::Text(text),
    String: |text| Cell::Text(text.as_bytes()),
    u64: |number| Cell::Number(*number),
    Decimal: |number| Cell::Decimal(*number),
    &Answer: |answer| Cell::Answer(answer),
}

impl<V: Value> Value for Option<V> {
    #[inline]
    fn cell(&self) -> Cell<'_> {
        self.as_ref().map_or(Cell::Empty, V::cell)
    }
}

impl Format {
    /// What a table starts with.
    pub fn header(self, columns: &[&str]) -> Vec<u8> {
        let Self::Csv { with_bom } = self else { return Vec::new() };
        let mut writer = RowWriter::new(self);
        columns.iter().for_each(|column| writer.cell(column, Cell::Text(column.as_bytes())));
        writer.end_row();
        [if with_bom { BYTE_ORDER_MARK } else { b"" }, &writer.into_bytes()].concat()
    }

    pub fn rows<R: TableRow>(self, rows: impl IntoIterator<Item = R>) -> Vec<u8> {
        let mut writer = RowWriter::new(self);
        rows.into_iter().for_each(|row| writer.push(&row));
        writer.into_bytes()
    }
}

pub struct RowWriter {
    sink: Sink,
    digits: Vec<u8>,
}

enum Sink {
    Csv { writer: Box<csv::Writer<Vec<u8>>>, record: ByteRecord },
    JsonLines { bytes: Vec<u8>, is_in_row: bool },
}

impl RowWriter {
    pub fn new(format: Format) -> Self {
        let sink = match format {
            Format::Csv { .. } => {
                // Only `text` can need quotes, and it looks at each byte anyway.
                let writer =
                    WriterBuilder::new().quote_style(QuoteStyle::Never).from_writer(Vec::new());
                Sink::Csv { writer: Box::new(writer), record: ByteRecord::new() }
            }
            Format::JsonLines => Sink::JsonLines { bytes: Vec::new(), is_in_row: false },
        };
        Self { sink, digits: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, row: &impl TableRow) {
        row.write_cells(self);
        self.end_row();
    }

    /// With columns that only some runs have, after the table's own.
    pub fn push_with<'a>(
        &mut self,
        row: &impl TableRow,
        more: impl IntoIterator<Item = (&'a str, Cell<'a>)>,
    ) {
        row.write_cells(self);
        more.into_iter().for_each(|(column, cell)| self.cell(column, cell));
        self.end_row();
    }

    #[inline(always)]
    pub fn cell(&mut self, column: &str, cell: Cell<'_>) {
        match cell {
            Cell::Empty => self.sink.bare(column, b""),
            Cell::Word(word) => self.sink.string(column, word.as_bytes()),
            Cell::Text(text) => self.sink.text(column, text),

            Cell::Number(number) => {
                self.sink.bare(column, itoa::Buffer::new().format(number).as_bytes())
            }
            Cell::Decimal(Decimal { value, places }) if value.is_finite() => {
                self.sink.bare(column, format!("{value:.places$}").as_bytes());
            }
            Cell::Decimal(_) => self.sink.bare(column, b""),
            Cell::Answer(answer) => {
                self.digits.clear();
                answer.with_digits(|digits| self.digits.extend_from_slice(digits));
                self.sink.string(column, &self.digits);
            }
        }
    }

    #[inline]
    pub fn end_row(&mut self) {
        match &mut self.sink {
            Sink::Csv { writer, record } => {
                writer.write_byte_record(record).expect(IN_MEMORY);
                record.clear();
            }
            Sink::JsonLines { bytes, is_in_row } => {
                bytes.extend_from_slice(b"}\n");
                *is_in_row = false;
            }
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        match self.sink {
            Sink::Csv { writer, .. } => writer.into_inner().expect(IN_MEMORY),
            Sink::JsonLines { bytes, .. } => bytes,
        }
    }
}

impl Sink {
    /// Any bytes, as text that neither a spreadsheet nor a terminal acts on.
    #[inline(always)]
    fn text(&mut self, column: &str, text: &[u8]) {
        if text.iter().fold(true, |all, &byte| all & IS_PLAIN[usize::from(byte)])
            && !matches!(text, [b'=' | b'+' | b'-' | b'@' | b' ', ..])
        {
            return self.string(column, text);
        }
        let text = escape_controls(text);
        match self {
            Self::Csv { record, .. } => record.push_field(&quoted(&without_formulas(&text))),
            Self::JsonLines { .. } => self.string(column, text.as_bytes()),
        }
    }

    #[inline(always)]
    fn string(&mut self, column: &str, utf8: &[u8]) {
        match self {
            Self::Csv { record, .. } => record.push_field(utf8),
            Self::JsonLines { bytes, is_in_row } => {
                push_key(bytes, is_in_row, column);
                push_json_string(bytes, &String::from_utf8_lossy(utf8));
            }
        }
    }

    /// A number, or nothing.
    #[inline(always)]
    fn bare(&mut self, column: &str, digits: &[u8]) {
        match self {
            Self::Csv { record, .. } => record.push_field(digits),
            Self::JsonLines { bytes, is_in_row } => {
                push_key(bytes, is_in_row, column);
                bytes.extend_from_slice(if digits.is_empty() { b"null" } else { digits });
            }
        }
    }
}

/// The field, in quotes if it needs them.
fn quoted(field: &str) -> Vec<u8> {
    let mut writer = WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    // A field gets its closing quote only when its record ends.
    writer.write_record([field]).expect(IN_MEMORY);
    let mut bytes = writer.into_inner().expect(IN_MEMORY);
    bytes.pop();
    bytes
}

fn push_key(bytes: &mut Vec<u8>, is_in_row: &mut bool, column: &str) {
    bytes.push(if std::mem::replace(is_in_row, true) { b',' } else { b'{' });
    push_json_string(bytes, column);
    bytes.push(b':');
}

fn push_json_string(bytes: &mut Vec<u8>, text: &str) {
    serde_json::to_writer(bytes, text).expect(IN_MEMORY);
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
