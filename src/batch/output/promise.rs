//! What a file's name says that it holds.

use std::path::Path;

use super::error::WriteError;
use crate::batch::names::is_archive;
use crate::engine::message::unworded;

/// Formats that are never written.
const OTHERS: [&str; 18] = [
    "arrow", "db", "doc", "docx", "feather", "hwp", "ods", "orc", "parquet", "pdf", "pkl", "png",
    "sqlite", "svg", "tsv", "xls", "xlsx", "xml",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Csv,
    JsonLines,
    Page,
    Case,
    Folder,
}

impl Kind {
    /// `None` if the name promises nothing that is ever written.
    pub fn promised_by(path: &Path) -> Option<Self> {
        match &*extension(path) {
            "csv" => Some(Self::Csv),
            "jsonl" | "ndjson" => Some(Self::JsonLines),
            "html" | "htm" => Some(Self::Page),
            _ => None,
        }
    }

    /// Fails if the name promises something else.
    pub fn check(self, path: Option<&Path>) -> Result<(), WriteError> {
        if self == Self::Folder && path == Some(Path::new("-")) {
            return Err(WriteError::FolderToStdout);
        }
        let Some(path) = path.filter(|path| !path.is_dir()) else { return Ok(()) };
        let extension = extension(path);
        let is_other = is_archive(path)
            || OTHERS.contains(&&*extension)
            || extension == "json" && self != Self::JsonLines;
        if !is_other && Self::promised_by(path).is_none_or(|promised| promised == self) {
            return Ok(());
        }
        let written = match self {
            Self::Csv => unworded!("kind-csv"),
            Self::JsonLines => unworded!("kind-jsonl"),
            Self::Page => unworded!("kind-page"),
            Self::Case => unworded!("kind-case"),
            Self::Folder => unworded!("kind-folder"),
        };
        Err(WriteError::OtherFormat { file: path.to_owned(), extension, written })
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
