//! Which entries of a download are hand-ins, and whose. Nothing is unpacked yet.

use std::io;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::names::{EntryName, Naming, Student};
use crate::batch::inputs::Limits;
use crate::batch::inputs::error::ReadError;
use crate::engine::text::escape_path;
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::find::project::is_named_like_a_program;
use crate::grader::programs::find::walk::{Item, is_clutter};

/// More lone folders than this are no accident.
const MOST_WRAPPERS: usize = 32;

/// What the command knows that the download does not say.
pub struct Reading<'a> {
    /// `None` chooses the one that the whole download fits.
    pub naming: Option<&'a Naming>,
    /// Whether an entry is one of the teacher's own files, by its name and its content.
    pub is_report: &'a dyn Fn(&str, &Item) -> bool,
    pub is_on_roster: &'a dyn Fn(&Student) -> bool,
    /// Whether the number in a name such as `test-1.out` is that of a test.
    pub is_own_number: &'a dyn Fn(&str) -> bool,
}

/// How the download was read.
pub struct Layout {
    pub naming: Naming,
    /// Where the hand-ins are.
    pub place: String,
    /// Whether loose files in a lone folder were taken for students, though they could be one's.
    pub may_be_one_student: bool,
    /// Reports and hidden files.
    pub passed_over: Vec<String>,
    /// Entries that do not fit the naming, and so are nobody's.
    pub strays: Vec<String>,
}

pub struct TopEntry {
    /// A folder's ends in a slash.
    pub name: String,
    pub item: Item,
}

impl Reading<'_> {
    pub fn entries(&self, path: &Path) -> Result<(Layout, Vec<(EntryName, TopEntry)>)> {
        let cannot_read = |cause| ReadError::CannotRead { file: path.to_owned(), cause };
        let namings = self.naming.map_or_else(Naming::of_course_systems, |own| vec![own.clone()]);
        let (mut place, mut passed_over) =
            (escape_path(path).trim_end_matches('/').to_owned(), Vec::new());
        let top = Item::open(path, Limits::DEFAULT).map_err(cannot_read)?;
        let mut entries =
            self.children(top, &namings, &place, &mut passed_over).map_err(cannot_read)?;

        let mut wrappers = 0;
        while let [lone] = &entries[..]
            && lone.item.is_folder()
            && wrappers < MOST_WRAPPERS
        {
            let (inner_place, mut inner_passed) =
                (format!("{place}/{}", lone.name.trim_end_matches('/')), Vec::new());
            let inner = self
                .children(lone.item.clone(), &namings, &inner_place, &mut inner_passed)
                .map_err(cannot_read)?;
            if self.is_one_students(lone, &inner, &namings) {
                break;
            }
            passed_over.extend(inner_passed);
            (entries, place, wrappers) = (inner, inner_place, wrappers + 1);
        }
        ensure!(!entries.is_empty(), ProgramError::NoHandIns { place: path.to_owned() });

        let naming = match self.naming {
            Some(naming) => naming.clone(),
            None => choose(&namings, &entries, &place)?,
        };
        let may_be_one_student = naming.is_plain()
            && wrappers > 0
            && entries.len() > 1
            && entries.iter().any(|entry| !entry.item.is_folder());
        let (mut named, mut strays) = (Vec::new(), Vec::new());
        for (name, entry) in read(&naming, &entries).into_iter().zip(entries) {
            match name {
                Some(name) => named.push((name, entry)),
                None => strays.push(format!("{place}/{}", entry.name)),
            }
        }
        if named.is_empty() {
            bail!(ProgramError::NothingFitsNames { names: naming.name, file: strays.remove(0) });
        }
        Ok((Layout { naming, place, may_be_one_student, passed_over, strays }, named))
    }

    fn children(
        &self,
        folder: Item,
        namings: &[Naming],
        place: &str,
        passed_over: &mut Vec<String>,
    ) -> io::Result<Vec<TopEntry>> {
        let mut entries = Vec::new();
        for (name, item) in folder.children()? {
            let entry = TopEntry {
                name: if item.is_folder() { format!("{name}/") } else { name.clone() },
                item,
            };
            // A user's pattern may fit anything, but only a course system names an entry as it does.
            let is_from_a_system =
                namings.iter().any(|naming| naming.is_a_systems() && naming.fits(&entry.name));
            if !is_from_a_system
                && (is_clutter(name.as_bytes()) || (self.is_report)(&name, &entry.item))
            {
                passed_over.push(format!("{place}/{name}"));
            } else {
                entries.push(entry);
            }
        }
        Ok(entries)
    }

    /// A lone folder only wraps the class, unless something says that it is a student's.
    fn is_one_students(&self, lone: &TopEntry, inner: &[TopEntry], namings: &[Naming]) -> bool {
        let fits = |entry: &TopEntry| namings.iter().any(|naming| naming.fits(&entry.name));
        let student =
            Student { name: lone.name.trim_end_matches('/').to_owned(), id: String::new() };
        // This is one student either way, and the folder has the better name.
        let is_one_file = matches!(inner, [only] if !only.item.is_folder() && is_named_like_a_program(Path::new(&only.name)));
        let is_an_answer =
            |entry: &TopEntry| !entry.item.is_folder() && (self.is_own_number)(&entry.name);
        !inner.iter().any(fits)
            && (fits(lone)
                || (self.is_on_roster)(&student)
                || is_one_file
                || inner.iter().all(is_an_answer))
    }
}

fn read(naming: &Naming, entries: &[TopEntry]) -> Vec<Option<EntryName>> {
    naming.read_all(entries.iter().map(|entry| &*entry.name))
}

/// A course system's naming if every entry fits it, and plain names if no entry fits any.
fn choose(systems: &[Naming], entries: &[TopEntry], place: &str) -> Result<Naming> {
    for system in systems {
        let names = read(system, entries);
        let fitting: Vec<&EntryName> = names.iter().flatten().collect();
        let example = |fits: bool| {
            let mut all = entries.iter().zip(&names).filter(|(_, name)| name.is_some() == fits);
            all.next().map(|(entry, _)| format!("{place}/{}", entry.name))
        };
        let names = system.name.clone();
        match (example(true), example(false)) {
            (None, _) => {}
            (Some(file), Some(other)) => bail!(ProgramError::MixedNames { names, file, other }),
            _ if system.is_believable(&fitting) => return Ok(system.clone()),
            (Some(file), _) => bail!(ProgramError::UnlikelyNames { names, file }),
        }
    }
    Ok(Naming::plain())
}
