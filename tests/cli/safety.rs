//! Nothing of the user's is lost, and no input takes memory out of proportion.

use crate::sandbox::*;

#[test]
fn gen_never_leaves_a_new_input_beside_an_old_answer() {
    // A folder in the answer's place stops the work between the two files.
    let sandbox = Sandbox::with(&[("set/0001.in", SHARK), ("set/0001.out/old", "")]);
    sandbox
        .expect(2, "gen tail --seed 0 -o set --count 1 --force")
        .says("cannot write")
        .says("0001.out");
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
    fn a_replaced_file_keeps_its_permissions() {
        let sandbox = Sandbox::with(&[("0001.in", SHARK), ("0001.out", "0")]);
        std::fs::set_permissions(sandbox.path("0001.out"), PermissionsExt::from_mode(0o600))
            .unwrap();
        for arguments in ["answers . --force", "gen tail --seed 0 -o . --count 1 --force"] {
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
            sandbox.expect(0, "gen tail --seed 0 -o t --count 2");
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
