//! A command as the user typed it, made fit to run in a scratch folder.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use crate::grader::programs::error::ProgramError;

const OPERATORS: [char; 8] = ['|', '&', ';', '<', '>', '(', ')', '\n'];
const EXPANSIONS: [char; 5] = ['$', '`', '*', '?', '~'];
/// They are commands only to a shell.
const BUILTINS: [&str; 4] = ["cd", "exec", "exit", "ulimit"];

/// Words that name something in the current folder become absolute. A shell is used only where
/// the text needs one, since it would add its own time to every case.
pub fn arguments(text: &str) -> io::Result<Vec<OsString>> {
    let words = shlex::split(text).ok_or(ProgramError::UnclosedQuote)?;
    let first = words.first().ok_or(ProgramError::EmptyCommand)?;
    if text.contains(OPERATORS)
        || text.contains(EXPANSIONS)
        || first.contains('=')
        || BUILTINS.contains(&first.as_str())
    {
        return Ok(vec!["/bin/sh".into(), "-c".into(), anchored_script(text).into()]);
    }
    let program =
        which::which(first).map_err(|_| ProgramError::NoSuchProgram { name: first.into() })?;
    let rest =
        words[1..].iter().map(|word| anchored(word).map_or_else(|| word.into(), OsString::from));
    Ok([std::path::absolute(program)?.into()].into_iter().chain(rest).collect())
}

/// A word with no slash or dot is left alone: it is as likely to be a class or an option's value.
fn anchored(word: &str) -> Option<PathBuf> {
    let path = Path::new(word);
    (word.contains(['/', '.']) && path.is_relative() && path.exists())
        .then(|| std::path::absolute(path).ok())?
}

fn anchored_script(text: &str) -> String {
    let (mut script, mut word) = (String::new(), String::new());
    let (mut quote, mut is_escaped) = (None, false);
    for character in text.chars().chain(['\n']) {
        if quote.is_some()
            || is_escaped
            || !(character.is_whitespace() || OPERATORS.contains(&character))
        {
            match character {
                _ if is_escaped => is_escaped = false,
                '\\' if quote != Some('\'') => is_escaped = true,
                '"' | '\'' if quote.is_none() => quote = Some(character),
                _ if quote == Some(character) => quote = None,
                _ => {}
            }
            word.push(character);
            continue;
        }
        let path = shlex::split(&word).and_then(|words| anchored(words.first()?));
        let quoted =
            path.and_then(|path| Some(shlex::try_quote(path.to_str()?).ok()?.into_owned()));
        script += quoted.as_ref().unwrap_or(&word);
        script.push(character);
        word.clear();
    }
    script + &word
}
