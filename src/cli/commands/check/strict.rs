//! What a judge's data needs beyond being solvable.

use crate::engine::Solved;
use crate::engine::reader::{CaseResult, FilePart, Outcome};

/// Why a case that has an answer could not go on a judge as it is.
pub fn objection(part: FilePart<'_>, row: CaseResult<'_>) -> Option<String> {
    if let Outcome::Solved(Solved { beyond: Some(limit), .. }) = row.outcome {
        return Some(format!("outside the judge's limits: {}", limit.phrase()));
    }
    if !part.is_single_case() {
        return Some("a judge's input holds one case and nothing else".to_owned());
    }
    let Some(saved) = part.saved_bytes() else {
        return Some(
            "it is UTF-16 or padded; a judge's input is plain ASCII, with nothing but the case"
                .to_owned(),
        );
    };
    let clean = part.case(row)?.to_string().into_bytes();
    let same = saved.iter().zip(&clean).take_while(|(saved, clean)| saved == clean).count();
    let cause = match (&saved[same..], &clean[same..]) {
        ([], []) => return None,
        ([], _) => "the final newline is missing",
        ([b'\r', ..], _) => "lines must end in LF, not CR or CRLF",
        ([0xEF, 0xBB, 0xBF, ..], _) => "there is a byte-order mark",
        (_, []) => "something follows the case",
        _ => "a line must be plain numbers with one space between them, and nothing else",
    };
    let line = saved[..same].iter().filter(|&&byte| byte == b'\n').count() + 1;
    Some(format!("line {line}: {cause}"))
}
