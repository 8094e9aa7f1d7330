//! What a judge's data needs beyond being solvable.

use crate::engine::Solved;
use crate::engine::message::{Message, unworded};
use crate::engine::reader::{CaseResult, FilePart, Outcome};

/// Why a case that has an answer could not go on a judge as it is.
pub fn unfit(part: FilePart<'_>, row: CaseResult<'_>, is_counted: bool) -> Option<Message> {
    if let Outcome::Solved(Solved { beyond: Some(limit), .. }) = row.outcome {
        return Some(unworded!("unfit-beyond", limit = limit.message()));
    }
    if !part.is_single_case() && !is_counted {
        return Some(unworded!("unfit-not-alone"));
    }
    let Some(saved) = (if is_counted { part.saved_case(row) } else { part.saved_bytes() }) else {
        return Some(unworded!("unfit-not-plain"));
    };
    if part.saved_case(row).is_some_and(|own| own.len() == saved.len()) && is_plain(saved) {
        return None;
    }
    let clean = part.case(row)?.to_string().into_bytes();
    let same = saved.iter().zip(&clean).take_while(|(saved, clean)| saved == clean).count();
    let flaw = match (&saved[same..], &clean[same..]) {
        ([], []) => return None,
        ([], _) => unworded!("unfit-final-newline"),
        ([b'\r', ..], _) => unworded!("unfit-carriage-return"),
        ([0xEF, 0xBB, 0xBF, ..], _) => unworded!("unfit-byte-order-mark"),
        (_, []) => unworded!("unfit-trailing-text"),
        _ => unworded!("unfit-spacing"),
    };
    let line = saved[..same].iter().filter(|&&byte| byte == b'\n').count()
        + if is_counted { row.first_line() as usize } else { 1 };
    Some(unworded!("on-line", line = line.to_string(), cause = flaw))
}

/// Whether the lines of a valid case are just as its judge would write them. This is far quicker
/// than writing the case, which only has to be done to name a flaw.
fn is_plain(case: &[u8]) -> bool {
    let Some(end) = memchr::memchr(b'\n', case) else { return false };
    let is_number = |word: &[u8]| {
        matches!(word, [b'0'] | [b'1'..=b'9', ..]) && word.iter().all(u8::is_ascii_digit)
    };
    // Every later value is one digit. With no early exit, the compiler checks many at once.
    let (values, rest) = case[end + 1..].as_chunks();
    let is_value = |&pair: &[u8; 2]| {
        let from = |gap: u8| u16::from_le_bytes(pair).wrapping_sub(u16::from_le_bytes([b'0', gap]));
        (from(b' ') < 10) | (from(b'\n') < 10)
    };
    case[..end].split(|&byte| byte == b' ').all(is_number)
        && values.iter().fold(true, |all, pair| all & is_value(pair))
        && rest.is_empty()
        && case.ends_with(b"\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::reader::Chunk;
    use crate::engine::simd::SimdLevel;
    use crate::engine::{Case, Problem, Profile};

    #[test]
    fn a_case_is_fit_only_if_it_is_saved_just_as_it_is_printed() {
        let mut chunk = Chunk::new(SimdLevel::fastest(), None);
        let (mut fit, mut flawed) = (0, 0);
        for problem in Problem::ALL {
            let clean = Case::generate(problem, Profile::Small, 5, 0).to_string();
            for at in 0..=clean.len() {
                for (added, removed) in ["", " ", "0", "\n", "\r", "\t", ",", "1\n", "+"]
                    .into_iter()
                    .flat_map(|added| [(added, 0), (added, 1)])
                {
                    let saved =
                        [&clean[..at], added, clean.get(at + removed..).unwrap_or("")].concat();
                    chunk.solve_text(saved.as_bytes(), |part| {
                        for row in part.rows().filter(|row| row.answer().is_some()) {
                            let is_printed = part.case(row).unwrap().to_string() == saved;
                            match unfit(part, row, false) {
                                Some(why) if why.id == "unfit-beyond" => {}
                                found => assert_eq!(found.is_none(), is_printed, "{saved:?}"),
                            }
                            assert!(is_plain(saved.as_bytes()) || !is_printed, "{saved:?}");
                            *(if is_printed { &mut fit } else { &mut flawed }) += 1;
                        }
                    });
                }
            }
        }
        assert!(fit > 100 && flawed > 100, "{fit} fit, {flawed} flawed");
    }
}
