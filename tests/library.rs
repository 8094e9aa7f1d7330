//! What the examples in the library's own docs leave out.

use sharktail::{Backend, Problem, Solver, solve};

const SHARK: &str = "2 7\n1 2 5\n3 3 2\n4 1\n";

#[test]
fn a_solution_prints_and_says_whether_it_is_past_a_limit() {
    let solution = solve(SHARK).unwrap();
    assert_eq!(format!("{} {}", solution.problem, solution.answer), "shark 28");
    assert_eq!(solution.beyond, None);
    assert_eq!(solve(b"1 101\n1 1 1\n4 4\n").unwrap().beyond, Some("S is over 100"));
}

#[test]
fn an_error_can_cross_threads_and_prints_its_line() {
    let error: Box<dyn std::error::Error + Send + Sync> =
        solve("1 1\n1 1 9\n4 4\n").unwrap_err().into();
    assert!(error.to_string().starts_with("line 2: "), "{error:?}");
}

#[test]
fn every_back_end_solves_many_cases() {
    let text = format!("{SHARK}3 1 2\n1 2 3\n4 0 4\n4 4 4\n1 1\n1 4\n1 1 7\n");
    let solvers = Backend::available().map(|backend| Solver::with_backend(backend).unwrap());
    for mut solver in solvers.chain([Solver::new(), Solver::default()]) {
        let solved = solver.solve_all(&text).into_iter().map(Result::unwrap);
        let solved: Vec<_> = solved.map(|found| (found.problem, found.answer.to_u128())).collect();
        assert_eq!(
            solved,
            [(Problem::Shark, Some(28)), (Problem::Tail, Some(4)), (Problem::Pacman, Some(1))],
            "{solver:?}"
        );
    }
    assert!(Backend::available().any(|backend| backend == Backend::Portable));
}
