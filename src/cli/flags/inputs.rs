//! Which cases a command is about.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use clap::builder::TypedValueParser;

use super::values::{self, ProblemChoice};
use crate::batch::answers::pair::AnswerPlace;
use crate::batch::inputs::error::ReadError;
use crate::batch::inputs::layout::Role;
use crate::batch::inputs::listing::paths_in;
use crate::batch::inputs::{InputFinder, Listing, Shard};
use crate::batch::names::{first_few, holds_files, identity};
use crate::batch::output::destination::Output;
use crate::batch::sets::legal::SetCase;
use crate::batch::sets::load::{load, load_other};
use crate::batch::sets::test_case::Test;
use crate::batch::{Pipeline, Status};
use crate::cli::context::Context;
use crate::cli::error::UsageError;
use crate::cli::view::notice::Notice;
use crate::cli::view::passed_over;
use crate::cli::view::rows::reporter::{ChunkOutput, Reporter};
use crate::cli::view::rows::tally::{Failure, Tally};
use crate::cli::view::words::message;
use crate::engine::Problem;
use crate::engine::text::{decode, is_utf16};
use crate::grader::games::suite;
use crate::grader::programs::class::answer_files::wrong_stored_answers;

#[derive(Args, Clone, Default)]
pub struct InputFlags {
    /// Read every case as this problem
    #[arg(long, value_parser = values::problem().map(|known| ProblemChoice(Some(known))))]
    problem: Option<ProblemChoice>,
    /// Which files in a folder or archive are inputs, such as 'case*.dat' or 'big/**'
    ///
    /// It can be repeated, and '!PATTERN' leaves files out. The last pattern that matches decides.
    #[arg(long, value_name = "PATTERN", hide_short_help = true)]
    glob: Vec<String>,
    /// Also take the paths in this file, one on each line, or - for standard input
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    files_from: Option<PathBuf>,
    /// The paths in --files-from end in NUL, as from find -print0
    #[arg(short = '0', long, requires = "files_from", hide_short_help = true)]
    null: bool,
    #[arg(skip)]
    has_txt_answers: bool,
}

/// For `mut_arg`, in the commands that can work on a problem of the user's own.
pub fn or_other(problem: clap::Arg) -> clap::Arg {
    problem.value_parser(values::any_problem())
}

#[derive(Args)]
pub struct ShardFlag {
    /// Take only every N-th file, from the I-th
    #[arg(long, value_name = "I/N", value_parser = values::shard, hide_short_help = true)]
    pub shard: Option<Shard>,
}

#[derive(Args)]
pub struct ProblemName {
    /// Which problem
    #[arg(value_name = "PROBLEM", value_parser = values::problem(), required_unless_present = "problem")]
    bare: Option<Problem>,
    /// The same, as the other commands take it
    #[arg(long, value_parser = values::problem(), conflicts_with = "bare", hide_short_help = true)]
    problem: Option<Problem>,
}

impl ProblemName {
    pub fn get(&self) -> Problem {
        self.bare.or(self.problem).expect("clap requires one of them")
    }
}

pub struct Inputs {
    pub paths: Vec<PathBuf>,
    pub finder: InputFinder,
    /// It is empty only if there are no paths.
    pub listing: Listing,
    pub problem: Option<Problem>,
    pub shard: Shard,
    /// Whether they are of a problem that the engine does not know.
    pub is_other: bool,
}

impl InputFlags {
    pub fn only(problem: Option<Problem>) -> Self {
        Self { problem: problem.map(|known| ProblemChoice(Some(known))), ..Self::default() }
    }

    /// Tells it where the command's answer files are, so that none is taken for an input.
    pub fn with_answers(self, place: AnswerPlace<'_>) -> Self {
        let has_txt_answers = place.root.is_none()
            && place.extension.is_some_and(|own| own.eq_ignore_ascii_case("txt"));
        Self { has_txt_answers, ..self }
    }

    pub fn is_other(&self) -> bool {
        matches!(self.problem, Some(ProblemChoice(None)))
    }

    pub fn resolve(&self, paths: Vec<PathBuf>, context: &Context) -> Result<Inputs> {
        self.resolve_beside(paths, None, &[], context)
    }

    fn listed_in(&self, file: &Path) -> Result<Vec<PathBuf>> {
        let mut list = Vec::new();
        let read = if file == Path::new("-") {
            io::stdin().read_to_end(&mut list)
        } else {
            File::open(file).and_then(|mut source| source.read_to_end(&mut list))
        };
        read.map_err(|cause| ReadError::CannotRead { file: file.to_owned(), cause })?;
        // Names are bytes, unless an editor or PowerShell has marked the list as text.
        if is_utf16(&list) || list.starts_with("\u{feff}".as_bytes()) {
            list = decode(&list).trim_start_matches('\u{feff}').into();
        }
        ensure!(
            self.null || !list.contains(&0),
            UsageError::ListNeedsNull { file: file.to_owned() }
        );
        Ok(paths_in(&list, self.null))
    }

    /// No file of the class is an input, and none in a folder of `others` that lies among the paths.
    pub fn resolve_beside(
        &self,
        mut paths: Vec<PathBuf>,
        class: Option<&Path>,
        others: &[PathBuf],
        context: &Context,
    ) -> Result<Inputs> {
        if let Some(list) = &self.files_from {
            ensure!(list != Path::new("-") || !paths.contains(list), ReadError::StdinTwice);
            paths.extend(self.listed_in(list)?);
            ensure!(!paths.is_empty(), UsageError::EmptyList { file: list.clone() });
        }
        if let Some(class) = class.map(identity)
            && let Some(place) = paths
                .iter()
                .find(|path| *path != Path::new("-") && identity(path).starts_with(&class))
        {
            bail!(UsageError::TestsInClass { place: place.clone() });
        }
        ensure!(
            !self.is_other() || !context.is_level_chosen,
            UsageError::NotForOther { flag: "--backend" }
        );
        let mut finder = InputFinder::new(&self.glob)?;
        finder.is_other = self.is_other();
        finder.has_txt_answers = self.has_txt_answers;
        let folders =
            others.iter().map(PathBuf::as_path).chain(class).filter(|place| place.is_dir());
        finder.left_out = folders.map(identity).collect();
        let listing = finder.list(&paths, &context.threads)?;
        ensure!(
            self.glob.is_empty() || paths.iter().any(|path| holds_files(path)),
            UsageError::GlobWithoutFolder
        );
        if listing.input_count() == 0 && !paths.is_empty() {
            let places = first_few(paths.iter().map(|path| path.as_os_str().as_encoded_bytes()));
            let advice = passed_over::advice(&listing, !self.glob.is_empty());
            bail!(UsageError::NoInputs { places, count: listing.passed_over, advice });
        }
        if let Some(line) = passed_over::summary(&listing) {
            context.passed_over.get_or_init(|| line);
        }
        let problem = self.problem.and_then(|choice| choice.0);
        Ok(Inputs {
            paths,
            finder,
            listing,
            problem,
            shard: Shard::WHOLE,
            is_other: self.is_other(),
        })
    }
}

impl Inputs {
    pub fn sharded(self, flag: &ShardFlag) -> Self {
        Self { shard: flag.shard.unwrap_or(Shard::WHOLE), ..self }
    }

    pub fn pipeline<'a>(&'a self, context: &'a Context) -> Pipeline<'a> {
        let Context { level, threads, .. } = context;
        Pipeline {
            listing: &self.listing,
            shard: self.shard,
            problem: self.problem,
            level: *level,
            threads,
        }
    }

    /// Every case with its answer, or the built-in suite if there are no paths. It warns of stored
    /// answers that do not fit.
    pub fn tests(&self, context: &Context) -> Result<Vec<Test>> {
        if self.paths.is_empty() {
            let problem = self.problem.ok_or(UsageError::NoCasesNamed)?;
            // The suite is one file, so it belongs to the first shard.
            return Ok(if self.shard.size(1) == 1 {
                suite::tests(problem, context.level)
            } else {
                Vec::new()
            });
        }
        let (pipeline, mut tests) = (self.pipeline(context), Vec::new());
        if self.is_other {
            return load_other(&pipeline);
        }
        load(&pipeline, |more| {
            tests.extend(more);
            Ok(())
        })?;
        if self.listing.has(Role::Answer)
            && !tests.is_empty()
            && tests.iter().all(|test| test.status() == Status::Invalid)
        {
            context.console.warn(Notice::PerhapsOther);
        }
        if let wrong @ [first, ..] =
            &wrong_stored_answers(&tests, &self.listing, &context.threads)?[..]
        {
            context
                .console
                .alert(Notice::StoredAnswersDiffer { count: wrong.len(), file: first.clone() });
        }
        Ok(tests)
    }

    /// The cases within the judge's limits. The others are counted, and the first failures are printed.
    pub fn legal_cases(
        &self,
        context: &Context,
        is_beyond_invalid: bool,
    ) -> Result<(Vec<SetCase>, Tally)> {
        let pipeline = self.pipeline(context);
        let (mut reporter, mut all) =
            (Reporter::new(&pipeline, Output::create(None)?, context.console), Vec::new());
        let ended = load(&pipeline, |tests| {
            let mut output = ChunkOutput::default();
            for test in &tests {
                let status = match test.status() {
                    Status::Beyond if is_beyond_invalid => Status::Invalid,
                    status => status,
                };
                output.tally.counts.files += u64::from(test.number == 1);
                output.tally.counts.add_case(test.problem, test.answer().is_some());
                output.tally.count(status, || {
                    let failure = Failure::of(test);
                    Failure { note: message!("left-out", note = &failure.note), ..failure }
                });
            }
            all.extend(tests.into_iter().filter_map(SetCase::of));
            reporter.emit(output)
        });
        let tally = reporter.finish(ended)?.tally;
        ensure!(!all.is_empty() || tally.failures() > 0, UsageError::NoLegalCase);
        Ok((all, tally))
    }
}
