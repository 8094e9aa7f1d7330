//! The rows and notes of `check`.

use super::ChunkOutput;
use super::tables::{self, CheckRow};
use crate::batch::Status;
use crate::batch::check::{Checked, Checker, Flaw, Objection, Unfit};
use crate::batch::table::{Format, RowWriter};
use crate::batch::testset::{Listing, Opener, Pairing};
use crate::engine::reader::{CaseResult, Chunk};
use crate::engine::text::{clipped, escape_controls, io_cause, to_utf8};

pub struct CheckView<'a> {
    pub listing: &'a Listing,
    pub pairing: &'a Pairing<'a>,
    pub format: Format,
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
                let note = self.note(part.input(), row, objection);
                let row_of_table = CheckRow {
                    file: &file,
                    case: row.number(),
                    problem: row.problem(),
                    status: status.name(),
                    answer: row.answer(),
                    found: tables::found(found),
                    note: note.as_bytes(),
                };
                rows.push(&row_of_table);
                output.count_row(self.listing, part, &row, status, || match row.answer() {
                    Some(answer) if status == Status::Differ => joined(
                        format!(
                            "the answer is {answer}, found {}",
                            escape_controls(&row_of_table.found)
                        ),
                        &note,
                    ),
                    _ => note.clone(),
                });
            });
        (ChunkOutput { data: rows.into_bytes(), ..output }, ended)
    }

    fn note(&self, input: usize, row: CaseResult<'_>, objection: Option<Objection<'_>>) -> String {
        let shown = |token: &[u8]| clipped(&escape_controls(&to_utf8(token)), 40);
        let path = || escape_controls(&self.pairing.label(input)).into_owned();
        let sentence = match objection {
            None if row.note().is_empty() => return String::new(),
            None => return row.note().to_string(),
            Some(Objection::Unfit(reason)) => return unfit(&reason),
            Some(Objection::NoAnswerFile) => format!("no answer file {}", path()),
            Some(Objection::Unreadable(error)) => format!("{}: {}", path(), io_cause(error)),
            Some(Objection::NotText) => "the answer file is not text".into(),
            Some(Objection::Empty) => "the answer file is empty".into(),
            Some(Objection::EndsEarly) => "the answer file ends before this case's answer".into(),
            Some(Objection::AfterGap) => {
                "not paired with an answer, as lines before it were not read".into()
            }
            Some(Objection::Misnumbered(label)) => {
                format!("it is numbered {}, not #{}", shown(label), row.number())
            }
            Some(Objection::ExtraTokens(first)) => {
                format!("extra tokens follow the last answer, from \"{}\"", shown(first))
            }
        };
        joined(sentence, &row.note().to_string())
    }
}

fn unfit(reason: &Unfit) -> String {
    match reason {
        Unfit::Beyond(limit) => format!("outside the judge's limits: {}", limit.phrase()),
        Unfit::NotAlone => "a judge's input holds one case and nothing else; only an input.txt may hold a count and that many cases".into(),
        Unfit::NotPlainText => {
            "it is UTF-16 or padded; a judge's input is plain ASCII, with nothing but the case"
                .into()
        }
        Unfit::Form { line, flaw } => {
            let flaw = match flaw {
                Flaw::NoFinalNewline => "the final newline is missing",
                Flaw::CarriageReturn => "lines must end in LF, not CR or CRLF",
                Flaw::ByteOrderMark => "there is a byte-order mark",
                Flaw::TrailingText => "something follows the case",
                Flaw::Spacing => {
                    "a line must be plain numbers with one space between them, and nothing else"
                }
            };
            format!("line {line}: {flaw}")
        }
    }
}

fn joined(first: String, second: &str) -> String {
    if second.is_empty() { first } else { format!("{first}; {second}") }
}
