//! Marking a student's answer files, however they are named.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;

use super::download::HandIn;
use super::gradebook::{Answered, Mark};
use crate::batch::answers::compare::{AnswerFile, Comparison, same_tokens};
use crate::batch::inputs::OpenFile;
use crate::batch::names::readable_name;
use crate::batch::sets::test::{Content, Test};
use crate::engine::text::decode;

const ANSWER_EXTENSIONS: [&str; 5] = ["out", "txt", "ans", "a", "output"];
/// Words in a name that say only which side of a pair it is.
const SIDE_WORDS: [&str; 7] = ["input", "output", "answer", "in", "out", "ans", "txt"];
const FOUND_BYTES: usize = 2000;

/// One mark for each test, or `None` if no file of the hand-in answers any input.
pub fn mark_outputs(tests: &[Test], hand_in: &HandIn) -> Option<Vec<Option<Mark>>> {
    let inputs: Vec<&[Test]> = tests.chunk_by(|a, b| a.file == b.file).collect();
    let mut by_key: HashMap<String, Vec<(usize, Name)>> = HashMap::new();
    for (index, input) in inputs.iter().enumerate() {
        let file =
            readable_name(input[0].file.rsplit(|&byte| byte == b'/').next().unwrap_or_default());
        let name = Name::new(&file, &input[0].folders);
        by_key.entry(name.key()).or_default().push((index, name));
    }

    // Each file goes to the one input that it fits best, and each input keeps its best files.
    let mut candidates: Vec<Vec<(Fit, &Path)>> = vec![Vec::new(); inputs.len()];
    for (path, _) in hand_in.unpacked.files.iter().filter(|(path, _)| is_named_like_an_answer(path))
    {
        let mut steps: Vec<String> = path
            .strip_prefix(&hand_in.folder)
            .unwrap_or(path)
            .iter()
            .map(|step| step.to_string_lossy().into())
            .collect();
        let name = Name::new(&steps.pop().unwrap_or_default(), &steps);
        let alike = by_key.get(&name.key()).into_iter().flatten();
        if let [(fit, input)] =
            best(alike.map(|(index, input)| (name.fit(input), *index)).collect())[..]
        {
            candidates[input].push((fit, path));
        }
    }
    if hand_in.unpacked.is_too_large || candidates.iter().all(Vec::is_empty) {
        return None;
    }
    let marks = inputs.iter().zip(candidates).flat_map(|(input, files)| {
        let files: Vec<&Path> = best(files).into_iter().map(|(_, path)| path).collect();
        let readings: Vec<Vec<Answered>> =
            files.iter().map(|file| read_answers(input, file)).collect();
        let names = || {
            files
                .iter()
                .map(|file| {
                    file.strip_prefix(&hand_in.folder).unwrap_or(file).display().to_string()
                })
                .collect()
        };
        let answers = match &readings[..] {
            [] => vec![Answered::Missing; input.len()],
            [first, rest @ ..] if rest.iter().all(|other| other == first) => first.clone(),
            _ => vec![Answered::Ambiguous(names()); input.len()],
        };
        input.iter().zip(answers).map(|(test, answered)| match &test.content {
            Content::Unusable(unusable) => Some(Mark::Unusable(unusable.clone())),
            _ => Some(Mark::Answered(answered)),
        })
    });
    Some(marks.collect())
}

/// A file's path, without what differs between an input and its answer.
struct Name {
    stem: String,
    folders: Vec<String>,
}

/// How many innermost folders are the same, and whether the stems are, leading zeros and all.
type Fit = (usize, bool);

impl Name {
    fn new(file: &str, folders: &[String]) -> Self {
        let lowercase = file.to_lowercase();
        let file = lowercase.strip_suffix(".a").unwrap_or(&lowercase);
        let runs = file.as_bytes().chunk_by(|a, b| {
            a.is_ascii_digit() == b.is_ascii_digit()
                && a.is_ascii_punctuation() == b.is_ascii_punctuation()
        });
        let words = runs.map(String::from_utf8_lossy).filter(|word| {
            !word.starts_with(|first: char| first.is_ascii_punctuation())
                && !SIDE_WORDS.contains(&&**word)
        });
        let folders = folders
            .iter()
            .map(|folder| folder.to_lowercase())
            .filter(|folder| !SIDE_WORDS.contains(&&**folder));
        Self { stem: words.collect::<Vec<_>>().join(" "), folders: folders.collect() }
    }

    fn key(&self) -> String {
        self.stem.split(' ').map(|word| word.trim_start_matches('0')).collect::<Vec<_>>().join(" ")
    }

    fn fit(&self, input: &Self) -> Fit {
        let folders = self.folders.iter().rev().zip(input.folders.iter().rev());
        (folders.take_while(|(ours, theirs)| ours == theirs).count(), self.stem == input.stem)
    }
}

/// Students often hand in copies of the inputs too.
fn is_named_like_an_answer(path: &Path) -> bool {
    let lowercase =
        |name: Option<&std::ffi::OsStr>| name.unwrap_or_default().to_string_lossy().to_lowercase();
    let (extension, stem) = (lowercase(path.extension()), lowercase(path.file_stem()));
    let is_among_inputs = ["in", "input"]
        .contains(&&*lowercase(path.parent().and_then(Path::file_name)))
        || stem.starts_with("input");
    ANSWER_EXTENSIONS.contains(&&*extension) && (extension != "txt" || !is_among_inputs)
}

fn best<T>(mut fits: Vec<(Fit, T)>) -> Vec<(Fit, T)> {
    let most = fits.iter().map(|(fit, _)| *fit).max();
    fits.retain(|(fit, _)| Some(*fit) == most);
    fits
}

/// One result for each of an input's tests.
fn read_answers(input: &[Test], path: &Path) -> Vec<Answered> {
    if let [Test { content: Content::Other(question), .. }] = input {
        let bytes = fs::read(path).unwrap_or_default();
        let text = decode(&bytes);
        let text = text.trim_start_matches('\u{feff}').trim_ascii().as_bytes();
        let found = text[..text.len().min(FOUND_BYTES)].to_vec();
        return vec![if same_tokens(text, &question.expected) {
            Answered::Right(found)
        } else {
            Answered::Wrong(found)
        }];
    }
    let (mut file, last) = (AnswerFile::default(), input.len() as u64);
    if File::open(path)
        .and_then(|opened| file.load(OpenFile::File(opened)))
        .and_then(|()| file.read_through(last))
        .is_err()
    {
        return vec![Answered::Missing; input.len()];
    }
    let answered = |test: &Test| match test.answer().map(|answer| {
        answer.with_digits(|right| file.compare(test.number, right, test.number == last))
    }) {
        Some(Comparison::Match(found)) => Answered::Right(found.to_vec()),
        Some(Comparison::Extra(found, extra)) => Answered::Wrong([found, b" ", extra].concat()),
        Some(Comparison::Differ(found) | Comparison::Misnumbered(_, found)) => {
            Answered::Wrong(found.to_vec())
        }
        Some(Comparison::Missing) | None => Answered::Missing,
    };
    input.iter().map(answered).collect()
}
