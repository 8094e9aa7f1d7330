//! Making a set of seeded inputs, with their answers.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::Write;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use anyhow::{Result, ensure};

use super::distinct::DistinctCases;
use super::error::SetError;
use super::overwrite::Overwrite;
use crate::batch::inputs::error::ReadError;
use crate::batch::names::is_archive;
use crate::batch::output::atomic::{Existing, make_folder, write_pair};
use crate::batch::output::interrupt;
use crate::batch::threads::Threads;
use crate::batch::{Lookahead, in_order};
use crate::engine::simd::SimdLevel;
use crate::engine::{Case, CaseBatch, Problem, Profile, SizedProfile};

const CASES_IN_TASK: u64 = 128;
/// The fewest digits in a file's name.
const LEAST_WIDTH: usize = 4;
/// Sized cases are drawn this many at a time, since each must be compared with all before it.
const CASES_IN_BLOCK: u64 = 4096;

pub enum Source {
    Profile(Profile),
    Sized(SizedProfile),
    Listed(Vec<Case>),
}

pub struct NewSet {
    pub problem: Problem,
    pub seed: u64,
    pub count: u64,
    pub source: Source,
}

impl NewSet {
    /// Makes the folder, and refuses before any work if a file is in the way. Gives the number of
    /// files that it removed.
    pub fn prepare(&self, folder: &Path, overwrite: Overwrite) -> Result<usize> {
        ensure!(!is_archive(folder), SetError::GenToArchive);
        make_folder(folder)?;
        interrupt::watch();
        let names = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
        let names: BTreeSet<OsString> =
            names.map_err(|cause| ReadError::CannotRead { file: folder.to_owned(), cause })?;
        let has_input = |digits: &str| names.contains(OsStr::new(&format!("{digits}.in")));
        let mut left_over = Vec::new();
        for name in names.iter().filter_map(|name| name.to_str()) {
            let Some((digits, extension @ ("in" | "out" | "ans"))) = name.split_once('.') else {
                continue;
            };
            let Some(number) = digits.parse::<u64>().ok().filter(|_| !digits.starts_with('+'))
            else {
                continue;
            };
            let (file, width) = (folder.join(name), digits.len());
            if width == self.width() && (1..=self.count).contains(&number) {
                match extension {
                    // It would be read in place of the new answer.
                    "ans" => left_over.push(file),
                    _ => {
                        ensure!(overwrite.existing == Existing::Replace, SetError::Exists { file })
                    }
                }
                continue;
            }
            // `2024.in` is somebody's own, unless an earlier set went on past `0999.in`.
            let is_generated = width >= LEAST_WIDTH
                && (digits.starts_with('0') || has_input(&format!("0{}", "9".repeat(width - 1))));
            if is_generated && has_input(digits) {
                left_over.push(file);
            }
        }
        overwrite.remove_or_refuse(left_over)
    }

    /// Writes the cases to the folder. `emit` hears in order how many are done, with their text if
    /// there is no folder. Gives the number of different cases, if they ran out.
    pub fn write(
        &self,
        folder: Option<&Path>,
        existing: Existing,
        level: SimdLevel,
        threads: &Threads,
        mut emit: impl FnMut(u64, &[u8]) -> Result<()> + Send,
    ) -> Result<Option<usize>> {
        let mut write = |all: Range<u64>, case: &(dyn Fn(u64) -> Case + Sync)| {
            let starts = all.clone().step_by(CASES_IN_TASK as usize);
            let tasks = starts.map(|start| start..all.end.min(start.saturating_add(CASES_IN_TASK)));
            let make = |batch: &mut CaseBatch, indexes: Range<u64>, _: &dyn Fn(_)| {
                (indexes.end, self.make(folder, existing, indexes, case, batch))
            };
            let new_batch = || CaseBatch::new(level);
            in_order(threads, Lookahead::Short, tasks, new_batch, make, |(done, text)| {
                emit(done, &text?)
            })
        };
        match &self.source {
            Source::Profile(profile) => write(0..self.count, &|index| {
                Case::generate(self.problem, *profile, self.seed, index)
            })?,
            Source::Listed(cases) => write(0..self.count, &|index| cases[index as usize].clone())?,
            Source::Sized(profile) => {
                let mut distinct = DistinctCases::new(profile.clone(), self.seed);
                for start in (0..self.count).step_by(CASES_IN_BLOCK as usize) {
                    let cases =
                        distinct.take((self.count - start).min(CASES_IN_BLOCK) as usize, threads);
                    write(start..start + cases.len() as u64, &|index| {
                        cases[(index - start) as usize].clone()
                    })?;
                }
                return Ok(distinct.exhausted_at());
            }
        }
        Ok(None)
    }

    /// Writes the cases to the folder, or gives their text if there is none.
    fn make(
        &self,
        folder: Option<&Path>,
        existing: Existing,
        indexes: Range<u64>,
        case: impl Fn(u64) -> Case,
        batch: &mut CaseBatch,
    ) -> Result<Vec<u8>> {
        let cases = indexes.clone().map(case);
        let mut streamed = Vec::new();
        let Some(folder) = folder else {
            cases.into_iter().try_for_each(|case| write!(streamed, "{case}"))?;
            return Ok(streamed);
        };
        batch.clear();
        let inputs: Vec<_> = cases.map(|case| (case.to_string(), batch.push(case))).collect();
        batch.solve();
        for (index, (input, case_id)) in indexes.zip(inputs) {
            let answer = format!("{}\n", batch.result(case_id).answer);
            let paths = ["in", "out"].map(|extension| folder.join(self.name(index, extension)));
            write_pair([(&paths[0], input.as_bytes()), (&paths[1], answer.as_bytes())], existing)?;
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

/// As `--size` takes them, such as `n=3..20,m=1,k=1..1000`.
pub fn size_text<'a>(sizes: impl Iterator<Item = (&'a str, RangeInclusive<u32>)>) -> String {
    let text = |(name, range): (&str, RangeInclusive<u32>)| match range.into_inner() {
        (least, most) if least == most => format!("{name}={least}"),
        (least, most) => format!("{name}={least}..{most}"),
    };
    sizes.map(text).collect::<Vec<_>>().join(",")
}
