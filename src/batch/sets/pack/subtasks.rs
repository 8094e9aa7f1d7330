//! A set's groups as a judge takes them: in order, each with its cases and its points.

use anyhow::Result;
use foldhash::HashMap;

use crate::batch::inputs::{Package, natural_order};
use crate::batch::sets::groups::groups;
use crate::batch::sets::legal::{SAMPLE, SetCase};

pub struct Subtask {
    /// Its name, in steps. It has none if its cases are in no subfolder.
    pub steps: Vec<String>,
    pub is_sample: bool,
    pub points: f64,
    /// Indexes into the set, in order.
    pub cases: Vec<usize>,
}

/// The samples come first, and the rest in natural order. A case is in a subtask only once, so
/// this also gives each repeat that was dropped, with the case that it repeats. With
/// `keeps_repeats`, the subtasks are those of a config, which may share the case.
pub fn subtasks(
    package: Package,
    cases: &[SetCase],
    points: &[(String, f64)],
    keeps_repeats: bool,
) -> Result<(Vec<Subtask>, Vec<[usize; 2]>)> {
    let (sample, mut points) = ([SAMPLE.to_owned()], points.to_vec());
    let has_points = !points.is_empty();
    if has_points
        && cases.iter().any(SetCase::is_sample)
        && points.iter().all(|(name, _)| name.trim_matches('/') != SAMPLE)
    {
        points.push((SAMPLE.to_owned(), 0.0));
    }
    let places = cases.iter().map(|case| {
        let folders = match package {
            Package::Swea => &[][..],
            // Kattis allows no groups among the samples.
            _ if case.is_sample() && (has_points || package == Package::Kattis) => &sample,
            _ if has_points => &case.folders,
            _ => &case.group,
        };
        (folders, case.name.as_bytes())
    });
    let groups = groups(places, &points)?;
    let (is_alone, mut all, mut repeats) = (groups.len() == 1, Vec::new(), Vec::new());
    for mut group in groups {
        let mut first = HashMap::default();
        group.tests.retain(|&index| {
            let original = *first.entry(&cases[index].case).or_insert(index);
            let stays = original == index || keeps_repeats;
            repeats.extend((!stays).then_some([index, original]));
            stays
        });
        let steps: Vec<String> =
            group.name.split('/').filter(|step| !step.is_empty()).map(String::from).collect();
        let is_sample = steps.starts_with(&sample);
        let usual = if is_sample && !is_alone { 0.0 } else { group.tests.len() as f64 };
        let points = group.points.unwrap_or(usual);
        all.push(Subtask { steps, is_sample, points, cases: group.tests });
    }
    all.sort_by(|a, b| {
        let steps = a.steps.iter().zip(&b.steps);
        let first =
            steps.map(|(a, b)| natural_order(a.as_bytes(), b.as_bytes())).find(|o| o.is_ne());
        b.is_sample.cmp(&a.is_sample).then(first.unwrap_or(a.steps.len().cmp(&b.steps.len())))
    });
    Ok((all, repeats))
}
