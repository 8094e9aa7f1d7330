//! A class's download: who handed in what.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, ensure};
use foldhash::HashMap;

use crate::batch::inputs::error::ReadError;
use crate::batch::inputs::{Limits, natural_order};
use crate::batch::names::{Packing, identity, packing};
use crate::engine::message::Message;
use crate::engine::text::escape_path;
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::find::unpack::Unpacked;
use crate::grader::programs::find::walk::Item;
use crate::grader::programs::judge::process::scratch::Scratch;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Student {
    pub name: String,
    /// Empty unless the course system put one in the file's name.
    pub id: String,
}

/// Why a hand-in has no score.
#[derive(Clone)]
pub enum Ungradable {
    TooLarge,
    /// The names of what there is, each perhaps with the reason that it could not be read.
    NothingUsable(Vec<(String, Option<Message>)>),
}

pub struct HandIn {
    pub student: Student,
    /// The path of its first entry in the download.
    pub label: String,
    /// Where its copies are. A lone folder or archive is the top itself, as it is for `--outputs`.
    pub folder: PathBuf,
    pub unpacked: Unpacked,
}

pub struct Class {
    /// In natural order of the students' names.
    pub hand_ins: Vec<HandIn>,
    /// The real paths of the archive, or of the entries on disk, that they came from.
    pub sources: Vec<PathBuf>,
    _scratch: Scratch,
}

/// For the whole class, so that many hand-ins that are each within their limit cannot fill the disk.
const MOST_BYTES: u64 = 8 << 30;

impl Class {
    /// `is_report` is asked about the real path of each entry, and leaves it out.
    pub fn unpack(path: &Path, is_report: &dyn Fn(&Path) -> bool) -> Result<Self> {
        let mut label = escape_path(path).trim_end_matches('/').to_owned();
        let mut entries = Item::open(path, Limits::DEFAULT)
            .and_then(|top| without_wrapper(top, &mut label))
            .map_err(|cause| ReadError::CannotRead { file: path.to_owned(), cause })?;

        entries.retain(|(_, item)| !matches!(item, Item::Disk(path) if is_report(path)));
        ensure!(!entries.is_empty(), ProgramError::NoHandIns { place: path.to_owned() });
        let source = |(_, item): &(_, Item)| {
            identity(if let Item::Disk(entry) = item { entry } else { path })
        };
        let (sources, scratch) = (entries.iter().map(source).collect(), Scratch::new()?);
        // Canvas numbers a file that is handed in again, and the latest should get the plain name.
        entries
            .sort_by_key(|(name, item)| Reverse(EntryName::parse(name, item.is_folder()).attempt));
        let mut of_students: HashMap<Student, Vec<(String, Item)>> = HashMap::default();
        for (name, item) in entries {
            let student = EntryName::parse(&name, item.is_folder()).student;
            of_students.entry(student).or_default().push((name, item));
        }
        let (mut hand_ins, mut bytes) = (Vec::new(), 0);
        for (student, entries) in of_students {
            let folder = scratch.path().join(hand_ins.len().to_string());
            let hand_in = HandIn::unpack(student, entries, &label, folder)
                .map_err(|cause| ProgramError::CannotUnpackClass { cause })?;
            bytes += hand_in.unpacked.bytes;
            ensure!(bytes <= MOST_BYTES, ProgramError::ClassTooLarge);
            hand_ins.push(hand_in);
        }
        hand_ins.sort_by(|a, b| {
            natural_order(a.student.name.as_bytes(), b.student.name.as_bytes())
                .then_with(|| a.student.id.cmp(&b.student.id))
        });
        Ok(Self { hand_ins, sources, _scratch: scratch })
    }
}

impl HandIn {
    /// `entries` are the student's own at the top of the download, which `place` names.
    fn unpack(
        student: Student,
        entries: Vec<(String, Item)>,
        place: &str,
        folder: PathBuf,
    ) -> io::Result<Self> {
        let (label, is_lone) = (format!("{place}/{}", entries[0].0), entries.len() == 1);
        let (mut unpacked, mut top) = (Unpacked::default(), folder.clone());
        fs::create_dir(&folder)?;
        for (name, item) in entries {
            let EntryName { file, attempt, .. } = EntryName::parse(&name, item.is_folder());
            let mut target = folder.join(&file);
            if target.exists() && !item.is_folder() {
                let earlier = folder.join(format!("earlier-{attempt}"));
                fs::create_dir_all(&earlier)?;
                target = earlier.join(&file);
            }
            unpacked.add(item, &target, &format!("{place}/{name}"))?;
            if is_lone && target.is_dir() {
                top = target;
            }
        }
        Ok(Self { student, label, folder: top, unpacked })
    }

    /// The reason to give if nothing in it can be marked.
    pub fn ungradable(&self) -> Ungradable {
        if self.unpacked.is_too_large {
            return Ungradable::TooLarge;
        }
        let name = |label: &str| label.rsplit('/').next().unwrap_or_default().to_owned();
        let left_out =
            self.unpacked.left_out.iter().map(|(label, cause)| (name(label), Some(cause.clone())));
        Ungradable::NothingUsable(
            left_out
                .chain(self.unpacked.files.iter().map(|(_, label)| (name(label), None)))
                .collect(),
        )
    }
}

/// A lone folder at the top only wraps the class, unless it looks like one student's.
fn without_wrapper(top: Item, label: &mut String) -> io::Result<Vec<(String, Item)>> {
    let mut entries = top.children()?;
    if !matches!(&entries[..], [(name, item)] if item.is_folder() && EntryName::parse(name, true).student.id.is_empty())
    {
        return Ok(entries);
    }
    let (name, folder) = entries.remove(0);
    let inner = folder.clone().children()?;
    let is_a_main_file = |(name, item): &(String, Item)| {
        !item.is_folder()
            && ["main", "solution"].iter().any(|stem| {
                Path::new(name).file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem))
            })
    };
    if inner.is_empty() || inner.iter().any(is_a_main_file) {
        return Ok(vec![(name, folder)]);
    }
    *label += &format!("/{name}");
    Ok(inner)
}

/// What the name of an entry at the top says.
#[derive(Debug, PartialEq, Eq)]
struct EntryName {
    student: Student,
    /// The student's own name for the file. Empty for a folder that the course system made.
    file: String,
    /// Canvas's number for a file that was handed in again.
    attempt: u32,
}

impl EntryName {
    fn parse(entry: &str, is_folder: bool) -> Self {
        let (name, id, file, attempt) =
            moodle(entry).or_else(|| canvas(entry).filter(|_| !is_folder)).unwrap_or_else(|| {
                let bare =
                    packing(entry.as_bytes()).map(|(kind, stem)| (kind, &entry[..stem.len()]));
                let stem = match bare {
                    Some((kind, stem)) if kind != Packing::Gzip => Some(stem),
                    _ => Path::new(bare.map_or(entry, |(_, inner)| inner))
                        .file_stem()
                        .and_then(|stem| stem.to_str()),
                }
                .filter(|_| !is_folder);
                (stem.unwrap_or(entry).to_owned(), "", entry.to_owned(), 0)
            });
        let is_plain = !file.is_empty() && !file.starts_with('.');
        let file =
            if is_plain || is_folder && file.is_empty() { file } else { format!("file{file}") };
        Self { student: Student { name, id: id.to_owned() }, file, attempt }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Name_123_assignsubmission_file_`, with the file's name after it unless it is a folder.
fn moodle(entry: &str) -> Option<(String, &str, String, u32)> {
    let (start, rest) = entry.split_once("_assignsubmission_")?;
    let (name, id) = start.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let file = rest.split_once('_').map_or_else(
        || rest.trim_start_matches(|letter: char| letter.is_ascii_lowercase()),
        |(_, file)| file,
    );
    Some((name.to_owned(), id, file.to_owned(), 0))
}

/// `name_LATE_123_456_file-1.py` or `name_123_text.html`. With anonymous grading, `anon_Ab12c` stands
/// for the name and the id.
fn canvas(entry: &str) -> Option<(String, &str, String, u32)> {
    let parts: Vec<&str> = entry.split('_').collect();
    let is_id = |at: usize| is_number(parts[at]) || parts[at - 1] == "anon";
    let has_a_file = |at: usize| {
        is_number(parts[at + 1]) && at + 2 < parts.len()
            || matches!(parts[at + 1..], ["text.html" | "link.html"])
    };
    let at = (1..parts.len() - 1).find(|&at| is_id(at) && has_a_file(at))?;
    let name: Vec<&str> =
        parts[..at].iter().copied().filter(|&part| part != "LATE" && part != "late").collect();
    let file = parts[(at + 2).min(parts.len() - 1)..].join("_");
    let (stem, extension) = file.rsplit_once('.').unwrap_or((&file, ""));
    // An answer file such as `test-1.out` was not handed in twice; its number is part of its name.
    let again = stem
        .rsplit_once('-')
        .filter(|(_, number)| is_number(number) && !["out", "txt", "ans"].contains(&extension));
    Some(match again {
        Some((stem, number)) => {
            (name.join("_"), parts[at], format!("{stem}.{extension}"), number.parse().unwrap_or(0))
        }
        None => (name.join("_"), parts[at], file.clone(), 0),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_course_systems_names_are_read() {
        for (entry, is_folder, expected) in [
            ("Kim Min_007_assignsubmission_file_", true, ("Kim Min", "007", "", 0)),
            ("Kim Min_7_assignsubmission_file", true, ("Kim Min", "7", "", 0)),
            ("Kim_7_assignsubmission_file_my_main.py", false, ("Kim", "7", "my_main.py", 0)),
            ("Kim_7_assignsubmission_file_..", false, ("Kim", "7", "file..", 0)),
            ("kimmin_12_345_tail_catch.py", false, ("kimmin", "12", "tail_catch.py", 0)),
            ("kimmin_LATE_12_345_Main-2.java", false, ("kimmin", "12", "Main.java", 2)),
            ("kimmin_12_text.html", false, ("kimmin", "12", "text.html", 0)),
            ("LATE_anon_Ab12c_345_a.py", false, ("anon", "Ab12c", "a.py", 0)),
            ("2024001_kim.cpp", false, ("2024001_kim", "", "2024001_kim.cpp", 0)),
            ("kim.min", true, ("kim.min", "", "kim.min", 0)),
        ] {
            let EntryName { student, file, attempt } = EntryName::parse(entry, is_folder);
            assert_eq!((&*student.name, &*student.id, &*file, attempt), expected, "{entry}");
        }
    }
}
