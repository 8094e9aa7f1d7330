//! What the commands that run programs have in common.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::cli::context::Context;
use crate::cli::view::marks::notes;
use crate::engine::Problem;
use crate::engine::text::escape_controls;
use crate::grader::programs::find::{Discovered, discover};
use crate::grader::programs::judge::process::confinement::{Confine, Confinement};
use crate::grader::programs::judge::{
    CAN_RUN_PROGRAMS, Judge, Overrides, Rejection, Style, Submission, enforced,
};
use crate::grader::programs::subject::Subject;

/// Which programs to run, and how.
pub struct Programs {
    pub paths: Vec<PathBuf>,
    pub commands: Vec<String>,
    pub overrides: Overrides,
    pub confine: Confine,
    pub python: Option<OsString>,
    pub style: Option<Style>,
}

impl Programs {
    /// Keep the result while the submissions are in use, since it holds those from zips.
    pub fn find(&self, context: &Context) -> Result<Discovered> {
        if !self.paths.is_empty() || !self.commands.is_empty() {
            need_unix()?;
        }
        let mut found = discover(&self.paths)?;
        for name in &found.unknown {
            context
                .console
                .warn(format!("{name} is not judged: rename it, or run it with --command"));
        }
        if !found.passed_over.is_empty() {
            context.console.warn(format!("passed over {}", notes::file_list(&found.passed_over)));
        }
        found.submissions.extend(self.commands.iter().map(|command| Submission::command(command)));
        Ok(found)
    }

    /// `private` are the paths, besides the solutions, that confined programs must not read.
    pub fn judge(
        &self,
        context: &Context,
        submissions: &[Submission],
        private: &[PathBuf],
    ) -> Judge {
        let confinement = Confinement::new(self.confine, [private, &self.paths].concat());
        if submissions.iter().any(|submission| confinement.covers(submission.is_source()))
            && let Some(gaps) = notes::not_enforced(enforced())
        {
            context.console.alert(gaps);
        }
        Judge::new(self.overrides, confinement, self.python.clone())
    }

    pub fn try_subject<'a>(
        &self,
        context: &Context,
        judge: &'a Judge,
        submission: &'a Submission,
        problem: Problem,
    ) -> Result<Result<Subject<'a>, Rejection>> {
        let name = escape_controls(&submission.label);
        let subject = Subject::new(judge, submission, problem, self.style)?;
        for warning in subject.iter().flat_map(|subject| &subject.built.warnings) {
            context.console.warn(format!("{name}: {}", notes::warning(warning)));
        }
        Ok(subject)
    }
}

pub fn need_unix() -> Result<()> {
    ensure!(
        CAN_RUN_PROGRAMS,
        "running programs and marking a class need Linux or macOS; on Windows, use WSL (wsl --install)"
    );
    Ok(())
}
