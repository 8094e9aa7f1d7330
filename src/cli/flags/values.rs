//! Reading the values of flags.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::batch::Status;
use crate::batch::inputs::{Package, Shard};
use crate::batch::names::readable_name;
use crate::engine::message::{Message, unworded};
use crate::engine::simd::Backend;
use crate::engine::{Problem, Profile};
use crate::grader::games::Rounds;
use crate::grader::programs::judge::Style;

/// `None` is the fastest that the CPU has.
#[derive(Clone, Copy)]
pub struct BackendChoice(pub Option<Backend>);

/// Keeps clap's traits off the library's types, so that the library does not depend on clap.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &[(&'static str, T, &'static str)],
) -> impl TypedValueParser<Value = T> + use<T> {
    let names = choices.iter().map(|&(name, _, help)| PossibleValue::new(name).help(help));
    let parser = PossibleValuesParser::new(names);
    let choices = choices.to_vec();
    parser.try_map(move |name| {
        choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1).ok_or("unknown value")
    })
}

/// `None` is a problem of the user's own.
#[derive(Clone, Copy)]
pub struct ProblemChoice(pub Option<Problem>);

fn problems() -> [PossibleValue; Problem::ALL.len()] {
    Problem::ALL.map(|problem| {
        let help = match problem {
            Problem::Shark => "Baekjoon 23290",
            Problem::Pacman => "Codetree's form of the same game",
            Problem::Tail => "Codetree tail-catch-play",
        };
        let other_names = problem.other_names();
        PossibleValue::new(problem.name())
            .aliases(other_names.iter().copied())
            .help(format!("{help}; also {}", other_names.join(" or ")))
    })
}

pub fn problem() -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(problems()).try_map(|name| name.parse::<Problem>())
}

pub fn any_problem() -> impl TypedValueParser<Value = ProblemChoice> {
    let other =
        PossibleValue::new("other").help("Your own problem, with an answer file for each input");
    PossibleValuesParser::new(problems().into_iter().chain([other]))
        .map(|name| ProblemChoice(name.parse().ok()))
}

pub fn points(text: &str) -> Result<(String, f64), Message> {
    let (group, points) = text.rsplit_once('=').unwrap_or_default();
    let points = points
        .trim()
        .parse()
        .ok()
        .filter(|points: &f64| (0.0..=1e9).contains(points) && !group.trim().is_empty());
    Ok((readable_name(group.trim().as_bytes()), points.ok_or(unworded!("expected-points"))?))
}

pub fn profile() -> impl TypedValueParser<Value = Profile> {
    one_of(&[
        ("mixed", Profile::Mixed, "Any legal size, with some small, max and edge cases"),
        ("small", Profile::Small, "Few enough rounds to follow by hand"),
        ("max", Profile::Max, "The largest legal size"),
        ("edge", Profile::Edge, "Trapped fish, ties, empty paths, full rails, k around 4n"),
        ("beyond", Profile::Beyond, "Outside the judge's limits"),
    ])
}

pub fn package() -> impl TypedValueParser<Value = Package> {
    one_of(&[
        ("plain", Package::Plain, "1.in and 1.out"),
        ("kattis", Package::Kattis, "data/secret/01.in and 01.ans, with problem.yaml"),
        ("polygon", Package::Polygon, "tests/01 and 01.a, with problem.xml"),
        ("dmoj", Package::Dmoj, "1.in and 1.out, with init.yml"),
        ("cms", Package::Cms, "input/input0.txt and output/output0.txt, with task.yaml"),
        ("swea", Package::Swea, "One counted input.txt, and a numbered output.txt"),
    ])
}

pub fn style() -> impl TypedValueParser<Value = Style> {
    one_of(&[
        ("boj", Style::Boj, "One case a run, and the bare answer"),
        ("swea", Style::Swea, "T, then T cases, and lines such as \"#1 42\""),
    ])
}

/// One of a command's own statuses, or of those that any row can have.
pub fn status(own: &[Status]) -> impl TypedValueParser<Value = Status> + use<> {
    let all = [own, &[Status::Invalid, Status::Unreadable]].concat();
    PossibleValuesParser::new(all.iter().map(|status| status.name())).try_map(move |name| {
        all.iter().copied().find(|status| status.name() == name).ok_or("unknown status")
    })
}

pub fn size(text: &str) -> Result<(String, RangeInclusive<u32>), Message> {
    let (name, range) = text.split_once('=').unwrap_or_default();
    let (least, most) = range.split_once("..").unwrap_or((range, range));
    match (least.trim().parse(), most.trim_start_matches('=').trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok((name.trim().to_owned(), least..=most)),
        _ => Err(unworded!("expected-size")),
    }
}

/// The values come back in rising order, each once.
pub fn sweep(text: &str) -> Result<(String, Vec<u32>), Message> {
    let (name, values) = text.split_once('=').unwrap_or_default();
    let values =
        values.split(',').map(|value| value.trim().parse().ok().filter(|&value| value > 0));
    let values: std::collections::BTreeSet<u32> =
        values.collect::<Option<_>>().ok_or(unworded!("expected-sweep"))?;
    Ok((name.trim().to_owned(), values.into_iter().collect()))
}

pub fn tolerance(text: &str) -> Result<f64, Message> {
    text.parse()
        .ok()
        .filter(|error| (0.0..1.0).contains(error))
        .ok_or(unworded!("expected-tolerance"))
}

pub fn percent(text: &str) -> Result<f64, Message> {
    let percent = text.trim_end_matches('%').parse().ok();
    percent
        .filter(|percent: &f64| percent.is_finite() && *percent >= 0.0)
        .ok_or(unworded!("expected-percent"))
}

pub fn backend() -> impl TypedValueParser<Value = BackendChoice> {
    one_of(&[
        ("auto", BackendChoice(None), "The fastest that this CPU has"),
        ("avx512", BackendChoice(Some(Backend::Avx512)), "Intel from Ice Lake, AMD from Zen 4"),
        ("avx2", BackendChoice(Some(Backend::Avx2)), "Most x86-64 CPUs"),
        ("portable", BackendChoice(Some(Backend::Portable)), "Any CPU: SSE2 or NEON"),
    ])
}

pub fn shard(text: &str) -> Result<Shard, Message> {
    let numbers = text
        .split_once('/')
        .and_then(|(nth, count)| Some((nth.parse().ok()?, count.parse().ok()?)));
    let (nth, count): (NonZeroUsize, NonZeroUsize) =
        numbers.filter(|(nth, count)| nth <= count).ok_or(unworded!("expected-shard"))?;
    Ok(Shard { index: nth.get() - 1, count })
}

pub fn extension(text: &str) -> Result<String, Message> {
    let extension = text.strip_prefix('.').unwrap_or(text);
    let is_allowed = |character: char| character.is_alphanumeric() || "._-".contains(character);
    if extension.is_empty() || !extension.chars().all(is_allowed) {
        return Err(unworded!("expected-extension"));
    }
    Ok(extension.to_owned())
}

pub fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok().filter(|seconds: &f64| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(unworded!("expected-seconds"))
}

pub fn rounds(text: &str) -> Result<Rounds, Message> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let last = if last.is_empty() { Ok(u32::MAX) } else { last.parse() };
    match (first.parse(), last) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err(unworded!("expected-rounds")),
    }
}
