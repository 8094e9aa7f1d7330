//! The bodies of the fuzz targets for what a course system or a teacher writes.

use super::names::{Naming, without_repeat_number};
use super::overrides::read_overrides;
use super::roster::{Index, Roster};
use super::upload::Upload;
use crate::batch::sheet::folded_id;

/// The first line is a pattern, and the others are entries. A name that fits gives a file that
/// stays in the student's folder.
pub fn names(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (pattern, entries) = text.split_once('\n').unwrap_or_default();
    let is_entry = |name: &&str| !name.strip_suffix('/').unwrap_or(name).contains('/');
    let entries = Vec::from_iter(entries.lines().filter(is_entry));
    for naming in Naming::of_course_systems().into_iter().chain(pattern.parse()) {
        let names = naming.read_all(entries.iter().copied());
        naming.is_believable(&Vec::from_iter(names.iter().flatten()));
        for (entry, name) in entries.iter().zip(names) {
            assert_eq!(name.is_some(), naming.is_plain() || naming.fits(entry));
            let file = name.map(|name| without_repeat_number(&name.file).unwrap_or(name.file));
            assert!(file.is_none_or(|file| !file.contains('/')));
        }
    }
}

/// Any bytes are a roster or an error, and so are they as overrides. An upload lists the same
/// students, each with the grade in its column.
pub fn roster(bytes: &[u8]) {
    let Ok(roster) = Roster::parse("roster.csv".as_ref(), bytes) else { return };
    let students =
        |roster: &Roster| Vec::from_iter(roster.students.iter().map(|own| own.student.clone()));
    let (before, mut index) = (students(&roster), Index::default());
    for (place, student) in before.iter().enumerate() {
        assert!(folded_id(&student.id).is_empty() || roster.has_id(place, &student.id));
        index.add(place, student, &[]);
    }
    let fixed = read_overrides("fixes.csv".as_ref(), bytes, &index).unwrap_or_default();
    assert!(fixed.iter().all(|(_, fixed)| (0.0..=100.0).contains(&fixed.percent)));
    let read_as = (roster.sheet.separator, roster.system);
    let Ok(upload) = Upload::new(roster, None) else { return };
    let filled = upload.filled((0..before.len()).map(|place| (place, 0.0)));
    let after = Roster::parse("upload.csv".as_ref(), filled.as_bytes()).expect("it is a roster");
    // One more column can tip the choice of the separator, or of the course system.
    if (after.sheet.separator, after.system) != read_as {
        return;
    }
    assert_eq!(students(&after), before);
    let has_grade = |row: usize| {
        after.sheet.rows[row].cells.iter().any(|cell| cell.starts_with("0.00") || cell == "0,00")
    };
    assert!(upload.is_like(&after) && after.students.iter().all(|own| has_grade(own.row)));
}
