//! The copy of a source file that is built.

use std::path::PathBuf;

use crate::grader::judge::submission::Language;

pub struct SourceFile {
    pub language: Language,
    pub copy: PathBuf,
    pub original: PathBuf,
    pub text: String,
}
