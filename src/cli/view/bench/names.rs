//! The words that the text and the plots share.

use crate::bench::results::{Series, Timed};
use crate::bench::statistics::Growth;
use crate::bench::workload::Set;
use crate::cli::view::words::message;
use crate::engine::text::escape_controls;
use crate::grader::programs::judge::Verdict;

/// A name in a plot has room for this many.
const NAME_CHARACTERS: usize = 30;

/// Milliseconds in the unit that suits them.
pub fn time(milliseconds: f64) -> String {
    match milliseconds {
        ..0.1 => format!("{:.2} µs", milliseconds * 1e3),
        _ => format!("{milliseconds:.3} ms"),
    }
}

pub fn timed(timed: &Timed) -> String {
    match timed {
        Timed::Solution(name) => escape_controls(name).into_owned(),
        engine => message!("bench-engine", backend = engine.backend()),
    }
}

/// Names that fit a plot and still differ. A long one keeps its file name, and the folders that
/// tell it from others with that file name.
pub fn shortened(names: &[String]) -> Vec<String> {
    let short = |name: &String| {
        let (folders, file) = name.rsplit_once('/').unwrap_or(("", name));
        if name.chars().count() <= NAME_CHARACTERS {
            return name.clone();
        }
        let namesakes = || names.iter().filter(|other| other.rsplit('/').next() == Some(file));
        let tells = |step: &str| !namesakes().all(|other| other.split('/').any(|own| own == step));
        let steps = folders.split('/').filter(|_| !folders.is_empty());
        let mut steps = Vec::from_iter(steps.map(|step| if tells(step) { step } else { "…" }));
        steps.dedup_by(|a, b| *a == "…" && *b == "…");
        steps.push(file);
        let letters = Vec::from_iter(steps.join("/").chars());
        match letters.len().checked_sub(NAME_CHARACTERS) {
            Some(extra @ 1..) => ['…'].iter().chain(&letters[extra + 1..]).collect(),
            _ => String::from_iter(letters),
        }
    };
    let all = Vec::from_iter(names.iter().map(short));
    let distinct = |(own, name): (&String, &String)| {
        if all.iter().filter(|other| *other == own).count() > 1 {
            name.clone()
        } else {
            own.clone()
        }
    };
    all.iter().zip(names).map(distinct).collect()
}

/// Where it failed, if it did. Its times up to there would show too little growth.
pub fn growth(series: &Series<'_>, key: &str) -> Option<String> {
    if let Some((size, lost)) = series.lost {
        let (size, verdict) = (size.to_string(), lost.judged.verdict);
        return Some(match verdict {
            Verdict::TimeLimit => message!("bench-timed-out", key = key, size = size),
            _ => message!("bench-lost", verdict = verdict.name(), key = key, size = size),
        });
    }
    Some(match Growth::of(&series.points)? {
        Growth::Flat => message!("bench-flat"),
        Growth::Power(..0.3) => message!("bench-slowly"),
        Growth::Power(power) => message!("bench-power", key = key, power = format!("{power:.1}")),
        Growth::Exponential(factor) => {
            message!("bench-exponential", factor = format!("{factor:.2}"), key = key)
        }
    })
}

/// Such as `1.25x` or `120x`.
pub fn ratio(ratio: f64) -> String {
    format!("{ratio:.*}x", if ratio < 10.0 { 2 } else { 0 })
}

pub fn headings(id: &str) -> Vec<String> {
    message!(id).split('|').map(String::from).collect()
}

/// Such as `5 tail cases k=100`.
pub fn title(set: &Set) -> String {
    joined([message!("bench-set", count = set.count, problem = set.problem.name()), set.size()])
}

/// Such as `tail k=100`.
pub fn in_short(set: &Set) -> String {
    joined([set.problem.name().to_owned(), set.size()])
}

/// With a space between those that are not empty.
pub fn joined(words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_paths_keep_their_file_names_and_what_tells_them_apart() {
        let names = ["ann/week-12/solution/main.cpp", "bob/week-12/solution/main.cpp", "x.py"]
            .map(|end| format!("/home/course/2026/autumn/handed-in/{end}"));
        assert_eq!(shortened(&names[..2]), ["…/ann/…/main.cpp", "…/bob/…/main.cpp"]);
        let all = shortened(&names);
        assert!(all[0].ends_with("/main.cpp") && all[0] != all[1] && all[2] == "…/x.py", "{all:?}");
        assert!(all.iter().all(|name| name.chars().count() <= NAME_CHARACTERS), "{all:?}");
    }
}
