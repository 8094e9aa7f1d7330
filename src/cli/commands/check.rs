//! `check`: grades answer files against the engine.

mod strict;

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, bail};

use super::{Context, Ending, Inputs, Table};
use crate::batch::Status;
use crate::batch::table::{Format, RowWriter};
use crate::batch::testset::{AnswerFile, AnswerOpener, AnswerPlace, Comparison, Listing, Pairing};
use crate::cli::view::tables::{self, CheckRow};
use crate::cli::view::{ChunkOutput, Console, Reporter};
use crate::engine::Answer;
use crate::engine::reader::{CaseResult, Chunk, FilePart};
use crate::engine::text::{
    clipped, counted, escape_controls, escape_path, grouped, io_cause, to_utf8,
};

const UNGRADED_SHOWN: usize = 20;

pub struct Settings {
    pub outputs: Option<PathBuf>,
    pub extension: Option<String>,
    pub is_strict: bool,
}

pub fn check(
    context: &Context,
    inputs: &Inputs,
    table: &Table,
    settings: &Settings,
) -> Result<Ending> {
    if let Some(outputs) = settings.outputs.as_ref().filter(|outputs| !outputs.exists()) {
        bail!("cannot read {}: no such folder", escape_path(outputs));
    }
    let listing = inputs.list(context)?;
    let place =
        AnswerPlace { root: settings.outputs.as_deref(), extension: settings.extension.as_deref() };
    let pairing = Pairing::new(&listing, place, &context.threads)?;
    if let Some(path) = table.path.as_ref().filter(|path| pairing.reads(path)) {
        bail!("{} is an answer file, so it will not be replaced", escape_path(path));
    }
    if let Some(shared) = settings.outputs.as_ref().and_then(|_| pairing.first_shared()) {
        let [first, second] =
            shared.map(|input| escape_controls(&listing.label(input)).into_owned());
        bail!(
            "{first} and {second} have the same path in --outputs; check them one at a time, or name the folder above both"
        );
    }
    let pipeline = inputs.pipeline(&listing, context);
    let mut reporter =
        Reporter::new(&pipeline, table.create::<CheckRow<'_>>(&listing)?, context.console);

    let checker = Checker {
        listing: &listing,
        pairing: &pairing,
        is_strict: settings.is_strict,
        shared: Mutex::default(),
    };
    let ended = pipeline.run(
        |chunk| {
            (
                checker.render(chunk, table.format),
                chunk
                    .parts()
                    .find(|part| part.is_last() && !part.is_first())
                    .map(|part| part.input()),
            )
        },
        |(rendered, finished_large_input)| {
            if let Some(input) = finished_large_input {
                checker.shared.lock().unwrap_or_else(PoisonError::into_inner).remove(&input);
            }
            reporter.emit(rendered)
        },
    );
    let summary = reporter.finish(ended)?;
    name_ungraded(&pairing, summary.console);
    summary.print();
    let (right, all) = (summary.tally.get(Status::Match), summary.tally.cases);
    // Rounded down, so that 100% means every case.
    if let Some(permille) = (right * 1000).checked_div(all) {
        summary.console.say(format_args!(
            "score: {}/{} ({}.{}%)",
            grouped(right),
            grouped(all),
            permille / 10,
            permille % 10
        ));
    }
    Ok(Ending::of(&summary.tally))
}

fn name_ungraded(pairing: &Pairing<'_>, console: Console) {
    let ungraded = pairing.unpaired();
    for label in ungraded.iter().take(UNGRADED_SHOWN) {
        console.warn(format_args!(
            "{} was not graded: it is no input's answer file",
            escape_controls(label)
        ));
    }
    if ungraded.len() > UNGRADED_SHOWN {
        console.warn(format_args!(
            "{} not graded",
            counted(ungraded.len() - UNGRADED_SHOWN, "more answer file")
        ));
    }
}

/// An input's answers. `None` if it has no answer file.
type Loaded = Option<io::Result<AnswerFile>>;

struct Checker<'a> {
    listing: &'a Listing,
    pairing: &'a Pairing<'a>,
    is_strict: bool,
    /// The answers of large inputs, whose parts are in several chunks.
    shared: Mutex<HashMap<usize, Arc<Loaded>>>,
}

struct Checked<'a> {
    status: Status,
    found: &'a [u8],
    note: Cow<'static, str>,
}

impl Checker<'_> {
    fn render(&self, chunk: &Chunk, format: Format) -> ChunkOutput {
        let mut rendered = ChunkOutput::default();
        let (mut rows, mut opener) = (RowWriter::new(format), self.pairing.opener());
        let mut own: Loaded = None;
        for part in chunk.parts() {
            let shared;
            let answers = if part.is_first() && part.is_last() {
                own = load(&mut opener, part.input(), own.and_then(Result::ok).unwrap_or_default());
                &own
            } else {
                let mut large = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
                let loading = || Arc::new(load(&mut opener, part.input(), AnswerFile::default()));
                shared = Arc::clone(large.entry(part.input()).or_insert_with(loading));
                &*shared
            };

            let file = self.listing.label(part.input());
            let last_case = part
                .rows()
                .rfind(|row| part.is_last() && row.problem().is_some())
                .map(|row| row.number());
            rendered.count_part(part);
            for row in part.rows() {
                let Checked { status, found, note } =
                    self.mark(part, row, answers, last_case == Some(row.number()));
                let found = tables::found(found);
                rows.push(&CheckRow {
                    file: &file,
                    case: row.number(),
                    problem: row.problem(),
                    status: status.name(),
                    answer: row.answer(),
                    found: found.clone(),
                    note: note.as_bytes(),
                });
                rendered.count_row(self.listing, part, &row, status, || {
                    match row.answer().filter(|_| status == Status::Differ) {
                        Some(answer) => joined(
                            format!("the answer is {answer}, found {}", escape_controls(&found)),
                            &note,
                        ),
                        None => note.into_owned(),
                    }
                });
            }
        }
        ChunkOutput { data: rows.into_bytes(), ..rendered }
    }

    fn mark<'a>(
        &self,
        part: FilePart<'_>,
        row: CaseResult<'_>,
        answers: &'a Loaded,
        is_last_case: bool,
    ) -> Checked<'a> {
        let Some(answer) = row.answer() else {
            return Checked {
                status: Status::of(&row),
                found: b"",
                note: row.note().to_string().into(),
            };
        };
        if let Some(objection) = self.is_strict.then(|| strict::objection(part, row)).flatten() {
            return Checked { status: Status::Invalid, found: b"", note: objection.into() };
        }
        let label = || escape_controls(&self.pairing.label(part.input())).into_owned();
        let (status, found, cause) = match answers {
            None => (Status::Missing, &b""[..], format!("no answer file {}", label())),
            Some(Err(error)) => {
                (Status::Unreadable, &b""[..], format!("{}: {}", label(), io_cause(error)))
            }
            Some(Ok(file)) => compare(file, row, answer, is_last_case),
        };
        let note = if cause.is_empty() {
            row.note().to_string().into()
        } else {
            joined(cause, &row.note().to_string()).into()
        };
        Checked { status, found, note }
    }
}

fn load(opener: &mut AnswerOpener<'_>, input: usize, mut file: AnswerFile) -> Loaded {
    Some(opener.open(input)?.and_then(|source| file.load(source)).map(|()| file))
}

/// The status, the token found, and the cause if the two do not say it all.
fn compare<'a>(
    file: &'a AnswerFile,
    row: CaseResult<'_>,
    answer: &Answer,
    is_last_case: bool,
) -> (Status, &'a [u8], String) {
    let shown = |token: &[u8]| clipped(&escape_controls(&to_utf8(token)), 40);
    if row.is_after_gap() {
        return (
            Status::Missing,
            b"",
            "not paired with an answer, as lines before it were not read".to_owned(),
        );
    }
    match file.compare(row.number(), answer) {
        Comparison::Match(found) => {
            match is_last_case.then(|| file.token_after(row.number())).flatten() {
                Some(extra) => (
                    Status::Differ,
                    found,
                    format!("extra tokens follow the last answer, from \"{}\"", shown(extra)),
                ),
                None => (Status::Match, found, String::new()),
            }
        }
        Comparison::Differ(_) if !file.is_text() => {
            (Status::Differ, b"", "the answer file is not text".to_owned())
        }
        Comparison::Differ(found) => (Status::Differ, found, String::new()),
        Comparison::Misnumbered(label, found) => (
            Status::Differ,
            found,
            format!("it is numbered {}, not #{}", shown(label), row.number()),
        ),
        Comparison::Missing if file.answer_count() == 0 => {
            (Status::Missing, b"", "the answer file is empty".to_owned())
        }
        Comparison::Missing => {
            (Status::Missing, b"", "the answer file ends before this case's answer".to_owned())
        }
    }
}

fn joined(first: String, second: &str) -> String {
    if second.is_empty() { first } else { format!("{first}; {second}") }
}
