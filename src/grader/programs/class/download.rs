//! A class's download, unpacked: who handed in what.

use std::cell::LazyCell;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use foldhash::HashMap;

use super::entries::{Layout, Reading, TopEntry};
use super::names::{EntryName, Student, without_repeat_number};
use super::overrides::Override;
use crate::batch::inputs::natural_order;
use crate::batch::names::identity;
use crate::engine::message::Message;
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::find::project::unsupported_in;
use crate::grader::programs::find::unpack::Unpacked;
use crate::grader::programs::find::walk::Item;
use crate::grader::programs::judge::build::project::EARLIER;
use crate::grader::programs::judge::process::scratch::Scratch;

/// Why a hand-in has no score.
#[derive(Clone)]
pub enum Ungradable {
    /// The student is on the roster, and handed in nothing.
    Absent,
    TooLarge,
    /// Its program is this file, which is in no language that can be built.
    Unsupported(String),
    /// The names of what there is, each perhaps with the reason that it could not be read.
    NothingUsable(Vec<(String, Option<Message>)>),
}

/// What is known of a student, apart from their work.
#[derive(Clone, Default)]
pub struct Record {
    pub is_late: bool,
    pub place_on_roster: Option<usize>,
    /// False too if there is no roster.
    pub is_off_roster: bool,
    pub fixed: Option<Override>,
}

pub struct HandIn {
    pub student: Student,
    pub record: Record,
    /// The path of its first entry in the download. Empty if there is none.
    pub label: String,
    /// Where its copies are. A lone folder or archive is the top itself, as it is for `--outputs`.
    pub folder: PathBuf,
    pub unpacked: Unpacked,
}

pub struct Class {
    /// In natural order of the students' names.
    pub hand_ins: Vec<HandIn>,
    pub layout: Layout,
    /// The real paths of the archive, or of the entries on disk, that they came from.
    pub sources: Vec<PathBuf>,
    _scratch: Scratch,
}

/// For the whole class, so that many hand-ins that are each within their limit cannot fill the disk.
const MOST_BYTES: u64 = 8 << 30;

impl Class {
    pub fn unpack(path: &Path, reading: &Reading<'_>) -> Result<Self> {
        let (layout, mut entries) = reading.entries(path)?;
        let source = |(_, entry): &(_, TopEntry)| {
            identity(if let Item::Disk(own) = &entry.item { own } else { path })
        };
        let (sources, scratch) = (entries.iter().map(source).collect(), Scratch::new()?);
        // The latest upload gets the plain name.
        entries.sort_by(|a, b| natural_order(b.0.upload.as_bytes(), a.0.upload.as_bytes()));
        let mut of_students: HashMap<Student, Vec<_>> = HashMap::default();
        for entry in entries {
            of_students.entry(entry.0.student.clone()).or_default().push(entry);
        }
        let (mut hand_ins, mut bytes) = (Vec::new(), 0);
        for entries in of_students.into_values() {
            let folder = scratch.path().join(hand_ins.len().to_string());
            let hand_in = HandIn::unpack(entries, &layout, reading, folder)
                .map_err(|cause| ProgramError::CannotUnpackClass { cause })?;
            bytes += hand_in.unpacked.bytes;
            ensure!(bytes <= MOST_BYTES, ProgramError::ClassTooLarge);
            hand_ins.push(hand_in);
        }
        let mut class = Self { hand_ins, layout, sources, _scratch: scratch };
        class.sort();
        if reading.naming.is_none() {
            class.refuse_if_merged(reading)?;
        }
        Ok(class)
    }

    pub fn sort(&mut self) {
        self.hand_ins.sort_by(|a, b| {
            natural_order(a.student.name.as_bytes(), b.student.name.as_bytes())
                .then_with(|| a.student.id.cmp(&b.student.id))
        });
    }
}

impl HandIn {
    /// `entries` are one student's, the latest first.
    fn unpack(
        entries: Vec<(EntryName, TopEntry)>,
        layout: &Layout,
        reading: &Reading<'_>,
        folder: PathBuf,
    ) -> io::Result<Self> {
        let label =
            |entry: &TopEntry| format!("{}/{}", layout.place, entry.name.trim_end_matches('/'));
        let (latest, naming) = (&entries[0].0, &layout.naming);
        let (mut unpacked, mut top) = (Unpacked::default(), folder.clone());
        fs::create_dir(&folder)?;
        let code = LazyCell::new(|| code_of(&entries));
        // A file with no name of the student's own is the course system's receipt.
        for (name, entry) in
            entries.iter().filter(|(name, entry)| !name.file.is_empty() || entry.item.is_folder())
        {
            let is_repeat = naming.numbers_repeats() && !(reading.is_own_number)(&name.file);
            let file = without_repeat_number(&name.file)
                .filter(|_| is_repeat && !code.contains(&format!("{}\"", name.file)))
                .unwrap_or(name.file.clone());
            let file = if file.starts_with('.') { format!("file{file}") } else { file };
            let mut target = folder.join(&file);
            if naming.has_attempts() && name.upload != latest.upload
                || target.exists() && !entry.item.is_folder()
            {
                let earlier = folder.join(format!("{EARLIER}{}", name.upload));
                fs::create_dir_all(&earlier)?;
                target = earlier.join(&file);
            }
            unpacked.add(entry.item.clone(), &target, &label(entry))?;
            if entries.len() == 1 && target.is_dir() {
                top = target;
            }
        }
        let is_late = entries.iter().any(|(name, _)| name.is_late);
        Ok(Self {
            student: latest.student.clone(),
            record: Record { is_late, ..Record::default() },
            label: label(&entries[0].1),
            folder: top,
            unpacked,
        })
    }

    /// The reason to give if nothing in it can be marked.
    pub fn ungradable(&self) -> Ungradable {
        if self.label.is_empty() {
            return Ungradable::Absent;
        } else if self.unpacked.is_too_large {
            return Ungradable::TooLarge;
        }
        if let Some(file) = unsupported_in(&self.unpacked) {
            return Ungradable::Unsupported(file);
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

/// The starts of the entries. A source that includes `"part-1.h"` shows that the number is its own.
fn code_of(entries: &[(EntryName, TopEntry)]) -> String {
    let mut bytes = Vec::new();
    for (_, entry) in entries {
        let _ = entry.item.reader().and_then(|file| file.take(16 << 10).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
