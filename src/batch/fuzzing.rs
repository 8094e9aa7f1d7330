//! The bodies of the fuzz targets for inputs and answer files.

use super::Status;
use super::answers::compare::{AnswerFile, Checked, is_right_output};
use crate::engine::reader::Chunk;
use crate::engine::simd::SimdLevel;

/// Longer games are legal, but would leave the fuzzer no time to explore.
const MOST_ROUNDS: u32 = 3000;

/// Any bytes give rows, the same on every back end and by either parser, and each answer is the
/// reference's.
pub fn input(bytes: &[u8]) {
    let rows = |level: SimdLevel, uses_fast_parser: bool| {
        let (mut rows, mut chunk) = (Vec::new(), Chunk::new(level, None));
        chunk.uses_fast_parser = uses_fast_parser;
        chunk.solve_text(bytes, |part| {
            for row in part.rows() {
                if let Some(answer) = row.answer().filter(|_| !uses_fast_parser) {
                    let case = part.case(row).expect("it has an answer");
                    assert!(
                        case.sizes().last() > Some(&MOST_ROUNDS)
                            || case.reference().answer == *answer,
                        "{case}"
                    );
                }
                rows.push((row.problem(), row.answer().cloned(), row.note().message()));
            }
        });
        rows
    };
    let first = rows(SimdLevel::fastest(), true);
    assert!(
        !first.is_empty() && SimdLevel::available().skip(1).all(|level| rows(level, true) == first)
    );
    // Only the general parser looks ahead for a NUL, so it calls a file binary sooner.
    assert!(bytes.contains(&0) || rows(SimdLevel::fastest(), false) == first);
}

/// Any bytes can be read as answers, and only the right digits match.
pub fn answers(bytes: &[u8]) {
    let file = AnswerFile::new(bytes);
    for case in 1..=file.answer_count() {
        let Checked { status, found, objection } = file.compare(Some(case), b"42", case == 1);
        match status {
            Status::Match => assert!(found == b"42" && objection.is_none()),
            Status::Missing => assert_eq!(case, file.answer_count()),
            _ => assert!(objection.is_some() || !found.is_empty() && found != b"42"),
        }
    }
    assert!(is_right_output(bytes, bytes, None));
    assert_eq!(file.compare(Some(file.answer_count() + 1), b"0", true).status, Status::Missing);
}
