//! Which of a baseline's solutions each timed one is. A table has the paths as they were typed.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use foldhash::HashMap;

use crate::batch::names::{identity, readable_name};
use crate::batch::output::table::Format;

/// A solution has the rows under its own name, or else those of the same file, from the current
/// folder or the baseline's. If a recorded file is in neither, its folder has moved, and its rows
/// go to the one solution whose path ends as that one does.
pub fn pairs(
    timed: &[&[u8]],
    recorded: &BTreeSet<&str>,
    baseline: &Path,
) -> HashMap<Vec<u8>, String> {
    let places = |old: &str| {
        // A name that a spreadsheet would run has a quote before it.
        let old = Path::new(old.trim_start_matches('\''));
        [identity(old), identity(&baseline.with_file_name(old))]
    };
    let recorded = Vec::from_iter(recorded.iter().map(|&old| (old, places(old))));
    let path_of = |name: &[u8]| PathBuf::from(readable_name(name));
    let has_moved_to = |old: &str, name: &[u8]| {
        let new = path_of(name);
        new.exists()
            && (identity(&new).ends_with(steps(old.as_ref()))
                || Path::new(old).is_absolute() && Path::new(old).ends_with(steps(&new)))
    };
    let find = |name: &[u8]| {
        let written =
            readable_name(Format::Csv { with_bom: false }.text(name).as_str().trim().as_bytes());
        let real = identity(&path_of(name));
        let same = (recorded.iter().find(|(old, _)| *old == written))
            .or_else(|| recorded.iter().find(|(_, places)| places[0] == real))
            .or_else(|| recorded.iter().find(|(_, places)| places[1] == real));
        same.map(|(old, _)| *old).or_else(|| {
            let gone =
                recorded.iter().filter(|(_, places)| !places.iter().any(|place| place.exists()));
            let moved =
                Vec::from_iter(gone.map(|(old, _)| *old).filter(|old| has_moved_to(old, name)));
            let [old] = moved[..] else { return None };
            (timed.iter().filter(|other| has_moved_to(old, other)).count() == 1).then_some(old)
        })
    };
    timed.iter().filter_map(|&name| Some((name.to_owned(), find(name)?.to_owned()))).collect()
}

/// A path without the dots that it starts with.
fn steps(path: &Path) -> PathBuf {
    path.components()
        .skip_while(|step| matches!(step, Component::CurDir | Component::ParentDir))
        .collect()
}
