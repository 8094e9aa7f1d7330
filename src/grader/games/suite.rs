//! The built-in cases of each problem, smallest first.

#[cfg(test)]
mod choose;

use crate::batch::sets::legal::SetCase;
use crate::batch::sets::load::load_text;
use crate::batch::sets::test_case::{Question, Test, question};
use crate::engine::simd::SimdLevel;
use crate::engine::{Case, Problem};

fn text(problem: Problem) -> &'static str {
    match problem {
        Problem::Shark => include_str!("../../../data/suite/shark.in"),
        Problem::Pacman => include_str!("../../../data/suite/pacman.in"),
        Problem::Tail => include_str!("../../../data/suite/tail.in"),
    }
}

/// A tiny, ordinary case that hardly any bug can crash on.
pub fn probe(problem: Problem) -> Question {
    let text = match problem {
        Problem::Shark => "1 1\n2 2 5\n3 3\n",
        Problem::Pacman => "1 1\n3 3\n2 2 7\n",
        Problem::Tail => "3 1 1\n1 2 3\n4 0 4\n4 4 4\n",
    };
    let case = Case::parse(problem, text.as_bytes(), 1).expect("it is valid");
    question(&case, &case.reference().answer)
}

pub fn cases(problem: Problem) -> Vec<Case> {
    legal_cases_in(text(problem).as_bytes(), problem)
}

/// Whatever else the text holds is passed over.
pub fn legal_cases_in(text: &[u8], problem: Problem) -> Vec<Case> {
    let tests = load_text(text, Some(problem), SimdLevel::fastest());
    tests.into_iter().filter_map(SetCase::of).map(|legal| legal.case).collect()
}

pub fn tests(problem: Problem, level: SimdLevel) -> Vec<Test> {
    let named = |test| Test { file: format!("<{problem} suite>").into(), ..test };
    load_text(text(problem).as_bytes(), Some(problem), level).into_iter().map(named).collect()
}
