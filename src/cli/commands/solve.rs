//! `solve`: bare answers, as a contest solution prints them.

use anyhow::Result;

use super::Inputs;
use crate::batch::Status;
use crate::batch::inputs::Listing;
use crate::batch::output::destination::Output;
use crate::cli::context::{Context, Ending};
use crate::cli::view::input_notes;
use crate::cli::view::rows::reporter::{ChunkOutput, Reporter};
use crate::engine::reader::Chunk;

pub fn solve(context: &Context, inputs: &Inputs) -> Result<Ending> {
    let listing = inputs.list(context)?;
    let pipeline = inputs.pipeline(&listing, context);
    let mut reporter = Reporter::new(&pipeline, Output::create(None)?, context.console);
    let ended = pipeline.run(|chunk| render(&listing, chunk), |rendered| reporter.emit(rendered));
    Ok(Ending::of(&reporter.finish(ended)?.tally))
}

fn render(listing: &Listing, chunk: &Chunk) -> ChunkOutput {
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
