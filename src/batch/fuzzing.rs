//! The bodies of the targets in `fuzz/`. They need the crate's insides, so they live here.

use crate::batch::testset::{AnswerFile, Comparison};
use crate::engine::Answer;
use crate::engine::reader::Chunk;
use crate::engine::simd::SimdLevel;

/// Longer games are legal, but would leave the fuzzer no time to explore.
const MOST_ROUNDS: u32 = 3000;

/// Any bytes give rows, the same on every back end, and each answer is the reference's.
pub fn input(bytes: &[u8]) {
    let mut tables = SimdLevel::available().map(|level| {
        let mut rows = Vec::new();
        Chunk::new(level, None).solve_text(bytes, |part| {
            for row in part.rows() {
                if let Some(answer) =
                    row.answer().filter(|_| level.backend() == SimdLevel::fastest().backend())
                {
                    let case =
                        part.case(row).expect("the general reader accepts what the fast one does");
                    assert!(
                        case.rounds() > MOST_ROUNDS || case.reference().answer == *answer,
                        "{case}"
                    );
                }
                rows.push((row.problem(), row.answer().cloned(), row.note().to_string()));
            }
        });
        rows
    });
    let first = tables.next().expect("there is a back end");
    assert!(!first.is_empty() && tables.all(|other| other == first));
}

/// Any bytes can be read as answers, and only the right digits match.
pub fn answers(bytes: &[u8]) {
    let file = AnswerFile::new(bytes);
    for case in 1..=file.answer_count() {
        match file.compare(case, &Answer::small(42)) {
            Comparison::Match(found) => assert_eq!(found, b"42"),
            Comparison::Differ(found) => assert!(!found.is_empty() && found != b"42"),
            Comparison::Misnumbered(label, _) => assert_ne!(label, format!("#{case}").as_bytes()),
            Comparison::Missing => assert_eq!(case, file.answer_count()),
        }
        assert!(file.token_after(case - 1).is_some());
    }
    assert_eq!(file.token_after(file.answer_count()), None);
    assert_eq!(file.compare(file.answer_count() + 1, &Answer::small(0)), Comparison::Missing);
}
