//! The rows and notes of `check`.

use std::path::PathBuf;

use super::reporter::{ChunkOutput, Summary};
use crate::batch::Status;
use crate::batch::answers::check::{Checked, Checker, Flaw, Objection, Unfit};
use crate::batch::answers::pair::Pairing;
use crate::batch::inputs::{Listing, Opener};
use crate::batch::output::table::{Digits, Format, RowWriter};
use crate::cli::view::input_notes;
use crate::cli::view::notice::Notice;
use crate::cli::view::tables::{self, CheckRow};
use crate::cli::view::words::{for_table, list, message};
use crate::engine::Problem;
use crate::engine::message::Message;
use crate::engine::reader::{CaseResult, Chunk};
use crate::engine::text::{clipped, escape_controls, escape_path};

pub struct CheckView<'a> {
    pub listing: &'a Listing,
    pub pairing: &'a Pairing<'a>,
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
                let word = || self.note(part.input(), row, objection.as_ref());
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

    fn note(&self, input: usize, row: CaseResult<'_>, objection: Option<&Objection<'_>>) -> String {
        let shown = |token: &[u8]| clipped(&escape_controls(token), 40);
        let path = || escape_controls(&self.pairing.label(input)).into_owned();
        let sentence = match objection {
            None => return input_notes::note(&row.note()),
            Some(Objection::Unfit(reason)) => return unfit(reason),
            Some(Objection::NoAnswerFile) => message!("no-answer-file", file = path()),
            Some(Objection::Ambiguous(files)) => ambiguous_answer(files),
            Some(Objection::Unreadable(error)) => {
                message!("about-file", file = path(), cause = Message::from(*error))
            }
            Some(Objection::NotText) => message!("answer-not-text"),
            Some(Objection::Empty) => message!("answer-empty"),
            Some(Objection::EndsEarly) => message!("answer-ends-early"),
            Some(Objection::AfterGap) => message!("answer-after-gap"),
            Some(Objection::Misnumbered(label)) => message!(
                "answer-misnumbered",
                label = shown(label),
                number = row.number().to_string()
            ),
            Some(Objection::ExtraTokens(first)) => message!("answer-extra", first = shown(first)),
        };
        joined(sentence, &input_notes::note(&row.note()))
    }
}

fn unfit(reason: &Unfit) -> String {
    match reason {
        Unfit::Beyond(limit) => message!("unfit-beyond", limit = limit.message()),
        Unfit::NotAlone => message!("unfit-not-alone"),
        Unfit::NotPlainText => message!("unfit-not-plain"),
        Unfit::Form { line, flaw } => {
            let flaw = match flaw {
                Flaw::NoFinalNewline => message!("unfit-final-newline"),
                Flaw::CarriageReturn => message!("unfit-carriage-return"),
                Flaw::ByteOrderMark => message!("unfit-byte-order-mark"),
                Flaw::TrailingText => message!("unfit-trailing-text"),
                Flaw::Spacing => message!("unfit-spacing"),
            };
            format!("{}: {flaw}", message!("line", number = line.to_string()))
        }
    }
}

fn joined(first: String, second: &str) -> String {
    if second.is_empty() { first } else { format!("{first}; {second}") }
}

pub fn ambiguous_answer(files: &[PathBuf]) -> String {
    let names: Vec<String> = files.iter().map(|file| escape_path(file).into_owned()).collect();
    message!("ambiguous-answer", files = list(&names))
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
