//! Which answer file belongs to which input.
//!
//! It is the file that the input's layout names, in any letter case. Among files that somebody
//! hands in, an input with no such file gets the one whose name fits it best.

mod loose;

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use hashbrown::HashTable;
use rayon::prelude::*;

use super::compare::same_tokens;
use crate::batch::inputs::error::ReadError;
use crate::batch::inputs::layout::{Layout, Role};
use crate::batch::inputs::listing::{FileRef, ListedFile, Listing, Origin, label_of, os_str};
use crate::batch::inputs::package::is_counted_input;
use crate::batch::inputs::{InputFinder, Opener, natural};
use crate::batch::names::{first_few, readable_name};
use crate::batch::threads::Threads;
use crate::engine::message::{Message, unworded};
use loose::{InputNames, answers_a_twin, may_be_an_answer};

const MATCHES_IN_TASK: usize = 1024;

/// Where answer files are kept, and how they are named.
#[derive(Clone, Copy, Default)]
pub struct AnswerPlace<'a> {
    /// A folder or zip that mirrors the inputs' paths. `None` is beside the inputs.
    pub root: Option<&'a Path>,
    pub extension: Option<&'a str>,
    /// Whether `root` is somebody's work to be marked, whose names may be loose.
    pub is_handed_in: bool,
}

pub struct Pairing<'a> {
    inputs: &'a Listing,
    place: AnswerPlace<'a>,
    /// The files under `place.root`, or in answer folders that listing the inputs did not reach.
    elsewhere: Listing,
    /// For each input, the answer file that exists, as an index into `candidates`.
    found: Vec<Option<u32>>,
    /// For some inputs with none: the files that fit it equally well, and differ.
    rivals: HashMap<usize, Vec<u32>>,
    /// Two inputs that the layouts give the same handed-in file. Neither gets it.
    pub shared: Option<[usize; 2]>,
}

impl<'a> Pairing<'a> {
    pub fn new(inputs: &'a Listing, place: AnswerPlace<'a>, threads: &Threads) -> Result<Self> {
        let (elsewhere, found, rivals) = Default::default();
        let mut pairing = Self { inputs, place, elsewhere, found, rivals, shared: None };
        match place.root {
            Some(root) if root.exists() => {
                pairing.elsewhere = InputFinder::default().list_by_name(&[root], threads)?;
                if let Some(cause) = pairing.elsewhere.failure() {
                    bail!(ReadError::CannotRead {
                        file: root.to_owned(),
                        cause: io::Error::other(cause.clone())
                    });
                }
                // A name like `1.txt` looks like an input, but here it can only be an answer.
                let lookalikes = std::mem::take(&mut pairing.elsewhere.inputs);
                pairing.elsewhere.others.extend(lookalikes);
            }
            Some(_) => {}
            None => pairing.list_answer_folders(),
        }
        pairing.found = threads.pool().install(|| pairing.match_files());
        if place.is_handed_in {
            pairing.drop_shared();
            threads.pool().install(|| pairing.match_loosely());
        }
        Ok(pairing)
    }

    /// The input's answer file, or where a new one belongs.
    pub fn path(&self, input: usize) -> PathBuf {
        if let Some(file) = self.found(input) {
            return file.path();
        }
        let entry = &self.inputs.inputs[input];
        let folder = self.inputs.folder(entry);

        let is_kattis = self.inputs.is_in_kattis_group(folder);
        let (layout, extension, mut name) =
            (Layout::of(entry.role), self.place.extension, Vec::new());
        let choice = layout.new_answer_choice(is_kattis, extension);
        layout.answer_name(choice, entry.name(&folder.names), extension, &mut name);
        self.answer_folder(entry).join(os_str(&name))
    }

    pub fn label(&self, input: usize) -> Vec<u8> {
        label_of(&self.path(input))
    }

    /// Whether the file with this real path is an input's answer file.
    pub fn has_answer_file(&self, real: &Path) -> bool {
        let mut found = (0..self.found.len()).filter_map(|input| self.found(input));
        found.any(|file| file.is(real))
    }

    /// Whether the input is named as SWEA names its one counted file.
    pub fn is_counted_input(&self, input: usize) -> bool {
        is_counted_input(self.inputs.input(input).name())
    }

    /// Says which files could each be the input's answer file, if several could and they differ.
    pub fn ambiguity(&self, input: usize) -> Option<Message> {
        let files = self.rivals.get(&input)?.iter().map(|&index| self.candidate(index as usize));
        let paths = files.map(|file| label_of(&file.folder().below.join(os_str(file.name()))));
        Some(unworded!("ambiguous-answer", files = first_few(paths)))
    }

    /// The files that are named like answers and belong to no input.
    pub fn unpaired(&self) -> Vec<Vec<u8>> {
        let unpaired = self.unclaimed(&self.found).map(|index| self.candidate(index));
        let answers = unpaired.filter(|candidate| candidate.file.role == Role::Answer);
        let mut labels: Vec<_> = answers.map(|file| label_of(&file.path())).collect();
        labels.sort_by(|a, b| natural::compare(a, b));
        labels
    }

    fn list_answer_folders(&mut self) {
        let mut listed = HashSet::default();
        for entry in self.inputs.inputs.chunk_by(shares_answer_folder).map(|run| &run[0]) {
            let folder = self.inputs.folder(entry);
            let answers = self.answer_folder(entry);
            let is_outside = match folder.origin {
                Origin::Named => true,
                Origin::Walked => folder.is_top() && answers != folder.path,
                _ => false,
            };
            if is_outside && listed.insert(answers.clone()) {
                self.elsewhere.add_answer_folder(&answers, matches!(folder.origin, Origin::Walked));
            }
        }
    }

    fn match_files(&self) -> Vec<Option<u32>> {
        let mut found = self.match_exactly();
        if found.iter().all(Option::is_some) {
            return found;
        }
        // Another letter case or form of Korean letters will do, unless the file is exactly what some other input wants.
        let folded = |path: PathBuf| readable_name(&label_of(&path)).to_ascii_lowercase();
        let mut spare: Vec<usize> = self.unclaimed(&found).collect();
        spare.sort_by_key(|&index| self.candidate(index).name());
        let spare: HashMap<String, u32> = spare
            .into_iter()
            .map(|index| (folded(self.candidate(index).path()), index as u32))
            .collect();
        if !spare.is_empty() {
            let unpaired =
                found.par_iter_mut().zip(&self.inputs.inputs).filter(|(found, _)| found.is_none());
            unpaired.for_each_init(Vec::new, |name, (found, entry)| {
                let folder = self.answer_folder(entry);
                *found = self.find_answer(entry, name, |name| {
                    spare.get(&folded(folder.join(os_str(name)))).copied()
                });
            });
        }
        found
    }

    fn drop_shared(&mut self) {
        let mut owners = vec![None; self.elsewhere.others.len()];
        for input in 0..self.found.len() {
            if let Some(file) = self.found[input]
                && let Some(earlier) = owners[file as usize].replace(input)
            {
                self.shared.get_or_insert([earlier, input]);
                (self.found[earlier], self.found[input]) = (None, None);
            }
        }
    }

    /// Each spare file goes to the input that it fits best, and each input keeps its best files.
    fn match_loosely(&mut self) {
        let is_no_copy =
            |(input, file): (usize, &Option<u32>)| file.filter(|&file| !self.is_copy(file, input));
        self.found = self.found.par_iter().enumerate().map(is_no_copy).collect();
        let may_answer =
            |&index: &usize| may_be_an_answer(self.candidate(index), self.place.extension);
        let spare: Vec<usize> = self.unclaimed(&self.found).filter(may_answer).collect();
        if spare.is_empty() || self.found.iter().all(Option::is_some) {
            return;
        }
        let names = InputNames::new(self.inputs);
        let left_out = HashSet::from_iter(self.inputs.others_with(Role::Other).map(FileRef::path));
        let claim = |index: usize| {
            let (input, fit) = names.best_for(self.candidate(index))?;
            let is_anothers =
                || answers_a_twin(self.candidate(index), self.inputs.input(input), &left_out);
            let is_wanted = self.found[input].is_none()
                && (fit.0 > 0 || !is_anothers())
                && !self.is_copy(index as u32, input);
            is_wanted.then(|| (input, Reverse(fit), self.candidate(index).path(), index as u32))
        };
        let mut claims: Vec<_> = spare.into_par_iter().filter_map(claim).collect();
        claims.sort_unstable();
        for own in claims.chunk_by(|a, b| a.0 == b.0) {
            let (input, best_fit, _, first) = own[0];
            let best: Vec<u32> =
                own.iter().take_while(|claim| claim.1 == best_fit).map(|claim| claim.3).collect();
            if best[1..].iter().all(|&other| {
                are_alike(self.candidate(first as usize), self.candidate(other as usize))
            }) {
                self.found[input] = Some(first);
            } else {
                self.rivals.insert(input, best);
            }
        }
    }

    /// Students often hand in the inputs too, and a name such as `1.txt` does not say which it is.
    fn is_copy(&self, index: u32, input: usize) -> bool {
        let file = self.candidate(index as usize);
        file.file.role != Role::Answer
            && self.place.extension.is_none()
            && are_alike(file, self.inputs.input(input))
    }

    /// The table holds only indexes, since there may be millions of files.
    fn match_exactly(&self) -> Vec<Option<u32>> {
        let mut found = vec![None; self.inputs.input_count()];
        let count = self.beside().len() + self.elsewhere.others.len();
        if count == 0 {
            return found;
        }
        let mut numbers: HashMap<&Path, usize> = HashMap::default();
        let [beside, elsewhere] = [self.inputs, &self.elsewhere].map(|listing| {
            let numbered = listing.folders.iter().map(|folder| {
                let next = numbers.len();
                *numbers.entry(&folder.path).or_insert(next)
            });
            numbered.collect::<Vec<_>>()
        });
        let key = |&index: &u32| {
            let candidate = self.candidate(index as usize);
            let folders = if (index as usize) < self.beside().len() { &beside } else { &elsewhere };
            (folders[candidate.file.folder as usize], candidate.name())
        };
        let (hasher, mut table) = (RandomState::default(), HashTable::with_capacity(count));
        for index in 0..count as u32 {
            let hash = |index: &u32| hasher.hash_one(key(index));
            // A folder that was named twice has its files twice, and one of each will do.
            table.entry(hash(&index), |other| key(other) == key(&index), hash).insert(index);
        }

        let tasks = found
            .par_chunks_mut(MATCHES_IN_TASK)
            .zip(self.inputs.inputs.par_chunks(MATCHES_IN_TASK));
        tasks.for_each(|(found, inputs)| {
            let (mut found, mut name) = (found.iter_mut(), Vec::new());
            for run in inputs.chunk_by(shares_answer_folder) {
                let folder = numbers.get(&*self.answer_folder(&run[0])).copied();
                for (entry, found) in run.iter().zip(&mut found) {
                    *found = self.find_answer(entry, &mut name, |name| {
                        let wanted = (folder?, name);
                        table.find(hasher.hash_one(wanted), |index| key(index) == wanted).copied()
                    });
                }
            }
        });
        found
    }

    /// Tries each name that the input's answer file may have. `name` is scratch space.
    fn find_answer(
        &self,
        input: &ListedFile,
        name: &mut Vec<u8>,
        find: impl Fn(&[u8]) -> Option<u32>,
    ) -> Option<u32> {
        let (layout, extension) = (Layout::of(input.role), self.place.extension);
        (0..layout.answer_name_count(extension)).find_map(|choice| {
            layout.answer_name(choice, self.inputs.refer(input).name(), extension, name);
            find(name).or_else(|| {
                name.extend(b".gz");
                find(name)
            })
        })
    }

    fn unclaimed(&self, found: &[Option<u32>]) -> impl Iterator<Item = usize> + use<> {
        let mut is_claimed = vec![false; self.beside().len() + self.elsewhere.others.len()];
        found.iter().flatten().for_each(|&index| is_claimed[index as usize] = true);
        (0..is_claimed.len()).filter(move |&index| !is_claimed[index])
    }

    fn answer_folder(&self, entry: &ListedFile) -> PathBuf {
        let folder = self.inputs.folder(entry);
        let sibling = Layout::of(entry.role).answer_folder(&folder.name);
        match (self.place.root, sibling) {
            (None, None) => folder.path.clone(),
            (None, Some(name)) if folder.path.file_name().is_some() => {
                folder.path.with_file_name(os_str(&name))
            }
            (None, Some(name)) => folder.path.join("..").join(os_str(&name)),
            // The sibling of the top folder would be outside the root.
            (Some(root), Some(name)) if !folder.is_top() => {
                root.join(folder.below.with_file_name(os_str(&name)))
            }
            (Some(root), _) => root.join(&folder.below),
        }
    }

    fn beside(&self) -> &'a [ListedFile] {
        if self.place.root.is_none() { &self.inputs.others } else { &[] }
    }

    fn candidate(&self, index: usize) -> FileRef<'_> {
        match self.beside().get(index) {
            Some(file) => self.inputs.refer(file),
            None => self.elsewhere.refer(&self.elsewhere.others[index - self.beside().len()]),
        }
    }

    /// The input's answer file, if it has one.
    pub fn found(&self, input: usize) -> Option<FileRef<'_>> {
        self.found[input].map(|index| self.candidate(index as usize))
    }
}

fn shares_answer_folder(a: &ListedFile, b: &ListedFile) -> bool {
    a.folder == b.folder && a.role == b.role
}

fn are_alike(a: FileRef<'_>, b: FileRef<'_>) -> bool {
    let [a, b] = [a, b].map(|file| Opener::default().read_all(file));
    a.is_ok_and(|a| b.is_ok_and(|b| same_tokens(&a, &b)))
}
