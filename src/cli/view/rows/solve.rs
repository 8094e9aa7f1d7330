//! The lines of `solve`.

use super::reporter::ChunkOutput;
use crate::batch::Status;
use crate::batch::inputs::Listing;
use crate::cli::view::input_notes;
use crate::engine::reader::Chunk;

pub fn bare_answers(listing: &Listing, chunk: &Chunk) -> ChunkOutput {
    let mut rendered = ChunkOutput::default();
    for part in chunk.parts() {
        rendered.count_part(part);
        for row in part.rows() {
            match row.answer() {
                Some(answer) => {
                    answer.with_digits(|digits| rendered.data.extend_from_slice(digits))
                }
                None => rendered.data.extend_from_slice(b"invalid"),
            }
            rendered.data.push(b'\n');
            rendered.count_row(listing, part, &row, Status::of(&row), || {
                input_notes::note(&row.note())
            });
        }
    }
    rendered
}
