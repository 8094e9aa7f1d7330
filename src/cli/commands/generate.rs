//! `gen`: seeded inputs with their answers.

use std::fs;
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};

use crate::batch::names::is_zip;
use crate::batch::output::atomic::{Existing, make_folder, write_pair};
use crate::batch::output::destination::{Output, print};
use crate::batch::output::interrupt;
use crate::batch::sets::distinct::DistinctCases;
use crate::batch::{Lookahead, in_order};
use crate::cli::context::{Context, Ending};
use crate::cli::view::terminal::progress::Progress;
use crate::engine::text::{counted, escape_path};
use crate::engine::{Case, CaseBatch, Problem, Profile, SizedProfile};
use crate::grader::games::suite;

const CASES_IN_TASK: u64 = 128;
/// The fewest digits in a file's name.
const LEAST_WIDTH: usize = 4;

/// Sized cases are drawn this many at a time, since each must be compared with all before it.
const CASES_IN_BLOCK: u64 = 4096;

pub enum Source {
    Profile(Profile),
    Sized(SizedProfile),
    Suite(Vec<Case>),
}

pub struct Settings {
    pub problem: Problem,
    pub seed: u64,
    pub count: u64,
    pub source: Source,
    /// `None` streams the inputs to standard output.
    pub folder: Option<PathBuf>,
    pub existing: Existing,
}

pub fn generate(context: &Context, settings: &Settings) -> Result<Ending> {
    if let Some(folder) = &settings.folder {
        settings.prepare(folder)?;
    }
    let mut output = Output::create(None)?;
    let mut progress = Progress::new(settings.count, "case", context.console);
    let mut write = |all: Range<u64>, case: &(dyn Fn(u64) -> Case + Sync)| {
        let tasks = all
            .clone()
            .step_by(CASES_IN_TASK as usize)
            .map(|start| start..all.end.min(start.saturating_add(CASES_IN_TASK)));
        let make = |batch: &mut CaseBatch, indexes: Range<u64>, _: &dyn Fn(_)| {
            (indexes.end, settings.make(indexes, case, batch))
        };
        in_order(
            &context.threads,
            Lookahead::Short,
            tasks,
            || CaseBatch::new(context.level),
            make,
            |(done, streamed)| {
                progress.set(done, None);
                progress.write(&mut output, &streamed?)
            },
        )
    };
    match &settings.source {
        Source::Profile(profile) => write(0..settings.count, &|index| {
            Case::generate(settings.problem, *profile, settings.seed, index)
        })?,
        Source::Suite(cases) => write(0..settings.count, &|index| cases[index as usize].clone())?,
        Source::Sized(profile) => {
            let mut distinct = DistinctCases::new(profile.clone(), settings.seed);
            for start in (0..settings.count).step_by(CASES_IN_BLOCK as usize) {
                let cases = distinct
                    .take((settings.count - start).min(CASES_IN_BLOCK) as usize, &context.threads);
                write(start..start + cases.len() as u64, &|index| {
                    cases[(index - start) as usize].clone()
                })?;
            }
            if let Some(count) = distinct.exhausted_at() {
                context.console.warn(format!(
                    "only {} of this size were found, so the rest repeat them",
                    counted(count, "different case")
                ));
            }
        }
    }
    drop(progress);
    output.finish()?;
    if let Some(folder) = &settings.folder {
        let cases = counted(settings.count, &format!("{} case", settings.problem));
        let origin = match settings.source {
            Source::Suite(_) => "the built-in suite".to_owned(),
            _ => format!("seed {}", settings.seed),
        };
        context
            .console
            .say(format_args!("wrote {cases} with answers to {} ({origin})", escape_path(folder)));
    }
    Ok(Ending::Passed)
}

/// Prints what `data/suite/PROBLEM.in` should hold.
pub fn choose_suite(problem: Problem) -> Result<Ending> {
    print(suite::choose(problem).iter().map(Case::to_string).collect::<Vec<_>>().join("\n"))?;
    Ok(Ending::Passed)
}

impl Settings {
    /// Makes the folder, and refuses before any work if a file is in the way.
    fn prepare(&self, folder: &Path) -> Result<()> {
        if is_zip(folder) && !folder.is_dir() {
            bail!(
                "gen writes a folder, not a zip; name a folder, and then use `sharktail pack` to zip it"
            );
        }
        make_folder(folder)?;
        interrupt::watch();
        let names: io::Result<Vec<_>> = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
        let mut names = names.with_context(|| format!("cannot read {}", escape_path(folder)))?;
        names.sort();
        for name in names.iter().filter_map(|name| name.to_str()) {
            if let Some(obstacle) = self.obstacle(name) {
                bail!("{} {obstacle}", escape_path(&folder.join(name)));
            }
        }
        Ok(())
    }

    /// Why a file of this name in the folder stops the work, if it does.
    fn obstacle(&self, name: &str) -> Option<String> {
        let (digits, extension) = name.split_once('.')?;
        let number = digits.parse::<u64>().ok().filter(|_| !digits.starts_with('+'))?;
        let is_to_be_made = digits.len() == self.width() && (1..=self.count).contains(&number);
        let is_of_another_set =
            digits.len() != self.width() && digits.len() >= LEAST_WIDTH && digits.starts_with('0');
        match extension {
            "in" if is_of_another_set => Some(format!(
                "belongs to a set with {} digits in its names, and this one has {}; use another folder, or remove that set",
                digits.len(),
                self.width()
            )),
            "in" | "out" if is_to_be_made && self.existing == Existing::Keep => {
                Some("exists; use --force to replace it, or another folder".to_owned())
            }
            "ans" if is_to_be_made => Some(
                "would be taken for the answer to a new input; remove it, or use another folder"
                    .to_owned(),
            ),
            _ => None,
        }
    }

    /// Writes the cases to the folder, or gives their text if there is none.
    fn make(
        &self,
        indexes: Range<u64>,
        case: impl Fn(u64) -> Case,
        batch: &mut CaseBatch,
    ) -> Result<Vec<u8>> {
        let cases = indexes.clone().map(case);
        let mut streamed = Vec::new();
        let Some(folder) = &self.folder else {
            cases.into_iter().try_for_each(|case| write!(streamed, "{case}"))?;
            return Ok(streamed);
        };
        batch.clear();
        let inputs: Vec<_> = cases.map(|case| (case.to_string(), batch.push(case))).collect();
        batch.solve();
        for (index, (input, case_id)) in indexes.zip(inputs) {
            let answer = format!("{}\n", batch.result(case_id).answer);
            let paths = ["in", "out"].map(|extension| folder.join(self.name(index, extension)));
            write_pair(
                [(&paths[0], input.as_bytes()), (&paths[1], answer.as_bytes())],
                self.existing,
            )?;
        }
        Ok(streamed)
    }

    fn name(&self, index: u64, extension: &str) -> String {
        format!("{:0width$}.{extension}", index + 1, width = self.width())
    }

    fn width(&self) -> usize {
        self.count.to_string().len().max(LEAST_WIDTH)
    }
}
