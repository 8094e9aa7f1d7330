//! What a package calls its folders and cases. A name stays as it is wherever the judge allows.

use std::sync::LazyLock;

use foldhash::HashSet;
use regex_lite::{Captures, Regex};

use super::subtasks::Subtask;
use crate::batch::inputs::Package;

const SECRET: &str = "secret";

static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]+").expect("it is valid"));
/// Such as `0001`, `input3` or `2.in`.
static ONLY_A_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)^(?:input|in|<?stdin>?|[0-9._ -])*$").expect("it is valid"));

/// The folders of each subtask. For Kattis they start with `sample` or `secret`.
pub fn folders(package: Package, subtasks: &[Subtask], has_points: bool) -> Vec<Vec<String>> {
    let mut all: Vec<Vec<String>> = subtasks.iter().map(|subtask| subtask.steps.clone()).collect();
    if package != Package::Kattis {
        if package != Package::Plain {
            rename(&mut all, 0, false);
        }
        return all;
    }
    let secret = &mut all[subtasks.partition_point(|subtask| subtask.is_sample)..];
    let (is_alone, is_placed) = (
        secret.len() == 1,
        secret.iter().all(|steps| steps.first().is_some_and(|first| first == SECRET)),
    );
    for steps in secret.iter_mut() {
        // A folder with points cannot hold another, so those all lie side by side.
        if is_placed && (!has_points || is_alone || steps.len() > 1) {
            steps.remove(0);
        }
        if has_points && steps.len() > 1 {
            *steps = vec![steps.join("-")];
        }
    }
    rename(secret, 0, true);
    secret.iter_mut().for_each(|steps| steps.insert(0, SECRET.to_owned()));
    all
}

/// Gives plain names to the folders at `depth` and below. Those side by side stay different, and
/// if the judge `sorts` them letter by letter, they stay in their order.
fn rename(paths: &mut [Vec<String>], depth: usize, sorts: bool) {
    let siblings = paths.chunk_by_mut(|a, b| a.get(depth) == b.get(depth));
    let mut siblings: Vec<_> = siblings.filter(|same| same[0].len() > depth).collect();
    let names: Vec<String> = siblings.iter().map(|same| plain(&same[0][depth])).collect();
    let digits = names.iter().flat_map(|name| NUMBER.find_iter(name)).map(|run| run.len()).max();
    let pad = |run: &Captures<'_>| format!("{:0>1$}", &run[0], digits.unwrap_or(0));
    let padded = names.iter().map(|name| NUMBER.replace_all(name, pad).into_owned()).collect();
    let width = names.len().to_string().len();
    let numbered = (1..).zip(&names).map(|(nth, name)| format!("{nth:0width$}-{name}")).collect();
    let will_do = |names: &Vec<String>| {
        HashSet::from_iter(names.iter().map(|name| name.to_lowercase())).len() == names.len()
            && (!sorts || names.is_sorted())
    };
    let chosen = [names, padded].into_iter().find(will_do).unwrap_or(numbered);
    for (same, name) in siblings.iter_mut().zip(chosen) {
        same.iter_mut().for_each(|steps| steps[depth].clone_from(&name));
        rename(same, depth + 1, sorts);
    }
}

/// Judges take only plain names, so any other character is written as its number.
fn plain(name: &str) -> String {
    let plain = |(at, character): (usize, char)| match character {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => character.to_string(),
        '-' if at > 0 => character.to_string(),
        ' ' | '.' | '-' => "_".to_owned(),
        _ => format!("u{:x}", u32::from(character)),
    };
    name.char_indices().map(plain).collect()
}

/// The file's name without its extension, if that is more than a number and the layout allows it.
pub fn own_name(package: Package, file_name: &str) -> Option<&str> {
    let mut stem = file_name;
    for extension in ["gz", "txt", "in"] {
        let rest = stem.rsplit_once('.').filter(|(_, last)| last.eq_ignore_ascii_case(extension));
        stem = rest.map_or(stem, |(rest, _)| rest);
    }
    let is_allowed = |character: char| match package {
        Package::Plain | Package::Dmoj => !character.is_control() && character != '\\',
        Package::Kattis => character.is_ascii_alphanumeric() || "_.-".contains(character),
        Package::Polygon | Package::Cms | Package::Swea => false,
    };
    (stem.chars().all(is_allowed) && !stem.starts_with(['.', '-']) && !ONLY_A_NUMBER.is_match(stem))
        .then_some(stem)
}
