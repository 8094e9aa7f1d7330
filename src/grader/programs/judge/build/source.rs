//! A solution's source: its entry file, and the helpers that it names.

use std::collections::BTreeSet;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;

use super::language::{Language, SourceFile, read_code};
use super::project::Project;
use crate::grader::programs::find::walk::{Item, Links};
use crate::grader::programs::judge::remark::Rejection;

const MOST_HELPERS: usize = 200;

pub struct Source {
    pub language: &'static dyn Language,
    pub entry: PathBuf,
    /// Relative to the entry's folder.
    pub helpers: Vec<PathBuf>,
    /// The hand-in that it is part of. Then the helpers are only what is tried first.
    pub project: Option<Arc<Project>>,
}

/// Finds the helpers of any number of entries.
pub struct HelperSearch<'a> {
    /// It is asked about the real path of each file that could be a helper.
    may_help: &'a dyn Fn(&Path) -> bool,
    /// For each folder and language. A folder is read once, however many entries it holds.
    suppliers: HashMap<(PathBuf, &'static str), Suppliers>,
}

/// The files of one folder that supply each function.
type Suppliers = HashMap<String, Vec<PathBuf>>;

impl<'a> HelperSearch<'a> {
    pub fn new(may_help: &'a dyn Fn(&Path) -> bool) -> Self {
        Self { may_help, suppliers: HashMap::default() }
    }

    /// A helper is source code of the same language in the entry's folder or below it, and no
    /// program of its own. So naming an answer file or a classmate's program brings in nothing.
    pub fn source(&mut self, entry: &Path, language: &'static dyn Language) -> Source {
        let mut source =
            Source { language, entry: entry.to_owned(), helpers: Vec::new(), project: None };
        let Ok(Ok(first)) = source.read(source.entry_name()) else { return source };
        let real_folder = source.folder().canonicalize().unwrap_or_default();
        let may_help = self.may_help;
        let helper = |name: &Path| {
            let real = source.folder().join(name).canonicalize().ok()?;
            let is_allowed = real.is_file()
                && real.starts_with(&real_folder)
                && language.has_file(name)
                && language.has_file(&real)
                && may_help(&real);
            is_allowed.then(|| source.read(name).ok()?.ok())?
        };
        let read_folder = || {
            let mut suppliers = Suppliers::default();
            let entries = Item::Disk(source.folder().join(".")).walk(1, Links::Follow);
            for file in entries.filter_map(|entry| helper(&entry.below)) {
                for function in language.supplied_functions(&file.code) {
                    suppliers.entry(function.to_owned()).or_default().push(file.name.clone());
                }
            }
            suppliers
        };
        let mut known = vec![first];
        loop {
            let (before, mut names) = (known.len(), language.helpers(&known));
            let missing = language.missing_functions(&known);
            if !missing.is_empty() {
                let key = (real_folder.clone(), language.name());
                let suppliers = self.suppliers.entry(key).or_insert_with(read_folder);
                let files = missing.into_iter().filter_map(|function| suppliers.get(function));
                names.extend(files.flatten().cloned().collect::<BTreeSet<_>>());
            }
            for name in names.iter().filter_map(|name| inside(name)) {
                if known.len() <= MOST_HELPERS && known.iter().all(|file| file.name != name) {
                    let file = helper(&name).filter(|file| language.can_help(file, &known[0]));
                    known.extend(file);
                }
            }
            if known.len() == before {
                break;
            }
        }
        source.helpers = known.into_iter().skip(1).map(|file| file.name).collect();
        source
    }
}

impl Source {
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

    /// The entry with each other set of its project's files that it may need to be built with.
    pub fn other_sets(&self) -> io::Result<Vec<Vec<SourceFile>>> {
        let Some(project) = &self.project else { return Ok(Vec::new()) };
        let mut sets = project.units(self.place_in_project(), self.language);
        sets.retain(|names| !names.iter().all(|name| self.helpers.contains(name)));
        let read = |names: Vec<PathBuf>| {
            let names = [self.entry_name()].into_iter().chain(names.iter().map(PathBuf::as_path));
            names.filter_map(|name| self.read(name).map(Result::ok).transpose()).collect()
        };
        sets.into_iter().map(read).collect()
    }

    /// The entry's path from the top of its project, or else its name.
    pub fn place_in_project(&self) -> &Path {
        let below =
            self.project.as_ref().and_then(|project| self.entry.strip_prefix(&project.top).ok());
        below.unwrap_or(self.entry_name())
    }

    pub fn can_start(&self) -> bool {
        let code = self.read(self.entry_name()).ok().and_then(Result::ok);
        !self.entry.ends_with("__init__.py")
            && code.is_none_or(|file| self.language.can_start(&file.code))
    }

    fn entry_name(&self) -> &Path {
        Path::new(self.entry.file_name().unwrap_or_default())
    }

    fn read(&self, name: &Path) -> io::Result<Result<SourceFile, Rejection>> {
        let code = read_code(&self.folder().join(name), self.language)?;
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

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::fs;

    use super::super::languages;
    use super::*;

    #[test]
    fn each_file_of_a_folder_is_read_a_few_times_however_many_there_are() {
        const ENTRIES: usize = 30;
        let folder = tempfile::tempdir().unwrap();
        let kinds = [
            (
                "cpp",
                "int play(int); int main() { return play(1); }",
                "int play(int a) { return a; }",
            ),
            ("java", "class S { void main() { new Game(); } }", "class Game {}"),
        ];
        for (extension, entry, helper) in kinds {
            let path = |stem: &str| folder.path().join(stem).with_extension(extension);
            let entries: Vec<PathBuf> =
                (0..ENTRIES).map(|index| path(&format!("S{index}"))).collect();
            entries.iter().for_each(|file| fs::write(file, entry).unwrap());
            fs::write(path("Game"), helper).unwrap();

            let reads = Cell::new(0);
            let count_read = |_: &Path| {
                reads.set(reads.get() + 1);
                true
            };
            let mut search = HelperSearch::new(&count_read);
            for file in &entries {
                let source = search.source(file, languages::of(file).unwrap());
                assert_eq!(source.helper_paths().collect::<Vec<_>>(), [path("Game")]);
            }
            assert!(reads.get() <= 3 * ENTRIES, "{extension}: {}", reads.get());
        }
    }
}
