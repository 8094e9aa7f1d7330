//! The signs that several students' work has been taken for one student's.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use foldhash::{HashMap, HashSet};

use super::download::{Class, HandIn};
use super::entries::Reading;
use super::names::{EntryName, Naming};
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::find::project::{is_named_like_a_program, programs_in};
use crate::grader::programs::judge::build::language::has_extension;
use crate::grader::programs::judge::is_in_a_known_language;

const DOCUMENTS: &[&str] = &[
    "csv", "doc", "docx", "htm", "html", "hwp", "hwpx", "jpg", "json", "log", "md", "pdf", "png",
    "tsv", "txt", "xls", "xlsx",
];

impl Class {
    /// A class that is taken for one student gets its best program's mark, and nothing looks wrong.
    pub(super) fn refuse_if_merged(&self, reading: &Reading<'_>) -> Result<()> {
        let is_plain = self.layout.naming.is_plain();
        // Notes beside a folder make no class of it.
        let mut real =
            self.hand_ins.iter().filter(|hand_in| !is_plain || !hand_in.is_loose_documents());
        let only = match (&self.hand_ins[..], real.next(), real.next()) {
            ([only], ..) => Some(only),
            (_, Some(only), None) if only.unpacked.files.len() > 1 => Some(only),
            _ => None,
        };
        let is_doubtful = |hand_in: &&HandIn| !(reading.is_on_roster)(&hand_in.student);
        if let Some(only) = only.filter(is_doubtful) {
            bail!(ProgramError::OneStudent {
                name: only.student.name.clone(),
                file: only.label.clone()
            });
        }
        let systems = Naming::of_course_systems();
        let folders =
            || self.hand_ins.iter().filter(|hand_in| is_plain && hand_in.unpacked.files.len() > 1);
        let are_sections = folders().all(HandIn::repeats_a_program);
        match folders().filter(is_doubtful).find(|hand_in| {
            are_sections
                || hand_in.holds_a_download(&systems)
                || hand_in.has_more_programs_than(self.hand_ins.len().max(2))
        }) {
            Some(section) => bail!(ProgramError::SeveralClasses { file: section.label.clone() }),
            None => Ok(()),
        }
    }
}

impl HandIn {
    fn is_loose_documents(&self) -> bool {
        let is_one = |(copy, label): &(PathBuf, String)| {
            Path::new(label).parent() == Path::new(&self.label).parent()
                && has_extension(copy, DOCUMENTS)
        };
        self.unpacked.files.iter().all(is_one)
    }

    /// As `kim/main.c` and `lee/main.c` do in the folder of a whole section.
    fn repeats_a_program(&self) -> bool {
        let files = self.unpacked.files.iter().map(|(copy, _)| copy);
        let mut folders: HashMap<Option<&OsStr>, HashSet<&Path>> = HashMap::default();
        for copy in
            files.filter(|copy| is_in_a_known_language(copy) && !copy.ends_with("__init__.py"))
        {
            // `main.c` and `Solution.java` count as one name.
            let name = copy.file_name().filter(|_| !is_named_like_a_program(copy));
            folders.entry(name).or_default().extend(copy.parent());
        }
        folders.values().any(|folders| folders.len() > 1)
            && folders.values().all(|folders| !folders.contains(&*self.folder))
    }

    /// As a section of loose files has. In one student's work, one of them would be the main one.
    fn has_more_programs_than(&self, count: usize) -> bool {
        let files = &self.unpacked.files;
        files.len() > count
            && !files.iter().any(|(copy, _)| is_named_like_a_program(copy))
            && programs_in(&self.folder, &self.unpacked)
                .into_iter()
                .take_while(|program| program.helpers().is_empty())
                .count()
                > count
    }

    fn holds_a_download(&self, systems: &[Naming]) -> bool {
        let files =
            self.unpacked.files.iter().filter_map(|(copy, _)| copy.strip_prefix(&self.folder).ok());
        let steps: Vec<&str> =
            files.flat_map(Path::iter).filter_map(|step| step.to_str()).collect();
        systems.iter().any(|system| {
            let names = system.read_all(steps.iter().copied());
            let names: Vec<&EntryName> = names.iter().flatten().collect();
            names.iter().any(|name| name.student != names[0].student)
                && system.is_believable(&names)
        })
    }
}
