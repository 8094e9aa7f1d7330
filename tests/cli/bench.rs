//! `bench` on solutions, sweeps and baselines. Nothing here depends on how long anything takes.

use crate::sandbox::*;

fn with_programs() -> Sandbox {
    let sandbox = Sandbox::with(&[("t/1.in", TAIL), ("broken.rs", "fn main() { let }")]);
    sandbox.script("right", &format!("exec {} solve", binary()));
    sandbox.script("wrong", "echo 5");
    sandbox
}

#[test]
fn right_solutions_are_ranked_and_the_others_are_reported() {
    let sandbox = with_programs();
    let ran = sandbox.expect(1, "bench t -s right -s wrong -s broken.rs --repeats 2 -o speed.csv");
    ran.says("wrong is not ranked: WA on t/1.in")
        .says("broken.rs is not ranked: CE")
        .says("right: slowest on t/1.in")
        .says("engine, in memory");
    let table = sandbox.read("speed.csv");
    assert!(
        table.starts_with(
            "problem,backend,jobs,metric,value,unit,solution,size,cpu,cores,version\n"
        )
    );
    let rows: Vec<_> =
        column(&table, "solution").into_iter().zip(column(&table, "metric")).collect();
    for metric in ["cpu_time", "cpu_time_low", "wall_time", "peak_memory"] {
        assert!(rows.contains(&("right".to_owned(), metric.to_owned())), "{metric}");
    }
    assert!(rows.iter().all(|(solution, _)| solution != "wrong"));
    sandbox.expect(2, "bench -s right").says("--problem");
}

#[test]
fn a_source_file_gets_its_languages_start_up_cost() {
    let source = format!("fn main() {{ println!(\"{TAIL_ANSWER}\"); }}");
    let sandbox = Sandbox::with(&[("1.in", TAIL), ("main.rs", &source)]);
    assert!(
        sandbox
            .expect(0, "bench 1.in -s main.rs --repeats 1")
            .stdout
            .contains("start-up with rustc")
    );
}

#[test]
fn a_sweep_times_each_size_of_solutions_or_of_the_engine() {
    let sandbox = with_programs();
    for programs in ["-s right ", ""] {
        let ran = sandbox.expect(0, &format!("bench {programs}--sweep k=50,5 --count 2 --repeats 1 --format csv --html plots.html"));
        let mut sizes = ran.says("How time grows").column("size");
        sizes.dedup();
        assert_eq!(sizes, ["k=5", "k=50"]);
        assert!(sandbox.read("plots.html").contains("Time against k"));
    }
    sandbox.expect(2, "bench --sweep k=10,5000").says("k=5000");
    sandbox.expect(2, "bench --sweep k=10 --problem shark").says("rounds");
}

#[test]
fn only_a_slowdown_of_a_figure_on_both_sides_fails() {
    let sandbox = with_programs();
    for (solution, milliseconds, code, words) in [
        ("./right", 0.001, 1, "SLOWER"),
        ("right", 1e6, 0, "faster"),
        ("other", 0.001, 0, "nothing was compared"),
    ] {
        sandbox.write("old.csv", format!("problem,backend,jobs,metric,value,unit,solution,size\ntail,,1,cpu_time,{milliseconds},ms,{solution},\n"));
        sandbox
            .expect(code, "bench t -s right --repeats 1 --baseline old.csv -o new.csv")
            .says(words);
    }
    let before = sandbox.read("new.csv");
    sandbox.expect(1, "bench t -s wrong --baseline new.csv -o new.csv").says("does not replace");
    assert_eq!(sandbox.read("new.csv"), before);
    sandbox.expect(2, "bench broken.rs").says("put -s before it");
    sandbox.expect(2, "bench t --baseline t/1.in").says("not a CSV from bench");
    sandbox.write("old.csv", "metric,value\ncpu_time,fast\n");
    sandbox.expect(2, "bench t --baseline old.csv").says("line 2");
}
