//! What the commands that run programs have in common.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};

use super::Context;
use crate::cli::view::notes;
use crate::engine::Problem;
use crate::engine::text::escape_controls;
use crate::grader::discover::{Discovered, discover};
use crate::grader::judge::{Confine, Confinement, Judge, Overrides, Style, Submission, enforced};
use crate::grader::subject::Subject;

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
        let mut found = discover(&self.paths)?;
        for name in &found.unknown {
            context
                .console
                .warn(format_args!("{name} is not judged: rename it, or run it with --command"));
        }
        if !found.passed_over.is_empty() {
            context
                .console
                .warn(format_args!("passed over {}", notes::file_list(&found.passed_over)));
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

    /// Fails if the submission does not build.
    pub fn subject<'a>(
        &self,
        context: &Context,
        judge: &'a Judge,
        submission: &Submission,
        problem: Problem,
    ) -> Result<Subject<'a>> {
        let name = escape_controls(&submission.label);
        match Subject::new(judge, submission, problem, self.style)
            .with_context(|| format!("cannot run {name}"))?
        {
            Err(reason) => bail!("{name} does not compile:\n{}", notes::rejection(&reason)),
            Ok(subject) => {
                subject.program.warnings.iter().for_each(|warning| {
                    context.console.warn(format_args!("{name}: {}", notes::warning(warning)))
                });
                Ok(subject)
            }
        }
    }
}
