//! The programs in one student's hand-in.

use std::path::Path;

/// Uploads that a later one has replaced are kept in folders whose names start so.
pub const EARLIER: &str = "earlier-";

pub fn is_named_like_a_program(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["main", "solution"].contains(&name.split('.').next().unwrap_or_default())
}
