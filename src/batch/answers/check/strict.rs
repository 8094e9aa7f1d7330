//! What a judge's data needs beyond being solvable.

use crate::engine::reader::{CaseResult, FilePart, Outcome};
use crate::engine::{Limit, Solved};

/// Why a case that has an answer could not go on a judge as it is.
pub enum Unfit {
    Beyond(Limit),
    NotAlone,
    NotPlainText,
    Form { line: usize, flaw: Flaw },
}

pub enum Flaw {
    NoFinalNewline,
    CarriageReturn,
    ByteOrderMark,
    TrailingText,
    Spacing,
}

pub fn unfit(part: FilePart<'_>, row: CaseResult<'_>, may_be_counted: bool) -> Option<Unfit> {
    if let Outcome::Solved(Solved { beyond: Some(limit), .. }) = row.outcome {
        return Some(Unfit::Beyond(*limit));
    }
    let is_counted = may_be_counted && row.is_counted();
    if !part.is_single_case() && !is_counted {
        return Some(Unfit::NotAlone);
    }
    let Some(saved) = (if is_counted { part.saved_case(row) } else { part.saved_bytes() }) else {
        return Some(Unfit::NotPlainText);
    };
    let clean = part.case(row)?.to_string().into_bytes();
    let same = saved.iter().zip(&clean).take_while(|(saved, clean)| saved == clean).count();
    let flaw = match (&saved[same..], &clean[same..]) {
        ([], []) => return None,
        ([], _) => Flaw::NoFinalNewline,
        ([b'\r', ..], _) => Flaw::CarriageReturn,
        ([0xEF, 0xBB, 0xBF, ..], _) => Flaw::ByteOrderMark,
        (_, []) => Flaw::TrailingText,
        _ => Flaw::Spacing,
    };
    let line = saved[..same].iter().filter(|&&byte| byte == b'\n').count()
        + if is_counted { row.first_line() as usize } else { 1 };
    Some(Unfit::Form { line, flaw })
}
