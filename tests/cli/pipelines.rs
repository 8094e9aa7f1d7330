//! No input is dropped, and the commands fit between other programs.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::sandbox::*;

const FOLDERS: [&str; 6] = ["", "a/", "a/10/", "a/9/", "in/", "output/"];
const NAMES: [&str; 18] = [
    "1.in",
    "1.out",
    "1.txt",
    "case2.txt",
    "case10.txt",
    "input1.txt",
    "output1.txt",
    "A.in1",
    "A.ans1",
    "01",
    "01.a",
    "task.in.1",
    "time_out.txt",
    "notes.txt",
    "README.md",
    "main.cpp",
    "상어.in",
    ".hidden.in",
];

fn file() -> impl Strategy<Value = (String, &'static str)> {
    let path = (select(&FOLDERS[..]), select(&NAMES[..]))
        .prop_map(|(folder, name)| format!("{folder}{name}"));
    (path, select(&[SHARK, TAIL, INVALID, "28\n", "Some words\n", ""][..]))
}

fn tree() -> impl Strategy<Value = BTreeMap<String, &'static str>> {
    proptest::collection::vec(file(), 1..14).prop_map(BTreeMap::from_iter)
}

fn saved(tree: &BTreeMap<String, &str>) -> Sandbox {
    let sandbox = Sandbox::new();
    tree.iter().for_each(|(path, text)| sandbox.write(&format!("t/{path}"), text));
    sandbox
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn adding_a_file_removes_no_row(tree in tree()) {
        let (sandbox, mut before) = (Sandbox::new(), String::new());
        for (path, text) in &tree {
            sandbox.write(&format!("t/{path}"), text);
            let after = sandbox.run("run t").stdout;
            let others = after.lines().skip(1).filter(|row| !row.starts_with(&format!("t/{path},")));
            prop_assert_eq!(others.collect::<Vec<_>>(), before.lines().skip(1).collect::<Vec<_>>());
            before = after;
        }
    }

    #[test]
    fn a_folder_its_archives_and_its_list_give_the_same_rows(tree in tree()) {
        let (sandbox, files) = (saved(&tree), Vec::from_iter(tree.iter().map(|(path, text)| (&**path, text))));
        sandbox.write("t.zip", zipped(&files));
        sandbox.write("t.tar.gz", gzipped(tarred(&files)));
        for command in ["run", "check"] {
            let folder = sandbox.run(&format!("{command} t"));
            for archive in ["t.zip", "t.tar.gz"] {
                let ran = sandbox.run(&format!("{command} {archive}"));
                prop_assert_eq!((ran.code, &ran.stdout.replace(archive, "t")), (folder.code, &folder.stdout));
            }
        }
        let folder = sandbox.run("run t");
        let mut inputs = if folder.code == 2 { Vec::new() } else { folder.column("file") };
        inputs.dedup();
        sandbox.write("list", inputs.join("\n"));
        let ran = sandbox.run("run --files-from list");
        prop_assert_eq!((ran.code, ran.stdout), (folder.code, folder.stdout));
    }
}

#[test]
fn a_list_may_be_saved_in_any_usual_way() {
    let sandbox = Sandbox::with(&[("a b.in", SHARK), ("상어.dat", SHARK)]);
    let utf16 =
        "\u{feff}a b.in\r\n상어.dat\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (list, flags) in [
        ("\u{feff}a b.in  \r\n\r\n상어.dat".into(), ""),
        (utf16, ""),
        (Vec::from("a b.in\0상어.dat\0"), " -0"),
    ] {
        sandbox.write("list", list);
        let from_stdin = std::fs::File::open(sandbox.path("list")).unwrap();
        let ran = Ran::of(sandbox.command(&format!("run --files-from -{flags}")).stdin(from_stdin));
        assert_eq!(ran.column("file"), ["a b.in", "상어.dat"]);
    }
    sandbox.expect(2, "run --files-from list").says("-0");
    for command in ["answers", "check", "pack -o new"] {
        sandbox.expect(0, &format!("{command} --files-from list -0"));
    }
    // An empty list is not a call for generated cases.
    sandbox.expect(2, "bench --problem tail --files-from -").says("lists no paths");
}

#[test]
fn status_keeps_rows_and_changes_no_count() {
    let sandbox =
        Sandbox::with(&[("1.in", SHARK), ("1.out", "0"), ("2.in", INVALID), ("3.in", TAIL)]);
    let ran = sandbox.expect(1, "run . --status ok");
    assert_eq!(
        ran.says("3 cases in 3 files: 2 ok, 1 invalid").says("; 2 shark, 1 tail").column("file"),
        ["./1.in", "./3.in"]
    );
    assert_eq!(
        sandbox.expect(1, "check . --status missing,invalid").column("status"),
        ["invalid", "missing"]
    );
    sandbox.expect(2, "run . --status match");
}

#[test]
fn a_name_gets_the_format_that_it_promises_or_is_refused() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK)]);
    sandbox.expect(0, "run t -o r.JSONL");
    assert!(sandbox.read("r.JSONL").starts_with("{\"file\":\"t/1.in\""));
    for call in [
        "run t -o r.xlsx",
        "run t -o r.parquet",
        "run t -o r.tsv",
        "run t -o r.csv.gz",
        "run t -o r.json",
        "run t -o r.jsonl --format csv",
        "run t -o r.csv --format jsonl",
        "answers t --out-dir x.zip",
        "pack t -o x.tar.gz",
        "gen tail --seed 0 -o x.tgz",
        "trace t/1.in --html x.pdf",
    ] {
        sandbox.expect(2, call);
    }
    sandbox.expect(2, "check t --outputs r.JSONL").says("use -o");
    assert_eq!(sandbox.list(""), ["r.JSONL", "t"]);
}

#[test]
fn solve_answers_each_case_before_the_next_is_sent() {
    for jobs in [1, 2] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("solve -q -j {jobs}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, answers) = std::sync::mpsc::channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        let (start, end) = SHARK.split_at(7);
        for (text, answer) in [
            (format!("{SHARK}\n"), SHARK_ANSWER),
            (format!("{TAIL}\n").replace('\n', "\r\n"), TAIL_ANSWER),
            (format!("예제\n{INVALID}\n"), "invalid"),
            ("4 1 30\n0123\n4404\n4004\n4444\n\n".to_owned(), TAIL_ANSWER),
            ("1 1\n1 1\n1 1\n\n".to_owned(), "invalid"),
            ("1 1\n1 1 5 5\n4 4\n\n".to_owned(), "invalid"),
            ("1 1\n1 1 5 5\n4 4\n\n".to_owned(), "invalid"),
            (format!("{TAIL}\n{start}"), TAIL_ANSWER),
            (format!("{end}\n"), SHARK_ANSWER),
        ] {
            input.write_all(text.as_bytes()).unwrap();
            // The bound is only there to end a broken test.
            assert_eq!(
                answers.recv_timeout(Duration::from_secs(60)).as_deref(),
                Ok(answer),
                "{text}"
            );
        }
        input.write_all(format!("{SHARK}\n{TAIL}").repeat(5000).as_bytes()).unwrap();
        drop(input);
        assert_eq!(answers.iter().collect::<Vec<_>>(), [SHARK_ANSWER, TAIL_ANSWER].repeat(5000));
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
#[cfg(unix)]
fn every_command_says_what_it_passed_over() {
    let sandbox = Sandbox::with(&[
        ("t/1.in", SHARK),
        ("t/1.out", "28\n"),
        ("t/2.dat", SHARK),
        ("class/kim/1.out", "28"),
    ]);
    for call in [
        "run",
        "solve",
        "answers",
        "check",
        "check --class class --names plain",
        "grade --command true",
        "coverage",
        "pack -o new",
        "trace",
        "bench --repeats 1 -j 1",
    ] {
        sandbox.run(&format!("{call} t")).says("passed over 1 other file, such as t/2.dat");
    }
}

#[test]
#[cfg(unix)]
fn no_file_of_a_hand_in_is_a_test() {
    let sandbox = Sandbox::with(&[
        ("hw/1.in", SHARK),
        ("hw/class/kim/1.out", "28"),
        ("hw/class/lee/input.txt", TAIL),
    ]);
    sandbox.script("hw/class/kim/run", "echo 28");
    for call in [
        "check hw --class hw/class",
        "check hw --outputs hw/class",
        "grade hw --class hw/class --no-confine",
        "grade hw -s hw/class",
    ] {
        assert_eq!(
            sandbox.run(call).says("such as hw/class/").column("file"),
            ["hw/1.in"],
            "{call}"
        );
    }
    sandbox.expect(2, "grade hw/class/lee --class hw/class").says("keep the tests elsewhere");
}

#[test]
#[cfg(unix)]
fn grade_names_a_wrong_stored_answer_and_another_problem_is_suggested() {
    let sandbox = Sandbox::with(&[
        ("t/1.in", SHARK),
        ("t/1.out", "27"),
        ("sums/1.in", "1 2\n"),
        ("sums/1.out", "3\n"),
    ]);
    sandbox.script("right", "echo 28");
    sandbox.expect(0, "grade t -s right -q").says("t/1.out");
    for call in ["run sums", "check sums", "grade sums -s right", "coverage sums"] {
        sandbox.expect(1, call).says("--problem other");
    }
    assert!(!sandbox.expect(1, "check t").stderr.contains("--problem other"));
}
