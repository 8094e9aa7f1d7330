//! A submission that has been built and can be run.

use super::build::language::{Language, Recipe, Sources};
use super::limits::{Limits, MEBIBYTE};
use super::process::runner::Launch;
use super::process::scratch::Scratch;
use super::remark::InputFile;
use super::verdict::Judged;

/// Its files are removed when it is dropped.
pub struct Program {
    pub(super) launch: Launch,
    pub(super) built: Option<Built>,
    /// What built or runs it, such as `g++ C++17` or `PyPy 3.9.16`.
    pub tool: String,
    pub input_files: Vec<InputFile>,
    /// The same source under the next tool, for the runs that crash.
    pub second: Option<Box<Self>>,
}

/// How a program was made from source.
pub(super) struct Built {
    pub language: &'static dyn Language,
    pub sources: Sources,
    pub recipe: Recipe,
    pub _folder: Scratch,
}

impl Program {
    /// The one of the two that gave this result.
    pub fn that_ran(&self, judged: &Judged) -> &Self {
        self.second.as_deref().filter(|_| judged.second_tool().is_some()).unwrap_or(self)
    }

    pub(super) fn launch_within(&self, limits: Limits) -> Launch {
        let mut launch = self.launch.clone();
        if let Some(built) = &self.built {
            launch
                .arguments
                .splice(1..1, built.language.memory_flags(limits.memory_bytes / MEBIBYTE));
        }
        launch
    }
}
