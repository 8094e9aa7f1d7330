//! Scores that the teacher sets by hand.

use std::path::Path;

use anyhow::Result;

use super::roster::{ID_HEADERS, Index, NAME_HEADERS};
use crate::batch::sheet::{Row, Sheet, number};
use crate::grader::programs::error::ProgramError;

#[derive(Clone)]
pub struct Override {
    pub percent: f64,
    pub reason: String,
}

/// Each with the one student of `students` that its row names.
pub fn read_overrides(
    path: &Path,
    bytes: &[u8],
    students: &Index,
) -> Result<Vec<(usize, Override)>> {
    let columns = |row: &Row| {
        let [id, name] = [ID_HEADERS, NAME_HEADERS].map(|headers| row.column(headers));
        id.or(name)?;
        Some((id, name, row.column("score 점수")?, row.column("reason 사유 이유")?))
    };
    let sheet = Sheet::parse(path, bytes, |row, _| columns(row).is_some())?;
    let Some((sheet, (id, name, score, reason))) =
        sheet.and_then(|sheet| columns(&sheet.header).map(|found| (sheet, found)))
    else {
        return Err(ProgramError::NotOverrides { file: path.to_owned() }.into());
    };
    let mut seen = foldhash::HashSet::default();
    let mut read = |row: &Row| {
        let student = match (row.cell(id), row.cell(name)) {
            ("", name) => only(students.with_id_or_name(name), name),
            (id, name) => only(students.with_id(id), id).and_then(|one| {
                let named = students.with_name(name);
                let is_theirs = named.is_empty() || named.contains(&one);
                is_theirs
                    .then_some(one)
                    .ok_or(ProgramError::NoSuchStudent { name: format!("{name} ({id})") })
            }),
        }?;
        if !seen.insert(student) {
            return Err(ProgramError::StudentTwice {
                name: row.cell(id.filter(|&id| !row.cell(id).is_empty()).or(name)).to_owned(),
            });
        }
        let percent = number(row.cell(score).trim_end_matches('%'))
            .filter(|percent| (0.0..=100.0).contains(percent));
        let percent =
            percent.ok_or(ProgramError::NotAPercentage { cell: row.cell(score).to_owned() })?;
        Ok((student, Override { percent: percent.abs(), reason: row.cell(reason).to_owned() }))
    };
    sheet.rows.iter().map(|row| read(row).map_err(|cause| sheet.error(row, cause))).collect()
}

/// The one student that `typed` has found.
pub fn only(found: &[usize], typed: &str) -> Result<usize, ProgramError> {
    match *found {
        [one] => Ok(one),
        [] => Err(ProgramError::NoSuchStudent { name: typed.to_owned() }),
        _ => Err(ProgramError::SeveralStudents { name: typed.to_owned(), count: found.len() }),
    }
}
