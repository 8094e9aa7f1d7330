use std::process::Stdio;

use crate::sandbox::*;

const VERDICTS: [&str; 7] = ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"];

/// Grades the programs of every verdict that are, or are not, in Rust. Gives the notes by file name.
fn assert_verdicts(in_rust: bool, limits: &str) -> impl Fn(&str) -> String {
    let untidy = format!("title\n{}", SHARK.replace('\n', " \r\n"));
    let sandbox = Sandbox::with(&[("set/1.in", SHARK), ("set/2.in", &untidy), ("pids", "")]);
    let mut command = sandbox.command(&format!("grade set --max-timeouts 1 {limits}"));
    for file in VERDICTS
        .iter()
        .flat_map(|verdict| program(&format!("verdicts/{verdict}")).read_dir().unwrap())
    {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "rs") == in_rust {
            command.arg("-s").arg(path);
        }
    }
    let ran = Ran::of(command.env("PIDS", sandbox.path("pids")).env("LC_ALL", "C"));
    assert_eq!(ran.code, 1, "{}", ran.stderr);
    let (solutions, notes) = (ran.column("solution"), ran.column("note"));
    let given = command.get_args().filter(|argument| *argument == "-s").count();
    assert_eq!(solutions.chunk_by(|a, b| a == b).count(), given, "{}", ran.stdout);
    for ((solution, verdict), note) in solutions.iter().zip(ran.column("verdict")).zip(&notes) {
        let filed = solution.rsplit('/').nth(1).unwrap();
        assert!(
            verdict == filed || (filed, &*verdict) == ("TLE", "skipped"),
            "{solution}: {verdict} {note}"
        );
    }
    assert_eq!(sandbox.read("pids").lines().count(), if in_rust { 4 } else { 0 });
    assert!(!sandbox.read("pids").lines().any(is_alive));
    ran.says("a judge gives only standard input");
    move |name| {
        notes[solutions.iter().position(|solution| solution.ends_with(name)).unwrap()].clone()
    }
}

#[test]
fn rust_programs_get_the_verdict_that_they_are_filed_under() {
    let note = assert_verdicts(true, "--time-limit 0.5 --memory-limit 64 --no-confine --style boj");
    assert!(note("debug_prints.rs").contains("debug prints"));
    assert!(note("panics.rs").contains("line 3, `println!"), "{}", note("panics.rs"));
    assert!(note("type_error.rs").contains("type_error.rs:2"));
    assert!(note("sleeps.rs").contains("asleep"));
}

#[test]
#[ignore = "it needs gcc, g++, a JDK and Python"]
fn other_languages_get_the_verdict_that_they_are_filed_under() {
    let note = assert_verdicts(false, "--time-limit 5 --memory-limit 200");
    assert!(note("raises.py").contains("line 2, `print(fish[len(input())])`: IndexError"));
    assert!(
        note("throws.java").contains("line 3,")
            && note("throws.java").contains("ArrayIndexOutOfBounds")
    );
    assert!(note("null_pointer.cpp").contains("SIGSEGV"));
    assert!(note("unclosed.py").contains("unclosed.py:1"));
}

#[test]
#[ignore = "it needs gcc, g++, a JDK and Python"]
fn korean_sources_build_in_either_encoding_under_any_locale() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    for (name, text) in [
        (
            "풀이.cpp",
            "#include <cstdio>\n// 상어\nint main() { if (fopen(\"팩맨.txt\", \"r\")) puts(\"28\"); }",
        ),
        ("풀이.py", "# coding: cp949\nopen('팩맨.txt')  # 상어\nprint(28)"),
        (
            "풀이.java",
            "// 상어\npublic class 팩맨 { public static void main(String[] a) { System.out.println(28); } }",
        ),
    ] {
        sandbox.write(&format!("모임/가/{name}"), encoding_rs::EUC_KR.encode(text).0);
        sandbox.write(&format!("모임/나/{name}"), format!("\u{feff}{text}"));
    }
    let ran = Ran::of(sandbox.command("grade 1.in -s 모임").env("LC_ALL", "C"));
    assert_eq!(ran.column("verdict"), ["AC"; 6], "{}", ran.stdout);
}

#[test]
fn a_folder_of_solutions_makes_a_gradebook() {
    let printing = |answer: &str| format!("fn main() {{ println!(\"{answer}\"); }}");
    let beyond = SHARK.replace("2 7", "2 101");
    let sandbox = Sandbox::with(&[
        ("set/1.in", SHARK),
        ("set/2.in", TAIL),
        ("set/3.in", &beyond),
        ("set/4.in", INVALID),
        ("=group/a/main.rs", &printing(SHARK_ANSWER)),
        ("=group/a/notes.md", "notes"),
        ("=group/c/main.py.txt", ""),
        ("=group/a/target/CACHEDIR.TAG", ""),
        ("=group/a/target/built.rs", ""),
        ("=group/b/main.rs", &printing("<b>")),
    ]);
    sandbox.script("=group/a/main", "exit 1");
    let ran = sandbox.expect(1, "grade set -s =group --summary marks.csv --html marks.html");
    assert_eq!(
        ran.column("verdict"),
        ["AC", "WA", "skipped", "invalid", "WA", "WA", "skipped", "invalid"]
    );
    ran.says("=group/c/main.py.txt is not judged");
    let marks = sandbox.read("marks.csv");
    assert!(
        marks.lines().nth(1).unwrap().starts_with("'=group/a/main.rs,1,2,50.0,WA on set/2.in,"),
        "{marks}"
    );
    assert!(sandbox.read("marks.html").contains(r"\u003cb>"));
    ran.says(&format!("WA on set/2.in: the answer is {TAIL_ANSWER}, found {SHARK_ANSWER}"));
    sandbox.expect(2, "grade set -s =group -o =group/b/main.rs").says("is a solution");
}

#[test]
fn commands_shards_and_cases_beyond_the_limits() {
    let sandbox = Sandbox::with(&[
        ("set/1.in", SHARK),
        ("set/2.in", &SHARK.replace("2 7", "2 101")),
        ("set/3.in", TAIL),
        ("my answer.txt", SHARK_ANSWER),
    ]);
    let grade = |flags: &str, command: &str| {
        Ran::of(sandbox.command(&format!("grade {flags} --command")).arg(command))
    };
    let right = format!("'{}' solve", env!("CARGO_BIN_EXE_sharktail"));
    assert_eq!(grade("set --include-beyond", &right).column("verdict"), ["AC"; 3]);
    assert_eq!(grade("set --shard 1/2", &right).column("file"), ["set/1.in", "set/3.in"]);
    assert_eq!(grade("set", &right).code, 0);
    for command in ["cat 'my answer.txt'", "cat < 'my answer.txt' | cat"] {
        assert_eq!(grade("set/1.in", command).column("verdict"), ["AC"], "{command}");
    }
    assert_eq!(grade("set/1.in", "no-such-program").says("no-such-program").code, 2);
}

#[test]
fn a_missing_compiler_is_named_and_the_others_are_graded() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("a.cpp", "int main() {}")]);
    sandbox.script("b", "echo 28");
    let ran = Ran::of(sandbox.command("grade 1.in -s a.cpp -s b").env("PATH", ""));
    assert_eq!(
        (ran.says("g++").code, ran.column("verdict")),
        (2, vec!["error".into(), "AC".into()])
    );
}

#[test]
fn time_outs_end_a_solutions_turn() {
    let sandbox = Sandbox::with(&[("1.in", &SHARK.repeat(5))]);
    sandbox.script("spin", "while :; do :; done");
    let verdicts = |flags: &str| {
        sandbox
            .expect(1, &format!("grade 1.in -s spin --time-limit 0.02 {flags}"))
            .column("verdict")
    };
    assert_eq!(verdicts("-j 1"), ["TLE", "TLE", "TLE", "skipped", "skipped"]);
    assert_eq!(verdicts("--max-timeouts 0"), ["TLE"; 5]);
}

#[test]
fn the_suite_gives_a_hint() {
    let sandbox = Sandbox::new();
    sandbox.build_catalogue("tail");
    let commands = ["./tail", "./tail one-lap-only"].map(|command| ["--command", command]);
    let ran = Ran::of(
        sandbox.command("grade --problem tail --summary marks.csv").args(commands.as_flattened()),
    );
    let marks = sandbox.read("marks.csv");
    assert_eq!(
        (ran.code, &*column(&marks, "score")[0], &*column(&marks, "hint")[0]),
        (1, "100.0", "")
    );
    assert!(column(&marks, "hint")[1].ends_with("[one-lap-only]"), "{marks}");
}

#[test]
fn ctrl_c_ends_the_programs_and_keeps_finished_rows() {
    let sandbox = Sandbox::with(&[("1.in", &format!("{SHARK}{TAIL}{SHARK}"))]);
    let pids = sandbox.path("pids").display().to_string();
    sandbox.script(
        "slow",
        &format!(
            "read n rest; [ $n = 2 ] && exec echo 28; sleep 600 & echo $$ $! > '{pids}'; wait"
        ),
    );
    let mut grade = sandbox.command("grade 1.in -s slow -j 1 --time-limit 600 -o rows.csv -q");
    let child = grade.stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| std::fs::read_to_string(&pids).is_ok_and(|pids| pids.ends_with('\n')));
    signal(&child, "INT");
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stderr).contains("partial"));
    assert_eq!(column(&sandbox.read("rows.csv"), "verdict"), ["AC"]);
    wait_until(|| !sandbox.read("pids").split_whitespace().any(is_alive));
}

#[test]
fn a_link_hides_no_solution_and_a_byte_order_mark_is_wrong() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    sandbox.script("group/z/old", r"printf '\357\273\27728'");
    sandbox.script("group/z/v2/new", "echo 28");
    std::os::unix::fs::symlink("z/v2", sandbox.path("group/latest")).unwrap();
    assert_eq!(sandbox.expect(1, "grade 1.in -s group").column("verdict"), ["AC", "WA"]);
}

#[test]
fn a_closed_pipe_stops_the_grading_only_if_nothing_else_is_to_be_written() {
    // The rows are more than a pipe holds.
    let name = "x".repeat(240);
    let sandbox = Sandbox::with(&[(&name, &SHARK.repeat(400))]);
    let read_a_little = |flags: &str| {
        let mut command = sandbox.command(&format!("grade {name} --command true -q {flags}"));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        std::io::Read::read_exact(&mut child.stdout.take().unwrap(), &mut [0; 600]).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1));
    };
    read_a_little("-j 1");
    read_a_little("--summary marks.csv --feedback pages");
    let sheet = sandbox.read("marks.csv");
    assert_eq!([column(&sheet, "total"), column(&sheet, "score")], [["400"], ["0.0"]]);
    assert_eq!(sandbox.list("pages"), ["true.html"]);
}

#[test]
fn a_time_near_the_limit_is_marked() {
    // It goes by its own CPU clock, so the load on the machine does not matter.
    let source = r#"extern "C" { fn clock() -> i64; } fn main() { while unsafe { clock() } < 440_000 {} println!("28"); }"#;
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("main.rs", source)]);
    assert!(
        sandbox.expect(0, "grade 1.in -s main.rs --time-limit 0.5").column("note")[0]
            .starts_with("borderline")
    );
}
