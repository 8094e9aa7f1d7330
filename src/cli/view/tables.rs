//! Every table. The columns are promised to stay, in this order; new ones go at the end.

use std::borrow::Cow;

use super::input_notes;
use super::rows::reporter::ChunkOutput;
use crate::batch::Status;
use crate::batch::inputs::Listing;
use crate::batch::output::table::{Cell, Decimal, Format, RowWriter, table_row};
use crate::engine::reader::Chunk;
use crate::engine::{Answer, Problem};

/// Longer than any answer within the engine's limits.
const FOUND_BYTES: usize = 400;

table_row! {
    pub struct RunRow<'a> {
        pub file: &'a [u8],
        pub case: u64,
        pub problem: Option<Problem>,
        pub status: &'static str,
        pub answer: Option<&'a Answer>,
        pub note: &'a [u8],
    }
}

/// What `run --details` appends.
pub const DETAIL_COLUMNS: [&str; 5] = ["fish", "rounds", "n", "m", "k"];

table_row! {
    pub struct CoverageRow<'a> {
        pub problem: Problem,
        pub kind: &'static str,
        pub name: &'a [u8],
        pub cases: u64,
        pub sizes: String,
    }
}

table_row! {
    pub struct CheckRow<'a> {
        pub file: &'a [u8],
        pub case: u64,
        pub problem: Option<Problem>,
        pub status: &'static str,
        pub answer: Option<&'a Answer>,
        pub found: Cow<'a, [u8]>,
        pub note: &'a [u8],
    }
}

table_row! {
    pub struct GradeRow<'a> {
        pub solution: &'a [u8],
        pub file: &'a [u8],
        pub case: u64,
        pub problem: Option<Problem>,
        pub verdict: &'static str,
        pub cpu_ms: Option<u64>,
        pub wall_ms: Option<u64>,
        pub memory_kib: Option<u64>,
        pub answer: Option<&'a Answer>,
        pub found: Cow<'a, [u8]>,
        pub note: String,
    }
}

table_row! {
    pub struct SummaryRow<'a> {
        pub solution: &'a [u8],
        pub passed: u64,
        pub total: u64,
        pub score: Option<Decimal>,
        pub first_failure: String,
        pub max_cpu_ms: Option<u64>,
        pub max_memory_kib: Option<u64>,
        pub hint: String,
    }
}

table_row! {
    pub struct BenchRow<'a> {
        pub problem: &'static str,
        pub backend: &'a [u8],
        pub jobs: u64,
        pub metric: String,
        pub value: Decimal,
        pub unit: &'static str,
        pub solution: &'a [u8],
        pub size: &'a [u8],
        pub cpu: &'a [u8],
        pub cores: u64,
        pub version: &'static str,
    }
}

/// The start of what a program printed or an answer file holds, for the `found` column.
pub fn found(text: &[u8]) -> Cow<'_, [u8]> {
    text[..text.len().min(FOUND_BYTES)].into()
}

/// The rows of `run` for one chunk.
pub fn run_rows(
    listing: &Listing,
    chunk: &Chunk,
    format: Format,
    has_details: bool,
) -> ChunkOutput {
    let (mut output, mut rows, mut file) =
        (ChunkOutput::default(), RowWriter::new(format), Vec::new());
    for part in chunk.parts() {
        file.clear();
        listing.push_label(part.input(), &mut file);
        output.count_part(part);
        for row in part.rows() {
            let (status, note) = (Status::of(&row), input_notes::table_note(row.note()));
            let cells = RunRow {
                file: &file,
                case: row.number(),
                problem: row.problem(),
                status: status.name(),
                answer: row.answer(),
                note: note.as_bytes(),
            };
            if has_details {
                let size = |column| {
                    part.sizes(row)
                        .find(|&(name, _)| name == column)
                        .map_or(Cell::Empty, |(_, size)| Cell::Number(size))
                };
                rows.push_with(&cells, DETAIL_COLUMNS.map(|column| (column, size(column))));
            } else {
                rows.push(&cells);
            }
            output.count_row(listing, part, &row, status, || input_notes::note(&row.note()));
        }
    }
    ChunkOutput { data: rows.into_bytes(), ..output }
}
