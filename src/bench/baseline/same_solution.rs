//! Which of a baseline's solutions each timed one is. A table has the paths as they were typed.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use foldhash::HashMap;

use crate::batch::names::{identity, readable_name};
use crate::batch::output::table::Format;

/// A command has the rows under its own words. A file has those of the same file, if the recorded
/// files of its name are all there, from the current folder or the baseline's. Otherwise they have
/// moved, and it has those of the one path that ends as its own does.
pub fn pairs(
    timed: &[&[u8]],
    recorded: &BTreeSet<&str>,
    baseline: &Path,
) -> HashMap<Vec<u8>, String> {
    // A name that a spreadsheet would run has a quote before it.
    let old_path = |old: &str| PathBuf::from(old.trim_start_matches('\''));
    let new_path = |name: &[u8]| PathBuf::from(readable_name(name));
    let has_moved_to = |old: &str, name: &[u8]| {
        let (old, new) = (old_path(old), new_path(name));
        identity(&new).ends_with(steps(&old)) || old.is_absolute() && old.ends_with(steps(&new))
    };
    let find = |name: &[u8]| {
        let (new, written) = (new_path(name), Format::Csv { with_bom: false }.text(name));
        if !new.exists() {
            return recorded.get(&*readable_name(written.as_str().trim().as_bytes())).copied();
        }
        let real = identity(&new);
        let is_namesake = |old: &&str| {
            old_path(old).file_name() == new.file_name() || identity(&old_path(old)) == real
        };
        let namesakes = Vec::from_iter(recorded.iter().copied().filter(is_namesake));
        let mut folders = [Path::new(""), baseline.parent().unwrap_or(baseline)]
            .into_iter()
            .filter(|folder| namesakes.iter().all(|old| folder.join(old_path(old)).exists()))
            .peekable();
        if folders.peek().is_some() {
            return folders.find_map(|folder| {
                namesakes.iter().copied().find(|old| identity(&folder.join(old_path(old))) == real)
            });
        }
        let [old] =
            Vec::from_iter(namesakes.iter().copied().filter(|old| has_moved_to(old, name)))[..]
        else {
            return None;
        };
        (timed.iter().filter(|other| has_moved_to(old, other)).count() == 1).then_some(old)
    };
    timed.iter().filter_map(|&name| Some((name.to_owned(), find(name)?.to_owned()))).collect()
}

/// A path without the dots that it starts with.
fn steps(path: &Path) -> PathBuf {
    path.components()
        .skip_while(|step| matches!(step, Component::CurDir | Component::ParentDir))
        .collect()
}
