//! The public face of the pipeline.

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::inputs::{InputFinder, Shard};
use super::pipeline::Pipeline;
use super::threads::Threads;
use crate::engine::Problem;
use crate::engine::reader::Chunk;
use crate::engine::simd::SimdLevel;
use crate::engine::solver::{Error, Solution, result};

/// Solves files, folders and archives in parallel, as `sharktail run` does.
///
/// ```
/// let mut rows = Vec::new();
/// sharktail::Batch::new(["data/tail"]).try_for_each(|row| {
///     rows.push(row);
///     Ok(())
/// })?;
/// assert_eq!(rows.len(), 8);
/// assert!(rows[0].file.ends_with("0001.in") && rows[0].result.is_ok());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Batch {
    paths: Vec<PathBuf>,
    problem: Option<Problem>,
    glob: Option<String>,
    jobs: Option<NonZeroUsize>,
}

/// One case of one file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The path as it was given, joined to the path below it.
    pub file: PathBuf,
    /// Counted from 1 in its file.
    pub case: u64,
    /// A case that is invalid or unreadable gets an error, and the rest of the batch goes on.
    pub result: Result<Solution, Error>,
}

impl Batch {
    /// Each path is a file, a folder, an archive, or `-` for standard input.
    pub fn new(paths: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        Self {
            paths: paths.into_iter().map(Into::into).collect(),
            problem: None,
            glob: None,
            jobs: None,
        }
    }

    /// Reads every case as this problem, instead of detecting it.
    pub fn problem(self, problem: Problem) -> Self {
        Self { problem: Some(problem), ..self }
    }

    /// Chooses the inputs in folders and archives by a pattern, such as `*.dat`. One that
    /// starts with `!` leaves files out.
    pub fn glob(self, pattern: impl Into<String>) -> Self {
        Self { glob: Some(pattern.into()), ..self }
    }

    /// Uses this many threads. 0, the default, is one for each core.
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs: NonZeroUsize::new(jobs), ..self }
    }

    /// Hands over the rows one at a time, in order, while later ones are still being solved.
    ///
    /// # Errors
    ///
    /// If a path does not exist or the pattern is not valid. An error from `visit` stops the work
    /// and is returned.
    pub fn try_for_each(
        &self,
        mut visit: impl FnMut(Row) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let threads = Threads::new(self.jobs);
        let listing = &InputFinder::new(self.glob.as_slice())?.list(&self.paths, &threads)?;
        let (level, shard) = (SimdLevel::fastest(), Shard::WHOLE);
        let pipeline = Pipeline { listing, shard, problem: self.problem, level, threads: &threads };
        let render = |chunk: &Chunk| -> Vec<Row> {
            let rows = chunk.rows().map(|(part, row)| Row {
                file: listing.input(part.input()).path(),
                case: row.number(),
                result: result(row),
            });
            rows.collect()
        };
        let ended = pipeline.run(render, |rows| Ok(rows.into_iter().try_for_each(&mut visit)?));
        ended.map(drop).map_err(|error| error.downcast().unwrap_or_else(io::Error::other))
    }
}
