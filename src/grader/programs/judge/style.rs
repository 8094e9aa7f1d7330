//! The two ways in which a program takes its cases.

use serde::{Deserialize, Serialize};

use crate::batch::answers::compare::token_places;

/// How many cases a run in SWEA style holds.
const GROUP_CASES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// As on Baekjoon: one case a run, and the bare answer.
    #[default]
    Boj,
    /// As in Samsung's test: the number of cases, the cases, and a line `#1 answer` for each.
    Swea,
}

impl Style {
    pub fn cases_in_run(self) -> usize {
        match self {
            Self::Boj => 1,
            Self::Swea => GROUP_CASES,
        }
    }
}

pub fn counted_input<'a>(cases: impl ExactSizeIterator<Item = &'a [u8]>) -> Vec<u8> {
    let mut input = format!("{}\n", cases.len()).into_bytes();
    cases.for_each(|case| input.extend_from_slice(case));
    input
}

/// What was printed for each of `count` cases: all from its label to the next one. Whatever comes
/// before the first label is given to the first case.
pub(super) fn numbered_outputs(printed: &[u8], count: usize) -> Vec<Option<Vec<u8>>> {
    let (mut outputs, mut current, mut before) = (vec![None::<Vec<u8>>; count], 0, Vec::new());
    for line in printed.split_inclusive(|&byte| byte == b'\n') {
        let mut label = token_places(line).next().unwrap_or_default();
        match (current + 1..=count)
            .find(|number| line[label.clone()] == *format!("#{number}").as_bytes())
        {
            Some(number) => {
                current = number;
                outputs[number - 1] = Some(std::mem::take(&mut before));
            }
            None => label = 0..0,
        }
        let output = outputs.get_mut(current.wrapping_sub(1)).and_then(Option::as_mut);
        output.unwrap_or(&mut before).extend(line[..label.start].iter().chain(&line[label.end..]));
    }
    outputs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_case_gets_what_follows_its_label() {
        let outputs = numbered_outputs(b"hello\n#1 7\n#1 8\n#3 9\n#4 0", 3);
        assert_eq!(
            outputs,
            [Some(b"hello\n 7\n#1 8\n".to_vec()), None, Some(b" 9\n#4 0".to_vec())]
        );
    }
}
