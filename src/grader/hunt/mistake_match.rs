//! "Behaves as if": a catalogued mistake that gives every number that a program printed.

use foldhash::HashSet;

use super::Trial;
use crate::engine::Problem;
use crate::grader::games::Mistake;
use crate::grader::judge::Verdict;

/// Fewer different wrong numbers than this could match a mistake by chance.
const LEAST_WRONG_NUMBERS: usize = 3;

pub struct MistakeMatch {
    pub problem: Problem,
    /// More than one if no case told them apart.
    pub mistakes: Vec<Mistake>,
    pub cases: usize,
    pub wrong: usize,
}

impl MistakeMatch {
    pub fn find<'a>(problem: Problem, trials: impl Iterator<Item = &'a Trial>) -> Option<Self> {
        let printed = printed(trials);
        let wrong: Vec<&[u8]> = printed
            .iter()
            .filter(|trial| is_wrong(trial))
            .map(|trial| &trial.judged.output[..])
            .collect();
        if wrong.iter().collect::<HashSet<_>>().len() < LEAST_WRONG_NUMBERS {
            return None;
        }
        let mistakes = fitting(problem, printed.iter().copied());
        (!mistakes.is_empty()).then_some(Self {
            problem,
            mistakes,
            cases: printed.len(),
            wrong: wrong.len(),
        })
    }
}

/// The mistakes that agree with everything printed, provided that something printed is wrong.
pub fn fitting<'a>(problem: Problem, trials: impl Iterator<Item = &'a Trial>) -> Vec<Mistake> {
    let printed = printed(trials);
    let mut mistakes = if printed.first().is_some_and(|trial| is_wrong(trial)) {
        problem.mistakes()
    } else {
        Vec::new()
    };
    mistakes.retain(|mistake| {
        printed
            .iter()
            .all(|trial| trial.case.answer_with(mistake).is_written_as(&trial.judged.output))
    });
    mistakes
}

/// The runs that ended normally and printed something. Small wrong ones, which rule out most, come first.
fn printed<'a>(trials: impl Iterator<Item = &'a Trial>) -> Vec<&'a Trial> {
    let has_printed = |trial: &&Trial| {
        matches!(trial.judged.verdict, Verdict::Accepted | Verdict::WrongAnswer)
            && !trial.judged.output.is_empty()
    };
    let mut printed: Vec<&Trial> = trials.filter(has_printed).collect();
    printed.sort_by_key(|trial| (!is_wrong(trial), trial.case.size()));
    printed
}

fn is_wrong(trial: &Trial) -> bool {
    trial.judged.verdict == Verdict::WrongAnswer
}
