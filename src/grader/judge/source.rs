//! What can be learnt from a solution's source text without compiling it.

use std::path::{Component, Path, PathBuf};

use encoding_rs::EUC_KR;

use super::submission::Language;
use crate::engine::text::decoded;

/// How many `..` the name of a supplied file may have.
pub const MAX_STEPS_UP: usize = 3;
const OPENERS: [&str; 9] = [
    "open",
    "fopen",
    "freopen",
    "ifstream",
    "File",
    "FileInputStream",
    "FileReader",
    "Path",
    "read_to_string",
];

#[derive(Debug, PartialEq, Eq)]
enum Lexeme<'a> {
    Word(&'a str),
    Text(&'a str),
    Symbol(char),
}

/// UTF-8 with no byte-order mark, from UTF-8, UTF-16 or CP949. Line numbers stay as they are.
pub fn decode(bytes: &[u8], language: Language) -> String {
    let bytes = decoded(bytes);
    let text = str::from_utf8(&bytes).map_or_else(|_| EUC_KR.decode(&bytes).0, Into::into);
    let text = text.trim_start_matches('\u{feff}');
    // Python would believe a line that still names the old encoding.
    let is_cookie = |index: usize, line: &str| {
        language == Language::Python && index < 2 && line.trim_start().starts_with('#')
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines
        .map(
            |(index, line)| {
                if is_cookie(index, line) { line.replace("coding", "") } else { line.to_owned() }
            },
        )
        .collect()
}

/// The files that the source seems to read its input from, as it names them.
pub fn opened_files(source: &str, language: Language) -> Vec<String> {
    let lexemes = lex(source, language);
    let mut names = Vec::new();
    for (at, lexeme) in lexemes.iter().enumerate() {
        let Lexeme::Text(literal) = lexeme else { continue };
        let name = literal.replace("\\\\", "\\");
        let lowercase = name.to_lowercase();
        let called = &lexemes[at.saturating_sub(3)..at];
        let is_opened = called.last() == Some(&Lexeme::Symbol('('))
            && called
                .iter()
                .any(|lexeme| matches!(lexeme, Lexeme::Word(word) if OPENERS.contains(word)));
        let is_data = [".txt", ".in", ".inp", ".dat"]
            .iter()
            .any(|extension| lowercase.ends_with(extension) && lowercase.len() > extension.len());
        let is_written = lowercase.contains("output")
            || lowercase.ends_with("out.txt")
            || lowercase.ends_with(".out")
            || matches!(lexemes[at + 1..], [Lexeme::Symbol(','), Lexeme::Text(mode), ..] if mode.starts_with(['w', 'a']));
        if (is_opened || is_data)
            && !is_written
            && !name.is_empty()
            && !name.starts_with("/dev/")
            && !names.contains(&name)
        {
            names.push(name);
        }
    }
    names
}

/// `None` if the name leads out of the scratch folder.
pub fn suppliable(name: &str) -> Option<PathBuf> {
    let path = Path::new(name);
    let steps_up = path.components().filter(|step| *step == Component::ParentDir).count();
    (path.is_relative() && steps_up <= MAX_STEPS_UP && path.file_name().is_some())
        .then(|| path.to_owned())
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct JavaNames {
    /// The public class, which the file must be named after.
    pub public: Option<String>,
    /// The class that has `main`, with its package.
    pub main: Option<String>,
}

pub fn java_names(source: &str) -> JavaNames {
    use Lexeme::{Symbol, Word};

    let lexemes = lex(source, Language::Java);
    let (mut names, mut package) = (JavaNames::default(), String::new());
    // For each open brace, the class that it began, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for at in 0..lexemes.len() {
        match lexemes[at..] {
            [Word("package"), ..] if scopes.is_empty() => {
                for lexeme in lexemes[at + 1..].iter().take_while(|lexeme| **lexeme != Symbol(';'))
                {
                    if let Word(step) = lexeme {
                        package += &format!("{step}.");
                    }
                }
            }
            [Word("public"), ..] => is_public = true,
            [Word("class" | "interface" | "enum" | "record"), Word(name), ..] => {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    names.public.get_or_insert_with(|| name.to_owned());
                }
            }
            [Word("void"), Word("main"), Symbol('('), ..] => {
                let class = scopes.iter().flatten().copied().collect::<Vec<_>>().join("$");
                if names.main.is_none() || names.public.as_ref() == Some(&class) {
                    names.main = Some(format!("{package}{class}"));
                }
            }
            [Symbol('{'), ..] => scopes.push(declared.take()),
            [Symbol('}'), ..] => (_, is_public) = (scopes.pop(), false),
            [Symbol(';'), ..] => declared = None,
            _ => {}
        }
    }
    names
}

/// Words, string literals and punctuation, with comments dropped.
fn lex(source: &str, language: Language) -> Vec<Lexeme<'_>> {
    let comments: &[(&str, &str)] = match language {
        Language::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        _ => &[("//", "\n"), ("/*", "*/")],
    };
    let is_in_word =
        |character: char| character.is_alphanumeric() || character == '_' || character == '$';
    let (mut lexemes, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let after_first = &rest[first.len_utf8()..];
        if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = rest[open.len()..].split_once(close).map_or("", |(_, after)| after);
        } else if is_in_word(first) {
            let (word, after) =
                rest.split_at(rest.find(|character| !is_in_word(character)).unwrap_or(rest.len()));
            lexemes.push(Lexeme::Word(word));
            rest = after;
        } else if let Some(length) =
            matches!(first, '"' | '\'').then(|| literal_length(after_first, first)).flatten()
        {
            lexemes.push(Lexeme::Text(&after_first[..length]));
            rest = &after_first[length + 1..];
        } else {
            if !first.is_whitespace() {
                lexemes.push(Lexeme::Symbol(first));
            }
            rest = after_first;
        }
    }
    lexemes
}

/// `None` if the quote is not closed on its line, as with a Rust lifetime.
fn literal_length(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().take_while(|&(_, character)| character != '\n');
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return Some(at);
        } else if character == '\\' {
            characters.next();
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_that_are_read_are_found() {
        let cpp = r#"// freopen("old.txt", "r", stdin);
            freopen("res\\in", "r", stdin); freopen("ans.txt", "w", stdout); ifstream f("data"); puts("hi");"#;
        assert_eq!(opened_files(cpp, Language::Cpp), ["res\\in", "data"]);
        let python = "# open('a.txt')\nname = '팩맨.txt'\nopen(0); open('/dev/stdin')";
        assert_eq!(opened_files(python, Language::Python), ["팩맨.txt"]);
        assert!(
            ["/etc/x.txt", "../../../../x.txt", ".."]
                .into_iter()
                .all(|name| suppliable(name).is_none())
        );
    }

    #[test]
    fn javas_main_class_is_found() {
        let source = "package a.b; /* public class No {} */ class Fish { public char c = '{'; }
            public final class 상어 { static class Run { public static void main(String[] x) {} } }";
        assert_eq!(
            java_names(source),
            JavaNames { public: Some("상어".into()), main: Some("a.b.상어$Run".into()) }
        );
    }

    #[test]
    fn cp949_python_loses_its_encoding_line() {
        let source = EUC_KR.encode("# -*- coding: cp949 -*-\nx = '상어'\n").0;
        assert_eq!(decode(&source, Language::Python), "# -*- : cp949 -*-\nx = '상어'\n");
    }
}
