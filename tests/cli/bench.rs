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
    assert!(table.starts_with(
        "problem,backend,jobs,metric,value,unit,solution,size,cpu,cores,version,digest\n"
    ));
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
fn a_time_out_in_a_sweep_is_not_taken_for_little_growth() {
    let sandbox = Sandbox::new();
    let solve = format!("printf '%s\\n' \"$case\" | {} solve", binary());
    let stall = "case \"$case\" in *\" 900\n\"*) while :; do :; done;; esac";
    sandbox.script("stalls", &format!("case=$(cat)\n{stall}\n{solve}"));
    let flags = "--sweep k=5,6,900 --count 1 --repeats 1 --time-limit 0.5 --html plots.html";
    let report = sandbox.expect(1, &format!("bench -s stalls {flags}")).stdout;
    let line = report.lines().rfind(|line| line.starts_with("stalls")).unwrap();
    assert!(line.ends_with("timed out at k=900"), "{report}");
    let page = sandbox.read("plots.html");
    assert!(page.contains("<td>timed out at k=900") && page.contains("stalls: timed out at k=900"));
}

#[test]
fn the_engines_ratios_agree_with_its_rates() {
    let ran = Sandbox::new().expect(0, "bench --size k=9 --count 8 --repeats 3 --format csv");
    let of = |metric: &str| -> Vec<f64> {
        let rows = rows(&ran.stdout, "metric|value");
        rows.iter().filter_map(|row| row.strip_prefix(metric)?.parse().ok()).collect()
    };
    let (rates, ratios) = (of("throughput|"), of("against_reference|"));
    assert_eq!(rates.len(), ratios.len() + 1);
    for (rate, ratio) in rates[1..].iter().zip(ratios) {
        assert!((rate / rates[0] - ratio).abs() < 0.001, "{}", ran.stdout);
    }
}

/// A baseline in the second format, in which each of these solutions took this long.
fn baseline(solutions: &[&str], milliseconds: f64) -> String {
    let row = |solution| format!("tail,,1,cpu_time,{milliseconds},ms,{solution},\n");
    let rows: String = solutions.iter().map(row).collect();
    format!("problem,backend,jobs,metric,value,unit,solution,size\n{rows}")
}

#[test]
fn a_solution_is_found_in_the_baseline_however_its_path_is_spelt() {
    let sandbox = with_programs();
    for folder in ["ann", "bob"] {
        sandbox.script(&format!("{folder}/main"), &format!("exec {} solve", binary()));
    }
    let whole = sandbox.path("ann/main").display().to_string();
    for (recorded, timed, is_same) in [
        ("./ann/main", "ann/main", true),
        ("ann/main", &whole, true),
        (&whole, "bob/../ann/main", true),
        ("../ann/main", "ann", true),
        ("/gone/checkout/ann/main", "ann/main", true),
        ("main", "ann/main", true),
        ("main", "ann/main -s bob/main", false),
        ("bob/main", "ann/main", false),
        ("gone/main", "ann/main", false),
        ("right ../right", "right", false),
        ("gone/main ann/main", "ann/main", true),
        ("ann/main", "ann/main -s right", false),
    ] {
        sandbox.write("old.csv", baseline(&Vec::from_iter(recorded.split(' ')), 1e-6));
        let (code, words) = if is_same { (1, "SLOWER") } else { (2, "has no times for") };
        let command = format!("bench t -s {timed} --repeats 1 --baseline old.csv -o new.csv");
        sandbox.expect(code, &command).says(words);
    }
    sandbox.write("old.csv", baseline(&["other", "right"], 1e6));
    sandbox.expect(0, "bench t -s right --repeats 1 --baseline old.csv -o new.csv").says("faster");
}

#[test]
fn a_baseline_of_other_cases_or_other_figures_is_refused() {
    let sandbox = with_programs();
    sandbox.write("same/x.txt", TAIL.replace('\n', "\r\n"));
    sandbox.expect(0, "gen tail -o other --seed 1 --count 1");
    for (timed, table) in [("-s right", "own.csv"), ("-j 1", "engine.jsonl")] {
        let bench = |cases| {
            format!("bench {cases} {timed} --repeats 1 --tolerance 1e30 --baseline {table}")
        };
        sandbox.expect(0, &format!("bench t {timed} --repeats 1 -o {table}"));
        assert!(!sandbox.expect(0, &bench("same")).stderr.contains("warning"));
        sandbox.expect(2, &bench("other")).says("other cases");
        sandbox.expect(2, &bench("t other")).says("other cases");
        sandbox.expect(2, &bench("--size k=5")).says("no figures for tail k=5");
    }
    let before = sandbox.read("own.csv");
    sandbox
        .expect(2, "bench t --repeats 1 --baseline own.csv -o own.csv")
        .says("nothing was compared");
    sandbox.script("right", "echo 5");
    sandbox.expect(1, "bench t -s right --baseline own.csv -o own.csv").says("does not replace");
    assert_eq!(sandbox.read("own.csv"), before);
    sandbox.expect(2, "bench broken.rs").says("put -s before it");
    sandbox.expect(2, "bench t --baseline t/1.in").says("not a table from bench");
    sandbox.write("old.csv", baseline(&["right"], 1.0).replace(",1,ms", ",fast,ms"));
    sandbox.expect(2, "bench t --baseline old.csv").says("line 2");
}
