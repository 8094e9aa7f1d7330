//! Knowing our own earlier tables and pages, which are all that a new one replaces, by their first bytes.

use std::collections::BTreeSet;

use super::view::tables::{
    BenchRow, CLASS_SHEET_COLUMNS, CheckRow, CoverageRow, DETAIL_COLUMNS, GradeRow, RunRow,
    STUDENT_COLUMNS, SummaryRow,
};
use crate::batch::output::earlier::{columns_in, rows_in};
use crate::batch::output::table::columns_of;
use crate::batch::sets::test_case::Test;

/// Every page of ours has this in its head.
const PAGE_SIGN: &str = "content=\"default-src 'none'; style-src 'unsafe-inline'";
/// The end of the style of a student's page, in every release.
const STUDENTS_PAGE_SIGN: &str = "body { max-width: 50rem; }";
const PAGE_HEAD_BYTES: usize = 8 << 10;
/// How many columns `bench` has had in each format.
const BENCH_COLUMNS: [usize; 3] = [6, 11, 12];
/// These differ from run to run, so they are no sign of a person's edit.
const MEASURED_COLUMNS: [&str; 2] = ["max_cpu_ms", "max_memory_kib"];

/// Any table but a mark sheet.
pub fn is_table(start: &[u8]) -> bool {
    let Some(found) = columns_in(start) else { return false };
    let bench = columns_of::<BenchRow<'_>>();
    fits(&found, &columns_of::<RunRow<'_>>(), &DETAIL_COLUMNS)
        || fits(&found, &columns_of::<CheckRow<'_>>(), &STUDENT_COLUMNS)
        || fits(&found, &columns_of::<GradeRow<'_>>(), &STUDENT_COLUMNS)
        || fits(&found, &columns_of::<CoverageRow<'_>>(), &[])
        || BENCH_COLUMNS.iter().any(|&count| fits(&found, &bench[..count], &[]))
}

pub fn is_table_or_sheet(start: &[u8], tests: &[Test]) -> bool {
    is_table(start) || is_mark_sheet(start, tests)
}

/// A column that is named after no group could be one that the teacher added.
fn is_mark_sheet(start: &[u8], tests: &[Test]) -> bool {
    let Some(found) = columns_in(start) else { return false };
    // A name that a spreadsheet would run has a quote before it.
    let is_group =
        |column: &&str| tests.iter().any(|test| test.is_in(column.trim_start_matches('\'')));
    let more: Vec<&str> = found
        .iter()
        .map(String::as_str)
        .filter(is_group)
        .chain(STUDENT_COLUMNS)
        .chain(CLASS_SHEET_COLUMNS)
        .collect();
    fits(&found, &columns_of::<SummaryRow<'_>>(), &more)
}

pub fn is_page(start: &[u8]) -> bool {
    start.starts_with(b"<!doctype html>") && has_sign(start, PAGE_SIGN)
}

pub fn is_students_page(start: &[u8]) -> bool {
    is_page(start) && has_sign(start, STUDENTS_PAGE_SIGN)
}

fn has_sign(page: &[u8], sign: &str) -> bool {
    memchr::memmem::find(page, sign.as_bytes()).is_some_and(|at| at < PAGE_HEAD_BYTES)
}

/// Any table, mark sheet or page, whatever tests it was for.
pub fn is_report(start: &[u8]) -> bool {
    let is_a_sheet = |found: BTreeSet<String>| {
        columns_of::<SummaryRow<'_>>().iter().all(|column| found.contains(column))
    };
    is_table(start) || is_page(start) || columns_in(start).is_some_and(is_a_sheet)
}

pub fn are_same_marks(old: &[u8], new: &[u8]) -> bool {
    let marks = |sheet| {
        let mut rows = rows_in(sheet)?;
        rows.iter_mut()
            .for_each(|row| row.retain(|column, _| !MEASURED_COLUMNS.contains(&&**column)));
        Some(rows)
    };
    marks(old).is_some_and(|old| Some(old) == marks(new))
}

fn fits(found: &BTreeSet<String>, needed: &[String], optional: &[&str]) -> bool {
    let has = |name: &str| found.iter().any(|column| column.eq_ignore_ascii_case(name));
    let known = || needed.iter().map(String::as_str).chain(optional.iter().copied());
    needed.iter().all(|name| has(name))
        && found.iter().all(|column| known().any(|name| column.eq_ignore_ascii_case(name)))
}
