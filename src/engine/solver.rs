//! The engine's public functions: text in, answers out.

use std::fmt;

use super::english::english_text;
use super::input_error::InputError;
use super::message::unworded;
use super::reader::{CaseResult, Chunk, Outcome};
use super::simd::{Backend, SimdLevel};
use super::{Answer, Case, Problem, Profile, Solved};

/// Solves a text that holds exactly one case, of any problem.
///
/// ```
/// let solution = sharktail::solve("1 1\n1 1 5\n4 4\n")?;
/// assert_eq!(solution.problem, sharktail::Problem::Shark);
/// assert_eq!(solution.answer.to_u128(), Some(2));
///
/// let error = sharktail::solve("1 1\n1 1 9\n4 4\n").unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// # Ok::<(), sharktail::Error>(())
/// ```
///
/// # Errors
///
/// If the text is not one valid case.
pub fn solve(text: impl AsRef<[u8]>) -> Result<Solution, Error> {
    let solutions = Solver::new().solve_all(text).into_iter().collect::<Result<Vec<_>, _>>()?;
    match <[Solution; 1]>::try_from(solutions) {
        Ok([solution]) => Ok(solution),
        Err(many) => Err(Error(InputError::new(unworded!("several-cases", count = many.len())))),
    }
}

/// The text of case `index`, counted from 0, of the set that `sharktail gen` makes with this seed.
///
/// The same arguments give the same case in every later version.
///
/// ```
/// use sharktail::{Problem, Profile};
///
/// let text = sharktail::generate(Problem::Tail, Profile::Max, 7, 0);
/// assert!(text.starts_with("20 5 1000\n"));
/// assert_eq!(sharktail::solve(&text)?.problem, Problem::Tail);
/// # Ok::<(), sharktail::Error>(())
/// ```
pub fn generate(problem: Problem, profile: Profile, seed: u64, index: u64) -> String {
    Case::generate(problem, profile, seed, index).to_string()
}

/// Solves texts of many cases on the calling thread.
///
/// The kernels play many cases at once, so one long text is far faster than many short ones.
///
/// ```
/// let mut solver = sharktail::Solver::new();
/// let results = solver.solve_all("1 1\n1 1 5\n4 4\n3 1 1\n1 2 3\n4 0 4\n4 4 4\n");
/// let answers: Vec<String> = results.iter().flatten().map(|case| case.answer.to_string()).collect();
/// assert_eq!(answers, ["2", "4"]);
/// ```
pub struct Solver {
    chunk: Chunk,
}

impl Solver {
    /// A solver on the fastest back end that this CPU has.
    pub fn new() -> Self {
        Self { chunk: Chunk::new(SimdLevel::fastest(), None) }
    }

    /// A solver on the given back end, or `None` if this CPU lacks it.
    pub fn with_backend(backend: Backend) -> Option<Self> {
        Some(Self { chunk: Chunk::new(SimdLevel::new(backend)?, None) })
    }

    /// One result for each row that `sharktail run` would give. A bad case does not stop the rest.
    pub fn solve_all(&mut self, text: impl AsRef<[u8]>) -> Vec<Result<Solution, Error>> {
        let mut results = Vec::new();
        self.chunk.solve_text(text.as_ref(), |part| results.extend(part.rows().map(result)));
        results
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

pub fn result(row: CaseResult<'_>) -> Result<Solution, Error> {
    match row.outcome {
        Outcome::Solved(Solved { answer, beyond }) => {
            let problem = row.problem().expect("a solved case has a problem");
            Ok(Solution {
                problem,
                answer: answer.clone(),
                beyond: beyond.map(|limit| english_text(limit.name())),
            })
        }
        Outcome::Failed(error) => Err(Error(Box::new(error.clone()))),
    }
}

/// A solved case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The problem, as detected from the shape of the text.
    pub problem: Problem,
    /// The exact answer.
    pub answer: Answer,
    /// A limit of the judge that the case is outside of, if any. The wording may change.
    pub beyond: Option<&'static str>,
}

/// Why a case has no answer. It prints as its place and cause; the wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<InputError>);

impl Error {
    /// The offending line, counted from 1, unless the error is of the text as a whole.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.message().fmt(f)
    }
}

impl std::error::Error for Error {}
