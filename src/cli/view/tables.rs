//! Every table. Scripts read the columns by place, so new ones go at the end.

use serde::Serialize;

use super::input_notes;
use super::rows::reporter::ChunkOutput;
use crate::batch::Status;
use crate::batch::inputs::Listing;
use crate::batch::output::table::{Cell, Decimal, Digits, Format, RowWriter, Text};
use crate::engine::Problem;
use crate::engine::reader::Chunk;

/// Longer than any answer within the engine's limits.
const FOUND_BYTES: usize = 400;

#[derive(Default, Serialize)]
pub struct RunRow<'a> {
    pub file: Text<'a>,
    pub case: u64,
    pub problem: Option<&'static str>,
    pub status: &'static str,
    pub answer: Option<Digits<'a>>,
    pub note: Text<'a>,
}

impl RunRow<'_> {
    /// The bytes that serde would write. `docs/performance.md` has the gain.
    #[inline]
    fn push_csv(&self, out: &mut Vec<u8>) {
        self.file.push_csv(out);
        for word in [itoa::Buffer::new().format(self.case), self.problem.unwrap_or(""), self.status]
        {
            out.push(b',');
            out.extend_from_slice(word.as_bytes());
        }
        out.push(b',');
        if let Some(Digits(answer)) = self.answer {
            answer.with_digits(|digits| out.extend_from_slice(digits));
        }
        out.push(b',');
        self.note.push_csv(out);
        out.push(b'\n');
    }
}

/// What each table of a class appends.
pub const STUDENT_COLUMNS: [&str; 2] = ["student", "id"];

/// What `run --details` appends.
pub const DETAIL_COLUMNS: [&str; 5] = ["fish", "rounds", "n", "m", "k"];

#[derive(Default, Serialize)]
pub struct CoverageRow<'a> {
    pub problem: &'static str,
    pub kind: &'static str,
    pub name: Text<'a>,
    pub cases: u64,
    pub sizes: String,
}

#[derive(Default, Serialize)]
pub struct CheckRow<'a> {
    pub file: Text<'a>,
    pub case: u64,
    pub problem: Option<&'static str>,
    pub status: &'static str,
    pub answer: Option<Digits<'a>>,
    pub found: Text<'a>,
    pub note: Text<'a>,
}

#[derive(Default, Serialize)]
pub struct GradeRow<'a> {
    pub solution: Text<'a>,
    pub file: Text<'a>,
    pub case: u64,
    pub problem: Option<&'static str>,
    pub verdict: &'static str,
    pub cpu_ms: Option<u64>,
    pub wall_ms: Option<u64>,
    pub memory_kib: Option<u64>,
    pub answer: Option<Digits<'a>>,
    pub found: Text<'a>,
    pub note: Text<'a>,
}

#[derive(Default, Serialize)]
pub struct SummaryRow<'a> {
    pub solution: Text<'a>,
    pub passed: u64,
    pub total: u64,
    pub score: Decimal,
    pub first_failure: Text<'a>,
    pub max_cpu_ms: Option<u64>,
    pub max_memory_kib: Option<u64>,
    pub hint: Text<'a>,
}

#[derive(Default, Serialize)]
pub struct BenchRow<'a> {
    pub problem: &'static str,
    pub backend: String,
    pub jobs: usize,
    pub metric: String,
    pub value: Decimal,
    pub unit: &'static str,
    pub solution: Text<'a>,
    pub size: String,
    pub cpu: Text<'a>,
    pub cores: usize,
    pub version: &'static str,
}

/// The start of what a program printed or an answer file holds, for the `found` column.
pub fn found(text: &[u8]) -> &[u8] {
    &text[..text.len().min(FOUND_BYTES)]
}

/// Whether `--status` keeps a row. With none named, it keeps all.
#[inline]
pub fn is_shown(status: &str, statuses: &[Status]) -> bool {
    statuses.is_empty() || statuses.iter().any(|kept| kept.name() == status)
}

/// The rows of `run` for one chunk.
pub fn run_rows(
    listing: &Listing,
    chunk: &Chunk,
    format: Format,
    has_details: bool,
    statuses: &[Status],
) -> ChunkOutput {
    let (mut output, mut rows, mut file) =
        (ChunkOutput::default(), RowWriter::new(format), Vec::new());
    for part in chunk.parts() {
        file.clear();
        listing.push_label(part.input(), &mut file);
        output.count_part(part);
        let file = format.text(&file);
        for row in part.rows() {
            let (status, note) = (Status::of(&row), input_notes::table_note(row.note()));
            let cells = RunRow {
                file: file.clone(),
                case: row.number(),
                problem: row.problem().map(Problem::name),
                status: status.name(),
                answer: row.answer().map(Digits),
                note: format.text(note.as_bytes()),
            };
            match (format, has_details) {
                _ if !is_shown(status.name(), statuses) => {}
                (Format::Csv { .. }, false) => cells.push_csv(&mut output.data),
                (_, false) => rows.push(&cells, &[]),
                (_, true) => {
                    let size = |column| {
                        part.sizes(row).find(|&(name, _)| name == column).map(|(_, size)| size)
                    };
                    rows.push(
                        &cells,
                        &DETAIL_COLUMNS.map(|column| (column, Cell::Number(size(column)))),
                    );
                }
            }
            output.count_row(listing, part, &row, status, || input_notes::note(&row.note()));
        }
    }
    output.data.extend(rows.into_bytes());
    output
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_run_is_the_same_by_hand_and_by_serde() {
        let (format, answer) =
            (Format::Csv { with_bom: false }, crate::solve("1 1\n1 1 5\n4 4\n").unwrap().answer);
        for text in
            [&b""[..], b"1.in", b"a,b", b"\"a\"", b"=1;@2", b"a\r\n\xff", " 상어".as_bytes()]
        {
            for (problem, answer) in [(None, None), (Some("shark"), Some(Digits(&answer)))] {
                let (file, note, mut by_hand) = (format.text(text), format.text(text), Vec::new());
                let row = RunRow { file, case: 12, problem, status: "ok", answer, note };
                row.push_csv(&mut by_hand);
                assert_eq!(by_hand, format.rows([row]));
            }
        }
    }
}
