//! What a file is, and what its answer file is called, by name alone and in any letter case.

use std::ops::Range;

use crate::batch::names::{packing, without_gzip};

/// The words for an input, each with a word for its answer. The usual ones come first.
const SIDES: [(&str, &str); 4] =
    [("in", "out"), ("input", "output"), ("in", "ans"), ("input", "answer")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Input(Layout),
    Answer,
    /// It is named like an input, but holds nothing like a case.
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
    /// The name ends in `in` or `input`, numbers aside: `task.in.1`, `A.in1`, `input.000`.
    LastWord,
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

/// Some `.txt` files that are called inputs here must also hold a case. See [`role_without_a_case`].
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
    } else if ends_in(b"out")
        || ends_in(b"ans")
        || ends_in(b"a") && is_number(stem)
        || is_bare && (is_under(b"out") || is_under(b"output"))
    {
        Role::Answer
    } else if is_bare && is_under(b"in") {
        Role::Input(Layout::InFolder)
    } else if is_bare && is_under(b"input") {
        Role::Input(Layout::InputFolder)
    } else if let Some((word, is_input)) = last_word(name) {
        let is_in_own_folder =
            is_under(b"input") && name[word.start..].to_ascii_lowercase().starts_with(b"input");
        match (is_input, is_in_own_folder) {
            (true, true) => Role::Input(Layout::InputFolder),
            (true, false) => Role::Input(Layout::LastWord),
            (false, _) => Role::Answer,
        }
    } else if is_number(name) {
        Role::Input(Layout::Digits)
    } else if without_gzip(name).is_some_and(|inner| role(folder, inner) == Role::Answer) {
        Role::Answer
    } else if !ends_in(b"txt") || is_readme(stem) {
        Role::Other
    } else if is_under(b"out") || is_under(b"output") {
        Role::Answer
    } else if is_under(b"in") {
        Role::Input(Layout::InFolder)
    } else if is_under(b"input") {
        Role::Input(Layout::InputFolder)
    } else if find_word(stem, b"out").is_some() {
        let is_an_answer = find(stem, b"output").is_some() || stem.iter().any(u8::is_ascii_digit);
        if is_an_answer { Role::Answer } else { Role::Input(Layout::Plain) }
    } else if find_word(stem, b"in").is_some() {
        Role::Input(Layout::Word)
    } else {
        Role::Input(Layout::Plain)
    }
}

/// What a file with an input's role is instead, if it holds no case. `None` if its name is enough.
pub fn role_without_a_case(role: Role, name: &[u8]) -> Option<Role> {
    let (stem, extension) = split(name);
    let has = |word: &[u8]| find_word(stem, word).is_some();
    match Layout::of(role) {
        _ if !extension.eq_ignore_ascii_case(b"txt") => None,
        // Such as `time_out.txt` and `wrong_answer.txt`.
        Layout::Plain if has(b"out") || has(b"ans") || has(b"answer") => Some(Role::Answer),
        Layout::Plain => Some(Role::Overlooked),
        _ => has(b"out").then_some(Role::Overlooked),
    }
}

pub fn is_readme(name: &[u8]) -> bool {
    find(name, b"readme").is_some()
}

/// The word that says which side of a pair a file is, if it is the last before any number, and
/// whether it says input. A number may end in a letter or two, as in `task.in.2a`.
fn last_word(name: &[u8]) -> Option<(Range<usize>, bool)> {
    let last_digit = name.iter().rposition(u8::is_ascii_digit);
    let has_letters_after = |&digit: &usize| {
        name.len() - digit <= 3 && name[digit + 1..].iter().all(u8::is_ascii_alphabetic)
    };
    let number_end = last_digit
        .filter(has_letters_after)
        .filter(|&digit| !name[digit + 1..].eq_ignore_ascii_case(b"in") && packing(name).is_none())
        .unwrap_or(name.len());
    let end = name[..number_end]
        .iter()
        .rposition(|byte| !byte.is_ascii_digit() && !b"._- ".contains(byte))?
        + 1;
    let start = name[..end]
        .iter()
        .rposition(|byte| !byte.is_ascii_alphabetic())
        .map_or(0, |before| before + 1);
    let word = name[start..end].to_ascii_lowercase();
    let side = |(input, output): &(&str, &str)| {
        [input, output].iter().position(|side| side.as_bytes() == word)
    };
    // With no number, `sign-in` is only a name.
    let is_marked = last_digit.is_some() || start == 0 || name[start - 1] == b'.';
    SIDES.iter().find_map(side).filter(|_| is_marked).map(|side| (start..end, side == 0))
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
        matches!(self, Self::InFolder | Self::InputFolder)
            .then(|| with_answer_word(folder, find_word(folder, b"in"), 0))
    }

    /// How many names the answer file may have.
    pub fn answer_name_count(self, extension: Option<&str>) -> usize {
        if matches!(self, Self::DotIn | Self::Word | Self::LastWord) && extension.is_none() {
            2
        } else {
            1
        }
    }

    /// Which of them a new file gets.
    pub fn new_answer_choice(self, is_kattis: bool, extension: Option<&str>) -> usize {
        usize::from(self == Self::DotIn && !is_kattis && extension.is_none())
    }

    /// Writes one of the names that the answer file may have. The first is the best match.
    pub fn answer_name(
        self,
        choice: usize,
        name: &[u8],
        extension: Option<&str>,
        out: &mut Vec<u8>,
    ) {
        let name = without_gzip(name).unwrap_or(name);
        out.clear();
        match self {
            Self::InputFolder | Self::Word => {
                out.extend(with_answer_word(name, find_word(name, b"in"), choice))
            }
            Self::LastWord => {
                out.extend(with_answer_word(name, last_word(name).map(|(word, _)| word), choice))
            }
            _ => out.extend_from_slice(name),
        }
        let extension = match (extension, self) {
            (Some(extension), Self::LastWord) => {
                out.push(b'.');
                return out.extend_from_slice(extension.as_bytes());
            }
            (Some(extension), _) => extension,
            (None, Self::InputFolder | Self::Word | Self::LastWord) => return,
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

/// `out` or `ans` in place of the `in` that starts `word`. `Input1.txt` gives `Output1.txt`.
fn with_answer_word(name: &[u8], word: Option<Range<usize>>, choice: usize) -> Vec<u8> {
    let Some(Range { start, .. }) = word else { return name.to_owned() };
    let is_long = name[start..].get(..5).is_some_and(|word| word.eq_ignore_ascii_case(b"input"));
    let (old, new) = SIDES[2 * choice + usize::from(is_long)];
    let mut new = new.as_bytes().to_owned();
    match name[start..start + 2] {
        [b'I', b'N'] => new.make_ascii_uppercase(),
        [b'I', _] => new[0].make_ascii_uppercase(),
        _ => {}
    }
    [&name[..start], &new, &name[start + old.len()..]].concat()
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
            ("task.in.1a", Role::Input(Layout::LastWord)),
            ("task.out.12", Role::Answer),
            ("libin.so.1", Role::Other),
            ("libx.a", Role::Other),
            ("sign-in", Role::Other),
            ("input1.c", Role::Other),
            ("main.1", Role::Other),
            ("input.7z", Role::Other),
            ("1IN", Role::Input(Layout::LastWord)),
            ("A.ans1", Role::Answer),
            ("1.in.bak", Role::Other),
        ] {
            assert_eq!(role(b"set", name.as_bytes()), expected, "{name}");
        }
    }
}
