//! `pack`: a judge-ready test set, from whatever `run` reads.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use foldhash::HashSet;

use super::Inputs;
use super::coverage::{WrongPrograms, all_targets};
use super::whole_set::legal_cases;
use crate::batch::inputs::{InputFinder, Package};
use crate::batch::names::is_zip;
use crate::batch::output::atomic::{Existing, write_file, write_pair};
use crate::batch::output::error::cannot_write;
use crate::batch::output::interrupt;
use crate::batch::output::replace::Guard;
use crate::batch::sets::legal::{SetCase, originals};
use crate::batch::sets::pack::{self, PackedFile};
use crate::cli::context::{Context, Ending};
use crate::cli::view::coverage as view;
use crate::engine::text::{counted, escape_controls, escape_path};
use crate::grader::games::coverage::{TargetKind, smallest_cover};

const REPEATS_SHOWN: usize = 20;

pub struct Settings {
    pub output: PathBuf,
    pub package: Package,
    pub keeps_smallest: bool,
    pub existing: Existing,
}

pub fn pack(
    context: &Context,
    inputs: &Inputs,
    settings: &Settings,
    wrong: WrongPrograms<'_>,
) -> Result<Ending> {
    ensure!(
        settings.output != Path::new("-"),
        "pack writes a folder or a .zip, not standard output"
    );
    let listing = inputs.list(context)?;
    let (cases, tally) = legal_cases(context, inputs, &listing, true)?;
    let Some(problem) = cases.first().map(|case| case.case.problem()) else {
        context.console.alert("no case can be packed, so nothing was written");
        return Ok(Ending::Failed);
    };
    if settings.package != Package::Plain && cases.iter().any(|case| case.case.problem() != problem)
    {
        bail!(
            "a judge's package holds one problem, but these cases are of several; pack each on its own"
        );
    }
    let cases = without_repeats(context, cases);
    let (mut kept, mut ending): (Vec<&SetCase>, _) = (cases.iter().collect(), Ending::of(&tally));
    if settings.keeps_smallest {
        let (targets, sizes) =
            (all_targets(context, &cases, wrong)?, cases.iter().map(|case| case.case.size()));
        let cover = smallest_cover(&targets, &sizes.collect::<Vec<_>>());
        // The samples belong to the statement, so they stay whatever they catch.
        kept = (0..cases.len())
            .filter(|index| cover.contains(index) || cases[*index].is_sample())
            .map(|index| &cases[index])
            .collect();
        context.console.say(view::summary(&cases, &targets, 0));
        if targets
            .iter()
            .any(|target| target.kind == TargetKind::Program && target.exposed_by.is_empty())
        {
            ending = Ending::Failed;
        }
    }

    let (files, guard) =
        (pack::files(settings.package, &kept), Guard::new(&listing, &context.threads, false));
    interrupt::watch();
    let output = &settings.output;
    if is_zip(output) && !output.is_dir() {
        let bytes = pack::zip(&files)?;
        check_place(output, &bytes, settings, &guard)?;
        write_file(output, &bytes, Existing::Replace).map_err(cannot_write(output))?;
    } else {
        write_folder(context, &files, settings, &guard)?;
    }
    context.console.say(format_args!(
        "packed {} of {} into {}",
        kept.len(),
        counted(tally.cases, "case"),
        escape_path(output)
    ));
    Ok(ending)
}

fn without_repeats(context: &Context, cases: Vec<SetCase>) -> Vec<SetCase> {
    let name = |index: usize| &cases[index].name;
    let originals = originals(&cases);
    let mut repeats =
        originals.iter().enumerate().filter_map(|(index, original)| Some((index, (*original)?)));
    for (index, original) in repeats.by_ref().take(REPEATS_SHOWN) {
        context.console.warn(format!(
            "{} is dropped: it is the same as {}",
            name(index),
            name(original)
        ));
    }
    if let more @ 1.. = repeats.count() {
        context.console.warn(format!("{} dropped", counted(more, "more duplicate")));
    }
    let groups = |is_repeat: bool| -> BTreeSet<String> {
        let members =
            cases.iter().zip(&originals).filter(|(_, original)| original.is_some() == is_repeat);
        members.map(|(case, _)| case.group.join("/")).filter(|group| !group.is_empty()).collect()
    };
    for group in groups(true).difference(&groups(false)) {
        context.console.alert(format!(
            "the group {} is left out, because all of its cases are repeats",
            escape_controls(group.as_bytes())
        ));
    }
    cases
        .into_iter()
        .zip(&originals)
        .filter(|(_, original)| original.is_none())
        .map(|(case, _)| case)
        .collect()
}

/// Everything is checked before anything is written.
fn write_folder(
    context: &Context,
    files: &[PackedFile],
    settings: &Settings,
    guard: &Guard<'_>,
) -> Result<()> {
    let paths: Vec<PathBuf> = files.iter().map(|file| settings.output.join(&file.path)).collect();
    if settings.output.exists() {
        ensure!(
            settings.output.is_dir(),
            "{} is a file; name a folder or a .zip",
            escape_path(&settings.output)
        );
        let (old, new) = (
            InputFinder::default().list(&[&settings.output], &context.threads)?,
            paths.iter().collect::<HashSet<_>>(),
        );
        // A `.ans` file would be read in place of the new `.out`.
        let hiding = paths
            .iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == "out"));
        if let Some(stale) = (0..old.input_count())
            .map(|input| old.input(input).path())
            .chain(hiding.map(|path| path.with_extension("ans")).filter(|path| path.exists()))
            .find(|path| !new.contains(path))
        {
            bail!(
                "{} would become part of the set, though it is not among these cases; pack into an empty folder",
                escape_path(&stale)
            );
        }
        paths.iter().zip(files).try_for_each(|(path, file)| {
            check_place(path, file.text.as_bytes(), settings, guard)
        })?;
    }
    let contents: Vec<(&Path, &[u8])> = paths
        .iter()
        .zip(files)
        .map(|(path, file)| (path.as_path(), file.text.as_bytes()))
        .collect();
    let (pairs, config) = contents.as_chunks::<2>();
    pairs.iter().try_for_each(|&pair| write_pair(pair, Existing::Replace))?;
    Ok(config.iter().try_for_each(|&(path, bytes)| {
        write_file(path, bytes, Existing::Replace).map_err(cannot_write(path))
    })?)
}

fn check_place(path: &Path, bytes: &[u8], settings: &Settings, guard: &Guard<'_>) -> Result<()> {
    if !path.exists() || path.is_file() && fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    ensure!(
        guard.protects(path).is_none(),
        "{} is an input, so it will not be replaced",
        escape_path(path)
    );
    ensure!(
        settings.existing == Existing::Replace,
        "{} exists and differs; use --force to replace it",
        escape_path(path)
    );
    Ok(())
}
