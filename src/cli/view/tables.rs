//! Every table. Scripts read the columns by place, so new ones go at the end.

use serde::Serialize;

use super::input_notes;
use super::rows::reporter::ChunkOutput;
use crate::batch::Status;
use crate::batch::inputs::Listing;
use crate::batch::output::table::{Cell, Decimal, Digits, Format, RowWriter, Text};
use crate::engine::Problem;
use crate::engine::reader::{CaseResult, Chunk};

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

impl<'a> RunRow<'a> {
    fn new(file: Text<'a>, row: CaseResult<'a>, note: Text<'a>) -> Self {
        Self {
            file,
            case: row.number(),
            problem: row.problem().map(Problem::name),
            status: Status::of(&row).name(),
            answer: row.answer().map(Digits),
            note,
        }
    }
}

/// The bytes that serde would write for a `RunRow`, whose `file` is a CSV field already.
/// `docs/performance.md` has the gain.
#[inline(always)]
fn push_run_csv(out: &mut Vec<u8>, file: &[u8], row: CaseResult<'_>, format: Format) {
    out.extend_from_slice(file);
    out.push(b',');
    out.extend_from_slice(itoa::Buffer::new().format(row.number()).as_bytes());
    for word in [row.problem().map_or("", Problem::name), Status::of(&row).name()] {
        out.push(b',');
        out.extend_from_slice(word.as_bytes());
    }
    out.push(b',');
    if let Some(answer) = row.answer() {
        answer.with_digits(|digits| out.extend_from_slice(digits));
    }
    out.push(b',');
    if !row.note().is_empty() {
        format.text(input_notes::table_note(row.note()).as_bytes()).push_csv(out);
    }
    out.push(b'\n');
}

/// What each table of a class appends.
pub const STUDENT_COLUMNS: [&str; 2] = ["student", "id"];

/// What the mark sheet of a class appends, after the groups.
pub const CLASS_SHEET_COLUMNS: [&str; 2] = ["points", "late"];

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
    pub digest: String,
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
    let (mut output, mut rows) = (ChunkOutput::default(), RowWriter::new(format));
    let (mut label, mut field) = (Vec::new(), Vec::new());
    let is_by_hand = format != Format::JsonLines && !has_details;
    for part in chunk.parts() {
        label.clear();
        listing.push_label(part.input(), &mut label);
        output.count_part(part);
        let file = format.text(&label);
        field.clear();
        file.push_csv(&mut field);
        for row in part.rows() {
            let status = Status::of(&row);
            let is_shown = is_shown(status.name(), statuses);
            if is_shown && is_by_hand {
                push_run_csv(&mut output.data, &field, row, format);
            } else if is_shown {
                let note = input_notes::table_note(row.note());
                let cells = RunRow::new(file.clone(), row, format.text(note.as_bytes()));
                let size = |column| {
                    part.sizes(row).find(|&(name, _)| name == column).map(|(_, size)| size)
                };
                let details = has_details
                    .then(|| DETAIL_COLUMNS.map(|column| (column, Cell::Number(size(column)))));
                rows.push(&cells, details.as_ref().map_or(&[], |details| details));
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
    use crate::engine::simd::SimdLevel;

    #[test]
    fn a_row_of_run_is_the_same_by_hand_and_by_serde() {
        let format = Format::Csv { with_bom: false };
        let cases = b"1 1\n1 1 5\n4 4\n0 1\n4 4\n1 1\n1 1 9\n4 4\n\n1 2 3 4\n";
        let mut rows = 0;
        Chunk::new(SimdLevel::fastest(), None).solve_text(cases, |part| {
            for label in
                [&b""[..], b"1.in", b"a,b", b"\"a\"", b"=1;@2", b"a\r\n\xff", " 상어".as_bytes()]
            {
                for row in part.rows() {
                    let (file, mut field, mut by_hand) =
                        (format.text(label), Vec::new(), Vec::new());
                    file.push_csv(&mut field);
                    push_run_csv(&mut by_hand, &field, row, format);
                    let note = input_notes::table_note(row.note());
                    assert_eq!(
                        by_hand,
                        format.rows([RunRow::new(file, row, format.text(note.as_bytes()))])
                    );
                    rows += 1;
                }
            }
        });
        assert_eq!(rows, 7 * 4);
    }
}
