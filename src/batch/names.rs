//! File names: how people read them, and when two of them are one file.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::engine::text::{decode, decode_names};

/// As text, with the Korean syllables that macOS takes apart put together again.
pub fn readable_name(name: &[u8]) -> String {
    decode(name).nfc().collect()
}

/// The same for names from one source. Those that are not UTF-8 are decoded together.
pub fn readable_names(names: &[PathBuf]) -> Vec<String> {
    let others = names.iter().filter(|name| name.to_str().is_none());
    let others: Vec<&[u8]> = others.map(|name| name.as_os_str().as_encoded_bytes()).collect();
    let mut decoded = decode_names(&others).into_iter();
    let text = |name: &PathBuf| name.to_str().map(String::from).or_else(|| decoded.next());
    names.iter().filter_map(text).map(|name| name.nfc().collect()).collect()
}

pub fn is_zip(name: impl AsRef<Path>) -> bool {
    name.as_ref().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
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
