//! `answers`: writes each input's answer file where its layout expects it.

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use foldhash::{HashMap, HashMapExt, HashSet};

use super::{Context, Ending, Inputs};
use crate::batch::Status;
use crate::batch::atomic::{Existing, write_file};
use crate::batch::identity::identity;
use crate::batch::interrupt;
use crate::batch::output::Output;
use crate::batch::testset::{AnswerFile, AnswerOpener, AnswerPlace, Listing, Pairing};
use crate::cli::view::{ChunkOutput, Failure, Reporter};
use crate::engine::input_error::InputError;
use crate::engine::reader::{Chunk, FilePart};
use crate::engine::text::{counted, escape_controls, escape_path, io_cause};

pub struct Settings {
    pub out_dir: Option<PathBuf>,
    pub extension: Option<String>,
    pub existing: Existing,
    pub is_numbered: bool,
}

pub fn answers(context: &Context, inputs: &Inputs, settings: &Settings) -> Result<Ending> {
    let listing = inputs.list(context)?;
    if listing.has_stdin() {
        bail!("standard input has no answer file; use `sharktail solve` to print its answers");
    }
    if listing.has_zip() && settings.out_dir.is_none() {
        bail!("answers cannot be written into a zip; name a folder for them with --out-dir");
    }
    let place =
        AnswerPlace { root: settings.out_dir.as_deref(), extension: settings.extension.as_deref() };
    let pairing = Pairing::new(&listing, place, &context.threads)?;
    let onto_inputs = find_clashes(&listing, &pairing)?;
    if let Some(folder) = &settings.out_dir {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot write to {}", escape_path(folder)))?;
    }
    interrupt::watch();

    let pipeline = inputs.pipeline(&listing, context);
    let mut reporter = Reporter::new(&pipeline, Output::create(None)?, context.console);
    let writer = Writer { listing: &listing, pairing: &pairing, settings, onto_inputs };
    let mut gathered = Draft::default();
    let ended = pipeline.run(
        |chunk| writer.write_small_files(chunk),
        |(mut rendered, piece)| {
            if let Some(Piece { input, draft, is_last }) = piece {
                gathered.text.extend(draft.text);
                gathered.failure = gathered.failure.take().or(draft.failure);
                if is_last {
                    writer.deliver(
                        input,
                        &std::mem::take(&mut gathered),
                        &mut pairing.opener(),
                        &mut rendered,
                    );
                }
            }
            reporter.emit(rendered)
        },
    );
    let summary = reporter.finish(ended)?;
    summary.print();
    match summary.tally.get(Status::Unwritable) {
        0 => Ok(Ending::of(&summary.tally)),
        count => bail!("{} could not be written", counted(count, "answer file")),
    }
}

/// Fails if two inputs would share an answer file. Gives the inputs whose answer file is an input.
fn find_clashes(listing: &Listing, pairing: &Pairing<'_>) -> Result<HashSet<usize>> {
    let mut places = Places::default();
    let inputs = 0..listing.input_count();
    let paths =
        inputs.clone().filter_map(|input| listing.disk_path(input)).chain(listing.link_targets());
    let input_files: HashSet<_> = paths.map(|path| places.of(&path)).collect();
    let mut owners = HashMap::with_capacity(inputs.len());
    let mut onto_inputs = HashSet::default();
    for input in inputs {
        let path = pairing.path(input);
        let place = places.of(&path);
        if input_files.contains(&place) {
            onto_inputs.insert(input);
        }
        if let Some(other) = owners.insert(place, input) {
            let [first, second] =
                [other, input].map(|input| escape_controls(&listing.label(input)).into_owned());
            bail!(
                "{first} and {second} would share the answer file {}; nothing was written",
                escape_path(&path)
            );
        }
    }
    Ok(onto_inputs)
}

/// `identity` for the place of a name, asking the disk once for each folder and not for each file.
#[derive(Default)]
struct Places {
    by_spelling: HashMap<OsString, usize>,
    by_real_path: HashMap<PathBuf, usize>,
}

impl Places {
    fn of(&mut self, path: &Path) -> (usize, OsString) {
        let mut name = path.file_name().unwrap_or_default().to_owned();
        if cfg!(any(windows, target_os = "macos")) {
            name.make_ascii_lowercase();
        }
        let folder = path.parent().unwrap_or(path);
        if let Some(&known) = self.by_spelling.get(folder.as_os_str()) {
            return (known, name);
        }
        let real = identity(&folder.join("."));
        let next = self.by_real_path.len();
        let number = *self.by_real_path.entry(real).or_insert(next);
        self.by_spelling.insert(folder.into(), number);
        (number, name)
    }
}

/// An answer file's text, or the first reason why there is none.
#[derive(Default)]
struct Draft {
    text: Vec<u8>,
    failure: Option<(Status, Option<u64>, InputError)>,
}

/// One chunk's share of a large input.
struct Piece {
    input: usize,
    draft: Draft,
    is_last: bool,
}

struct Writer<'a> {
    listing: &'a Listing,
    pairing: &'a Pairing<'a>,
    settings: &'a Settings,
    onto_inputs: HashSet<usize>,
}

impl Writer<'_> {
    /// A large input's piece is handed back, to be gathered in order.
    fn write_small_files(&self, chunk: &Chunk) -> (ChunkOutput, Option<Piece>) {
        let (mut rendered, mut piece, mut opener) =
            (ChunkOutput::default(), None, self.pairing.opener());
        for part in chunk.parts() {
            rendered.count_part(part);
            let draft = self.draft(part);
            if part.is_first() && part.is_last() {
                self.deliver(part.input(), &draft, &mut opener, &mut rendered);
            } else {
                piece = Some(Piece { input: part.input(), draft, is_last: part.is_last() });
            }
        }
        (rendered, piece)
    }

    fn draft(&self, part: FilePart<'_>) -> Draft {
        let mut draft = Draft::default();
        for row in part.rows() {
            if let Some(error) = row.error() {
                let case = (!part.is_single_case()).then(|| row.number());
                draft.failure = Some((Status::of(&row), case, error.clone()));
                break;
            }
            if self.settings.is_numbered {
                let _ = write!(draft.text, "#{} ", row.number());
            }
            row.answer().inspect(|answer| answer.push_digits(&mut draft.text));
            draft.text.push(b'\n');
        }
        draft
    }

    fn deliver(
        &self,
        input: usize,
        draft: &Draft,
        opener: &mut AnswerOpener<'_>,
        rendered: &mut ChunkOutput,
    ) {
        if let Some((status, case, error)) = &draft.failure {
            let (label, note) =
                (self.listing.label(input), format!("{error}; no answer file was written"));
            return rendered.tally.count(*status, || Failure {
                label,
                case: *case,
                note,
                error: Some(error),
            });
        }
        let (status, note) = self.write(input, &draft.text, opener);
        rendered.tally.count(status, || Failure {
            label: self.pairing.label(input),
            case: None,
            note,
            error: None,
        });
    }

    fn write(&self, input: usize, text: &[u8], opener: &mut AnswerOpener<'_>) -> (Status, String) {
        let kept = |reason: &str| (Status::Kept, reason.to_owned());
        if self.onto_inputs.contains(&input) {
            return kept("it is an input, which is never replaced");
        }
        let mut existing = Existing::Keep;
        if let Some(opened) = opener.open(input) {
            let mut old = AnswerFile::default();
            if let Err(error) = opened
                .and_then(|source| old.load(source))
                .and_then(|()| old.read_through(AnswerFile::new(text).answer_count()))
            {
                return kept(&format!("it cannot be read: {}", io_cause(&error)));
            } else if old.agrees_with(&AnswerFile::new(text)) {
                return (Status::Unchanged, String::new());
            } else if !old.is_text() {
                return kept("it is not text, so it is never replaced");
            } else if self.settings.existing == Existing::Keep {
                return kept("it differs from the right answer; --force replaces it");
            }
            existing = Existing::Replace;
        }
        match write_file(&self.pairing.path(input), text, existing) {
            Ok(()) => (Status::Written, String::new()),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                kept("something that is not an answer file is in its way")
            }
            Err(error) => (Status::Unwritable, io_cause(&error)),
        }
    }
}
