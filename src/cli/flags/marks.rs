//! How marks are added up, and where they go.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::inputs::Inputs;
use super::values;
use crate::batch::names::readable_name;
use crate::batch::output::table::columns_of;
use crate::batch::sets::test_case::{Content, Test};
use crate::cli::context::Context;
use crate::cli::error::UsageError;
use crate::cli::view::tables::{CLASS_SHEET_COLUMNS, STUDENT_COLUMNS, SummaryRow};
use crate::grader::programs::class::points::Scheme;

#[derive(Args)]
#[command(next_help_heading = "Marks")]
pub struct MarkFlags {
    /// What each subfolder is worth, such as small=30,large=70
    #[arg(long, value_name = "GROUP=N", value_delimiter = ',', value_parser = values::points)]
    pub points: Vec<(String, f64)>,
    /// A group scores only if all of its cases pass
    #[arg(long, hide_short_help = true)]
    pub all_or_nothing: bool,
    /// With --problem other, how far a number may be off: absolutely, or as a share of the right one
    #[arg(long, value_name = "ERROR", value_parser = values::tolerance, hide_short_help = true)]
    float_tolerance: Option<f64>,
    /// Also write a table with a row for each solution or student
    #[arg(long, value_name = "FILE", group = "files")]
    pub summary: Option<PathBuf>,
    /// Also write a page with every verdict and failure
    #[arg(long, value_name = "FILE", group = "files")]
    pub html: Option<PathBuf>,
    /// Also write a page for each student in this folder
    #[arg(long, value_name = "DIR", group = "files")]
    pub feedback: Option<PathBuf>,
    /// The groups whose cases the feedback may show
    #[arg(
        long,
        value_name = "GROUP",
        value_delimiter = ',',
        default_value = "sample",
        value_parser = |group: &str| Ok::<_, std::convert::Infallible>(readable_name(group.as_bytes())),
        requires = "feedback",
        hide_short_help = true
    )]
    pub reveal: Vec<String>,
}

impl MarkFlags {
    pub fn tests(&self, inputs: &Inputs, context: &Context) -> Result<Vec<Test>> {
        ensure!(inputs.is_other || self.float_tolerance.is_none(), UsageError::ToleranceNeedsOther);
        let mut tests = inputs.tests(context)?;
        for test in &mut tests {
            if let Content::Other(question) = &mut test.content {
                question.tolerance = self.float_tolerance;
            }
        }
        Ok(tests)
    }

    pub fn scheme(&self, tests: &[Test], includes_beyond: bool) -> Result<Scheme> {
        for (group, _) in &self.points {
            let is_taken = columns_of::<SummaryRow<'_>>().contains(group)
                || [STUDENT_COLUMNS, CLASS_SHEET_COLUMNS].as_flattened().contains(&&**group);
            ensure!(!is_taken, UsageError::GroupNamedAsColumn { group: group.clone() });
        }
        Scheme::new(tests, &self.points, self.all_or_nothing, includes_beyond)
    }
}
