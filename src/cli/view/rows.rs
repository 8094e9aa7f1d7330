//! The table of `run`.

use super::{ChunkOutput, Status};
use crate::batch::table::Fields;
use crate::batch::testset::Listing;
use crate::engine::reader::Chunk;

pub const COLUMNS: &str = "file,case,problem,status,answer,note";
/// A guess at a row's length after its file name, to size the buffer once.
const ROW_BYTES: usize = 32;

pub fn render(listing: &Listing, chunk: &Chunk) -> ChunkOutput {
    let mut rendered = ChunkOutput::default();
    let mut file = FileField::default();
    for part in chunk.parts() {
        let file = file.of(listing, part.input());
        rendered.count_part(part);
        rendered.data.reserve(part.rows().len() * (file.len() + ROW_BYTES));
        for row in part.rows() {
            let (status, note) = (Status::of(&row), row.note().to_string());
            let fields = Fields(&mut rendered.data)
                .prepared(file)
                .number(row.number())
                .problem(row.problem());
            fields.word(status.name()).answer(row.answer()).text(note.as_bytes()).end();
            rendered.count_row(listing, part, &row, status, || note);
        }
    }
    rendered
}

/// The `file` column, escaped once for all the rows of a file.
#[derive(Default)]
pub struct FileField {
    label: Vec<u8>,
    field: Vec<u8>,
}

impl FileField {
    pub fn of(&mut self, listing: &Listing, input: usize) -> &[u8] {
        self.label.clear();
        self.field.clear();
        listing.push_label(input, &mut self.label);
        Fields(&mut self.field).text(&self.label);
        &self.field
    }
}
