//! What a set of cases would catch, and few of its cases that still catch all of that.

use std::cmp::Reverse;

use rayon::prelude::*;

use crate::batch::sets::legal::SetCase;
use crate::engine::{Answer, Case, Problem};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TargetKind {
    Mistake,
    Property,
    Program,
}

/// Something that a good set exposes.
pub struct Target {
    pub problem: Problem,
    pub kind: TargetKind,
    pub name: Vec<u8>,
    /// The indexes of the cases that expose it, in order.
    pub exposed_by: Vec<usize>,
}

/// The known mistakes and the properties of each problem among the cases.
pub fn targets(cases: &[(&Case, &Answer)]) -> Vec<Target> {
    let mut targets = Vec::new();
    for problem in Problem::ALL {
        let own: Vec<usize> =
            (0..cases.len()).filter(|&index| cases[index].0.problem() == problem).collect();
        let Some(&first) = own.first() else { continue };
        let mistakes = problem.mistakes();
        let exposes = |&index: &usize| -> Vec<bool> {
            let (case, answer) = cases[index];
            let wrong = case.answers_with(&mistakes).into_iter().map(|printed| printed != *answer);
            wrong.chain(case.properties().into_iter().map(|(_, holds)| holds)).collect()
        };
        let table: Vec<Vec<bool>> = own.par_iter().map(exposes).collect();
        let properties = cases[first]
            .0
            .properties()
            .into_iter()
            .map(|(name, _)| (TargetKind::Property, name.to_owned()));
        let names =
            mistakes.iter().map(|mistake| (TargetKind::Mistake, mistake.name())).chain(properties);
        targets.extend(names.enumerate().map(|(column, (kind, name))| {
            let exposed_by = own
                .iter()
                .zip(&table)
                .filter(|(_, row)| row[column])
                .map(|(&index, _)| index)
                .collect();
            Target { problem, kind, name: name.into(), exposed_by }
        }));
    }
    targets
}

/// Greedy: each case is the one that exposes most of what is left, and of those the smallest.
/// Each of `targets` is the cases that expose it. Gives indexes in order.
fn smallest_cover(targets: &[Vec<usize>], sizes: &[usize]) -> Vec<usize> {
    let exposes = |target: &[usize], case: usize| target.binary_search(&case).is_ok();
    let mut left: Vec<&Vec<usize>> = targets.iter().filter(|target| !target.is_empty()).collect();
    let mut chosen = Vec::new();
    while !left.is_empty() {
        let mut gains = vec![0; sizes.len()];
        left.iter().copied().flatten().for_each(|&case| gains[case] += 1);
        let Some(best) = (0..sizes.len()).min_by_key(|&case| (Reverse(gains[case]), sizes[case]))
        else {
            break;
        };
        left.retain(|target| !exposes(target, best));
        chosen.push(best);
    }
    // Later choices can make an earlier one needless.
    for case in chosen.clone() {
        let has_another = |target: &Vec<usize>| {
            chosen.iter().any(|&other| other != case && exposes(target, other))
        };
        if targets.iter().filter(|target| exposes(target, case)).all(has_another) {
            chosen.retain(|&other| other != case);
        }
    }
    chosen.sort_unstable();
    chosen
}

/// Few of a group's cases that catch all that the whole group does, and at least one. Both are
/// indexes of `cases`, in order.
pub fn smallest_set(cases: &[SetCase], group: &[usize], targets: &[Target]) -> Vec<usize> {
    let within = |target: &Target| {
        let exposes = |&member: &usize| target.exposed_by.binary_search(&group[member]).is_ok();
        (0..group.len()).filter(exposes).collect()
    };
    let needs = targets.iter().map(within).chain([(0..group.len()).collect()]);
    let sizes: Vec<usize> = group.iter().map(|&index| cases[index].case.size()).collect();
    smallest_cover(&Vec::from_iter(needs), &sizes).into_iter().map(|member| group[member]).collect()
}
