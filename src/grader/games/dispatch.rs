//! Passes each question about a case on to its game.

use std::sync::Arc;

use super::Property;
use super::mistake::{Mistake, Scope, Variant};
use super::probe::Probe;
use super::replay::{Rounds, Scene, Step};
use crate::engine::problem::Game;
use crate::engine::{Answer, Case, Problem, shark, tail};

/// Runs the same expression on the case of either game.
macro_rules! either {
    ($self:expr, $case:ident => $body:expr) => {
        match $self {
            Case::Shark($case) => $body,
            Case::Tail($case) => $body,
        }
    };
}

/// Likewise, with the mistake's rules, or the right ones if it is `None` or of the other game.
macro_rules! either_under {
    ($self:expr, $mistake:expr, $case:ident, $rules:ident => $body:expr) => {
        match ($self, $mistake.map(|mistake: &Mistake| &mistake.rules)) {
            (Case::Shark($case), variant) => {
                let $rules = if let Some(Variant::Shark(wrong)) = variant {
                    &**wrong
                } else {
                    &shark::reference::RightRules
                };
                $body
            }
            (Case::Tail($case), variant) => {
                let $rules: &dyn tail::reference::Rules =
                    if let Some(Variant::Tail(wrong)) = variant {
                        &**wrong
                    } else {
                        &tail::reference::RightRules
                    };
                $body
            }
        }
    };
}

impl Problem {
    pub(crate) fn mistakes(self) -> Vec<Mistake> {
        match self.game() {
            Game::Shark(format) => super::shark::mistakes(format),
            Game::Tail => super::tail::mistakes(),
        }
    }

    /// From the simplest games to fuller ones.
    pub(crate) fn probes(self, seed: u64) -> Vec<Probe> {
        match self.game() {
            Game::Shark(format) => super::shark::probes(format, seed),
            Game::Tail => super::tail::probes(seed),
        }
    }
}

impl Mistake {
    /// Plays like a program that has both, and keeps the name of the first.
    pub fn and(&self, other: &Self) -> Self {
        let rules = match (self.rules.clone(), other.rules.clone()) {
            (Variant::Shark(first), Variant::Shark(second)) => {
                Variant::Shark(Arc::new(super::shark::Together(first, second)))
            }
            (Variant::Tail(first), Variant::Tail(second)) => {
                Variant::Tail(Arc::new(super::tail::Together(first, second)))
            }
            (first, _) => first,
        };
        Self { rules, scope: Scope::Anything, ..self.clone() }
    }
}

impl Case {
    /// The same game, ended after at most this many rounds.
    pub fn cut_to(&self, rounds: u32) -> Self {
        match self {
            Self::Shark(case) => Self::Shark(case.cut_to(rounds)),
            Self::Tail(case) => Self::Tail(case.cut_to(rounds)),
        }
    }

    pub fn rounds(&self) -> u32 {
        either!(self, case => case.rounds())
    }

    /// How many cells the pictures of one round have.
    pub fn cells_in_round(&self) -> usize {
        either!(self, case => case.cells_in_round())
    }

    /// What a program with the mistake would print.
    pub fn answer_with(&self, mistake: &Mistake) -> Answer {
        self.answers_with(std::slice::from_ref(mistake)).remove(0)
    }

    /// The same for each of many, which can share some of the work.
    pub fn answers_with(&self, mistakes: &[Mistake]) -> Vec<Answer> {
        let Self::Tail(case) = self else {
            let answer = |mistake| either_under!(self, Some(mistake), case, rules => case.answer_under(rules));
            return mistakes.iter().map(answer).collect();
        };
        case.answers_with(mistakes)
    }

    pub fn exposes(&self, mistake: &Mistake) -> bool {
        self.answer_with(mistake) != self.reference().answer
    }

    pub fn scenes(&self, mistake: Option<&Mistake>, shown: &Rounds) -> Vec<Scene> {
        either_under!(self, mistake, case, rules => case.scenes(rules, shown))
    }

    /// The first step at which the mistake gives another position, score, throw or path.
    pub fn first_difference(&self, mistake: &Mistake) -> Option<Step> {
        let [right, wrong] = [None, Some(mistake)]
            .map(|mistake| either_under!(self, mistake, case, rules => case.positions(rules)));
        right.iter().zip(&wrong).position(|(right, wrong)| right != wrong).map(Step)
    }

    /// The same list for every case of a problem. The case must be within the judge's limits.
    pub fn properties(&self) -> Vec<Property> {
        either!(self, case => case.properties())
    }

    /// Every step of `smaller` lowers it.
    pub fn size(&self) -> usize {
        either!(self, case => case.size())
    }

    /// The cases within the judge's limits that are one step smaller than this one, which must be too.
    pub fn smaller(&self) -> Vec<Self> {
        match self {
            Self::Shark(case) => case.smaller().into_iter().map(Self::Shark).collect(),
            Self::Tail(case) => case.smaller().into_iter().map(Self::Tail).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::replay::{Picture, TailPhase};
    use super::*;
    use crate::engine::Profile;

    fn line(phase: &TailPhase) -> Option<(usize, usize)> {
        let TailPhase::BallFlies(Some(flight)) = phase else { return None };
        Some((flight.side, flight.line))
    }

    fn is_same_position(right: &Scene, wrong: &Scene) -> bool {
        match (&right.picture, &wrong.picture) {
            (Picture::Shark(a, _), Picture::Shark(b, _)) => {
                (&a.fish, a.shark, a.smell, a.last_path) == (&b.fish, b.shark, b.smell, b.last_path)
            }
            (Picture::Tail(a, one), Picture::Tail(b, other)) => a == b && line(one) == line(other),
            _ => false,
        }
    }

    #[test]
    fn games_part_at_the_first_phase_that_differs() {
        for problem in Problem::ALL {
            let generated = (0..24).map(|index| Case::generate(problem, Profile::Small, 16, index));
            let cases: Vec<Case> =
                generated.chain(crate::grader::games::suite::cases(problem)).collect();
            for mistake in problem.mistakes() {
                let parts = |case: &&Case| {
                    let case = case.cut_to(100);
                    let [right, wrong] =
                        [None, Some(&mistake)].map(|rules| case.scenes(rules, &(1..=100)));
                    let first = right
                        .iter()
                        .zip(&wrong)
                        .find(|(right, wrong)| !is_same_position(right, wrong));
                    assert_eq!(
                        case.first_difference(&mistake),
                        first.map(|(scene, _)| scene.step),
                        "{}\n{case}",
                        mistake.name()
                    );
                    first.is_some()
                };
                assert!(cases.iter().filter(parts).take(12).count() > 0, "{}", mistake.name());
            }
        }
    }
}
