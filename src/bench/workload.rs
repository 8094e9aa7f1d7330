//! Cases of one problem that are timed together.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::error::BenchError;
use crate::batch::Pipeline;
use crate::batch::output::atomic::Existing;
use crate::batch::output::interrupt;
use crate::batch::sets::generate::{NewSet, Source, size_text};
use crate::batch::sets::legal::{SetCase, one_problem};
use crate::batch::sets::load::load;
use crate::batch::sets::test_case::Content;
use crate::batch::threads::Threads;
use crate::engine::message::{Value, unworded};
use crate::engine::simd::SimdLevel;
use crate::engine::{Case, Problem, Profile, SizedProfile};

/// At most this many cases of each problem are kept for the timings in memory.
const SAMPLE_CASES: usize = 8192;
const FILES_OF_EACH_GAME: u64 = 5000;
const CASES_OF_EACH_SIZE: u64 = 256;
const CASES_FOR_SOLUTIONS: u64 = 5;

pub type Sizes = Vec<(String, RangeInclusive<u32>)>;

/// Which cases to generate. They are `gen`'s cases for seed 0.
pub struct Wanted {
    pub problem: Option<Problem>,
    pub count: Option<u64>,
    pub profile: Profile,
    pub sizes: Sizes,
    /// A size's name and its values, which rise.
    pub sweep: Option<(String, Vec<u32>)>,
}

/// What a workload is, without its cases.
#[derive(Clone, PartialEq)]
pub struct Set {
    pub problem: Problem,
    pub count: usize,
    /// The size that a sweep varies, and its value here.
    pub swept: Option<(String, u32)>,
    /// All the sizes that were asked for, the swept one first.
    pub sizes: Sizes,
    /// Of the cases, in any order and form. It covers those that a sample leaves out too.
    pub digest: u64,
}

pub struct Workload {
    pub set: Set,
    pub cases: Vec<Case>,
    /// One for each case, if they came from files.
    names: Vec<String>,
}

impl Set {
    /// Such as `k=100,n=5..9`.
    pub fn size(&self) -> String {
        text_of(&self.sizes)
    }

    pub fn digest_of_all<'a>(sets: impl Iterator<Item = &'a Self>) -> u64 {
        sets.map(|set| set.digest).fold(0, u64::wrapping_add)
    }
}

/// Baselines store it, so it must never change.
fn add_to_digest(digest: u64, case: &Case) -> u64 {
    let hash = blake3::hash(case.to_string().as_bytes());
    digest.wrapping_add(u64::from_le_bytes(hash.as_bytes().as_chunks().0[0]))
}

/// It starts with a letter, or a spreadsheet would take some digests for numbers.
pub fn digest_text(digest: u64) -> String {
    format!("h{digest:016x}")
}

fn text_of(sizes: &Sizes) -> String {
    size_text(sizes.iter().map(|(name, range)| (&**name, range.clone())))
}

impl Workload {
    fn new(problem: Problem, cases: Vec<Case>) -> Self {
        let digest = cases.iter().fold(0, add_to_digest);
        Self {
            set: Set { problem, count: cases.len(), swept: None, sizes: Vec::new(), digest },
            cases,
            names: Vec::new(),
        }
    }

    pub fn name_of(&self, case: usize) -> Value {
        let generated = || unworded!("bench-case", number = (case + 1).to_string()).into();
        self.names.get(case).map_or_else(generated, Value::from)
    }

    /// For solutions, which solve one problem.
    pub fn of_set(cases: Vec<SetCase>) -> Result<Self> {
        let problem = one_problem(&cases)?.ok_or(BenchError::NothingToTime)?;
        let (names, cases) = cases.into_iter().map(|legal| (legal.name, legal.case)).unzip();
        Ok(Self { names, ..Self::new(problem, cases) })
    }

    /// For the engine: the first valid cases of each problem among the inputs.
    pub fn samples(pipeline: &Pipeline<'_>) -> Result<Vec<Self>> {
        let mut all = Vec::from(Problem::ALL.map(|problem| Self::new(problem, Vec::new())));
        load(pipeline, |tests| {
            for test in tests {
                let Content::Game(case, _) = test.content else { continue };
                let Self { set, cases, .. } = &mut all[case.problem() as usize];
                set.digest = add_to_digest(set.digest, &case);
                if cases.len() < SAMPLE_CASES {
                    cases.push(case);
                    set.count += 1;
                }
            }
            Ok(())
        })?;
        all.retain(|workload| !workload.cases.is_empty());
        ensure!(!all.is_empty(), BenchError::NothingToTime);
        Ok(all)
    }
}

impl Wanted {
    pub fn has_sizes(&self) -> bool {
        self.sweep.is_some() || !self.sizes.is_empty()
    }

    /// One for each size of the sweep, or just one.
    pub fn workloads(&self, is_for_solutions: bool) -> Result<Vec<Workload>, BenchError> {
        let count = self.count.unwrap_or(if is_for_solutions {
            CASES_FOR_SOLUTIONS
        } else {
            CASES_OF_EACH_SIZE
        });
        let key =
            self.sweep.as_ref().map(|(key, _)| key).or(self.sizes.first().map(|(key, _)| key));
        let has_key =
            |problem: &Problem| key.is_some_and(|key| problem.size_names().contains(&&**key));
        let problem = self
            .problem
            .or(Problem::ALL.into_iter().find(has_key))
            .ok_or(BenchError::NoWorkload)?;
        let of_size = |swept: Option<(String, u32)>| {
            let mut sizes = Vec::from_iter(swept.clone().map(|(key, value)| (key, value..=value)));
            sizes.extend_from_slice(&self.sizes);
            let sized = SizedProfile::new(problem, self.profile, &sizes)
                .map_err(|cause| BenchError::NoCaseOfSize { size: text_of(&sizes), cause })?;
            let case = |index| {
                if sizes.is_empty() {
                    Case::generate(problem, self.profile, 0, index)
                } else {
                    sized.generate(0, index)
                }
            };
            let mut workload = Workload::new(problem, (0..count).map(case).collect());
            (workload.set.swept, workload.set.sizes) = (swept, sizes);
            Ok(workload)
        };
        match &self.sweep {
            Some((key, values)) => {
                values.iter().map(|&value| of_size(Some((key.clone(), value)))).collect()
            }
            None => Ok(vec![of_size(None)?]),
        }
    }

    pub fn file_count(&self) -> u64 {
        self.count.unwrap_or(FILES_OF_EACH_GAME)
    }

    /// A temporary folder with a set for each game. pacman runs on shark's kernel, so it is left out.
    pub fn files(&self, level: SimdLevel, threads: &Threads) -> Result<TempDir> {
        let scratch = tempfile::Builder::new()
            .prefix("sharktail-")
            .tempdir()
            .map_err(|cause| BenchError::NoFolderForCases { cause })?;
        interrupt::watch();
        interrupt::remove_on_interrupt(scratch.path());
        let is_timed = |&problem: &Problem| {
            self.problem.map_or(problem != Problem::Pacman, |only| only == problem)
        };
        for problem in Problem::ALL.into_iter().filter(is_timed) {
            let set = NewSet {
                problem,
                seed: 0,
                count: self.file_count(),
                source: Source::Profile(self.profile),
            };
            set.write(
                Some(&scratch.path().join(problem.name())),
                Existing::Keep,
                level,
                threads,
                |_, _| Ok(()),
            )?;
        }
        // Left to the system, writing the new files to disk would disturb the timings.
        #[cfg(target_os = "linux")]
        rustix::fs::syncfs(std::fs::File::open(scratch.path())?)?;
        Ok(scratch)
    }
}
