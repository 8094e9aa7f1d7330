//! What programs with each mistake would print, playing no game twice.

use super::rings::OnRings;
use crate::engine::Answer;
use crate::engine::tail::case::{Case, Team};
use crate::engine::tail::reference::{People, RightRules};
use crate::grader::games::mistake::{Mistake, Scope, Variant};

impl Case {
    pub fn answers_with(&self, mistakes: &[Mistake]) -> Vec<Answer> {
        let has_full_rail = self.teams().iter().any(Team::fills_rail);
        // Games by the right rules, each with how its teams were lined up.
        let mut played: Vec<(Vec<People>, Answer)> = Vec::new();
        let answer = |mistake: &Mistake| {
            let rules: &dyn OnRings = match (&mistake.rules, mistake.scope) {
                (Variant::Tail(rules), Scope::LineUps) => &**rules,
                (Variant::Shark(_), _) => &RightRules,
                (_, Scope::FullRails) if !has_full_rail => &RightRules,
                (Variant::Tail(rules), _) => return self.quick_answer(&**rules),
            };
            let start: Vec<People> = self.teams().iter().map(|team| rules.line_up(team)).collect();
            let known = played.iter().find(|(earlier, _)| *earlier == start);
            known.map(|(_, answer)| answer.clone()).unwrap_or_else(|| {
                let answer = self.quick_answer(rules);
                played.push((start, answer.clone()));
                answer
            })
        };
        mistakes.iter().map(answer).collect()
    }

    fn quick_answer(&self, rules: &dyn OnRings) -> Answer {
        let score = rules.score_on_rings(self);
        score.map_or_else(|| self.answer_under(rules), |score| Answer::small(score.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{self, Problem, Profile};

    #[test]
    fn every_shortcut_gives_the_answer_of_the_reference() {
        let mut mistakes = Problem::Tail.mistakes();
        let count = mistakes.len();
        for first in 0..count {
            mistakes.push(mistakes[first].and(&mistakes[(37 * first + 100) % count]));
        }
        for index in 0..48 {
            let profile =
                [Profile::Small, Profile::Edge, Profile::Mixed, Profile::Beyond][index % 4];
            let case = engine::Case::generate(Problem::Tail, profile, 7, index as u64).cut_to(170);
            let engine::Case::Tail(case) = case else { unreachable!() };
            for (mistake, answer) in mistakes.iter().zip(case.answers_with(&mistakes)) {
                let Variant::Tail(rules) = &mistake.rules else { unreachable!() };
                assert_eq!(answer, case.answer_under(&**rules), "{}\n{case}", mistake.name());
            }
        }
    }
}
