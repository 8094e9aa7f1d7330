//! Which answer file belongs to which input.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::layout::{Layout, Role};
use super::listing::{ListedFile, Listing, Origin, label_of, os_str};
use super::open::{OpenFile, Opener};
use super::walk::InputFinder;
use crate::batch::threads::Threads;
use crate::engine::text::escape_path;

const MATCHES_IN_TASK: usize = 1024;

/// Where answer files are kept, and how they are named.
#[derive(Clone, Copy)]
pub struct AnswerPlace<'a> {
    /// A folder or zip that mirrors the inputs' paths. `None` is beside the inputs.
    pub root: Option<&'a Path>,
    pub extension: Option<&'a str>,
}

pub struct Pairing<'a> {
    inputs: &'a Listing,
    place: AnswerPlace<'a>,
    /// The files under `place.root`, or in answer folders that listing the inputs did not reach.
    elsewhere: Listing,
    /// For each input, the answer file that exists, as an index into `candidates`.
    found: Vec<Option<u32>>,
}

impl<'a> Pairing<'a> {
    pub fn new(inputs: &'a Listing, place: AnswerPlace<'a>, threads: &Threads) -> Result<Self> {
        let mut pairing = Self { inputs, place, elsewhere: Listing::default(), found: Vec::new() };
        match place.root {
            Some(root) if root.exists() => {
                pairing.elsewhere = InputFinder::default().list(&[root], threads)?;
                if let Some(cause) = pairing.elsewhere.failure() {
                    bail!("{}: {cause}", escape_path(root));
                }
                // A name like `1.txt` looks like an input, but here it can only be an answer.
                let lookalikes = std::mem::take(&mut pairing.elsewhere.inputs);
                pairing.elsewhere.others.extend(lookalikes);
            }
            Some(_) => {}
            None => pairing.list_answer_folders(),
        }
        pairing.found = threads.pool().install(|| pairing.match_files());
        Ok(pairing)
    }

    /// The input's answer file, or where a new one belongs.
    pub fn path(&self, input: usize) -> PathBuf {
        if let Some((listing, entry)) = self.found(input) {
            return listing.path(entry);
        }
        let entry = &self.inputs.inputs[input];
        let folder = self.inputs.folder(entry);
        let names = self.answer_names(entry);
        // Kattis packages keep their cases under these two folders, and call answers `.ans`.
        let mut steps =
            folder.path.iter().map(|step| step.as_encoded_bytes()).chain([&folder.name[..]]);
        let is_kattis = steps.any(|step| {
            step.eq_ignore_ascii_case(b"sample") || step.eq_ignore_ascii_case(b"secret")
        });
        self.answer_folder(entry).join(os_str(&names[if is_kattis { 0 } else { names.len() - 1 }]))
    }

    pub fn label(&self, input: usize) -> Vec<u8> {
        label_of(&self.path(input))
    }

    /// Whether the file with this real path is an input's answer file.
    pub fn has_answer_file(&self, real: &Path) -> bool {
        let mut found = (0..self.found.len()).filter_map(|input| self.found(input));
        found.any(|(listing, entry)| listing.is_file(entry, real))
    }

    /// Two inputs that have the same answer file.
    pub fn first_shared(&self) -> Option<[usize; 2]> {
        let mut owners = HashMap::default();
        let mut claims =
            self.found.iter().enumerate().filter_map(|(input, file)| Some((input, (*file)?)));
        claims.find_map(|(input, file)| Some([owners.insert(file, input)?, input]))
    }

    pub fn opener(&self) -> AnswerOpener<'_> {
        AnswerOpener {
            pairing: self,
            beside: Opener::new(self.inputs),
            elsewhere: Opener::new(&self.elsewhere),
        }
    }

    /// The files that are named like answers and belong to no input.
    pub fn unpaired(&self) -> Vec<Vec<u8>> {
        let unpaired = self.unclaimed(&self.found).map(|index| self.candidate(index));
        let answers = unpaired.filter(|(_, entry)| entry.role == Role::Answer);
        answers.map(|(listing, entry)| label_of(&listing.path(entry))).collect()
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
        // Another letter case will do, unless the file is exactly what some other input wants.
        let folded = |path: PathBuf| label_of(&path).to_ascii_lowercase();
        let spare: HashMap<Vec<u8>, u32> = self
            .unclaimed(&found)
            .map(|index| (self.candidate(index), index as u32))
            .map(|((listing, entry), index)| (folded(listing.path(entry)), index))
            .collect();
        if !spare.is_empty() {
            found.par_iter_mut().zip(&self.inputs.inputs).for_each(|(found, entry)| {
                *found = found.or_else(|| {
                    let folder = self.answer_folder(entry);
                    let wanted = |name: &Vec<u8>| folded(folder.join(os_str(name)));
                    self.answer_names(entry)
                        .iter()
                        .find_map(|name| spare.get(&wanted(name)).copied())
                });
            });
        }
        found
    }

    fn match_exactly(&self) -> Vec<Option<u32>> {
        let mut folders: HashMap<&Path, HashMap<&[u8], u32>> = HashMap::default();
        let mut index = 0;
        for (listing, files) in
            [(self.inputs, self.beside()), (&self.elsewhere, &self.elsewhere.others)]
        {
            for run in files.chunk_by(|a, b| a.folder == b.folder) {
                let names =
                    run.iter().map(|entry| &*entry.name).zip(index..index + run.len() as u32);
                folders.entry(&listing.folder(&run[0]).path).or_default().extend(names);
                index += run.len() as u32;
            }
        }
        let runs = self
            .inputs
            .inputs
            .par_chunks(MATCHES_IN_TASK)
            .flat_map_iter(|some| some.chunk_by(shares_answer_folder));
        runs.flat_map_iter(|run| {
            let files = folders.get(&*self.answer_folder(&run[0]));
            run.iter().map(move |entry| {
                let files = files?;
                self.answer_names(entry).iter().find_map(|name| files.get(&name[..]).copied())
            })
        })
        .collect()
    }

    fn unclaimed(&self, found: &[Option<u32>]) -> impl Iterator<Item = usize> + use<> {
        let mut is_claimed = vec![false; self.beside().len() + self.elsewhere.others.len()];
        found.iter().flatten().for_each(|&index| is_claimed[index as usize] = true);
        (0..is_claimed.len()).filter(move |&index| !is_claimed[index])
    }

    fn answer_names(&self, entry: &ListedFile) -> Vec<Vec<u8>> {
        Layout::of(entry.role).answer_names(&entry.name, self.place.extension)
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

    fn candidate(&self, index: usize) -> (&Listing, &ListedFile) {
        match self.beside().get(index) {
            Some(entry) => (self.inputs, entry),
            None => (&self.elsewhere, &self.elsewhere.others[index - self.beside().len()]),
        }
    }

    fn found(&self, input: usize) -> Option<(&Listing, &ListedFile)> {
        self.found[input].map(|index| self.candidate(index as usize))
    }
}

fn shares_answer_folder(a: &ListedFile, b: &ListedFile) -> bool {
    a.folder == b.folder && a.role == b.role
}

pub struct AnswerOpener<'a> {
    pairing: &'a Pairing<'a>,
    beside: Opener<'a>,
    elsewhere: Opener<'a>,
}

impl AnswerOpener<'_> {
    /// `None` if the input has no answer file.
    pub fn open(&mut self, input: usize) -> Option<io::Result<OpenFile>> {
        let (listing, entry) = self.pairing.found(input)?;
        let is_beside = std::ptr::eq(listing, self.pairing.inputs);
        Some(if is_beside { self.beside.open(entry) } else { self.elsewhere.open(entry) })
    }
}
