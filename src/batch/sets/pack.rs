//! The files of a judge's package. The same cases give the same bytes.
//!
//! The cases fall into `subtasks`, which get `names`. The `config` is made from the `earlier`
//! package's, and `write` puts it all in a folder or a zip.

pub mod config;
pub mod earlier;
mod names;
mod setting;
pub mod subtasks;
pub mod write;

use anyhow::{Result, ensure};
use foldhash::HashSet;

use super::error::SetError;
use super::legal::SetCase;
use crate::batch::inputs::Package;
use config::{Config, Placed};
use earlier::{Earlier, Files};
use subtasks::Subtask;

pub struct PackedFile {
    pub path: String,
    pub text: String,
}

pub struct Contents {
    /// Each input and its answer.
    pub cases: Vec<[PackedFile; 2]>,
    pub others: Files,
    /// Whether the cases came from a package whose config no longer fits them.
    pub loses_scores: bool,
}

impl Contents {
    pub fn new(
        config: &Config,
        set: &[SetCase],
        subtasks: &[Subtask],
        earlier: &Earlier,
        are_points_new: bool,
    ) -> Result<Self> {
        let package = config.package;
        if package == Package::Swea {
            let cases = vec![counted(subtasks[0].cases.iter().map(|&index| &set[index]))];
            return Ok(Self { cases, others: earlier.added(&[]), loses_scores: false });
        }
        let total = subtasks.iter().map(|subtask| subtask.cases.len()).sum();
        let (mut cases, mut placed) = (Vec::new(), Vec::new());
        let folders = names::folders(package, subtasks, !config.points.is_empty());
        for (subtask, folders) in subtasks.iter().zip(folders) {
            let (mut paths, mut taken) = (Vec::new(), HashSet::default());
            for (in_group, case) in subtask.cases.iter().map(|&index| &set[index]).enumerate() {
                let name = (case.file_name.as_deref())
                    .and_then(|file| names::own_name(package, file))
                    .filter(|name| taken.insert(name.to_lowercase()));
                let [input, answer] = package.paths(&folders, name, [in_group, cases.len()], total);
                paths.push([input.clone(), answer.clone()]);
                cases.push([
                    PackedFile { path: input, text: case.case.to_string() },
                    PackedFile { path: answer, text: format!("{}\n", case.answer) },
                ]);
            }
            placed.push(Placed { subtask, folders, paths });
        }
        let moves = placed.iter().filter(|_| package == Package::Kattis);
        let moves = moves.map(|new| [&*set[new.subtask.cases[0]].group, &*new.folders]);
        let mut others = earlier.added(&Vec::from_iter(moves));
        let keeps_scores =
            !are_points_new && earlier.is_source_of(cases.iter().map(|[input, _]| &*input.path));
        let text_of = |path: &str| others.get(path).cloned().or_else(|| earlier.in_place(path));
        let written = config.files(&placed, keeps_scores, &text_of)?;
        others.extend(written);
        let loses_scores = earlier.has_source()
            && !keeps_scores
            && config.points.is_empty()
            && package != Package::Kattis;
        ensure!(
            !loses_scores || !earlier.has_groups_without_folders(),
            SetError::GroupsOnlyInConfig
        );
        Ok(Self { cases, others, loses_scores })
    }
}

fn counted<'a>(cases: impl ExactSizeIterator<Item = &'a SetCase>) -> [PackedFile; 2] {
    let [input, answer] = Package::Swea.paths(&[], None, [0, 0], 1);
    let (mut inputs, mut answers) = (format!("{}\n", cases.len()), String::new());
    for (number, case) in (1..).zip(cases) {
        inputs += &case.case.to_string();
        answers += &format!("#{number} {}\n", case.answer);
    }
    [PackedFile { path: input, text: inputs }, PackedFile { path: answer, text: answers }]
}
