//! Hunts on functions that stand in for programs.

mod slips;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::*;
use crate::batch::threads::Threads;
use crate::engine::{Profile, SizedProfile};
use crate::grader::games::Mistake;
use crate::grader::programs::judge::Judged;

/// No output is a crash.
fn judged(case: &Case, output: Option<String>) -> Judged {
    let verdict = match &output {
        None => Verdict::RuntimeError,
        Some(output) if *output == right(case) => Verdict::Accepted,
        Some(_) => Verdict::WrongAnswer,
    };
    let (cpu, wall, output) = (Duration::ZERO, Duration::ZERO, output.unwrap_or_default().into());
    Judged {
        verdict,
        cpu,
        wall,
        memory_bytes: 0,
        output,
        cut_bytes: 0,
        is_repeatable: true,
        remarks: Vec::new(),
    }
}

pub fn hunt(problem: Problem, program: impl Fn(&Case) -> Option<String> + Sync) -> Finding {
    let judge = |case: &Case, _| Ok(judged(case, program(case)));
    let threads = Threads::new(NonZeroUsize::new(1));
    let hunt = Hunt {
        tester: Tester { threads: &threads, judge: &judge },
        problem,
        seed: 0,
        time: Duration::from_secs(600),
    };
    hunt.explain(hunt.search(Vec::new(), |_| ()).unwrap().failure.unwrap()).unwrap()
}

fn right(case: &Case) -> String {
    case.reference().answer.to_string()
}

/// In a way that no table describes.
fn spoiled(case: &Case, answer: String, is_affected: bool) -> String {
    if is_affected { format!("{answer}{}", 7 * case.size()) } else { answer }
}

#[test]
fn every_family_is_found_shrunk_and_named() {
    for problem in Problem::ALL {
        let mistakes = problem.mistakes();
        let families = mistakes.chunk_by(|a, b| a.family == b.family);
        let sample: Vec<&Mistake> = families.flat_map(|family| family.iter().step_by(7)).collect();
        sample.into_par_iter().for_each(|mistake| {
            let finding = hunt(problem, |case| Some(case.answer_with(mistake).to_string()));
            let (case, name) = (&finding.example.case, &mistake.name());
            let exposes = |case: &Case| case.answer_with(mistake) != case.reference().answer;
            assert!(exposes(case) && case.reference().beyond.is_none(), "{name}\n{case}");
            assert!(finding.is_minimal && !case.smaller().iter().any(exposes), "{name}\n{case}");
            let named: Vec<String> = finding
                .mistake_match
                .into_iter()
                .flat_map(|mistake_match| mistake_match.bugs.concat())
                .map(|named| named.name())
                .collect();
            assert!(named.contains(name) && named.len() <= 2, "{name} was named {named:?}");
        });
    }
}

#[test]
fn crashes_do_not_count_against_a_match() {
    let mistake = &Problem::Tail.mistakes()[0];
    let finding = hunt(Problem::Tail, |case| {
        (case.size() < 400).then(|| case.answer_with(mistake).to_string())
    });
    assert!(finding.other_failure.is_some());
    assert_eq!(finding.mistake_match.unwrap().bugs[0][0].name(), mistake.name());
}

#[test]
fn a_bug_outside_the_catalogue_gets_its_condition_and_no_name() {
    for (problem, clauses) in [
        (Problem::Tail, &["full-rail"][..]),
        (Problem::Tail, &["k-over-2n"]),
        (Problem::Tail, &["n-over-15", "several-teams"]),
        (Problem::Shark, &["trapped"]),
        (Problem::Pacman, &["population-over-1000"]),
    ] {
        let finding = hunt(problem, |case| {
            let is_affected =
                clauses.iter().all(|&clause| case.properties().contains(&(clause, true)));
            Some(spoiled(case, right(case), is_affected))
        });
        assert!(finding.mistake_match.is_none());
        assert_eq!(finding.condition.map(|found| found.clauses).as_deref(), Some(clauses));
    }
}

#[test]
fn failures_that_follow_no_property_get_no_condition() {
    for (problem, modulus) in
        Problem::ALL.into_iter().flat_map(|problem| [(problem, 3), (problem, 19)])
    {
        let is_unlucky = |case: &Case| {
            case.to_string().bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 1009)
                % modulus
                == 0
        };
        let finding = hunt(problem, |case| (!is_unlucky(case)).then(|| right(case)));
        assert_eq!(finding.condition.map(|condition| condition.clauses), None);
    }
}

#[test]
fn varying_output_is_noticed() {
    let runs = AtomicU64::new(0);
    let finding = hunt(Problem::Shark, |_| Some(runs.fetch_add(1, Ordering::Relaxed).to_string()));
    assert!(finding.other_run.is_some() && finding.mistake_match.is_none());
}

fn named(problem: Problem, name: &str) -> Mistake {
    problem.mistakes().into_iter().find(|mistake| mistake.name() == name).unwrap()
}

#[test]
fn a_mistake_beside_an_unknown_bug_is_named_with_an_example_of_its_own() {
    for (problem, name, trigger) in [
        (Problem::Tail, "lines-reversed:34", "full-rail"),
        (Problem::Pacman, "smell-on-empty-cells", "rounds-over-3"),
    ] {
        let mistake = named(problem, name);
        let finding = hunt(problem, |case| {
            let has_other_bug = case.properties().contains(&(trigger, true));
            Some(spoiled(case, case.answer_with(&mistake).to_string(), has_other_bug))
        });
        let found = finding.mistake_match.expect(name);
        assert!(!matches!(found.support, Support::Every { .. }));
        assert_eq!(found.bugs.concat().iter().map(Mistake::name).collect::<Vec<_>>(), [name]);
        assert!(finding.example.has_wrong_number() && finding.example.agrees_with(&mistake));
    }
}

#[test]
fn the_first_wrong_round_is_found_though_later_rounds_are_right_again() {
    let finding = hunt(Problem::Tail, |case| {
        let is_wrong = matches!(case.rounds(), 7 | 12..);
        Some(right(case) + if is_wrong { "1" } else { "" })
    });
    assert_eq!(finding.first_wrong_round.unwrap().trial.case.rounds(), 7);
}

#[test]
fn a_condition_holds_of_the_example() {
    let has = |case: &Case, name| case.properties().contains(&(name, true));
    let finding = hunt(Problem::Tail, |case| {
        (!has(case, "k-over-4n")).then(|| spoiled(case, right(case), has(case, "full-rail")))
    });
    assert_eq!(finding.condition.unwrap().clauses, ["full-rail"]);
    assert!(has(&finding.example.case, "full-rail"));
    assert_eq!(finding.other_failure.unwrap().judged.verdict, Verdict::RuntimeError);
}

#[test]
fn confounded_cases_support_no_condition() {
    let trials = |sizes: &[(u32, u32)]| -> Vec<Trial> {
        let trial = |(index, &(n, k)): (usize, &(u32, u32))| {
            let sizes = [("n".to_owned(), n..=n), ("m".to_owned(), 1..=1), ("k".to_owned(), k..=k)];
            let case = SizedProfile::new(Problem::Tail, Profile::Mixed, &sizes)
                .unwrap()
                .generate(1, index as u64);
            Trial { judged: judged(&case, (k <= 500).then(|| right(&case))), case }
        };
        sizes.iter().cycle().take(30 * sizes.len()).enumerate().map(trial).collect()
    };
    let find = |sizes| {
        Condition::find_unconfounded(Verdict::RuntimeError, &trials(sizes))
            .map(|found| found.clauses)
    };
    assert_eq!(find(&[(5, 10), (20, 900)]), None);
    assert_eq!(find(&[(5, 10), (20, 900), (20, 400), (5, 900)]), Some(vec!["k-over-500"]));
}

#[test]
fn a_program_that_hardly_plays_the_game_gets_no_name() {
    let programs: [fn(&Case) -> u128; 7] = [
        |_| 0,
        |_| 1,
        |case| case.sizes()[0].into(),
        |case| u128::from(case.sizes()[0]) << case.rounds().min(100),
        |case| case.rounds().into(),
        |case| case.cut_to(case.rounds() - 1).reference().answer.to_u128().unwrap(),
        |case| case.reference().answer.to_u128().unwrap() + u128::from(case.rounds() / 3),
    ];
    programs.par_iter().enumerate().for_each(|(index, program)| {
        for problem in [Problem::Pacman, Problem::Tail] {
            let finding = hunt(problem, |case| Some(program(case).to_string()));
            assert_eq!(
                finding.mistake_match.map(|found| found.bugs[0][0].name()),
                None,
                "{problem} {index}"
            );
            assert!(finding.first_wrong_round.is_some());
        }
    });
}

#[test]
fn an_overflow_is_recognised() {
    for bits in [8, 16] {
        let finding = hunt(Problem::Shark, |case| {
            Some((case.reference().answer.to_u128().unwrap() % (1 << bits)).to_string())
        });
        assert_eq!(finding.miscount, Some(Miscount::Overflow(bits)));
    }
    let doubled = |case: &Case| Some((2 * case.reference().answer.to_u128().unwrap()).to_string());
    assert_eq!(hunt(Problem::Shark, doubled).miscount, None);
}

#[test]
fn a_pattern_that_nearly_every_case_has_is_not_given() {
    let finding = hunt(Problem::Shark, |case| (case.rounds() == 1).then(|| right(case)));
    assert!(finding.condition.is_none());
}

#[test]
fn a_mistake_that_gives_only_some_of_the_wrong_numbers_is_not_named() {
    let mistake = named(Problem::Tail, "lines-reversed:3");
    let finding = hunt(Problem::Tail, |case| {
        let noise = if case.to_string().matches('4').count() % 2 == 0 { 0 } else { case.rounds() };
        Some((case.answer_with(&mistake).to_u128().unwrap() + u128::from(noise)).to_string())
    });
    assert!(finding.mistake_match.is_none());
}
