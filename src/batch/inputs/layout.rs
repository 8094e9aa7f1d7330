//! What a file is, and what its answer file is called, by name alone and in any letter case.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Input(Layout),
    Answer,
    /// A `.txt` among inputs, which its name does not make one.
    Overlooked,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// `in/1.txt` and `out/1.txt`, `in/1.in` and `out/1.out`, or `in/1` and `out/1`.
    InFolder,
    /// `input/input1.txt` and `output/output1.txt`.
    InputFolder,
    /// `1.in`, and `1.ans` or `1.out`.
    DotIn,
    /// `input1.txt` and `output1.txt`, or `in1.txt` and `out1.txt`.
    Word,
    /// `task.in.1` and `task.out.1`, with perhaps a letter after the number.
    NumberLast,
    /// `01` and `01.a`.
    Digits,
    /// `x.txt` and `x.out`.
    Plain,
}

pub fn is_hidden(name: &[u8]) -> bool {
    name.starts_with(b".") || name.eq_ignore_ascii_case(b"__MACOSX")
}

/// Editors' copies, which not even `--glob` makes inputs.
pub fn is_backup(name: &[u8]) -> bool {
    let extension = split(name).1;
    name.ends_with(b"~")
        || [&b"bak"[..], b"orig", b"swp"].iter().any(|other| extension.eq_ignore_ascii_case(other))
}

/// A `Plain` input is one only if its folder has no input of another layout.
pub fn role(folder: &[u8], name: &[u8]) -> Role {
    let (stem, extension) = split(name);
    let ends_in = |wanted: &[u8]| extension.eq_ignore_ascii_case(wanted);
    let is_under = |wanted: &[u8]| folder.eq_ignore_ascii_case(wanted);
    let is_number = |text: &[u8]| !text.is_empty() && text.iter().all(u8::is_ascii_digit);
    let is_bare = !name.contains(&b'.')
        && !is_backup(name)
        && !is_readme(name)
        && !name.eq_ignore_ascii_case(b"makefile");
    if ends_in(b"in") {
        Role::Input(if is_under(b"in") { Layout::InFolder } else { Layout::DotIn })
    } else if ends_in(b"out") || ends_in(b"ans") || ends_in(b"a") && is_number(stem) {
        Role::Answer
    } else if let Some(side) = side_before_number(name) {
        if side.eq_ignore_ascii_case(b"in") {
            Role::Input(Layout::NumberLast)
        } else {
            Role::Answer
        }
    } else if is_bare && (is_under(b"out") || is_under(b"output")) {
        Role::Answer
    } else if is_bare && is_under(b"in") {
        Role::Input(Layout::InFolder)
    } else if is_bare && is_under(b"input") {
        Role::Input(Layout::InputFolder)
    } else if is_number(name) {
        Role::Input(Layout::Digits)
    } else if !ends_in(b"txt") || is_readme(stem) {
        Role::Other
    } else if (is_under(b"in") || is_under(b"input")) && find_word(stem, b"out").is_some() {
        Role::Overlooked
    } else if is_under(b"out") || is_under(b"output") || find_word(stem, b"out").is_some() {
        Role::Answer
    } else if is_under(b"in") {
        Role::Input(Layout::InFolder)
    } else if is_under(b"input") {
        Role::Input(Layout::InputFolder)
    } else if find_word(stem, b"in").is_some() {
        Role::Input(Layout::Word)
    } else {
        Role::Input(Layout::Plain)
    }
}

pub fn is_readme(name: &[u8]) -> bool {
    find(name, b"readme").is_some()
}

/// The `in` or `out` of `task.in.1`.
fn side_before_number(name: &[u8]) -> Option<&[u8]> {
    let (rest, number) = split(name);
    let letters = number.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(number.len());
    let side = rest.rsplit(|&byte| byte == b'.').next()?;
    let is_a_side =
        [&b"in"[..], b"out", b"ans"].iter().any(|known| side.eq_ignore_ascii_case(known));
    (is_a_side && letters > 0 && number.len() - letters <= 2).then_some(side)
}

impl Layout {
    /// The layout of a file that the user has said is an input.
    pub fn of(role: Role) -> Self {
        match role {
            Role::Input(layout) => layout,
            _ => Self::Plain,
        }
    }

    /// The folder beside the input's that holds the answers, if they are not with the inputs.
    pub fn answer_folder(self, folder: &[u8]) -> Option<Vec<u8>> {
        matches!(self, Self::InFolder | Self::InputFolder).then(|| with_out_for_in(folder))
    }

    /// How many names the answer file may have.
    pub fn answer_name_count(self, extension: Option<&str>) -> usize {
        if self == Self::DotIn && extension.is_none() { 2 } else { 1 }
    }

    /// Which of them a new file gets.
    pub fn new_answer_choice(self, is_kattis: bool, extension: Option<&str>) -> usize {
        if is_kattis { 0 } else { self.answer_name_count(extension) - 1 }
    }

    /// Writes one of the names that the answer file may have. The first is the best match, and the
    /// last is the usual one for a new file.
    pub fn answer_name(
        self,
        choice: usize,
        name: &[u8],
        extension: Option<&str>,
        out: &mut Vec<u8>,
    ) {
        out.clear();
        match self {
            Self::InputFolder | Self::Word | Self::NumberLast => out.extend(with_out_for_in(name)),
            _ => out.extend_from_slice(name),
        }
        let extension = match (extension, self) {
            (Some(extension), Self::NumberLast) => {
                out.push(b'.');
                return out.extend_from_slice(extension.as_bytes());
            }
            (Some(extension), _) => extension,
            (None, Self::InputFolder | Self::Word | Self::NumberLast) => return,
            (None, Self::InFolder) if !name.contains(&b'.') => return,
            (None, Self::InFolder) if split(name).1.eq_ignore_ascii_case(b"txt") => return,
            (None, Self::Digits) => "a",
            (None, Self::DotIn) if choice == 0 => "ans",
            (None, Self::InFolder | Self::DotIn | Self::Plain) => "out",
        };
        out.truncate(split(out).0.len());
        out.push(b'.');
        out.extend_from_slice(extension.as_bytes());
    }
}

/// The stem and the extension.
fn split(name: &[u8]) -> (&[u8], &[u8]) {
    match name.iter().rposition(|&byte| byte == b'.') {
        Some(dot) => (&name[..dot], &name[dot + 1..]),
        None => (name, &[]),
    }
}

fn find(text: &[u8], wanted: &[u8]) -> Option<usize> {
    text.windows(wanted.len()).position(|window| window.eq_ignore_ascii_case(wanted))
}

/// Finds `in` or `out`, either before `put` or with no letter on either side.
fn find_word(text: &[u8], word: &[u8]) -> Option<Range<usize>> {
    let is_letter = |at: usize| text.get(at).is_some_and(u8::is_ascii_alphabetic);
    let mut places = (0..text.len()).map(|start| start..start + word.len());
    let holds = |place: Range<usize>, wanted: &[u8]| {
        text.get(place).is_some_and(|found| found.eq_ignore_ascii_case(wanted))
    };
    let long =
        places.clone().find(|at| holds(at.clone(), word) && holds(at.end..at.end + 3, b"put"));
    long.or_else(|| {
        places.rfind(|at| {
            holds(at.clone(), word) && !is_letter(at.start.wrapping_sub(1)) && !is_letter(at.end)
        })
    })
}

/// Keeps the letter case: `Input1.txt` gives `Output1.txt`.
fn with_out_for_in(name: &[u8]) -> Vec<u8> {
    let Some(word) = find_word(name, b"in") else { return name.to_owned() };
    let out = match &name[word.clone()] {
        b"IN" => b"OUT",
        b"In" => b"Out",
        _ => b"out",
    };
    [&name[..word.start], out, &name[word.end..]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_count_only_on_their_own() {
        for (name, expected) in [
            ("main.txt", Role::Input(Layout::Plain)),
            ("layout.txt", Role::Input(Layout::Plain)),
            ("2.in.txt", Role::Input(Layout::Word)),
            ("MyInput.TXT", Role::Input(Layout::Word)),
            ("2.out.txt", Role::Answer),
            ("README.txt", Role::Other),
            ("task.in.1a", Role::Input(Layout::NumberLast)),
            ("task.out.12", Role::Answer),
            ("libin.so.1", Role::Other),
            ("libx.a", Role::Other),
            ("1.in.bak", Role::Other),
        ] {
            assert_eq!(role(b"set", name.as_bytes()), expected, "{name}");
        }
    }
}
