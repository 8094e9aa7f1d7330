//! How a download names its entries. One naming holds for all of them.

use std::path::Path;
use std::str::FromStr;
use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use regex_lite::{Captures, Regex};

use crate::batch::names::{Packing, packing, readable_name};
use crate::engine::message::{Message, unworded};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Student {
    pub name: String,
    /// Empty unless the entry's name or the roster has one.
    pub id: String,
}

#[derive(Clone)]
pub struct Naming {
    /// As `--names` takes it.
    pub name: String,
    /// The first that fits an entry counts. A folder's name ends in a slash. With none, the entry's
    /// name is the student's.
    patterns: Vec<Regex>,
}

/// What the name of an entry says.
#[derive(Debug, PartialEq, Eq)]
pub struct EntryName {
    pub student: Student,
    /// The student's own name for the file. Empty if the entry is a folder of them, or no work.
    pub file: String,
    /// A later upload has a later one, in natural order.
    pub upload: String,
    pub is_late: bool,
}

const PLAIN: &str = "plain";
const CANVAS: &str = "canvas";
const BLACKBOARD: &str = "blackboard";
const SYSTEMS: [(&str, &[&str]); 3] = [
    // The default group has no number.
    ("moodle", &[r"(?<name>.*?)(_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>[^/]*)/?"]),
    (BLACKBOARD, &[r"(?<id>.+_[^_]+)_attempt_(?<upload>\d{4}(-\d\d){5})(\.txt|_(?<file>[^/]+))/?"]),
    (
        CANVAS,
        &[
            r"((?<late>LATE)_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)_(?<upload>\d+)_(?<file>[^/]+)",
            r"(?<name>.+?)_?(?<id>\d+)_question_\d+_(?<upload>\d+)_(?<file>[^/]+)",
            r"(?<name>.+?)(_(?<late>LATE|late))?_(?<id>\d+)_(?<file>(text|link)\.html)",
            r"(?<name>.+?)(_(?<late>LATE|late))?_(?<id>\d+)_(?<upload>\d+)_(?<file>[^/]+)",
        ],
    ),
];

impl FromStr for Naming {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.to_lowercase();
        if let Some((_, patterns)) =
            SYSTEMS.iter().chain([&(PLAIN, &[][..])]).find(|known| known.0 == name)
        {
            return Ok(Self::new(&name, patterns.iter().copied()));
        }
        let parts = Regex::new(r"\{[^}]*\}|\*|[^{*]+|\{").expect("it is valid");
        let parts: Vec<&str> = parts.find_iter(text).map(|part| part.as_str()).collect();
        let count = |field| parts.iter().filter(|&&part| part == field).count();
        let fields = ["{name}", "{id}", "{file}"].map(count);
        if fields[0] + fields[1] == 0
            || fields.iter().any(|&count| count > 1)
            || parts.iter().filter(|part| part.starts_with('{')).count() > fields.iter().sum()
        {
            return Err(unworded!("expected-naming"));
        } else if text.trim_end_matches('/').contains('/') {
            return Err(unworded!("pattern-has-slash"));
        }
        // An id is read as a number where it can be, so that `{name}{id}` and `{name}-{id}` work.
        let pattern = |id: &str| {
            let translate = |&part: &&str| match part {
                "{name}" => "(?<name>[^/]+?)".to_owned(),
                "{id}" => format!("(?<id>{id})"),
                "{file}" => "(?<file>[^/]+)".to_owned(),
                "*" => "[^/]*?".to_owned(),
                _ => regex_lite::escape(&readable_name(part.as_bytes())),
            };
            format!("(?i){}/?", parts.iter().map(translate).collect::<String>())
        };
        Ok(Self::new(text, [pattern(r"\d+"), pattern("[^_/]+?")].iter().map(String::as_str)))
    }
}

impl Naming {
    fn new<'a>(name: &str, patterns: impl Iterator<Item = &'a str>) -> Self {
        let compile =
            |pattern| Regex::new(&format!("(?s)^(?:{pattern})$")).expect("each part is valid");
        Self { name: name.to_owned(), patterns: patterns.map(compile).collect() }
    }

    pub fn plain() -> Self {
        Self::new(PLAIN, [].into_iter())
    }

    pub fn of_course_systems() -> Vec<Self> {
        SYSTEMS.iter().map(|(name, patterns)| Self::new(name, patterns.iter().copied())).collect()
    }

    pub fn is_plain(&self) -> bool {
        self.patterns.is_empty()
    }

    pub fn is_a_systems(&self) -> bool {
        SYSTEMS.iter().any(|(name, _)| *name == self.name)
    }

    /// Whether a file that is handed in again gets a number, as in `main-1.py`.
    pub fn numbers_repeats(&self) -> bool {
        self.name == CANVAS
    }

    /// Whether each upload is a whole hand-in, and not one file of it.
    pub fn has_attempts(&self) -> bool {
        self.name == BLACKBOARD
    }

    pub fn fits(&self, entry: &str) -> bool {
        self.patterns.iter().any(|pattern| pattern.is_match(entry))
    }

    /// `None` for each entry that does not fit.
    pub fn read_all<'a>(&self, entries: impl Iterator<Item = &'a str>) -> Vec<Option<EntryName>> {
        let mut names: Vec<_> = entries.map(|entry| self.read(entry)).collect();
        if self.name == CANVAS {
            give_groups_their_numbers(&mut names);
        } else if self.name == BLACKBOARD {
            drop_the_title(&mut names);
        }
        names
    }

    /// Other names can look like Canvas's, as `hw_1_2024001_kim.c` does. In a real download each
    /// id has one name, and not everybody has the same.
    pub fn is_believable(&self, names: &[&EntryName]) -> bool {
        let students: HashSet<&Student> = names.iter().map(|name| &name.student).collect();
        let count = |part: fn(&Student) -> &str| {
            students.iter().map(|student| part(student)).collect::<HashSet<_>>().len()
        };
        let is_anonymous = students.iter().all(|student| student.name == "anon");
        self.name != CANVAS
            || count(|student| &student.id) == students.len()
                && (count(|student| &student.name) > 1 || is_anonymous)
    }

    fn read(&self, entry: &str) -> Option<EntryName> {
        let whole = || if entry.ends_with('/') { "" } else { entry }.to_owned();
        if self.is_plain() {
            let student = Student { name: plain_name(entry).to_owned(), id: String::new() };
            let file = entry.trim_end_matches('/').to_owned();
            return Some(EntryName { student, file, upload: String::new(), is_late: false });
        }
        let (pattern, found): (_, Captures<'_>) =
            self.patterns.iter().find_map(|pattern| Some((pattern, pattern.captures(entry)?)))?;
        let field = |name| found.name(name).map(|text| text.as_str().to_owned());
        let has_file = pattern.capture_names().any(|name| name == Some("file"));
        let id = field("id").unwrap_or_default();
        Some(EntryName {
            student: Student {
                name: field("name").filter(|name| !name.is_empty()).unwrap_or(id.clone()),
                id,
            },
            file: if has_file { field("file").unwrap_or_default() } else { whole() },
            upload: field("upload").unwrap_or_default(),
            is_late: field("late").is_some(),
        })
    }
}

/// A folder's whole name, and a file's without its extension.
fn plain_name(entry: &str) -> &str {
    let bare = packing(entry.as_bytes()).map(|(kind, stem)| (kind, &entry[..stem.len()]));
    match (entry.strip_suffix('/'), bare) {
        (Some(folder), _) => folder,
        (_, Some((kind, stem))) if kind != Packing::Gzip => stem,
        _ => Path::new(bare.map_or(entry, |(_, inner)| inner))
            .file_stem()
            .and_then(|stem| stem.to_str())
            .unwrap_or(entry),
    }
}

/// In `HW_1_kim_min`, the assignment's title is the part that all entries share.
fn drop_the_title(names: &mut [Option<EntryName>]) {
    let ids = || names.iter().flatten().map(|name| &name.student.id);
    let Some(first) = ids().next() else { return };
    let mut ends = first.rmatch_indices('_').map(|(at, _)| at + 1);
    let start = ends.find(|&end| ids().all(|id| id.starts_with(&first[..end]))).unwrap_or(0);
    for EntryName { student, .. } in names.iter_mut().flatten() {
        student.id.drain(..start);
        student.name.clone_from(&student.id);
    }
}

/// In `team_1_123_456_a.py` the 1 may belong to the group's name, or 456 to the file's. It is the
/// group's if the next number is then the same for all of its files, and is either repeated or
/// one of several for that name.
fn give_groups_their_numbers(names: &mut [Option<EntryName>]) {
    let mut of_students: HashMap<Student, Vec<&mut EntryName>> = HashMap::default();
    for name in names.iter_mut().flatten() {
        of_students.entry(name.student.clone()).or_default().push(name);
    }
    let mut namesakes: HashMap<String, usize> = HashMap::default();
    of_students.keys().for_each(|student| *namesakes.entry(student.name.clone()).or_default() += 1);
    let split = |name: &EntryName| {
        let (upload, file) = name.file.split_once('_')?;
        upload.parse::<u64>().is_ok().then(|| (upload.to_owned(), file.to_owned()))
    };
    for (Student { name: group, id: number }, entries) in of_students {
        let id = entries[0].upload.clone();
        let can_be = number.len() <= 2
            && entries
                .iter()
                .all(|name| name.upload == id && !name.is_late && split(name).is_some());
        if can_be && (entries.len() > 1 || namesakes[&group] > 1) {
            for name in entries {
                (name.upload, name.file) = split(name).unwrap_or_default();
                name.student = Student { name: format!("{group}_{number}"), id: id.clone() };
            }
        }
    }
}

/// `main.py` for `main-1.py`. From the eighth time, Canvas adds a UUID in place of the number.
pub fn without_repeat_number(file: &str) -> Option<String> {
    static REPEATED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(.+?)-([1-9]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?<end>(\.\w+)*)$")
            .expect("it is valid")
    });
    let found = REPEATED.captures(file)?;
    Some(format!("{}{}", &found[1], &found["end"]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_naming_reads_its_entries() {
        for (naming, entry, expected) in [
            ("moodle", "Kim Min_007_assignsubmission_file_/", "Kim Min|007|"),
            ("moodle", ". Kim_7_assignsubmission_file/", ". Kim|7|"),
            (
                "moodle",
                "Default group_assignsubmission_file_my_main.py",
                "Default group||my_main.py",
            ),
            ("canvas", "kimmin_LATE_12_345_tail_catch.py", "kimmin|12|tail_catch.py"),
            ("canvas", "kimmin_12_345_2024001_kim.py", "kimmin|12|2024001_kim.py"),
            ("canvas", "kimmin_12_text.html", "kimmin|12|text.html"),
            ("canvas", "LATE_anon_Ab12c_345_a.py", "anon|Ab12c|a.py"),
            ("canvas", "kim_7_12345_2024_a.py", "kim|7|2024_a.py"),
            ("canvas", "team_1_1234_5678_a.py\nteam_2_1235_5679_a.py", "team_1|1234|a.py"),
            ("canvas", "kim--min12_question_77_345_a.py", "kim--min|12|a.py"),
            ("blackboard", "HW_1_kim_attempt_2026-03-01-12-00-00_a_b.py", "kim|kim|a_b.py"),
            ("blackboard", "HW_1_kim_attempt_2026-03-01-12-00-00.txt", "kim|kim|"),
            ("plain", "2024001_kim.tar.gz", "2024001_kim||2024001_kim.tar.gz"),
            ("plain", "kim.min/", "kim.min||kim.min"),
            ("hw_1_{id}_{name}.c", "HW_1_2024_kim_min.C", "kim_min|2024|HW_1_2024_kim_min.C"),
            ("{name}-{id}.*", "Anne-Marie-12.py", "Anne-Marie|12|Anne-Marie-12.py"),
            ("{id}_{file}", "s12_a_b.py", "s12|s12|a_b.py"),
        ] {
            let name = naming.parse::<Naming>().unwrap().read_all(entry.lines()).remove(0).unwrap();
            assert_eq!([name.student.name, name.student.id, name.file].join("|"), expected);
        }
        assert!(
            ["hw.c", "{name}{name}", "{nam}{id}", "{id}/{file}"]
                .iter()
                .all(|bad| bad.parse::<Naming>().is_err())
        );
        let again = without_repeat_number("a-b-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.tar.gz");
        assert_eq!(again.unwrap(), "a-b.tar.gz");
    }
}
