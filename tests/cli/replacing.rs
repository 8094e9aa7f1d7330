//! What a result may replace, and what is kept of the file that was there.

use crate::sandbox::*;

const PAGE_AND_TABLE: [&str; 6] = [
    "run t -o",
    "check t -o",
    "coverage t -o",
    "trace t/1.in --html",
    "bench --problem tail --size n=3 --count 1 --repeats 1 -j 1 -o",
    "bench --problem tail --size n=3 --count 1 --repeats 1 -j 1 --html",
];

#[test]
fn a_file_of_any_other_kind_needs_force() {
    let others = [
        ("Makefile", "all:\n\tcc main.c\n"),
        ("main.cjs", "console.log(1)\n"),
        ("marks", "name,mark\nkim,90\n"),
        ("noted", "file,case,problem,status,answer,note,mine\n"),
        (
            "noted-json",
            "{\"file\":1,\"case\":1,\"problem\":1,\"status\":1,\"answer\":1,\"note\":1,\"mine\":1}\n",
        ),
        ("page", "<!doctype html>\n<p>Mine</p>\n"),
        ("sheet", "PK\x03\x04\0\0"),
    ];
    let sandbox = Sandbox::with(&[&others[..], &[("t/1.in", SHARK)]].concat());
    for (name, text) in others {
        for command in PAGE_AND_TABLE {
            sandbox.expect(2, &format!("{command} {name}")).says(name).says("--force");
        }
        assert_eq!(sandbox.read(name), text);
        sandbox.expect(0, &format!("run t -o {name} --force"));
        assert!(sandbox.read(name).starts_with("file,case,problem,status,answer,note\n"));
    }
}

#[test]
fn an_empty_file_or_an_earlier_result_of_the_same_kind_is_replaced() {
    let sandbox =
        Sandbox::with(&[("t/1.in", SHARK), ("t/1.out", SHARK_ANSWER), ("rows", ""), ("page", "")]);
    for command in ["run t --bom --details", "run t --format jsonl", "check t", "run t"] {
        sandbox.expect(0, &format!("{command} -o rows"));
        sandbox.expect(0, "trace t/1.in --html page");
    }
    assert_eq!(column(&sandbox.read("rows"), "status"), ["ok"]);
    sandbox.expect(2, "trace t/1.in --html rows");
    sandbox.expect(2, "run t -o page");
}

#[test]
fn not_even_force_replaces_what_the_run_reads() {
    let files = [
        ("t/1.in", SHARK),
        ("t/1.out", ""),
        ("a/in/1.txt", SHARK),
        ("a/out/1.txt", "0"),
        ("kim/notes.md", "mine"),
        ("t/1.py", "import os\n"),
    ];
    let sandbox = Sandbox::with(&files);
    sandbox.expect(0, "run t -o rows.csv");
    for (arguments, reason) in [
        ("run t -o t/1.in", "is an input"),
        ("run rows.csv -o rows.csv", "is an input"),
        ("run t/1.in -o t/1.out", "is an answer file"),
        ("run a/in -o a/out/1.txt", "is an answer file"),
        ("trace t/1.in --html t/1.out", "is an answer file"),
        ("check t --outputs kim -o kim/notes.md", "is a hand-in"),
    ] {
        sandbox.expect(2, &format!("{arguments} --force")).says(reason);
    }
    sandbox.expect(1, "answers t --ext py --force").says("something other than answers");
    assert!(files.iter().all(|(name, text)| sandbox.read(name) == *text));
}

#[test]
fn gen_names_the_cases_that_would_be_left_over_and_clean_removes_only_those() {
    let sandbox =
        Sandbox::with(&[("set/mine.in", SHARK), ("set/2024.in", SHARK), ("set/0003.md", "notes")]);
    sandbox.expect(0, "gen tail --seed 0 -o set --count 3");
    sandbox.write("set/0001.ans", "1");
    sandbox.write("set/00001.in", SHARK);
    let (before, first) = (sandbox.list("set"), sandbox.read("set/0001.in"));
    sandbox
        .expect(2, "gen shark --seed 0 -o set --count 2 --force")
        .says("set/0001.ans")
        .says("set/00001.in")
        .says("set/0003.in, set/0003.out; use --clean");
    sandbox.expect(2, "gen shark --seed 0 -o set --count 2 --clean").says("--force");
    assert_eq!((sandbox.list("set"), sandbox.read("set/0001.in")), (before, first));
    sandbox
        .expect(0, "gen shark --seed 0 -o set --count 2 --force --clean")
        .says("removed 4 files");
    assert_eq!(
        sandbox.list("set"),
        ["0001.in", "0001.out", "0002.in", "0002.out", "0003.md", "2024.in", "mine.in"]
    );
}

#[test]
fn pack_cleans_every_layout_and_keeps_a_config_that_it_changes() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "gen tail --seed 0 -o cases --count 3");
    for (layout, config) in [("polygon", "problem.xml"), ("dmoj", "init.yml"), ("cms", "task.yaml")]
    {
        sandbox.expect(0, &format!("pack cases -o {layout} --layout {layout}"));
        let (config, again) = (
            format!("{layout}/{config}"),
            format!("pack cases/0001.in -o {layout} --layout {layout} --force"),
        );
        let old = sandbox.read(&config);
        sandbox.write(&format!("{layout}/statement.md"), "mine");
        sandbox.expect(2, &again).says("--clean");
        sandbox.expect(0, &format!("{again} --clean")).says("removed 4 files").says(".~1~");
        sandbox.expect(0, &again);
        assert_eq!(sandbox.expect(0, &format!("check {layout}")).column("status"), ["match"]);
        assert_eq!(
            [
                sandbox.read(&format!("{config}.~1~")),
                sandbox.read(&format!("{layout}/statement.md"))
            ],
            [&old, "mine"]
        );
        assert!(!sandbox.path(&format!("{config}.~2~")).exists());
    }
    let others: [&[_]; 3] =
        [&[("problem.yaml", "name: x")], &[("mine.in", TAIL)], &[("task.yaml", "name: x")]];
    for (backup, files) in (1..).zip(others) {
        sandbox.write("set.zip", zipped(files));
        sandbox.expect(0, "pack cases -o set.zip --layout kattis --force");
        let kept = std::fs::read(sandbox.path(&format!("set.zip.~{backup}~")));
        assert_eq!(kept.unwrap(), zipped(files));
    }
    // These would be left over, but they are what is being packed.
    sandbox.expect(2, "pack cases -o cases --force --clean");
    assert_eq!(sandbox.list("cases").len(), 6);
    sandbox.write("dmoj/solutions/input.txt", TAIL);
    sandbox.expect(2, "pack cases -o dmoj --force --clean").says("input.txt would become part");
    sandbox.write("own/1.in", TAIL);
    sandbox.write("own/1.out", "0");
    sandbox.expect(2, "pack own -o own --force").says("is an answer file");
}

#[cfg(unix)]
mod with_programs {
    use super::*;

    fn class() -> Sandbox {
        Sandbox::with(&[
            ("t/small/1.in", SHARK),
            ("class/kim/small/1.out", SHARK_ANSWER),
            ("class/lee/small/1.out", "0"),
        ])
    }

    #[test]
    fn a_mark_sheet_that_differs_is_kept_as_a_numbered_backup() {
        for format in ["csv", "jsonl"] {
            let sandbox = class();
            let mark = format!(
                "check t --class class --summary class/marks --format {format} --points small=5 -q"
            );
            sandbox.expect(1, &mark);
            let sheet = sandbox.read("class/marks");
            assert_eq!(sandbox.expect(1, &mark).stderr, "");
            for (backup, score) in [("class/marks.~1~", "50.0"), ("class/marks.~2~", "60.0")] {
                let corrected = sheet.replacen("100.0", score, 1);
                sandbox.write("class/marks", &corrected);
                sandbox.expect(1, &mark).says(backup);
                assert_eq!(
                    [sandbox.read(backup), sandbox.read("class/marks")],
                    [corrected, sheet.clone()]
                );
            }
        }
    }

    #[test]
    fn times_and_memory_are_no_difference_and_a_teachers_column_is_not_ours() {
        let (sandbox, grade) = (class(), "grade t --command true --summary marks.csv");
        sandbox.expect(1, grade);
        let sheet = sandbox.read("marks.csv");
        let memory = &column(&sheet, "max_memory_kib")[0];
        sandbox.write("marks.csv", sheet.replace(&format!(",{memory},"), ",1,"));
        sandbox.expect(1, grade);
        assert_eq!(sandbox.list(""), ["class", "marks.csv", "t"]);
        sandbox.expect(2, "run t -o marks.csv");

        for (number, saved) in
            (1..).zip([sheet.replace(',', ";"), sheet.replace(',', "\t").to_uppercase()])
        {
            sandbox.write("saved.csv", &saved);
            sandbox.expect(1, "grade t --command true --summary saved.csv");
            assert_eq!(sandbox.read(&format!("saved.csv.~{number}~")), saved);
        }

        let with_bonus = sheet.replacen('\n', ",bonus\n", 1);
        sandbox.write("marks.csv", &with_bonus);
        sandbox.expect(2, grade);
        sandbox.expect(1, &format!("{grade} --force"));
        assert_eq!(sandbox.read("marks.csv.~1~"), with_bonus);
    }

    #[test]
    fn a_hand_in_or_a_solution_is_never_replaced_or_taken_for_a_report() {
        let sandbox = class();
        sandbox.write("class/park.html", "<p>Mine</p>");
        sandbox.script("solution", "echo 0");
        sandbox.expect(0, "trace t/small/1.in --html class/kim/replay.html");
        for flag in [
            "--html class/kim/replay.html",
            "--feedback class",
            "--html class/park.html",
            "--summary class/kim/small/1.out",
        ] {
            sandbox
                .expect(2, &format!("check t --class class {flag} --force"))
                .says("is a hand-in");
        }
        for command in ["grade t -s", "coverage t -s", "bench t -s", "hunt --problem shark"] {
            sandbox
                .expect(2, &format!("{command} solution -o solution --force"))
                .says("is a solution");
        }
        sandbox.expect(1, "check t --class class --feedback class/lee --summary marks.csv");
        assert_eq!(column(&sandbox.read("marks.csv"), "student"), ["kim", "lee", "park"]);
    }

    #[test]
    fn a_run_that_ends_in_an_error_replaces_no_report() {
        let sandbox = class();
        sandbox.write("main.rs", "fn main() { println!(\"28\") }");
        let grade =
            "grade t -s main.rs -o rows.csv --summary marks.csv --html marks.html --feedback pages";
        sandbox.expect(0, grade);
        let reports = || {
            ["rows.csv", "marks.csv", "marks.html", "pages/main_rs.html"]
                .map(|name| sandbox.read(name))
        };
        let complete = reports();
        assert_eq!(
            Ran::of(sandbox.command(grade).env("PATH", "/nowhere")).says("marks.partial.csv").code,
            2
        );
        assert_eq!(reports(), complete);
    }

    #[test]
    fn hunt_replaces_only_a_lone_case_and_keeps_it_if_it_differs() {
        let sandbox = Sandbox::with(&[
            ("wrong.in", TAIL),
            ("t/1.in", TAIL),
            ("t/1.out", TAIL_ANSWER),
            ("many.in", &TAIL.repeat(2)),
            ("notes.md", &format!("Try this:\n{SHARK}")),
        ]);
        let hunt = "hunt --problem shark --command true -o";
        sandbox.expect(1, &format!("{hunt} wrong.in")).says("wrong.in.~1~");
        sandbox.expect(1, &format!("{hunt} wrong.in"));
        assert_eq!(sandbox.read("wrong.in.~1~"), TAIL);
        assert_eq!(sandbox.list(""), ["many.in", "notes.md", "t", "wrong.in", "wrong.in.~1~"]);
        for name in ["t/1.in", "t/1.out", "many.in", "notes.md"] {
            sandbox.expect(2, &format!("{hunt} {name}")).says("--force");
        }
    }
}
