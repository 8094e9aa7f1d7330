//! Names that students give their answer files: `1.out`, `0001.txt` and `out/01.ans` all fit `0001.in`.

use std::ffi::OsStr;
use std::path::PathBuf;

use foldhash::{HashMap, HashSet};

use crate::batch::inputs::layout::{Layout, Role};
use crate::batch::inputs::listing::{FileRef, Listing};
use crate::batch::names::{identity, readable_name, without_gzip};

const OTHER_EXTENSIONS: [&str; 3] = ["txt", "a", "output"];
/// Words in a name that say only which side of a pair it is.
const SIDE_WORDS: [&str; 7] = ["input", "output", "answer", "in", "out", "ans", "txt"];

/// How many innermost folders are the same, and whether the names are, leading zeros and all.
pub type Fit = (usize, bool);

/// The inputs, by every way in which a name can fit them. `None` where it fits several.
pub struct InputNames(HashMap<Key, Option<usize>>);

#[derive(Hash, PartialEq, Eq)]
struct Key {
    folders: Vec<String>,
    stem: String,
    has_zeros: bool,
}

impl InputNames {
    pub fn new(inputs: &Listing) -> Self {
        let mut names = HashMap::default();
        for input in 0..inputs.input_count() {
            for key in keys(inputs.input(input)) {
                names.entry(key).and_modify(|several| *several = None).or_insert(Some(input));
            }
        }
        Self(names)
    }

    /// The input that the file fits better than any other.
    pub fn best_for(&self, file: FileRef<'_>) -> Option<(usize, Fit)> {
        let (key, input) = keys(file).into_iter().find_map(|key| self.0.get_key_value(&key))?;
        Some(((*input)?, (key.folders.len(), key.has_zeros)))
    }
}

pub fn may_be_an_answer(file: FileRef<'_>, extension: Option<&str>) -> bool {
    let name = file.name().to_ascii_lowercase();
    let ends_in =
        |extension: &str| name.ends_with(format!(".{extension}").to_lowercase().as_bytes());
    match (extension, file.file.role) {
        (Some(extension), _) => ends_in(extension),
        (None, Role::Answer) => true,
        (None, Role::Input(Layout::InFolder | Layout::InputFolder)) => false,
        (None, _) => OTHER_EXTENSIONS.into_iter().any(ends_in),
    }
}

/// Whether the file's folder is named after another group that has an input of the same name. The
/// file answers that one, though it was not asked for.
pub fn answers_a_twin(file: FileRef<'_>, input: FileRef<'_>, left_out: &HashSet<PathBuf>) -> bool {
    let Some((group, twin)) = twin_of(input, file) else { return false };
    // People keep copies of the inputs beside their answers. Resolving paths is slow, so it is last.
    (left_out.contains(&twin) || twin.is_file())
        && !identity(&file.path()).starts_with(identity(&group))
}

/// The group that the file's folder is named after, and where the input would be in it.
fn twin_of(input: FileRef<'_>, file: FileRef<'_>) -> Option<(PathBuf, PathBuf)> {
    let is_a_group = |name: &OsStr| is_telling(&name.to_string_lossy().to_lowercase());
    let (name, path) = (file.folder().below.iter().rfind(|name| is_a_group(name))?, input.path());
    let own = path.ancestors().skip(1).find(|folder| folder.file_name().is_some_and(is_a_group))?;
    let group = own.with_file_name(name);
    let twin = group.join(path.strip_prefix(own).ok()?);
    Some((group, twin))
}

fn is_telling(word: &str) -> bool {
    !SIDE_WORDS.contains(&word)
}

/// A file's path without what differs between an input and its answer, closest fit first.
fn keys(file: FileRef<'_>) -> Vec<Key> {
    let name = readable_name(without_gzip(file.name()).unwrap_or(file.name())).to_lowercase();
    let letters: Vec<char> = name.strip_suffix(".a").unwrap_or(&name).chars().collect();
    let kind = |letter: &char| (letter.is_ascii_digit(), letter.is_ascii_punctuation());
    let runs =
        letters.chunk_by(|a, b| kind(a) == kind(b)).filter(|run| !run[0].is_ascii_punctuation());
    let words: Vec<String> = runs.map(String::from_iter).filter(|word| is_telling(word)).collect();
    let folders: Vec<String> = file
        .folders()
        .iter()
        .map(|folder| folder.to_lowercase())
        .filter(|word| is_telling(word))
        .collect();

    let bare: Vec<&str> = words.iter().map(|word| word.trim_start_matches('0')).collect();
    let stems = [(words.join(" "), true), (bare.join(" "), false)];
    let of_depth = |start: usize| {
        stems.clone().map(|(stem, has_zeros)| Key {
            folders: folders[start..].to_vec(),
            stem,
            has_zeros,
        })
    };
    (0..=folders.len()).flat_map(of_depth).collect()
}
