//! What stands in for `judging.rs` where programs cannot be run.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::args::{Bench, WrongFlags};
use super::commands::bench::Solutions;
use super::commands::{Context, Ending};
use crate::batch::sets::load::SetCase;
use crate::grader::games::coverage::Target;

pub use {refuse as check_class, refuse as grade, refuse as hunt, refuse as reference_answers};

pub fn refuse<Flags>(_: &Context, _: Flags) -> Result<Ending> {
    bail!(
        "running programs and marking a class need Linux or macOS; on Windows, use WSL (wsl --install)"
    )
}

pub fn wrong_programs<'a>(
    context: &'a Context,
    _: &mut Vec<PathBuf>,
    flags: WrongFlags,
) -> impl Fn(&[SetCase]) -> Result<Vec<Target>> + use<'a> {
    move |_| {
        if !flags.solution.is_empty() || !flags.command.is_empty() {
            refuse(context, ())?;
        }
        Ok(Vec::new())
    }
}

pub fn timed_programs<'a>(context: &'a Context, _: &mut Bench) -> Solutions<'a> {
    Box::new(|_, _| refuse(context, ()).map(drop))
}
