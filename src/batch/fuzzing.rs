//! The bodies of the fuzz targets for inputs and answer files.

use std::io::{self, Read};

use super::Status;
use super::answers::compare::{AnswerFile, Checked, is_right_output};
use crate::engine::reader::{Chunk, Stream};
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

/// A co-process gets its text in pieces of any size. Its rows are numbered in order, and text with
/// no error gives the answers that it gives in a file.
pub fn live(bytes: &[u8]) {
    struct Pieces<'a>(&'a [u8], u64);
    impl Read for Pieces<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(self.1).read(buffer)
        }
    }
    let Some((&size, text)) = bytes.split_first() else { return };
    let (mut chunk, mut whole, mut rows) = (Chunk::new(SimdLevel::fastest(), None), vec![], vec![]);
    let mut stream = Some(Stream::live(0, Pieces(text, u64::from(size) + 1), |_| false));
    while let Some(rest) = stream.take() {
        chunk.clear();
        stream = rest.read_window(&mut chunk).split(&mut chunk);
        chunk.parse();
        chunk.solve();
        for (_, row) in chunk.rows() {
            rows.push(row.answer().cloned());
            assert_eq!(row.number(), rows.len() as u64);
        }
    }
    chunk.solve_text(text, |part| whole.extend(part.rows().map(|row| row.answer().cloned())));
    // A short piece may look like another encoding than the whole text does.
    assert!(!rows.is_empty() && (rows == whole || whole.contains(&None) || !text.is_ascii()));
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
