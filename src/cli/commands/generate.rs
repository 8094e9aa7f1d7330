//! `gen`: seeded inputs with their answers.

use std::fs;
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};

use super::{Context, Ending};
use crate::batch::atomic::{Existing, write_pair};
use crate::batch::interrupt;
use crate::batch::output::Output;
use crate::batch::{Lead, in_order};
use crate::cli::view::Progress;
use crate::engine::text::{counted, escape_path};
use crate::engine::{Case, CaseBatch, Problem, Profile};

const CASES_IN_TASK: u64 = 128;

pub struct Settings {
    pub problem: Problem,
    pub profile: Profile,
    pub seed: u64,
    pub count: u64,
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
    let starts = (0..settings.count).step_by(CASES_IN_TASK as usize);
    in_order(
        &context.threads,
        Lead::Short,
        starts.map(|start| start..settings.count.min(start.saturating_add(CASES_IN_TASK))),
        || CaseBatch::new(context.level),
        |batch, indexes, _| (indexes.end, settings.make(indexes, batch)),
        |(done, streamed)| {
            progress.set(done, None);
            progress.write(&mut output, &streamed?)
        },
    )?;
    drop(progress);
    output.finish()?;
    if let Some(folder) = &settings.folder {
        let cases = counted(settings.count, &format!("{} case", settings.problem));
        context.console.say(format_args!(
            "wrote {cases} with answers to {} (seed {})",
            escape_path(folder),
            settings.seed
        ));
    }
    Ok(Ending::Passed)
}

impl Settings {
    /// Makes the folder, and refuses before any work if a file is in the way.
    fn prepare(&self, folder: &Path) -> Result<()> {
        if folder.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
            && !folder.is_dir()
        {
            bail!("gen writes a folder, not a zip; name a folder, and zip it afterwards");
        }
        let cannot_write = || format!("cannot write to {}", escape_path(folder));
        fs::create_dir_all(folder).with_context(cannot_write)?;
        interrupt::watch();
        if self.existing == Existing::Replace {
            return Ok(());
        }
        let mut clashes = Vec::new();
        for entry in fs::read_dir(folder).with_context(cannot_write)? {
            let name = entry.with_context(cannot_write)?.file_name();
            let number = name.to_str().and_then(|name| name.split('.').next()?.parse::<u64>().ok());
            let index =
                number.and_then(|number| number.checked_sub(1)).filter(|&index| index < self.count);
            if index.is_some_and(|index| {
                ["in", "out"].iter().any(|extension| name == *self.name(index, extension))
            }) {
                clashes.push(name);
            }
        }
        if let Some(first) = clashes.iter().min() {
            bail!(
                "{} exists; use --force to replace it, or another folder",
                escape_path(&folder.join(first))
            );
        }
        Ok(())
    }

    /// Writes the cases to the folder, or gives their text if there is none.
    fn make(&self, indexes: Range<u64>, batch: &mut CaseBatch) -> Result<Vec<u8>> {
        let cases = indexes
            .clone()
            .map(|index| Case::generate(self.problem, self.profile, self.seed, index));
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
            )
            .or_else(|(path, error)| {
                Err(error).with_context(|| format!("cannot write {}", escape_path(path)))
            })?;
        }
        Ok(streamed)
    }

    fn name(&self, index: u64, extension: &str) -> String {
        let width = self.count.max(1000).ilog10() as usize + 1;
        format!("{:0width$}.{extension}", index + 1)
    }
}
