//! The judges' packages: where each keeps its tests, and what else is in it.
//!
//! Reading uses this to pass over what is not a test, and `pack` to name what it writes. The name
//! of each answer file comes from the layout that reading would find.

use std::path::Path;

use super::layout::{self, Layout};
use crate::engine::enum_with_all;

enum_with_all! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Package {
        Plain,
        Kattis,
        Polygon,
        Dmoj,
        Cms,
        Swea,
    }
}

/// Kattis keeps its cases under these two folders, and calls their answers `.ans`.
pub const KATTIS_GROUPS: [&str; 2] = ["sample", "secret"];
/// Beside those, it keeps cases that are wrong on purpose, to test validators.
const KATTIS_VALIDATOR_TESTS: [&str; 9] = [
    "bad",
    "invalid_answer",
    "invalid_answers",
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "invalid_outputs",
    "valid_output",
    "valid_outputs",
];

impl Package {
    pub fn config_name(self) -> Option<&'static str> {
        match self {
            Self::Plain | Self::Swea => None,
            Self::Kattis => Some("problem.yaml"),
            Self::Polygon => Some("problem.xml"),
            Self::Dmoj => Some("init.yml"),
            Self::Cms => Some("task.yaml"),
        }
    }

    /// The folders beside the config file that hold no tests.
    fn other_folders(self) -> &'static [&'static str] {
        match self {
            Self::Plain | Self::Swea | Self::Dmoj => &[],
            Self::Kattis => &[
                "answer_validators",
                "attachments",
                "generators",
                "graders",
                "include",
                "input_format_validators",
                "input_validators",
                "input_visualizer",
                "output_validator",
                "output_validators",
                "output_visualizer",
                "problem_statement",
                "solution",
                "statement",
                "static_validator",
                "submissions",
            ],
            Self::Polygon => {
                &["files", "scripts", "solutions", "statement-sections", "statements", "stresses"]
            }
            Self::Cms => &["att", "check", "cor", "gen", "sol", "statement", "testo"],
        }
    }

    /// The subfolders to pass over, in a folder that has this name and these files and subfolders.
    pub(super) fn not_tests(
        name: &[u8],
        has_file: impl Fn(&str) -> bool,
        has_folder: impl Fn(&str) -> bool,
    ) -> Vec<&'static str> {
        let packages = [Self::Kattis, Self::Polygon, Self::Cms].into_iter();
        let here = packages.filter(|package| package.config_name().is_some_and(&has_file));
        let mut folders: Vec<&str> = here.flat_map(Self::other_folders).copied().collect();
        if name == b"data" && has_folder("secret") {
            folders.extend(KATTIS_VALIDATOR_TESTS);
        }
        // Library Checker copies its samples from `gen` to `in`, and only there do they get answers.
        if has_file("info.toml") && has_folder("in") {
            folders.push("gen");
        }
        folders
    }

    /// The paths of a case's input and answer. `in_group` and `in_all` count the cases before it.
    pub fn paths(
        self,
        group: &[String],
        own_name: Option<&str>,
        [in_group, in_all]: [usize; 2],
        total: usize,
    ) -> [String; 2] {
        let (group, number) = (group.iter().map(String::as_str), in_group + 1);
        let dot_in = |width: usize| match own_name {
            Some(name) => format!("{name}.in"),
            None => format!("{number:0width$}.in"),
        };
        let (folders, name): (Vec<&str>, String) = match self {
            Self::Plain | Self::Dmoj => (group.collect(), dot_in(1)),
            Self::Kattis => (
                ["data"].into_iter().chain(group).collect(),
                dot_in(total.to_string().len().max(2)),
            ),
            Self::Polygon => (vec!["tests"], format!("{:02}", in_all + 1)),
            Self::Cms => (vec!["input"], format!("input{in_all}.txt")),
            Self::Swea => (Vec::new(), "input.txt".to_owned()),
        };
        let folder = folders.last().map_or(&b""[..], |folder| folder.as_bytes());
        let (layout, mut answer) = (Layout::of(layout::role(folder, name.as_bytes())), Vec::new());
        layout.answer_name(
            layout.new_answer_choice(self == Self::Kattis, None),
            name.as_bytes(),
            None,
            &mut answer,
        );
        let (answer, sibling) = (String::from_utf8_lossy(&answer), layout.answer_folder(folder));
        let sibling = sibling.as_deref().map(String::from_utf8_lossy);
        let answer_folders = sibling.as_deref().map_or(folders.clone(), |sibling| {
            [&folders[..folders.len() - 1], &[sibling]].concat()
        });
        [
            [folders, vec![&name]].concat().join("/"),
            [answer_folders, vec![&answer]].concat().join("/"),
        ]
    }
}

/// Whether a file has the name that SWEA gives its one counted input.
pub fn is_counted_input(name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(b"input.txt") || name.to_ascii_lowercase().ends_with(b"_input.txt")
}

/// Whether some layout puts a numbered input at this path in a package.
pub fn is_packed_input(path: &Path) -> bool {
    let steps: Vec<&str> = path.iter().map(|step| step.to_str().unwrap_or_default()).collect();
    let number = match steps[..] {
        ["input.txt"] => return true,
        ["tests", name] if !name.contains('.') => Some(name),
        ["input", name] => name.strip_prefix("input").and_then(|rest| rest.strip_suffix(".txt")),
        [.., name] => name.strip_suffix(".in"),
        [] => None,
    };
    number.is_some_and(|number| {
        !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
    })
}
