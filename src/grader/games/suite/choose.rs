//! How the suites are chosen, and what they must hold. It is a developer's tool, and not in the binary.

use std::cmp::Reverse;

use rayon::prelude::*;

use crate::engine::shark::reference::{Event, RightRules};
use crate::engine::{Answer, Case, Problem, Profile, SizedProfile};

const MOST_CASES: usize = 60;
const POOL_CASES: u64 = 6000;
/// Four exposures leave the three different wrong numbers that a diagnosis needs.
const WANTED_EXPOSURES: usize = 4;
/// For each property, of cases with it and of cases without.
const WANTED_EXAMPLES: usize = 6;

fn smallest(problem: Problem) -> Case {
    let text = match problem {
        Problem::Shark => "1 1\n1 1 5\n4 4\n",
        Problem::Pacman => "1 1\n4 4\n1 1 7\n",
        Problem::Tail => "3 1 1\n1 2 0\n4 3 0\n0 0 0\n",
    };
    Case::parse(problem, text.as_bytes(), 1).expect("it is valid")
}

/// Cases where one size is large and the others are small, so that a bug is blamed on the right one.
fn apart(problem: Problem) -> Vec<Case> {
    let sizes: &[[u32; 3]] = match problem {
        // Their edge cases already have few fish for many rounds.
        Problem::Shark | Problem::Pacman => &[],
        Problem::Tail => &[
            [3, 1, 1000],
            [5, 1, 1000],
            [7, 2, 1000],
            [6, 5, 1000],
            [20, 1, 1000],
            [20, 1, 3],
            [20, 5, 10],
            [6, 5, 6],
        ],
    };
    let case = |sizes: &[u32; 3]| {
        let named: Vec<_> = problem
            .size_names()
            .iter()
            .zip(sizes)
            .map(|(name, &size)| (name.to_string(), size..=size))
            .collect();
        SizedProfile::new(problem, Profile::Mixed, &named)
            .expect("these sizes are legal")
            .generate(1, 0)
    };
    sizes.iter().map(case).collect()
}

/// What a plain solution has to move: the fish of every round, or the people.
fn work(case: &Case) -> usize {
    match case {
        Case::Shark(case) => {
            let mut moved = 0;
            case.play::<u64>(&RightRules, |board, event| {
                if let Event::FishMoved { .. } = event {
                    moved += board.fish.as_flattened().iter().sum::<u64>()
                }
            });
            moved as usize
        }
        Case::Tail(case) => case.size(),
    }
}

/// For each aim, whether the case serves it, and how many cases the aim wants.
fn aims(case: &Case, answers: &[Answer]) -> Vec<(bool, usize)> {
    let right = case.reference().answer;
    let exposures = answers.iter().map(|answer| (*answer != right, WANTED_EXPOSURES));
    let pairs = (0..answers.len())
        .flat_map(|later| (0..later).map(move |first| (answers[first] != answers[later], 1)));
    let examples = case
        .properties()
        .into_iter()
        .flat_map(|(_, holds)| [(holds, WANTED_EXAMPLES), (!holds, WANTED_EXAMPLES)]);
    exposures.chain(pairs).chain(examples).collect()
}

/// It takes about a minute.
fn choose(problem: Problem) -> Vec<Case> {
    let mistakes = problem.mistakes();
    let draw = |index: u64| {
        let case = Case::generate(
            problem,
            [Profile::Small, Profile::Edge, Profile::Mixed][index as usize % 3],
            1,
            index,
        );
        (aims(&case, &case.answers_with(&mistakes)), case)
    };
    let pool: Vec<(Vec<(bool, usize)>, Case)> =
        (0..POOL_CASES).into_par_iter().map(draw).filter(|(_, case)| case.rounds() > 2).collect();
    // The extremes come from a wider search.
    let large: Vec<Case> = (0..5 * POOL_CASES)
        .into_par_iter()
        .map(|index| Case::generate(problem, Profile::Max, 2, index))
        .collect();
    let most = |measure: fn(&Case) -> usize| {
        large.par_iter().max_by_key(|case| measure(case)).expect("there are cases").clone()
    };
    let answer = |case: &Case| case.reference().answer.to_u128().unwrap_or(0) as usize;
    let mut suite = vec![smallest(problem), most(Case::size), most(answer), most(work)];
    suite.extend(apart(problem));
    let mut seen = foldhash::HashSet::default();
    suite.retain(|case| seen.insert(case.clone()));

    // Each case is the one that serves most of what is still wanted, rare aims weighing more.
    let mut wanted: Vec<usize> = pool[0].0.iter().map(|aim| aim.1).collect();
    let serving = |aim: usize| pool.iter().filter(|(aims, _)| aims[aim].0).count().max(1);
    let weights: Vec<usize> = (0..wanted.len()).map(|aim| 1_000_000 / serving(aim)).collect();
    let mut unused = pool.iter().filter(|(_, case)| !suite.contains(case)).collect::<Vec<_>>();
    while suite.len() < MOST_CASES {
        let worth = |aims: &[(bool, usize)]| -> usize {
            (0..aims.len()).filter(|&aim| aims[aim].0).map(|aim| wanted[aim] * weights[aim]).sum()
        };
        // When nothing is wanted any more, this takes the pool in its own order.
        let best = (0..unused.len())
            .into_par_iter()
            .max_by_key(|&index| (worth(&unused[index].0), Reverse(index)))
            .expect("the pool is larger than a suite");
        let (aims, case) = unused.remove(best);
        wanted
            .iter_mut()
            .zip(aims)
            .for_each(|(wanted, aim)| *wanted = wanted.saturating_sub(aim.0.into()));
        if !suite.contains(case) {
            suite.push(case.clone());
        }
    }
    suite.sort_by_key(|case| (case.size(), case.to_string()));
    suite
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "it takes minutes; scripts/choose-suites runs it"]
    fn choose_the_suites_again() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/suite");
        std::fs::create_dir_all(&folder).unwrap();
        for problem in Problem::ALL {
            let suite = choose(problem);
            assert_holds_what_is_promised(problem, &suite);
            let texts: Vec<String> = suite.iter().map(Case::to_string).collect();
            std::fs::write(folder.join(format!("{problem}.in")), texts.join("\n")).unwrap();
        }
    }

    #[test]
    fn each_suite_is_legal_and_exposes_every_mistake_twice() {
        for problem in Problem::ALL {
            assert_holds_what_is_promised(problem, &crate::grader::games::suite::cases(problem));
        }
    }

    fn assert_holds_what_is_promised(problem: Problem, suite: &[Case]) {
        assert!(suite.len() <= MOST_CASES && suite[0] == smallest(problem));
        assert!(suite.iter().all(|case| case.reference().beyond.is_none()));
        assert_eq!(suite.iter().collect::<foldhash::HashSet<_>>().len(), suite.len());
        let longest = suite.iter().map(Case::rounds).max();
        assert!(
            suite.iter().any(|case| Some(case.rounds()) == longest && case.sizes()[0] <= 3),
            "{problem}"
        );
        let largest = match problem {
            Problem::Shark => "10 100\n",
            Problem::Pacman => "10 25\n",
            Problem::Tail => "20 5 1000\n",
        };
        assert!(suite.iter().any(|case| case.to_string().starts_with(largest)));
        if problem == Problem::Pacman {
            // The monsters ever made are the first ones, and a copy of those that start each round.
            assert!(suite.iter().all(|case| work(case) + 10 <= 1_000_000));
        }
        for mistake in problem.mistakes() {
            let exposures = suite
                .iter()
                .filter(|case| case.answer_with(&mistake) != case.reference().answer)
                .count();
            assert!(exposures >= 2, "{problem} exposes {} {exposures} times", mistake.name());
        }
    }
}
