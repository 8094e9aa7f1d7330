//! Cases of one problem that are timed together.

use anyhow::{Context as _, Result};

use super::state::Settings;
use crate::batch::sets::generate::size_text;
use crate::batch::sets::legal::{SetCase, one_problem};
use crate::cli::view::bench::Timed;
use crate::engine::{Case, Problem, SizedProfile};

pub struct Workload {
    pub problem: Problem,
    /// The sizes that were asked for, the swept one first, such as `k=100,n=5..9`.
    pub size: String,
    pub cases: Vec<Case>,
    /// One for each case, if they came from files.
    names: Vec<String>,
}

impl Workload {
    pub fn new(problem: Problem, cases: Vec<Case>) -> Self {
        Self { problem, size: String::new(), cases, names: Vec::new() }
    }

    pub fn of_files(cases: Vec<SetCase>) -> Result<Self> {
        let problem = one_problem(&cases)?.context("the inputs hold no valid case to time")?;
        let names = cases.iter().map(|case| case.name.clone()).collect();
        Ok(Self { names, ..Self::new(problem, cases.into_iter().map(|case| case.case).collect()) })
    }

    /// One for each size of the sweep, or just one. They are `gen`'s cases for seed 0.
    pub fn generated(
        problem: Option<Problem>,
        settings: &Settings,
        count: u64,
    ) -> Result<Vec<Self>> {
        let key = settings
            .sweep
            .iter()
            .map(|(key, _)| key)
            .chain(settings.sizes.iter().map(|(key, _)| key))
            .next();
        let by_key = || {
            Problem::ALL
                .into_iter()
                .find(|problem| key.is_some_and(|key| problem.size_names().contains(&&**key)))
        };
        let problem = problem.or_else(by_key).context(
            "give a PATH, --problem, or a size: n, m or k for tail, fish or rounds for shark",
        )?;
        let of_size = |swept: Option<(&String, u32)>| {
            let mut sizes = Vec::from_iter(swept.map(|(key, value)| (key.clone(), value..=value)));
            sizes.extend_from_slice(&settings.sizes);
            let size = size_text(sizes.iter().map(|(key, range)| (&**key, range.clone())));
            let sized = SizedProfile::new(problem, settings.profile, &sizes)
                .map_err(|error| error.message())
                .with_context(|| format!("no case has the size {size}").trim_end().to_owned())?;
            let case = |index| {
                if sizes.is_empty() {
                    Case::generate(problem, settings.profile, 0, index)
                } else {
                    sized.generate(0, index)
                }
            };
            Ok(Self { size, ..Self::new(problem, (0..count).map(case).collect()) })
        };
        match &settings.sweep {
            Some((key, values)) => {
                values.iter().map(|&value| of_size(Some((key, value)))).collect()
            }
            None => Ok(vec![of_size(None)?]),
        }
    }

    pub fn name_of(&self, case: usize) -> String {
        self.names.get(case).cloned().unwrap_or(format!("case {}", case + 1))
    }

    pub fn timed(&self, backend: &str, jobs: usize) -> Timed {
        Timed {
            problem: self.problem.name(),
            backend: backend.to_owned(),
            jobs,
            solution: String::new(),
            size: self.size.clone(),
        }
    }
}
