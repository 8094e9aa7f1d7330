//! The course's list of students, and which hand-in is whose.

use std::path::Path;

use anyhow::{Result, bail};
use foldhash::{HashMap, HashSet};

use super::names::Student;
use crate::batch::sheet::{Row, Sheet, folded, folded_id, read_table};
use crate::grader::programs::error::ProgramError;

pub const ID_HEADERS: &str = "identifier id studentid studentnumber 학번";
pub const NAME_HEADERS: &str = "fullname student name studentname 이름 성명";

/// A hand-in may be named after any of these.
const OTHER_ID_HEADERS: [&str; 4] = ["idnumber", "sisuserid", "sisloginid", "username"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum System {
    Moodle,
    Canvas,
    Plain,
}

pub struct Roster {
    pub sheet: Sheet,
    pub system: System,
    pub students: Vec<Enrolled>,
    /// Those that say who a student is.
    pub own_columns: Vec<usize>,
    index: Index,
    /// What a Moodle worksheet's cells say, folded. In any language, its groups are among them.
    cells: HashSet<String>,
}

pub struct Enrolled {
    pub student: Student,
    /// Its index in the sheet.
    pub row: usize,
    pub is_late: bool,
    pub other_ids: Vec<String>,
}

/// Finds students by what people type for them.
#[derive(Default)]
pub struct Index {
    ids: HashMap<String, Vec<usize>>,
    other_ids: HashMap<String, Vec<usize>>,
    names: HashMap<String, Vec<usize>>,
    exact_names: HashMap<String, Vec<usize>>,
}

impl Index {
    pub fn add(&mut self, index: usize, student: &Student, other_ids: &[String]) {
        self.ids.entry(folded_id(&student.id)).or_default().push(index);
        for other in HashSet::from_iter(other_ids.iter().map(|other| folded_id(other))) {
            self.other_ids.entry(other).or_default().push(index);
        }
        self.names.entry(folded(&student.name)).or_default().push(index);
        self.exact_names.entry(student.name.clone()).or_default().push(index);
    }

    pub fn with_id(&self, id: &str) -> &[usize] {
        let id = folded_id(id);
        self.ids
            .get(&id)
            .or(self.other_ids.get(&id))
            .filter(|_| !id.is_empty())
            .map_or(&[], |all| all)
    }

    pub fn with_name(&self, name: &str) -> &[usize] {
        let name = folded(name);
        self.names.get(&name).filter(|_| !name.is_empty()).map_or(&[], |all| all)
    }

    pub fn with_id_or_name(&self, text: &str) -> &[usize] {
        let exact =
            self.exact_names.get(text).filter(|_| !text.is_empty()).map_or(&[][..], |all| all);
        [self.with_id(text), exact]
            .into_iter()
            .find(|all| !all.is_empty())
            .unwrap_or(self.with_name(text))
    }
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(path, &read_table(path)?)
    }

    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self> {
        let is_header = |row: &Row, below: &[Row]| {
            row.column(ID_HEADERS)
                .or(row.column(NAME_HEADERS))
                .or(participants(row, below))
                .is_some()
        };
        let sheet = Sheet::parse(path, bytes, is_header)?
            .ok_or(ProgramError::NotARoster { file: path.to_owned() })?;
        let header = &sheet.header;
        let (plain_id, name) = (header.column(ID_HEADERS), header.column(NAME_HEADERS));
        let numbered = header.column("identifier").or(participants(header, &sheet.rows));
        let system = match (
            numbered,
            header.column("id"),
            header.column("student lastname"),
            header.column("section"),
        ) {
            (Some(_), ..) => System::Moodle,
            (_, Some(_), Some(_), Some(_)) => System::Canvas,
            _ => System::Plain,
        };
        // In another language, Moodle's name is known only by its place.
        let name =
            name.or(numbered.filter(|_| header.column("identifier").is_none()).map(|id| id + 1));
        let halves = [header.column("lastname"), header.column("firstname")];
        let others = OTHER_ID_HEADERS.map(|other| header.column(other));
        let status = header.column("status");

        let (mut students, mut index, mut seen) =
            (Vec::new(), Index::default(), HashSet::default());
        for (at, row) in sheet.rows.iter().enumerate() {
            let id = numbered
                .map_or(row.cell(plain_id), |column| without_number(row.cell(column)).1)
                .to_owned();
            let name = name.map_or_else(
                || halves.map(|half| row.cell(half)).join(" ").trim().to_owned(),
                |name| row.cell(name).to_owned(),
            );
            // Canvas has rows of its own, such as `Points Possible`.
            if id.is_empty() && (folded(&name).is_empty() || system == System::Canvas) {
                continue;
            } else if !seen.insert(if id.is_empty() {
                (false, folded(&name))
            } else {
                (true, folded_id(&id))
            }) {
                return Err(sheet.error(
                    row,
                    ProgramError::StudentTwice { name: if id.is_empty() { name } else { id } },
                ));
            }
            let student = Student { name, id };
            let other_ids = Vec::from(others.map(|other| row.cell(other).to_owned()));
            index.add(students.len(), &student, &other_ids);
            let is_late = system == System::Moodle
                && row.cell(status).split(' ').any(|word| word.eq_ignore_ascii_case("late"));
            students.push(Enrolled { student, row: at, is_late, other_ids });
        }
        if students.is_empty() {
            bail!(ProgramError::NotARoster { file: path.to_owned() });
        }
        let rows = sheet.rows.iter().filter(|_| system == System::Moodle);
        let cells = rows.flat_map(|row| &row.cells).map(|cell| folded(cell)).collect();
        let own_columns = [&[numbered, plain_id, name][..], &halves, &others]
            .concat()
            .into_iter()
            .flatten()
            .collect();
        Ok(Self { sheet, system, students, own_columns, index, cells })
    }

    pub fn has_id(&self, student: usize, id: &str) -> bool {
        self.index.with_id(id) == [student]
    }

    /// By the id, or else by a name that only one student has. A plain name may be an id.
    pub fn find(&self, Student { name, id }: &Student) -> Result<Option<usize>, ProgramError> {
        // A group's number in the download is no student's, though it may equal one.
        if self.cells.contains(&folded(name))
            && name != id
            && self.index.with_id_or_name(name).is_empty()
        {
            return Ok(None);
        }
        let by_id = self.index.with_id(if id.is_empty() { name } else { id });
        match (by_id, self.index.with_name(name)) {
            (&[one], named) if named.is_empty() || named.contains(&one) => Ok(Some(one)),
            (&[one], _) => {
                let other = self.students[one].student.name.clone();
                Err(ProgramError::IdOfAnother { name: name.clone(), id: id.clone(), other })
            }
            (_, &[one]) => Ok(Some(one)),
            _ => Ok(None),
        }
    }
}

/// The first column, if it reads `Participant 123` all the way down, in any language.
fn participants(header: &Row, below: &[Row]) -> Option<usize> {
    let word = without_number(below.first()?.cell(0)).0;
    let has_word = |row: &Row| matches!(without_number(row.cell(0)), (own, number) if own == word && !number.is_empty());
    let is_a_word = word.ends_with(' ') || !word.is_ascii();
    let is_taken = header.column(NAME_HEADERS) == Some(0);
    let are_distinct =
        || below.iter().map(|row| row.cell(0)).collect::<HashSet<_>>().len() == below.len();
    // A table of seats has such a column too, beside its ids, but a worksheet is wider.
    let least_columns = if header.column(ID_HEADERS).is_some() { 7 } else { 3 };
    (is_a_word
        && !is_taken
        && header.cells.len() >= least_columns
        && !has_word(header)
        && below.iter().all(has_word)
        && are_distinct())
    .then_some(0)
}

fn without_number(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|letter: char| letter.is_ascii_digit()).len())
}
