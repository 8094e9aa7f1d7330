//! The files that a program seems to read its input from, in place of standard input.

use std::path::{Component, Path, PathBuf};

use super::lexer::Lexeme::{self, Symbol, Text, Word};

/// How many `..` the name of a supplied file may have.
pub const MAX_STEPS_UP: usize = 3;
const OPENERS: [&str; 10] = [
    "open",
    "fopen",
    "freopen",
    "ifstream",
    "File",
    "FileInputStream",
    "FileReader",
    "Path",
    "read_to_string",
    "readFileSync",
];
const DATA_EXTENSIONS: [&str; 4] = [".txt", ".in", ".inp", ".dat"];
/// No case comes in such a file, and one that is there may break the program.
const OTHER_EXTENSIONS: [&str; 6] = [".db", ".json", ".log", ".pickle", ".pkl", ".tmp"];

pub struct OpenedFile {
    /// As the source names it. A name that is joined from several literals comes out whole.
    pub name: String,
    /// Whether it takes the place of standard input, and so is surely no data of the program's.
    pub is_stdin: bool,
}

pub fn opened_files(lexemes: &[Lexeme<'_>]) -> Vec<OpenedFile> {
    let mut names: Vec<OpenedFile> = Vec::new();
    for (at, lexeme) in lexemes.iter().enumerate() {
        let Text(literal) = lexeme else { continue };
        let (before, after) = (&lexemes[..at], &lexemes[at + 1..]);
        let name = joined(before, &literal.replace("\\\\", "\\"));
        let lowercase = name.to_lowercase();
        let called = &before[at.saturating_sub(3)..];
        let is_opened = called.last() == Some(&Symbol('('))
            && called.iter().any(|lexeme| matches!(lexeme, Word(word) if OPENERS.contains(word)))
            && !matches!(after, [Symbol('+' | '/'), ..] | [Symbol(')'), Symbol('/'), ..]);
        let is_data = DATA_EXTENSIONS.iter().any(|extension| {
            literal.to_lowercase().ends_with(extension) && literal.len() > extension.len()
        });
        let is_written = lowercase.contains("output")
            || lowercase.ends_with("out.txt")
            || lowercase.ends_with(".out")
            || matches!(after, [Symbol(','), Text(mode), ..] if mode.starts_with(['w', 'a']));
        if (is_opened || is_data)
            && !is_written
            && !name.is_empty()
            && !["/dev/", "/tmp/"].iter().any(|folder| name.starts_with(folder))
            && !OTHER_EXTENSIONS.iter().any(|extension| lowercase.ends_with(extension))
            && names.iter().all(|known| known.name != name)
        {
            let mut near = before.iter().rev().take(5).chain(after.iter().take(4));
            let is_stdin = near.any(|lexeme| matches!(lexeme, Word("stdin" | "setIn")));
            names.push(OpenedFile { name, is_stdin });
        }
    }
    names
}

/// Puts the literals before a name in front of it, as in `join("data", "input.txt")`.
fn joined(before: &[Lexeme<'_>], name: &str) -> String {
    match before {
        [rest @ .., Text(folder), Symbol(',' | '/')]
        | [rest @ .., Text(folder), Symbol(')'), Symbol('/')]
            if !folder.contains('.') || *folder == ".." =>
        {
            joined(rest, &format!("{folder}/{name}"))
        }
        [rest @ .., Text(start), Symbol('+')] => joined(rest, &format!("{start}{name}")),
        // What comes before is the program's own folder, as in `__dirname + "/input.txt"`.
        [.., Symbol('+')] => name.trim_start_matches('/').to_owned(),
        _ => name.rsplit_once("}/").map_or(name, |(_, rest)| rest).to_owned(),
    }
}

/// `None` if the name leads out of the scratch folder.
pub fn suppliable(name: &str) -> Option<PathBuf> {
    let path = Path::new(name);
    let steps_up = path.components().filter(|step| *step == Component::ParentDir).count();
    (path.is_relative() && steps_up <= MAX_STEPS_UP && path.file_name().is_some())
        .then(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::super::lexer::{C_COMMENTS, lex};
    use super::*;

    #[test]
    fn files_that_are_read_are_found() {
        let source = r#"// freopen("old.txt", "r", stdin);
            freopen("res\\in", "r", stdin); freopen("ans.txt", "w", stdout); ifstream f("data"); puts("hi");
            open(0); open('/dev/stdin'); join(here, "in", "팩맨.txt"); here + "/a.txt"; f"{here}/b.txt"; Path("c") / "d.in""#;
        assert_eq!(
            Vec::from_iter(
                opened_files(&lex(source, C_COMMENTS)).into_iter().map(|file| file.name)
            ),
            ["res\\in", "data", "in/팩맨.txt", "a.txt", "b.txt", "c/d.in"]
        );
        assert!(
            ["/etc/x.txt", "../../../../x.txt", ".."]
                .into_iter()
                .all(|name| suppliable(name).is_none())
        );
    }
}
