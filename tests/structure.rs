//! The shape of `src/`: its five parts, the direction of imports, and no circles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

const PARTS: [&str; 5] = ["engine", "batch", "grader", "bench", "cli"];

/// Such as `["engine", "tail", "kernel"]`.
type Name = Vec<String>;

/// The paths that one file mentions, and the names that it only passes on with `pub use`.
#[derive(Default)]
struct File {
    module: Name,
    /// The file's module, or one written inside it.
    scope: Name,
    mentions: Vec<Name>,
    re_exports: BTreeMap<String, Name>,
}

impl File {
    fn absolute(&self, path: &[String]) -> Name {
        let mut name = self.scope.clone();
        for step in path {
            match step.as_str() {
                "crate" => name.clear(),
                "super" => drop(name.pop()),
                "self" => {}
                _ => name.push(step.clone()),
            }
        }
        name
    }
}

fn flatten(tree: &UseTree, start: &[String]) -> Vec<Name> {
    let with = |step: &syn::Ident| [start, &[step.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        UseTree::Name(name) => vec![with(&name.ident)],
        UseTree::Rename(name) => vec![with(&name.ident)],
        UseTree::Glob(_) => vec![start.to_vec()],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| flatten(tree, start)).collect(),
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &ItemUse) {
        for path in flatten(&item.tree, &[]) {
            let name = self.absolute(&path);
            match item.vis {
                Visibility::Inherited => self.mentions.push(name),
                _ => drop(self.re_exports.insert(path.last().unwrap().clone(), name)),
            }
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.scope.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.scope.pop();
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let steps: Name = path.segments.iter().map(|step| step.ident.to_string()).collect();
        if steps.len() > 1 {
            self.mentions.push(self.absolute(&steps));
        }
        visit::visit_path(self, path);
    }
}

fn read(path: &Path, module: Name, files: &mut BTreeMap<Name, File>) {
    let mut file = File { module: module.clone(), scope: module.clone(), ..File::default() };
    let text = std::fs::read_to_string(path.with_extension("rs")).unwrap();
    file.visit_file(&syn::parse_file(&text).unwrap_or_else(|error| panic!("{module:?}: {error}")));
    files.insert(module.clone(), file);
    for entry in path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if entry.extension().is_some_and(|extension| extension == "rs") {
            let name = entry.file_stem().unwrap().to_string_lossy().into_owned();
            read(&entry.with_extension(""), [&module[..], &[name]].concat(), files);
        }
    }
}

/// The file that defines what `name` names, through any `pub use`.
fn defining_file(files: &BTreeMap<Name, File>, name: &[String]) -> Option<Name> {
    let length = (1..=name.len()).rfind(|&length| files.contains_key(&name[..length]))?;
    let file = &files[&name[..length]];
    match name.get(length).and_then(|item| file.re_exports.get(item)) {
        Some(original) if original[..] != name[..=length] => defining_file(files, original),
        _ => Some(file.module.clone()),
    }
}

/// For each file, the other files that it imports.
fn imports() -> BTreeMap<Name, BTreeSet<Name>> {
    let (source, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), BTreeMap::new());
    for part in PARTS {
        read(&source.join(part), vec![part.to_owned()], &mut files);
    }
    let imported = |file: &File| {
        let defined = file.mentions.iter().filter_map(|name| defining_file(&files, name));
        defined.filter(|other| *other != file.module).collect()
    };
    files.values().map(|file| (file.module.clone(), imported(file))).collect()
}

#[test]
fn src_holds_the_five_parts_and_nothing_else() {
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(PARTS.contains(&name) || ["lib", "main"].contains(&name), "{name}");
    }
}

#[test]
fn each_part_imports_only_from_those_before_it() {
    let rank = |name: &Name| PARTS.iter().position(|part| *part == name[0]);
    let game =
        |name: &Name| name.iter().find(|step| ["shark", "tail"].contains(&step.as_str())).cloned();
    let imports = imports();
    assert!(
        imports.iter().any(|(file, others)| others.iter().any(|other| rank(other) < rank(file)))
    );
    for (file, others) in &imports {
        for other in others {
            assert!(rank(other) <= rank(file), "{file:?} imports {other:?}");
            if let (Some(own), Some(imported)) = (game(file), game(other)) {
                assert_eq!(own, imported, "{file:?} imports the other game");
            }
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // A file that imports none of those left, or that none of them imports, is in no circle.
    while let Some(free) = left.keys().find(|&file| {
        !left[file].iter().any(|other| left.contains_key(other))
            || !left.values().any(|others| others.contains(file))
    }) {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "{:?}", left.keys().map(|name| name.join("/")).collect::<Vec<_>>());
}

#[test]
fn no_view_plays_a_game() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in imports().keys().filter(|file| file.starts_with(&["cli".into(), "view".into()])) {
        let text =
            std::fs::read_to_string(source.join(file.join("/")).with_extension("rs")).unwrap();
        for call in [
            ".reference()",
            ".scenes(",
            ".replay(",
            ".answer_with(",
            ".first_difference(",
            "Replay::new(",
        ] {
            assert!(!text.contains(call), "{file:?} calls {call}");
        }
    }
}
