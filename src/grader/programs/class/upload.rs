//! The roster with the grades filled in, and every other character as it was.

use anyhow::{Result, bail};

use super::roster::{Roster, System};
use crate::batch::sheet::{Row, folded, number};
use crate::grader::programs::error::ProgramError;

const PLAIN_HEADER: &str = "grade";

pub struct Upload {
    roster: Roster,
    /// One past the last if a plain table has none yet.
    column: usize,
    /// For each student. `None` writes a percentage with its sign, which Canvas scales itself.
    maximums: Vec<Option<f64>>,
    has_decimal_comma: bool,
}

impl Upload {
    pub fn new(roster: Roster, named: Option<&str>) -> Result<Self> {
        let (sheet, column) = (&roster.sheet, grade_column(&roster, named)?);
        let possible = sheet.rows.iter().find(|row| folded(row.cell(0)) == "pointspossible");
        // In any language, Moodle's maximum follows its grade.
        let beside = sheet
            .header
            .column("maximumgrade maximum max maxpoints maxscore 만점")
            .or((roster.system == System::Moodle).then_some(column + 1));
        let (mut maximums, mut has_decimal_comma) = (Vec::new(), false);
        for row in roster.students.iter().map(|enrolled| &sheet.rows[enrolled.row]) {
            let (row, cell) = match (roster.system, possible, beside) {
                (System::Canvas, Some(possible), _) => (possible, possible.cell(column)),
                (System::Canvas, ..) => (row, ""),
                (_, _, Some(beside)) => (row, row.cell(beside)),
                _ => (row, "100"),
            };
            let maximum = number(cell).filter(|&maximum| maximum > 0.0);
            if maximum.is_none() && !(cell.is_empty() && roster.system == System::Canvas) {
                return Err(sheet.error(row, ProgramError::NoMaximum { cell: cell.to_owned() }));
            }
            maximums.push(maximum);
            has_decimal_comma |= cell.contains(',');
        }
        Ok(Self { roster, column, maximums, has_decimal_comma })
    }

    /// The column's header, and the first student's maximum.
    pub fn target(&self) -> (&str, String) {
        let header =
            self.roster.sheet.header.cells.get(self.column).map_or(PLAIN_HEADER, |own| own);
        (header, self.maximums[0].map_or("100%".to_owned(), |maximum| maximum.to_string()))
    }

    /// Whether the other lists the same columns, as an earlier upload does.
    pub fn is_like(&self, other: &Roster) -> bool {
        let [own, other] = [&self.roster, other].map(|roster| &roster.sheet.header.cells);
        own == other
            || other.split_last().is_some_and(|(last, rest)| last == PLAIN_HEADER && rest == own)
    }

    /// Each score is a share of the whole, with the student's place on the roster.
    pub fn filled(&self, scores: impl Iterator<Item = (usize, f64)>) -> String {
        let sheet = &self.roster.sheet;
        let grade = |(student, share): (usize, f64)| {
            (&sheet.rows[self.roster.students[student].row], self.grade(student, share))
        };
        let mut cells: Vec<(&Row, String)> = scores.map(grade).collect();
        if self.column == sheet.header.cells.len() {
            let graded: foldhash::HashSet<usize> =
                cells.iter().map(|(row, _)| row.place.start).collect();
            let others = sheet.rows.iter().filter(|row| !graded.contains(&row.place.start));
            cells.extend(
                others
                    .map(|row| (row, String::new()))
                    .chain([(&sheet.header, PLAIN_HEADER.to_owned())]),
            );
        }
        cells.sort_by_key(|(row, _)| row.place.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (row, cell) in cells {
            let place = sheet.place_of(row, self.column).unwrap_or(row.place.end..row.place.end);
            text += &sheet.text[copied..place.start];
            text.extend((row.cells.len()..=self.column).map(|_| char::from(sheet.separator)));
            text += &cell;
            copied = place.end;
        }
        text + &sheet.text[copied..]
    }

    fn grade(&self, student: usize, share: f64) -> String {
        let maximum = self.maximums[student].unwrap_or(100.0);
        // Rounding never gives full marks.
        let most = if share < 1.0 { (maximum - 0.01).max(0.0) } else { maximum };
        let sign = if self.maximums[student].is_none() { "%" } else { "" };
        let grade = format!("{:.2}{sign}", (share * maximum).min(most));
        match (self.has_decimal_comma, self.roster.sheet.separator) {
            (false, _) => grade,
            (true, b',') => format!("\"{}\"", grade.replace('.', ",")),
            (true, _) => grade.replace('.', ","),
        }
    }
}

fn grade_column(roster: &Roster, named: Option<&str>) -> Result<usize> {
    let headers = &roster.sheet.header.cells;
    let with = |fits: &dyn Fn(&str) -> bool| {
        let free = (0..headers.len()).filter(|column| !roster.own_columns.contains(column));
        Vec::from_iter(free.filter(|&column| fits(&headers[column])))
    };
    let found = match (named, roster.system) {
        (Some(name), _) => {
            let is_same = |header: &str| header.to_lowercase() == name.trim().to_lowercase();
            Some(with(&is_same))
                .filter(|all| !all.is_empty())
                .unwrap_or_else(|| with(&|header| assignment(header).is_some_and(is_same)))
        }
        (None, System::Canvas) => with(&|header| assignment(header).is_some()),
        (None, _) => with(&|header| ["grade", "score", "점수"].contains(&&*folded(header))),
    };
    match found[..] {
        [column] => Ok(column),
        [] if named.is_none() && roster.system == System::Plain => Ok(headers.len()),
        _ => {
            let choices = if found.is_empty() { with(&|_| true) } else { found };
            let choices: Vec<&str> = choices.iter().map(|&column| &*headers[column]).collect();
            bail!(ProgramError::WhichColumn {
                file: roster.sheet.path.clone(),
                columns: choices.join(" | ")
            })
        }
    }
}

/// The title in Canvas's `Title (123)`.
fn assignment(header: &str) -> Option<&str> {
    let (title, id) = header.strip_suffix(')')?.rsplit_once(" (")?;
    id.parse::<u64>().is_ok().then_some(title)
}
