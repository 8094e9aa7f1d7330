//! The languages that the judge builds. To add one, write its file and list it here.

mod c;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::Path;

use super::language::Language;

pub const ALL: [&dyn Language; 6] =
    [&c::C, &c::CPP, &java::Java, &javascript::JavaScript, &python::Python, &rust::Rust];

pub fn of(path: &Path) -> Option<&'static dyn Language> {
    // By custom, a capital C means C++.
    let extension = path.extension()?.to_str()?;
    let extension =
        if extension == "C" { "cpp".to_owned() } else { extension.to_ascii_lowercase() };
    ALL.into_iter().find(|language| language.extensions().contains(&&*extension))
}
