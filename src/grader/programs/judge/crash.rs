//! What a program's standard error says about its crash.

use std::path::Path;

use super::build::language::{Crash, Sources};
use super::build::languages;
use super::program::Program;
use super::remark::{FaultyLine, Remark};
use crate::engine::text::{clipped, decode, escape_controls};

/// The error with its line, or else the last thing that the program said.
pub fn remark(program: &Program, stderr: &[u8]) -> Option<Remark> {
    faulty_line(program, stderr).map(Remark::FaultyLine).or_else(|| {
        let text = decode(stderr);
        let last_line = || {
            text.lines()
                .rfind(|line| !line.trim().is_empty() && !line.starts_with("note: "))
                .map(str::to_owned)
        };
        Some(Remark::Complaint(shown(
            &read(program, &text).map(|crash| crash.message).or_else(last_line)?,
        )))
    })
}

/// For a command, the language is not known, and neither is the text of the line.
pub fn faulty_line(program: &Program, stderr: &[u8]) -> Option<FaultyLine> {
    let Crash { places, kind, message } = read(program, &decode(stderr))?;
    let (helper, number, code) = match &program.built {
        Some(built) => {
            places.iter().find_map(|(file, number)| own_line(&built.sources, file, *number))?
        }
        None => (None, places.first()?.1, None),
    };
    Some(FaultyLine { helper, number, code, kind: shown(&kind), message: shown(&message) })
}

fn read(program: &Program, stderr: &str) -> Option<Crash> {
    match &program.built {
        Some(built) => built.language.crash(stderr),
        None => languages::ALL.iter().find_map(|language| language.crash(stderr)),
    }
}

/// The helper's name if it is not in the entry, the line's number and its text.
fn own_line(
    sources: &Sources,
    file: &str,
    number: usize,
) -> Option<(Option<String>, usize, Option<String>)> {
    let (index, (source, _)) =
        sources.copies().enumerate().find(|(_, (_, copy))| copy.ends_with(Path::new(file)))?;
    let code = source.code.lines().nth(number.checked_sub(1)?)?;
    Some(((index > 0).then(|| shown(&source.name.to_string_lossy())), number, Some(shown(code))))
}

fn shown(text: &str) -> String {
    clipped(&escape_controls(text.trim().replace('\t', " ").as_bytes()), 160)
}
