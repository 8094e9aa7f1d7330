//! A fault of programs that take several cases in a run: state that one case leaves for the next.

use anyhow::Result;

use crate::engine::Case;
use crate::grader::programs::judge::{Judged, Style, Verdict};

/// The last case is right alone, and wrong after the others.
pub struct Leftover {
    pub cases: Vec<Case>,
    pub judged: Judged,
}

/// `judge` runs the cases in one run, and gives a result for each.
pub fn find_leftover(
    pool: &[Case],
    judge: impl Fn(&[Case]) -> Result<Vec<Judged>>,
) -> Result<Option<Leftover>> {
    let last_failure = |cases: &[Case]| -> Result<Option<Judged>> {
        Ok(judge(cases)?.pop().filter(|judged| judged.verdict != Verdict::Accepted))
    };
    for group in pool.chunks(Style::Swea.cases_in_run()) {
        let Some(first) =
            judge(group)?.iter().position(|judged| judged.verdict != Verdict::Accepted)
        else {
            continue;
        };
        // A crash can hide the answers before it, so the shortest failing start is looked for.
        for last in first..group.len() {
            let Some(judged) = last_failure(&group[..=last])? else { continue };
            if last_failure(&group[last..=last])?.is_some() {
                return Ok(None);
            }
            for earlier in &group[..last] {
                let cases = vec![earlier.clone(), group[last].clone()];
                if let Some(judged) = last_failure(&cases)? {
                    return Ok(Some(Leftover { cases, judged }));
                }
            }
            return Ok(Some(Leftover { cases: group[..=last].to_vec(), judged }));
        }
    }
    Ok(None)
}
