//! A solution's source: its entry file, and the helpers that it names.

use std::cell::LazyCell;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::language::{Language, SourceFile};
use crate::engine::text::decode;
use crate::grader::programs::find::walk::{Item, Links};
use crate::grader::programs::judge::remark::Rejection;

const MAX_SOURCE_BYTES: u64 = 16 << 20;
const MOST_HELPERS: usize = 200;

pub struct Source {
    pub language: &'static dyn Language,
    pub entry: PathBuf,
    /// Relative to the entry's folder.
    pub helpers: Vec<PathBuf>,
}

impl Source {
    /// A helper is source code of the same language in the entry's folder or below it, and no
    /// program of its own. So naming an answer file or a classmate's program brings in nothing.
    pub fn find(
        entry: &Path,
        language: &'static dyn Language,
        may_help: &dyn Fn(&Path) -> bool,
    ) -> Self {
        let mut source = Self { language, entry: entry.to_owned(), helpers: Vec::new() };
        let Ok(Ok(first)) = source.read(source.entry_name()) else { return source };
        let real_folder = source.folder().canonicalize().unwrap_or_default();
        let helper = |name: &Path| {
            let real = source.folder().join(name).canonicalize().ok()?;
            let is_source = |path: &Path| {
                let extension = path.extension().unwrap_or_default();
                [language.extensions(), language.helper_extensions()]
                    .concat()
                    .iter()
                    .any(|known| extension.eq_ignore_ascii_case(known))
            };
            let is_allowed = real.is_file()
                && real.starts_with(&real_folder)
                && is_source(name)
                && is_source(&real)
                && may_help(&real);
            is_allowed.then(|| source.read(name).ok()?.ok())?
        };
        let siblings = LazyCell::new(|| {
            let entries = Item::Disk(source.folder().join(".")).walk(1, Links::Follow);
            let mut files: Vec<SourceFile> =
                entries.filter_map(|entry| helper(&entry.below)).collect();
            files.sort_by(|a, b| a.name.cmp(&b.name));
            files
        });
        let mut known = vec![first];
        loop {
            let before = known.len();
            for name in language
                .helpers(&known, &|| siblings.clone())
                .iter()
                .filter_map(|name| inside(name))
            {
                if known.len() <= MOST_HELPERS && known.iter().all(|file| file.name != name) {
                    known.extend(helper(&name).filter(|file| !language.is_program(&file.code)));
                }
            }
            if known.len() == before {
                break;
            }
        }
        source.helpers = known.into_iter().skip(1).map(|file| file.name).collect();
        source
    }

    pub fn folder(&self) -> &Path {
        self.entry
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."))
    }

    pub fn helper_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.helpers.iter().map(|name| self.entry.with_file_name(name))
    }

    /// The entry, and then the helpers.
    pub fn read_all(&self) -> io::Result<Result<Vec<SourceFile>, Rejection>> {
        let names =
            [self.entry_name()].into_iter().chain(self.helpers.iter().map(PathBuf::as_path));
        Ok(names.map(|name| self.read(name)).collect::<io::Result<Vec<_>>>()?.into_iter().collect())
    }

    fn entry_name(&self) -> &Path {
        Path::new(self.entry.file_name().unwrap_or_default())
    }

    /// Some compilers refuse a byte-order mark, so it is dropped.
    fn read(&self, name: &Path) -> io::Result<Result<SourceFile, Rejection>> {
        let path = self.folder().join(name);
        if fs::metadata(&path)?.len() > MAX_SOURCE_BYTES {
            return Ok(Err(Rejection::SourceTooLarge));
        }
        let bytes = fs::read(&path)?;
        let text = decode(&bytes);
        let code = self.language.code(name, text.trim_start_matches('\u{feff}').to_owned());
        Ok(code.map(|code| SourceFile { name: name.to_owned(), code }))
    }
}

/// The plain form of a relative path, or `None` if it leads out of its folder.
pub fn inside(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for step in path.components() {
        match step {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}
