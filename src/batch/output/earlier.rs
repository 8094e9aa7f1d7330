//! Reading a table that was written earlier, and keeping a file that a person may have edited.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self};
use std::path::{Path, PathBuf};

use super::atomic::{AtomicFile, Existing};
use super::destination::is_stream;
use super::error::{WriteError, cannot_write};
use super::interrupt;

/// Each value by its column.
pub type Row = BTreeMap<String, String>;

/// The columns of a table in either format, or `None` if the file is no table.
pub fn columns_in(table: &[u8]) -> Option<BTreeSet<String>> {
    let line = table.split(|&byte| byte == b'\n').next()?;
    if line.starts_with(b"{") {
        return Some(rows_in(line)?.pop()?.into_keys().collect());
    }
    // A spreadsheet may have saved it with another separator.
    let separator = *line.iter().find(|byte| b",;\t".contains(byte))?;
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).trim(csv::Trim::Headers).from_reader(line);
    let header: Vec<String> = reader.headers().ok()?.deserialize(None).ok()?;
    Some(BTreeSet::from_iter(header.iter().cloned()))
        .filter(|columns| columns.len() == header.len())
}

pub fn rows_in(table: &[u8]) -> Option<Vec<Row>> {
    if !table.starts_with(b"{") {
        return csv::Reader::from_reader(table).deserialize().collect::<Result<_, _>>().ok();
    }
    let as_text = |row: BTreeMap<String, serde_json::Value>| {
        row.into_iter().map(|(column, value)| (column, value.to_string())).collect()
    };
    serde_json::Deserializer::from_slice(table)
        .into_iter()
        .map(|row| row.ok().map(as_text))
        .collect()
}

/// Copies the file to `NAME.~N~` if it `differs` from what is to replace it, and gives that name.
pub fn back_up(
    path: &Path,
    differs: impl FnOnce(&[u8]) -> bool,
) -> Result<Option<PathBuf>, WriteError> {
    if is_stream(path) || !path.is_file() {
        return Ok(None);
    }
    let copy = || {
        let old = fs::read(path)?;
        if old.is_empty() || !differs(&old) {
            return Ok(None);
        }
        let beside = fs::read_dir(path.with_file_name("."))?.flatten();
        let last = beside.filter_map(|entry| backup_number(&entry.path(), path)).max();
        let mut backup = path.to_owned();
        backup.as_mut_os_string().push(format!(".~{}~", last.unwrap_or(0).saturating_add(1)));
        let _unbroken = interrupt::postpone();
        let file = AtomicFile::with_content(&backup, &old)?;
        file.inherit_permissions(path);
        file.commit(Existing::Keep).map(|()| Some(backup))
    };
    copy().map_err(cannot_write(path))
}

/// Whether `path` is named as a backup of `original`, or as its partial results.
pub fn is_version_of(path: &Path, original: &Path) -> bool {
    let stem = path.file_stem().map(Path::new);
    let is_partial = stem.is_some_and(|stem| {
        stem.file_stem() == original.file_stem()
            && stem.extension().is_some_and(|word| word.as_encoded_bytes().starts_with(b"partial"))
    });
    path.parent() == original.parent()
        && (is_partial && path.extension() == original.extension()
            || backup_number(path, original).is_some())
}

fn backup_number(path: &Path, original: &Path) -> Option<u64> {
    let number = path.extension()?.to_str()?.strip_prefix('~')?.strip_suffix('~')?;
    number.parse().ok().filter(|_| path.file_stem() == original.file_name())
}
