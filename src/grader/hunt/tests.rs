//! Hunts on functions that stand in for programs.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::*;
use crate::batch::threads::Threads;
use crate::grader::judge::Judged;

/// `None` from the program is a crash.
fn hunt(problem: Problem, program: impl Fn(&Case) -> Option<String> + Sync) -> Finding {
    let judge = |case: &Case, _| {
        let output = program(case);
        let verdict = match &output {
            None => Verdict::RuntimeError,
            Some(output) if *output == right(case) => Verdict::Accepted,
            Some(_) => Verdict::WrongAnswer,
        };
        let (cpu, wall, output) =
            (Duration::ZERO, Duration::ZERO, output.unwrap_or_default().into());
        Ok(Judged {
            verdict,
            cpu,
            wall,
            memory_bytes: 0,
            output,
            cut_bytes: 0,
            remarks: Vec::new(),
        })
    };
    let threads = Threads::new(NonZeroUsize::new(1));
    let hunt = Hunt { tester: Tester { threads: &threads, judge: &judge }, problem, seed: 0 };
    hunt.explain(hunt.search(Duration::from_secs(600), |_| ()).unwrap().failure.unwrap()).unwrap()
}

fn right(case: &Case) -> String {
    case.reference().answer.to_string()
}

#[test]
fn every_mistake_is_found_shrunk_and_named() {
    for problem in Problem::ALL {
        problem.mistakes().par_iter().for_each(|mistake| {
            let finding = hunt(problem, |case| Some(case.answer_with(mistake).to_string()));
            let (case, name) = (&finding.counter_example.case, &mistake.name());
            let exposes = |case: &Case| case.answer_with(mistake) != case.reference().answer;
            assert!(exposes(case) && case.reference().beyond.is_none(), "{name}\n{case}");
            assert!(finding.is_minimal && !case.smaller().iter().any(exposes), "{name}\n{case}");
            let named: Vec<String> = finding
                .mistake_match
                .into_iter()
                .flat_map(|mistake_match| mistake_match.mistakes)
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
    assert_eq!(finding.mistake_match.unwrap().mistakes[0].name(), mistake.name());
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
            Some(right(case) + if is_affected { "0" } else { "" })
        });
        assert!(finding.mistake_match.is_none());
        assert_eq!(finding.condition.unwrap().clauses, clauses);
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
