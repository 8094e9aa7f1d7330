//! Knowing our own earlier reports, and saying why another file is not replaced.

use super::tables;
use super::words::message;
use crate::batch::output::replace::{NewContent, Protected};

pub const REPORT: NewContent = NewContent::Report(is_report);

/// Later versions append columns, so a table is known by its first few.
const KNOWN_COLUMNS: usize = 4;
/// Every page of ours has this in its head.
const PAGE_SIGN: &str = "content=\"default-src 'none'; style-src 'unsafe-inline'";

fn is_report(start: &[u8]) -> bool {
    let text = String::from_utf8_lossy(start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start));
    let is_table = |columns: &Vec<String>| {
        let columns = &columns[..KNOWN_COLUMNS];
        text.starts_with(&columns.join(","))
            || text.starts_with(&format!("{{\"{}\":", columns[0]))
                && text.contains(&format!(",\"{}\":", columns[1]))
    };
    tables::all_columns().iter().any(is_table)
        || text.starts_with("<!doctype html>") && text.contains(PAGE_SIGN)
}

/// It follows the file's name, or "it".
pub fn reason(protected: Protected) -> String {
    match protected {
        Protected::Input => message!("protected-input"),
        Protected::AnswerFile => message!("protected-answer"),
        Protected::Submission => message!("protected-solution"),
        Protected::SourceCode => message!("protected-source"),
        Protected::HoldsCases => message!("protected-case"),
        Protected::NotText => message!("protected-binary"),
    }
}
