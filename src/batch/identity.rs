//! Telling when two paths are one file.

use std::path::{Path, PathBuf};

/// Equal for all spellings of one file and all symbolic links to it, whether or not it exists yet.
pub fn identity(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let within_real_ancestor = |ancestor: &Path| {
        let (real, rest) = (ancestor.canonicalize().ok()?, absolute.strip_prefix(ancestor).ok()?);
        Some(real.iter().chain(rest).collect())
    };
    absolute.ancestors().find_map(within_real_ancestor).unwrap_or(absolute)
}
