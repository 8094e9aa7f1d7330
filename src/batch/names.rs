//! File names: how people read them, and when two of them are one file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::engine::message::{Value, unworded};
use crate::engine::text::{decode, decode_names, escape_controls};

/// As text, with the Korean syllables that macOS takes apart put together again.
pub fn readable_name(name: &[u8]) -> String {
    decode(name).nfc().collect()
}

/// The same for names from one source. Those that are not UTF-8 are decoded together.
pub fn readable_names(names: &[OsString]) -> Vec<String> {
    let others = names.iter().filter(|name| name.to_str().is_none());
    let others: Vec<&[u8]> = others.map(|name| name.as_encoded_bytes()).collect();
    let mut decoded = decode_names(&others).into_iter();
    let text = |name: &OsString| name.to_str().map(String::from).or_else(|| decoded.next());
    names.iter().filter_map(text).map(|name| name.nfc().collect()).collect()
}

/// The first of the names, for a message, and how many more there are.
pub fn first_few(mut names: impl Iterator<Item: AsRef<[u8]>>) -> Value {
    const SHOWN: usize = 20;
    let shown = names.by_ref().take(SHOWN).map(|name| escape_controls(name.as_ref()).into_owned());
    match (Vec::from_iter(shown).join(", "), names.count()) {
        (list, 0) => list.into(),
        (list, more) => unworded!("and-more", list = list, count = more).into(),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    Zip,
    /// With or without gzip.
    Tar,
    /// One file.
    Gzip,
    /// It cannot be read, and this is its kind.
    Other(&'static str),
}

const PACKINGS: [(&str, Packing); 15] = [
    (".zip", Packing::Zip),
    (".tar", Packing::Tar),
    (".tar.gz", Packing::Tar),
    (".tgz", Packing::Tar),
    (".gz", Packing::Gzip),
    (".7z", Packing::Other("7z")),
    (".rar", Packing::Other("rar")),
    (".xz", Packing::Other("xz")),
    (".txz", Packing::Other("xz")),
    (".bz2", Packing::Other("bzip2")),
    (".tbz2", Packing::Other("bzip2")),
    (".zst", Packing::Other("zstd")),
    (".lz4", Packing::Other("lz4")),
    (".alz", Packing::Other("ALZ")),
    (".egg", Packing::Other("EGG")),
];

/// The kind of archive that a name ends in, and the name without that ending.
pub fn packing(name: &[u8]) -> Option<(Packing, &[u8])> {
    PACKINGS.iter().find_map(|(ending, packing)| {
        let (stem, end) = name.split_at(name.len().checked_sub(ending.len())?);
        end.eq_ignore_ascii_case(ending.as_bytes()).then_some((*packing, stem))
    })
}

/// `None` for a folder, whatever it is called.
pub fn packing_of(path: &Path) -> Option<Packing> {
    Some(packing(path.file_name()?.as_encoded_bytes())?.0).filter(|_| !path.is_dir())
}

pub fn is_archive(path: &Path) -> bool {
    packing_of(path).is_some()
}

/// Whether it is a folder, or an archive that stands for one.
pub fn holds_files(path: &Path) -> bool {
    path.is_dir() || packing_of(path).is_some_and(|kind| kind != Packing::Gzip)
}

/// `1.in` for `1.in.gz`.
#[inline]
pub fn without_gzip(name: &[u8]) -> Option<&[u8]> {
    matches!(name, [.., b'z' | b'Z'])
        .then(|| packing(name))?
        .filter(|&(kind, _)| kind == Packing::Gzip)
        .map(|(_, stem)| stem)
}

/// Equal for all spellings of one file and all symbolic links to it, whether or not it exists yet.
pub fn identity(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let within_real_ancestor = |ancestor: &Path| {
        let (real, rest) = (ancestor.canonicalize().ok()?, absolute.strip_prefix(ancestor).ok()?);
        Some(real.iter().chain(rest).collect())
    };
    absolute.ancestors().find_map(within_real_ancestor).unwrap_or(absolute)
}
