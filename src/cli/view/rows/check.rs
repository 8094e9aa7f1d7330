//! The rows and notes of `check`.

use super::reporter::{ChunkOutput, Summary};
use crate::batch::Status;
use crate::batch::answers::check::Checker;
use crate::batch::answers::compare::Checked;
use crate::batch::answers::pair::Pairing;
use crate::batch::inputs::{Listing, Opener};
use crate::batch::output::table::{Digits, Format, RowWriter};
use crate::cli::view::input_notes;
use crate::cli::view::notice::Notice;
use crate::cli::view::tables::{self, CheckRow};
use crate::cli::view::words::{for_table, message, worded};
use crate::engine::Problem;
use crate::engine::message::Message;
use crate::engine::reader::{CaseResult, Chunk};
use crate::engine::text::escape_controls;

pub struct CheckView<'a> {
    pub listing: &'a Listing,

    pub format: Format,
    pub statuses: &'a [Status],
}

impl CheckView<'_> {
    /// Also passes on what `Checker::check` returns.
    pub fn render<'a>(
        &self,
        checker: &Checker<'a>,
        chunk: &Chunk,
        opener: &mut Opener<'a>,
    ) -> (ChunkOutput, Option<usize>) {
        let (mut output, mut rows, mut file) =
            (ChunkOutput::default(), RowWriter::new(self.format), Vec::new());
        chunk.parts().for_each(|part| output.count_part(part));
        let ended =
            checker.check(chunk, opener, |part, row, Checked { status, found, objection }| {
                file.clear();
                self.listing.push_label(part.input(), &mut file);
                let word = || note(row, status, objection.as_ref());
                let is_plain = objection.is_none() && row.note().is_empty();
                let note = if is_plain { String::new() } else { for_table(word) };
                let row_of_table = CheckRow {
                    file: self.format.text(&file),
                    case: row.number(),
                    problem: row.problem().map(Problem::name),
                    status: status.name(),
                    answer: row.answer().map(Digits),
                    found: self.format.text(tables::found(found)),
                    note: self.format.text(note.as_bytes()),
                };
                if tables::is_shown(status.name(), self.statuses) {
                    rows.push(&row_of_table, &[]);
                }
                output.count_row(self.listing, part, &row, status, || match row.answer() {
                    Some(answer) if status == Status::Differ => joined(
                        message!(
                            "answer-and-found",
                            answer = answer.to_string(),
                            found = escape_controls(tables::found(found))
                        ),
                        &word(),
                    ),
                    _ => word(),
                });
            });
        (ChunkOutput { data: rows.into_bytes(), ..output }, ended)
    }
}

/// The objection, and what `run` would say of the case. Why a judge cannot use it says enough.
fn note(row: CaseResult<'_>, status: Status, objection: Option<&Message>) -> String {
    match objection.map(worded) {
        Some(unfit) if status == Status::Invalid => unfit,
        Some(objection) => joined(objection, &input_notes::note(&row.note())),
        None => input_notes::note(&row.note()),
    }
}

fn joined(first: String, second: &str) -> String {
    if second.is_empty() { first } else { format!("{first}; {second}") }
}

/// What `check` says after its rows.
pub fn conclude(summary: &Summary, pairing: &Pairing<'_>, untidy: &[usize]) {
    let (console, ungraded) = (summary.console, pairing.unpaired().into_iter());
    console.warn_of_each(ungraded.map(|file| Notice::NotGraded { file }), |count| {
        Notice::MoreNotGraded { count }
    });
    if let Some(&first) = untidy.first() {
        console.warn(Notice::UntidyAnswers { count: untidy.len(), file: pairing.label(first) });
    }
    summary.print();
    let (right, all) = (summary.tally.get(Status::Match), summary.tally.counts.cases);
    // Rounded down, so that 100% means every case.
    if let Some(permille) = (right * 1000).checked_div(all) {
        console.say(message!(
            "score",
            right = right,
            all = all,
            percent = format!("{}.{}", permille / 10, permille % 10)
        ));
    }
}
