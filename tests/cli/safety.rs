//! Nothing of the user's is lost, and no input takes memory out of proportion.

use crate::sandbox::*;

#[test]
fn a_report_replaces_no_case_answer_or_source() {
    let files = [
        ("t/1.in", SHARK),
        ("t/1.out", SHARK_ANSWER),
        ("t/2.in", TAIL),
        ("t/2.ans", TAIL_ANSWER),
        ("t/main.cpp", "int main() {}"),
        ("a/in/1.txt", SHARK),
        ("a/out/1.txt", SHARK_ANSWER),
        ("notes.md", "Try this:\n1 1\n1 1 5\n4 4\n"),
        ("script", "#!/bin/sh\n"),
        ("marks.xlsx", "PK\x03\x04\0\0"),
    ];
    let sandbox = Sandbox::with(&files);
    for (arguments, reason) in [
        ("run t/1.in -o t/1.out", "is an answer file"),
        ("run t/1.in -o t/2.ans", "is an answer file"),
        ("run a/in -o a/out/1.txt", "is an answer file"),
        ("run t -o a/out/1.txt", "is an answer file"),
        ("run -o t/1.in t/2.in", "holds a test case"),
        ("check t -o notes.md", "holds a test case"),
        ("trace t/1.in --html t/1.out", "is an answer file"),
        ("run t -o t/main.cpp", "is source code"),
        ("bench t -o script", "is source code"),
        ("run t -o marks.xlsx", "is not text"),
    ] {
        sandbox.expect(2, arguments).says(reason);
    }
    sandbox.write("t/1.py", "print(0)");
    sandbox.expect(1, "answers t --ext py --force").says("is source code");
    assert_eq!(sandbox.read("t/1.py"), "print(0)");
    assert!(files.iter().all(|(name, text)| sandbox.read(name) == *text));
}

#[test]
fn our_own_earlier_reports_are_replaced() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK)]);
    for arguments in
        ["run t --bom -o", "run t --format jsonl -o", "trace t/1.in --html", "run t -o"]
    {
        sandbox.expect(0, &format!("{arguments} t/1.out"));
    }
    assert!(sandbox.read("t/1.out").starts_with("file,"));
}

#[test]
fn a_set_of_another_width_stops_gen() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "gen shark -o set --count 2");
    sandbox.expect(2, "gen shark -o set --count 10000 --force").says("4 digits");
    assert_eq!(sandbox.list("set").len(), 4);
    sandbox.write("wide/00001.in", SHARK);
    sandbox.expect(2, "gen shark -o wide --count 2").says("5 digits");
    sandbox.write("set/0001.ans", "1");
    sandbox.expect(2, "gen shark -o set --count 2 --force").says("0001.ans");
}

#[test]
fn gen_never_leaves_a_new_input_beside_an_old_answer() {
    // A folder in the answer's place stops the work between the two files.
    let sandbox = Sandbox::with(&[("set/0001.in", SHARK), ("set/0001.out/old", "")]);
    sandbox.expect(2, "gen tail -o set --count 1 --force").says("cannot write").says("0001.out");
    assert_eq!(sandbox.read("set/0001.in"), SHARK);
}

#[test]
fn two_runs_of_answers_at_once_both_succeed() {
    let sandbox = Sandbox::new();
    (0..2000).for_each(|index| sandbox.write(&format!("{index}.in"), SHARK));
    let runs = [(); 2].map(|()| sandbox.command("answers . -q").spawn().unwrap());
    assert_eq!(runs.map(|mut run| run.wait().unwrap().code()), [Some(0); 2]);
    sandbox.expect(0, "check .").says("2,000 match");
    assert_eq!(sandbox.list("").len(), 4000);
}

#[test]
fn zip_entries_of_one_name_are_reported() {
    let sandbox = Sandbox::new();
    let zip = zipped(&[
        ("1.in", SHARK),
        ("X.in", TAIL),
        ("2.in", TAIL),
        ("2.out", "0"),
        ("Y.out", TAIL_ANSWER),
    ]);
    sandbox.write("set.zip", patched(patched(zip, b"X.in", b"1.in"), b"Y.out", b"2.out"));
    assert_eq!(
        sandbox.expect(1, "run set.zip").says("several entries").column("status"),
        ["unreadable", "ok"]
    );
    assert_eq!(sandbox.expect(1, "check set.zip").column("status"), ["unreadable"; 2]);
}

#[test]
fn a_damaged_zip_of_outputs_stops_check() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("damaged.zip", "PK")]);
    sandbox.expect(2, "check 1.in --outputs damaged.zip").says("damaged.zip");
}

#[test]
fn a_case_may_take_32_mib_and_no_more() {
    let padded = |mebibytes: usize| {
        let padding = format!("{}\n", " ".repeat(1023)).repeat(mebibytes << 10);
        SHARK.replacen('\n', &format!("\n{padding}"), 1)
    };
    let sandbox = Sandbox::with(&[("1.in", &padded(31)), ("2.in", &padded(32))]);
    assert_eq!(sandbox.expect(1, "run .").says("32 MiB").column("status"), ["ok", "invalid"]);
}

#[test]
fn a_formula_after_a_semicolon_is_escaped() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("1.out", "1;=1+1;\"@x;2")]);
    assert_eq!(sandbox.expect(1, "check .").column("found"), ["1;'=1+1;'\"@x;2"]);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Stdio;

    use super::*;

    #[test]
    fn an_ignored_signal_stays_ignored() {
        let sandbox = Sandbox::new();
        let mut child = sandbox
            .after("trap '' HUP", "run - -o rows.csv")
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        wait_until(|| !sandbox.list("").is_empty());
        signal(&child, "HUP");
        // More than a pipe holds, so that the signal has long arrived before the end.
        std::io::Write::write_all(
            &mut child.stdin.take().unwrap(),
            SHARK.repeat(50_000).as_bytes(),
        )
        .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(0));
        assert_eq!(column(&sandbox.read("rows.csv"), "status").len(), 50_000);
    }

    #[test]
    fn an_interrupted_grade_keeps_the_complete_reports() {
        let sandbox = Sandbox::with(&[("1.in", &format!("{SHARK}{TAIL}"))]);
        let grade = "grade 1.in -j 1 --time-limit 600 -o rows.csv --summary marks.csv --command";
        sandbox.expect(1, &format!("{grade} true"));
        let complete = ["rows.csv", "marks.csv"].map(|name| sandbox.read(name));
        let started = sandbox.path("started");
        let slow = format!(
            "read n rest; [ $n = 2 ] && exec echo 28; : > {}; sleep 600",
            started.display()
        );
        let mut child = sandbox.command(grade).arg(slow).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| started.exists());
        signal(&child, "INT");
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(["rows.csv", "marks.csv"].map(|name| sandbox.read(name)), complete);
        assert_eq!(column(&sandbox.read("rows.partial.csv"), "verdict"), ["AC"]);
        assert!(sandbox.read("marks.partial.csv").contains("partial"));
    }

    #[test]
    fn hunt_replaces_only_its_own_kind_of_file() {
        let sandbox = Sandbox::with(&[
            ("wrong.in", TAIL),
            ("t/1.in", TAIL),
            ("t/1.out", TAIL_ANSWER),
            ("many.in", &TAIL.repeat(2)),
        ]);
        let hunt = "hunt --problem shark --command true -o";
        sandbox.expect(1, &format!("{hunt} wrong.in"));
        assert_ne!(sandbox.read("wrong.in"), TAIL);
        for name in ["t/1.in", "t/1.out", "many.in"] {
            sandbox.expect(2, &format!("{hunt} {name}")).says("will not be replaced");
        }
    }

    #[test]
    fn a_replaced_file_keeps_its_permissions() {
        let sandbox = Sandbox::with(&[("0001.in", SHARK), ("0001.out", "0")]);
        std::fs::set_permissions(sandbox.path("0001.out"), PermissionsExt::from_mode(0o600))
            .unwrap();
        for arguments in ["answers . --force", "gen tail -o . --count 1 --force"] {
            sandbox.expect(0, arguments);
            assert_eq!(
                sandbox.path("0001.out").metadata().unwrap().permissions().mode() & 0o777,
                0o600
            );
        }
    }

    #[test]
    fn many_zips_need_few_descriptors() {
        let sandbox = Sandbox::new();
        (0..100)
            .for_each(|index| sandbox.write(&format!("{index}.zip"), zipped(&[("1.in", SHARK)])));
        let ran = Ran::of(&mut sandbox.after("ulimit -n 32", "run -j 2 *.zip"));
        assert_eq!(ran.column("status"), ["ok"; 100]);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    const LITTLE_MEMORY: &str = "ulimit -d 100000";

    #[test]
    fn files_are_written_without_a_no_replace_rename() {
        let sandbox = Sandbox::with(&[("t/1.in", SHARK)]);
        refusing(&[libc::SYS_renameat2, libc::SYS_linkat], libc::EOPNOTSUPP, || {
            sandbox.expect(0, "answers t");
            sandbox.expect(0, "gen tail -o t --count 2");
            sandbox.expect(1, "answers t/1.in --ext in").says("is an input");
        });
        sandbox.expect(0, "check t").says("3 match");
    }

    #[test]
    fn a_huge_answer_file_takes_little_memory() {
        let sandbox = Sandbox::new();
        sandbox.write("set.zip", zipped(&[("1.in", SHARK), ("1.out", &"1\n".repeat(20_000_000))]));
        let ran = Ran::of(&mut sandbox.after(LITTLE_MEMORY, "check set.zip -j 1"));
        assert_eq!(ran.column("status"), ["differ"]);
    }

    #[test]
    fn a_replay_of_a_million_rounds_takes_little_memory() {
        let sandbox = Sandbox::with(&[("1.in", "1 0 1000000\n0\n")]);
        let ran = Ran::of(&mut sandbox.after(LITTLE_MEMORY, "trace 1.in --html x -j 1"));
        assert_eq!(ran.says("--rounds").code, 0);
    }
}
